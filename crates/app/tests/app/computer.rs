//! Playing the computer. No test here depends on a close decision.

use tawla_app::{Auto, Command, Error, Event, Handled, Job, MatchOptions, Phase, Report};
use tawla_engine::Strength;
use tawla_rules::{Player, Variant, Variant::*};

use crate::driver::{Driver, is_over, options, steps};

fn against(variant: Variant, colour: Player, level: Strength) -> MatchOptions {
    options(variant, |options| (options.colour, options.computer) = (colour, Some(level)))
}

fn champion(colour: Player) -> MatchOptions {
    against(Standard, colour, Strength::Champion)
}

fn job(driver: &mut Driver) -> Job {
    let Ok(Handled::Think(job)) = driver.handle(Command::Advance) else {
        panic!("there is nothing to think about")
    };
    *job
}

#[test]
fn every_game_is_played_to_its_end_with_either_colour() {
    let mut levels = Strength::ALL.into_iter().take(4).cycle();
    for &variant in Variant::ALL {
        for colour in Player::BOTH {
            let level = levels.next().unwrap();
            let mut driver = Driver::playing(against(variant, colour, level));
            driver.play_until(is_over);
            let row = driver.relaunched().view().stats.remove(0);
            assert_eq!((row.variant, row.computer, row.games), (variant, Some(level), 1));
        }
    }
}

#[test]
fn nobody_acts_for_the_computer() {
    for colour in Player::BOTH {
        let mut driver = Driver::at(champion(colour), colour.other(), "24x2 13x13", "24x2 13x13");
        for _ in 0..2 {
            let game = driver.game();
            assert_eq!(game.auto, Some(Auto::Computer));
            assert!(game.turn.is_none_or(|turn| turn.sources.is_empty()));
            let commands = [Command::Roll, Command::Double, Command::Confirm, Command::Undo, Command::Take];
            for command in commands.into_iter().chain([steps(&[(13, 2)]), Command::Resign { result: 1 }]) {
                assert_eq!(driver.refused(command), Error::NotYourTurn);
            }
            driver.ok(Command::Advance);
        }
    }
}

#[test]
fn an_answer_is_used_once_and_only_if_nothing_has_changed() {
    let mut driver = Driver::at(champion(Player::White), Player::Black, "13x15", "13x15");
    let stopped = job(&mut driver);
    let in_a_worker: Job = serde_json::from_str(&serde_json::to_string(&stopped).unwrap()).unwrap();
    driver.ok(Command::StopThinking);
    assert!(stopped.is_cancelled());
    assert_eq!(driver.think(&in_a_worker), Err(Error::Cancelled));

    let (first, second) = (job(&mut driver), job(&mut driver));
    driver.set(|settings| settings.sound = false);
    let view = driver.think(&first).unwrap().view;
    assert_eq!(driver.think(&second), Err(Error::Cancelled));
    assert_eq!(driver.view(), view);
}

#[test]
fn a_job_holds_nothing_of_the_dice_to_come() {
    let jobs = ["one phrase", "another"].map(|phrase| {
        let mut driver = Driver::at(champion(Player::White), Player::Black, "13x15", "13x15");
        driver.device.edit(driver.device.slots()[0], |state| {
            state["tables"]["standard"]["record"]["seals"][0]["seed"] = phrase.into();
        });
        driver = driver.relaunched();
        driver.ok(Command::SetPhrase { phrase: phrase.into() });
        serde_json::to_string(&job(&mut driver)).unwrap()
    });
    assert_eq!(jobs[0], jobs[1]);
}

#[test]
fn its_double_waits_for_an_answer_with_the_chances_on_request() {
    for colour in Player::BOTH {
        // It takes both checkers off with 29 of 36 rolls, and otherwise loses.
        let mut driver = Driver::at(champion(colour), colour.other(), "4 1", "1");
        assert_eq!(driver.refused(Command::Chances), Error::NotYourTurn);
        assert_eq!(driver.ok(Command::Advance).events, [Event::Doubled { player: colour.other(), value: 2 }]);
        let before = driver.view();
        let Some(Report::Chances { win, .. }) = driver.ok(Command::Chances).report else { panic!() };
        assert!((win - 7.0 / 36.0).abs() < 0.01, "{win}");
        assert_eq!(driver.view(), before);
        assert_eq!(driver.refused(Command::Advance), Error::WrongPhase);
    }
}

#[test]
fn it_answers_doubles_and_resignations() {
    for colour in Player::BOTH {
        let mut driver = Driver::at(champion(colour), colour, "2 1", "6x5");
        driver.ok(Command::Double);
        assert_eq!(driver.ok(Command::Advance).events[0], Event::Dropped { player: colour.other() });

        let mut driver = Driver::at(champion(colour), colour, "13x15", "1");
        driver.ok(Command::Resign { result: 1 });
        assert_eq!(
            driver.ok(Command::Advance).events,
            [Event::ResignationDeclined { player: colour.other() }]
        );
        driver.ok(Command::Resign { result: 2 });
        driver.ok(Command::Advance);
        assert_eq!(driver.game().score[colour.other()], 2);
    }
}

#[test]
fn it_plays_on_once_its_resignation_is_declined() {
    let mut driver = Driver::at(champion(Player::White), Player::Black, "6x14", "1x3");
    driver.ok(Command::Advance);
    assert!(matches!(driver.game().phase, Phase::Resigning { .. }));
    driver.ok(Command::Decline);
    let mut driver = driver.relaunched();
    driver.play_until(|game| is_over(game) || matches!(game.phase, Phase::Resigning { .. }));
    assert!(is_over(&driver.game()));
}

#[test]
fn with_real_dice_it_asks_for_its_roll() {
    let mut options = champion(Player::White);
    options.real_dice = true;
    let mut driver = Driver::at(options, Player::Black, "13x15", "8x15");
    assert_eq!(driver.refused(Command::EnterDice { dice: [6, 5] }), Error::NotYourTurn);
    driver.ok(Command::Advance);
    let mut driver = driver.relaunched();
    assert_eq!((driver.game().auto, driver.game().can.enter_dice), (None, true));
    driver.ok(Command::EnterDice { dice: [6, 5] });
    driver.ok(Command::Advance);
    assert_eq!(driver.game().last_play.unwrap().dice, [6, 5]);
}

#[test]
fn a_bear_off_finishes_itself_in_every_game_for_either_colour() {
    for &variant in Variant::ALL {
        for colour in Player::BOTH {
            let cubeless = options(variant, |options| options.cafe = true);
            let mut driver = Driver::at(cubeless, colour, "6x3 4x3 2x3", "6x3 5x3 1x3");
            assert_eq!(driver.game().auto, None);
            driver.set(|settings| settings.auto_bear_off = true);
            driver.play_until(|game| game.auto.is_none());
            assert!(is_over(&driver.game()));
        }
    }
    let mut contact = Driver::rolled(Standard, Player::White, "6x3 4x3", "24 6x5", [2, 1]);
    contact.set(|settings| settings.auto_bear_off = true);
    assert_eq!(contact.game().auto, None);
}
