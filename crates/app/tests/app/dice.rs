//! The promises of docs/dice.md.

use std::process;

use tawla_app::{Auto, Command, Error, Event, Phase};
use tawla_rules::{Player, Variant::*};

use crate::driver::{Driver, is_over, options};

fn phrase(text: &str) -> Command {
    Command::SetPhrase { phrase: text.into() }
}

#[test]
fn the_script_in_the_docs_gives_the_hash_and_every_roll() {
    let docs = include_str!("../../../../docs/dice.md").replace("\r\n", "\n");
    let script = docs.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    for text in ["", "شيش بيش: 6-5"] {
        let mut driver = Driver::playing(options(Nardy, |options| options.length = Some(1)));
        let shown = driver.game().seal.unwrap().commitment;
        driver.ok(phrase(&format!(" {text}\n")));
        driver.play_until(is_over);
        let seal = driver.check_dice(driver.game().id).seals.remove(0);
        assert_eq!(seal.verified, Some(true));

        let arguments = ["-c", script, &seal.seed.unwrap(), text, &seal.rolls.len().to_string()];
        let output = process::Command::new("python3").env("PYTHONUTF8", "1").args(arguments).output();
        let output = String::from_utf8(output.expect("this test needs python3").stdout).unwrap();
        let rolls = seal.rolls.iter().zip(1..).map(|([first, second], n)| format!("{n} {first} {second}"));
        assert_eq!(output.lines().collect::<Vec<_>>(), [shown].into_iter().chain(rolls).collect::<Vec<_>>());
    }
}

#[test]
fn the_seed_is_in_no_reply_until_the_match_is_abandoned() {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    let id = driver.game().id;
    let mut seen = String::new();
    for _ in 0..40 {
        for command in [driver.obvious_command(), Command::CheckDice { id }] {
            seen += &serde_json::to_string(&driver.ok(command)).unwrap();
        }
    }
    driver.ok(Command::NewMatch { options: options(Standard, |_| ()), abandon: true });
    driver.ok(Command::Roll);
    assert_eq!(driver.view().games[0].last_ended, Some(id));
    let seal = driver.relaunched().check_dice(id).seals.remove(0);
    assert!(seen.contains(&seal.commitment) && !seen.contains(&seal.seed.unwrap()));
    assert_eq!(seal.verified, Some(true));
}

#[test]
fn money_play_reveals_each_games_seed_and_commits_to_the_next() {
    let mut driver = Driver::playing(options(Standard, |options| options.length = None));
    driver.ok(phrase("first"));
    driver.resign_game(1);
    assert_eq!(driver.game().seal.unwrap().phrase, "", "a phrase known in advance would prove nothing");
    driver.ok(phrase("second"));
    driver.play_until(|game| game.can.undo);
    let id = driver.game().id;
    let verified = |driver: &mut Driver| {
        driver.check_dice(id).seals.iter().map(|seal| seal.verified).collect::<Vec<_>>()
    };
    assert_eq!(verified(&mut driver), [Some(true), None]);
    driver.ok(Command::Abandon);
    assert_eq!(driver.game().phase, Phase::Abandoned);
    assert_eq!(verified(&mut driver), [Some(true), Some(true)]);
}

#[test]
fn a_phrase_comes_before_the_first_roll_or_not_at_all() {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    driver.set(|settings| settings.auto_roll = true);
    assert_eq!(driver.game().auto, None);
    assert_eq!(driver.refused(phrase(&"x".repeat(201))), Error::TooLong { limit: 200 });
    driver.ok(Command::Roll);
    assert_eq!(driver.refused(phrase("late")), Error::PhraseTooLate);
}

#[test]
fn the_check_catches_a_changed_roll_or_seed() {
    let mut driver = Driver::playing(options(Standard, |options| options.cafe = true));
    driver.ok(Command::Roll);
    driver.ok(Command::Abandon);
    let [white, black] = driver.check_dice(1).seals[0].rolls[0];
    for (place, value) in
        [("actions/0/open/0", (white % 6 + 1).into()), ("seals/0/commitment", format!("{black}").into())]
    {
        let device = driver.device.copy();
        device.edit(device.slots()[0], |state| {
            *state.pointer_mut(&format!("/tables/standard/record/{place}")).unwrap() = value;
        });
        assert_eq!(Driver::open(device).check_dice(1).seals[0].verified, Some(false));
    }
}

#[test]
fn a_roll_that_was_never_saved_comes_up_the_same() {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    for _ in 0..8 {
        driver.play_until(|game| game.can.roll);
        let mut killed = driver.relaunched();
        assert_eq!(driver.ok(Command::Roll).events, killed.ok(Command::Roll).events);
    }
}

#[test]
fn no_match_starts_without_randomness() {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    driver.device.disk().entropy = None;
    let command = Command::NewMatch { options: options(Nardy, |_| ()), abandon: false };
    assert_eq!(driver.refused(command), Error::NoEntropy);
}

#[test]
fn real_dice_are_entered_for_both_sides_and_counted() {
    let mut seeded = Driver::playing(options(Standard, |_| ()));
    assert_eq!(seeded.refused(Command::EnterDice { dice: [6, 6] }), Error::WrongDiceSource);

    let mut driver = Driver::playing(options(Standard, |options| options.real_dice = true));
    assert_eq!(driver.refused(Command::Roll), Error::WrongDiceSource);
    assert_eq!(driver.refused(Command::EnterDice { dice: [0, 7] }), Error::InvalidDice);
    assert_eq!(driver.ok(Command::EnterDice { dice: [4, 4] }).events, [Event::Opened { white: 4, black: 4 }]);
    assert_eq!((driver.game().phase, driver.game().auto), (Phase::Opening { tie: Some(4) }, None::<Auto>));
    driver.ok(Command::EnterDice { dice: [1, 3] });
    assert_eq!(driver.game().to_act, Some(Player::Black));
    driver.play_until(|game| game.can.enter_dice);
    driver.ok(Command::EnterDice { dice: [2, 2] });

    let report = driver.check_dice(1);
    let white = report.counts.white;
    assert_eq!((white.rolls, white.doubles, white.pips, white.faces), (1, 1, 8, [0, 2, 0, 0, 0, 0]));
    assert_eq!((report.counts.black.rolls, report.seals), (0, vec![]));
}
