//! A player who taps anything, and an app that is killed all the time.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tawla_app::{Auto, Command, Event, GameView, Phase};
use tawla_rules::{Player, Variant};

use crate::{
    device::Device,
    driver::{Driver, follow, options},
};

/// Every button, and whether the view shows it.
fn buttons(game: &GameView) -> Vec<(Command, bool)> {
    let can = &game.can;
    let doubled = matches!(game.phase, Phase::Doubled { .. });
    vec![
        (Command::Roll, can.roll),
        (Command::EnterDice { dice: [3, 1] }, can.enter_dice),
        (Command::SwapDice, can.swap_dice),
        (Command::Undo, can.undo),
        (Command::Confirm, can.confirm || game.auto == Some(Auto::Pass)),
        (Command::Double, can.double.is_some()),
        (Command::Take, can.answer && doubled),
        (Command::Drop, can.answer && doubled),
        (Command::Accept, can.answer && !doubled),
        (Command::Decline, can.answer && !doubled),
        (Command::Resign { result: 1 }, !can.resign.is_empty()),
        (Command::NextGame, can.next_game),
        (Command::Rematch, can.rematch),
        (Command::SetPhrase { phrase: "يلا".into() }, can.set_phrase),
        (Command::Advance, game.auto.is_some()),
    ]
}

fn check_board(game: &GameView) {
    for player in Player::BOTH {
        let side = game.board.sides[player];
        let (mut checkers, mut pips) = (side.bar + side.off, 25 * u16::from(side.bar));
        for point in &game.board.points {
            let count = if point.owner == Some(player) { point.count } else { point.pinned.into() };
            checkers += count;
            pips += u16::from(count) * u16::from(point.number[player]);
        }
        assert_eq!((checkers, pips), (15, side.pips));
    }
}

fn play(variant: Variant) {
    let mut phases = HashSet::new();
    for (seed, colour) in (0..).zip(Player::BOTH) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut driver = Driver::open(Device::new(seed));
        let options = options(variant, |options| {
            (options.colour, options.passing_block) = (colour, seed == 1);
            options.length = options.length.filter(|_| seed == 0);
        });
        driver.ok(Command::NewMatch { options, abandon: false });
        driver.set(|settings| (settings.auto_forced, settings.auto_roll) = (seed == 1, seed == 1));
        let (mut games, mut points) = (0, 0);
        while games < 2 {
            let game = driver.game();
            check_board(&game);
            phases.insert(std::mem::discriminant(&game.phase));
            let (button, shown) = buttons(&game).choose(&mut random).unwrap().clone();
            let sources = game.turn.iter().flat_map(|turn| &turn.sources);
            let routes: Vec<_> =
                sources.flat_map(|source| &source.targets).flat_map(|target| &target.routes).collect();
            let command = match routes.choose(&mut random) {
                _ if !shown => {
                    driver.refused(button);
                    routes.choose(&mut random).map_or_else(|| driver.obvious_command(), |route| follow(route))
                }
                Some(route) if random.random_bool(0.5) => follow(route),
                _ => button,
            };
            let offered = matches!(command, Command::Resign { .. });
            let mut events = driver.ok(command).events;
            if offered || random.random_bool(0.2) {
                phases.insert(std::mem::discriminant(&driver.game().phase));
                let relaunched = driver.relaunched();
                assert_eq!(relaunched.view(), driver.view());
                driver = relaunched;
            }
            if offered {
                events = driver
                    .ok(if random.random_bool(0.05) { Command::Accept } else { Command::Decline })
                    .events;
            }
            if let Some(Event::GameEnded { result }) = events.last() {
                (games, points) = (games + 1, points + result.points);
            }
        }
        let row = driver.relaunched().view().stats.remove(0);
        assert_eq!((row.games, row.player.points + row.opponent.points), (games, points));
    }
    assert!(phases.len() >= 5, "the games were too tame to show much");
}

#[test]
fn standard() {
    play(Variant::Standard);
}

#[test]
fn nardy() {
    play(Variant::Nardy);
}

#[test]
fn mahbousa() {
    play(Variant::Mahbousa);
}

#[test]
fn tawla31() {
    play(Variant::Tawla31);
}
