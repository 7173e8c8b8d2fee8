//! Hints, the tutor and analysis.

use tawla_app::{Analysis, Choice, CoachCommand, Command, Depth, Edit, Error, Handled, Judged, Report};
use tawla_coach::{CubeChoice, Decision, Size};
use tawla_engine::Strength;
use tawla_rules::{Player, Variant};

use crate::{
    coaching::{coach, inputs, play},
    driver::{Driver, follow, options, steps},
};

fn warning(driver: &mut Driver, choice: Choice) -> Option<Box<Judged>> {
    let Report::Warning { judged } = driver.ask(CoachCommand::Check { choice }) else { panic!() };
    judged
}

#[test]
fn every_hinted_play_can_be_played_in_every_game() {
    for &variant in Variant::ALL {
        let mut driver = Driver::playing(options(variant, |_| ()));
        driver.play_until(|game| game.can.hint && game.turn.is_some() && game.moves.len() > 12);
        let Report::Analysis { analysis: Analysis::Plays { plays } } = driver.ask(CoachCommand::Hint) else {
            panic!("no plays in {variant}")
        };
        assert!(plays.len() > 1 && plays.is_sorted_by(|a, b| a.loss <= b.loss) && plays[0].loss == 0.0);
        while driver.game().can.undo {
            driver.ok(Command::Undo);
        }
        for candidate in plays {
            let mut trial = driver.relaunched();
            trial.ok(follow(&candidate.hops));
            trial.ok(Command::Confirm);
            assert_eq!(trial.game().last_play.unwrap().notation, candidate.play.notation);
        }
    }
}

#[test]
fn the_tutor_thinks_during_the_turn_so_that_confirming_does_not_wait() {
    let mut driver = Driver::opened();
    driver.set(|settings| settings.tutor = Some(Size::Mistake));
    let Ok(Handled::Think(job)) = driver.handle(coach(CoachCommand::Prepare)) else { panic!() };
    driver.ok(steps(&[(6, 3), (3, 1)]));
    assert_eq!(driver.think(&job).unwrap().report, None);

    let check = coach(CoachCommand::Check { choice: play(&[(6, 3), (3, 1)]) });
    let Ok(Handled::Done(reply)) = driver.handle(check) else { panic!("it had to think") };
    let Some(Report::Warning { judged: Some(judged) }) = reply.report else { panic!() };
    assert_eq!(judged.judgement.size, Some(Size::Blunder));
    assert!(judged.better.iter().all(|hop| hop.to == 5));
    assert!(driver.game().can.confirm, "the play is still the player's to change");
    assert_eq!(warning(&mut driver, play(&[(8, 3), (6, 1)])), None);
}

#[test]
fn the_tutor_catches_each_cube_mistake_and_passes_the_right_choice() {
    // The last roll, which wins 23 times in 36 from the first position and always from the second.
    let table = |me, opp| {
        let mut driver =
            Driver::at(options(Variant::Standard, |it| it.length = None), Player::Black, me, opp);
        driver.set(|settings| settings.tutor = Some(Size::Blunder));
        driver
    };
    let best = |driver: &mut Driver, choice| {
        warning(driver, Choice::Cube { choice }).map(|judged| match judged.judgement.decision {
            Decision::Cube { best, .. } => best,
            other => panic!("{other:?}"),
        })
    };
    let mut close = table("5 1", "1");
    assert_eq!(best(&mut close, CubeChoice::NoDouble), Some(CubeChoice::Double));
    assert_eq!(best(&mut close, CubeChoice::Double), None);
    close.ok(Command::Double);
    assert_eq!(best(&mut close, CubeChoice::Drop), Some(CubeChoice::Take));
    assert_eq!(best(&mut close, CubeChoice::Take), None);

    let mut sure = table("1x2", "1");
    sure.ok(Command::Double);
    assert_eq!(best(&mut sure, CubeChoice::Take), Some(CubeChoice::Drop));
    assert_eq!(best(&mut table("6x2", "1"), CubeChoice::Double), Some(CubeChoice::NoDouble));
}

#[test]
fn advice_is_dropped_once_its_decision_has_passed() {
    let mut driver = Driver::opened();
    let Ok(Handled::Think(job)) = driver.handle(coach(CoachCommand::Hint)) else { panic!() };
    driver.ok(steps(&[(8, 3), (6, 1)]));
    driver.ok(Command::Confirm);
    assert_eq!(driver.think(&job), Err(Error::Cancelled));
}

#[test]
fn there_is_no_hint_for_the_computer_or_without_a_choice() {
    let mut driver = Driver::playing(options(Variant::Standard, |it| it.computer = Some(Strength::Casual)));
    assert_eq!(driver.refused(coach(CoachCommand::Hint)), Error::NothingToDecide);
    driver.play_until(|game| game.to_act == Some(Player::Black));
    assert_eq!(driver.refused(coach(CoachCommand::Hint)), Error::NotYourTurn);
}

#[test]
fn only_matches_played_with_help_are_marked() {
    for helped in [false, true] {
        let mut driver = Driver::playing(options(Variant::Standard, |it| it.length = Some(1)));
        driver.play_until(|game| game.can.hint);
        driver.ok(coach(if helped { CoachCommand::Hint } else { CoachCommand::Prepare }));
        let mut driver = driver.relaunched();
        driver.resign_game(1);
        let row = &driver.view().stats[0];
        assert_eq!((row.games, row.helped_games, row.helped_matches), (1, helped.into(), helped.into()));
        assert_eq!(driver.library()[0].helped, helped);
    }
}

#[test]
fn every_depth_shows_the_play_made_and_a_rollout_has_its_error() {
    let mut driver = Driver::opened();
    let text = "XGID=-AAAAAA------------bbb----:0:0:1:65:0:0:0:0:8".to_owned();
    let situation = driver.edit(Edit::Paste { text }).unwrap().situation;
    for depth in [Depth::Quick, Depth::Deep, Depth::Rollout] {
        let played = Some(inputs(&[(6, 5), (5, 6)]));
        let analyse = CoachCommand::Analyse { situation: situation.clone(), depth, played };
        let Report::Analysis { analysis: Analysis::Plays { plays } } = driver.ask(analyse) else { panic!() };
        assert_eq!(plays[0].play.notation, "6/off 5/off");
        assert!(plays[1].played && plays[1].loss > 0.02, "{plays:?}");
        assert!(plays[0].play.odds.win > plays[1].play.odds.win);
        assert!(plays.iter().all(|play| play.error.is_some() == (depth == Depth::Rollout)));
    }
    let analyse = CoachCommand::Analyse { situation, depth: Depth::Rollout, played: None };
    let Ok(Handled::Think(job)) = driver.handle(coach(analyse)) else { panic!() };
    driver.ok(coach(CoachCommand::Stop));
    assert!(job.is_cancelled());
}
