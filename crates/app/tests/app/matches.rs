//! Starting, scoring and ending matches, and the stats.

use pollster::block_on;
use tawla_app::{Command, Ending, Error, Phase, Request, ResultKind, ResultView};
use tawla_rules::{Player, Variant, Variant::*};

use crate::{
    device::Device,
    driver::{Driver, is_over, options, steps},
};

fn result(driver: &Driver) -> ResultView {
    let Phase::GameOver { result, .. } = driver.game().phase else { panic!("the game goes on") };
    result
}

#[test]
fn a_first_launch_can_start_any_game_with_the_options_on_offer() {
    let mut driver = Driver::open(Device::new(1));
    assert_eq!((driver.view().game, driver.view().notices), (None, vec![]));
    assert_eq!(driver.refused(Command::Roll), Error::NoMatch);
    assert_eq!(driver.refused(Command::Resume { variant: Nardy }), Error::NoMatch);
    for entry in driver.view().games {
        assert!(entry.lengths.contains(&entry.options.length.unwrap()));
        driver.ok(Command::NewMatch { options: entry.options, abandon: false });
        assert!(driver.game().can.roll);
    }
}

#[test]
fn a_repeated_tap_is_stale() {
    let mut driver = Driver::at(options(Standard, |_| ()), Player::White, "13x15", "13x15");
    let revision = driver.view().revision;
    driver.ok(Command::Double);
    let doubled = driver.view();
    for command in [Command::Double, Command::Drop, Command::Roll, Command::Abandon, Command::Advance] {
        assert_eq!(block_on(driver.app.handle(Request { revision, command })).unwrap_err(), Error::Stale);
    }
    assert_eq!(driver.view(), doubled);
}

#[test]
fn bad_options_are_refused() {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    driver.ok(Command::Roll);
    for (variant, length) in [(Standard, 0), (Nardy, 26), (Tawla31, 7)] {
        let options = options(variant, |options| options.length = Some(length));
        assert_eq!(driver.refused(Command::NewMatch { options, abandon: true }), Error::InvalidLength);
    }
    let named = |length| options(Standard, |options| options.names.black = "س".repeat(length));
    assert_eq!(
        driver.refused(Command::NewMatch { options: named(41), abandon: true }),
        Error::TooLong { limit: 40 }
    );
    driver.ok(Command::NewMatch { options: named(40), abandon: true });
}

#[test]
fn each_game_keeps_its_own_match_and_a_new_one_asks_first() {
    let mut driver = Driver::open(Device::new(1));
    let mut games = Vec::new();
    for &variant in Variant::ALL {
        driver.ok(Command::NewMatch { options: options(variant, |_| ()), abandon: false });
        driver.play_until(|game| game.can.undo);
        games.push(driver.game());
    }
    for game in games {
        let (variant, options) = (game.options.variant, game.options.clone());
        assert_eq!(driver.refused(Command::NewMatch { options, abandon: false }), Error::MatchInProgress);
        driver.ok(Command::Resume { variant });
        assert_eq!(driver.game(), game);
        assert_eq!(driver.refused(Command::Rematch), Error::MatchInProgress);
    }
}

#[test]
fn each_result_is_named_scored_and_counted_for_its_side() {
    let cases = [
        (Standard, "6x14", ResultKind::Single, 1, [0, 0]),
        (Standard, "6x15", ResultKind::Gammon, 2, [1, 0]),
        (Standard, "25 6x14", ResultKind::Backgammon, 3, [0, 1]),
        (Nardy, "24x15", ResultKind::Mars, 2, [1, 0]),
        (Tawla31, "6x9", ResultKind::Margin, 9, [0, 0]),
    ];
    for winner in Player::BOTH {
        for (variant, opp, kind, points, gammons) in cases {
            let mut driver = Driver::rolled(variant, winner, "1", opp, [2, 1]);
            driver.play_until(is_over);
            let end = result(&driver);
            assert_eq!(
                (end.winner, end.ending, end.kind, end.points),
                (Some(winner), Ending::BorneOff, kind, points)
            );
            let row = driver.relaunched().view().stats.remove(0);
            let (won, lost) =
                if winner == Player::White { (row.player, row.opponent) } else { (row.opponent, row.player) };
            assert_eq!(
                (row.games, won.games, won.points, [won.gammons, won.backgammons]),
                (1, 1, points, gammons)
            );
            assert_eq!(lost, Default::default());
        }
    }
}

#[test]
fn two_pinned_mothers_are_a_draw_that_is_played_again() {
    for player in Player::BOTH {
        let mut driver = Driver::rolled(Mahbousa, player, "24p 13x13 3", "24 13x13 1", [2, 5]);
        driver.ok(steps(&[(3, 2), (13, 5)]));
        driver.ok(Command::Confirm);
        assert_eq!((result(&driver).kind, result(&driver).ending), (ResultKind::Draw, Ending::Mother));
        driver.ok(Command::NextGame);
        assert_eq!(driver.game().score, Default::default());
    }
}

#[test]
fn a_take_and_a_drop_are_scored_and_counted() {
    for doubler in Player::BOTH {
        let near = options(Standard, |options| options.colour = doubler);
        let mut driver = Driver::at(near, doubler, "13x15", "13x15");
        driver.ok(Command::Double);
        assert_eq!(driver.game().phase, Phase::Doubled { value: 2, drop_points: 1 });
        driver.ok(Command::Take);
        assert_eq!(driver.refused(Command::Double), Error::CannotDouble);
        driver.play_until(|game| game.can.double == Some(4));
        driver.ok(Command::Double);
        driver.ok(Command::Drop);
        assert_eq!(driver.game().score[doubler.other()], 2);
        let row = driver.view().stats.remove(0);
        assert_eq!((row.opponent.takes, row.player.drops, row.opponent.points), (1, 1, 2));
        driver.ok(Command::ResetStats);
        assert_eq!(driver.relaunched().view().stats, []);
    }
}

#[test]
fn crawford_and_a_dead_cube_offer_no_double() {
    let mut driver = Driver::playing(options(Standard, |options| options.length = Some(3)));
    driver.resign_game(2);
    let leader = result(&driver).winner;
    driver.play_until(|game| game.phase == Phase::ToRoll && game.to_act == leader);
    assert!(driver.game().crawford);
    assert_eq!(driver.refused(Command::Double), Error::CannotDouble);
    driver.resign_game(1);
    driver.play_until(|game| game.phase == Phase::ToRoll && game.to_act == leader);
    assert!(!driver.game().crawford);
    assert_eq!(driver.refused(Command::Double), Error::CannotDouble);
    driver.play_until(|game| game.phase == Phase::ToRoll && game.to_act != leader);
    assert_eq!(driver.game().can.double, Some(2));
}

#[test]
fn a_declined_resignation_gives_back_the_half_played_turn() {
    let mut driver = Driver::playing(options(Nardy, |_| ()));
    driver.play_until(|game| game.can.undo);
    let before = driver.game();
    assert_eq!(driver.refused(Command::Resign { result: 3 }), Error::NoSuchResult);
    driver.ok(Command::Resign { result: 2 });
    assert_eq!(driver.refused(Command::Undo), Error::WrongPhase);
    driver.ok(Command::Decline);
    assert_eq!(driver.game(), before);
}

#[test]
fn a_finished_match_takes_nothing_but_a_rematch() {
    let mut driver = Driver::playing(options(Standard, |options| options.length = Some(1)));
    driver.resign_game(1);
    let mut driver = driver.relaunched();
    for command in [Command::Roll, Command::NextGame, Command::Abandon, Command::Resign { result: 1 }] {
        assert_eq!(driver.refused(command), Error::MatchOver);
    }
    let old = driver.game();
    driver.ok(Command::Rematch);
    assert_eq!(driver.game().options, old.options);
    assert_ne!(driver.game().seal, old.seal);
    assert_eq!((driver.view().stats[0].games, driver.view().stats[0].matches), (1, 1));
}

#[test]
fn a_long_money_session_goes_on_in_a_new_record() {
    for cafe in [false, true] {
        let mut driver =
            Driver::playing(options(Standard, |options| (options.length, options.cafe) = (None, cafe)));
        driver.play_until(|game| game.can.undo);
        // Declined resignations lengthen a record quickly.
        driver.device.edit(driver.device.slots()[0], |state| {
            let actions = state["tables"]["standard"]["record"]["actions"].as_array_mut().unwrap();
            let refusal = [serde_json::json!({"resign": {"by": "white", "points": 1}}), "decline".into()];
            actions.extend(refusal.into_iter().cycle().take(2000));
        });
        let mut driver = driver.relaunched();
        driver.resign_game(2);
        let (before, winner) = (driver.game(), result(&driver).winner);
        driver.ok(Command::NextGame);
        let after = driver.relaunched().game();
        assert_ne!(after.id, before.id);
        assert_eq!((after.score, after.game_number, &after.seal), (before.score, 2, &before.seal));
        assert_eq!(after.to_act, winner.filter(|_| cafe));
        let seals = driver.check_dice(before.id).seals;
        assert_eq!((seals.len(), seals[0].verified), (1, Some(true)));
    }
}
