use std::sync::atomic::{AtomicU32, Ordering};

use tawla_engine::{Cancelled, Control, Level, Rollout, RolloutPlan, RolloutRun, Strength};
use tawla_rules::{Action, Match, MatchRules, MatchStart, Outcome, Phase, Player};

use super::*;

/// The mean of some games' results, and its standard error.
fn mean_of(games: u32, mut game: impl FnMut(&mut Xoshiro256PlusPlus) -> f32) -> (f32, f32) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(7);
    let results: Vec<f32> = (0..games).map(|_| game(random)).collect();
    let mean = results.iter().sum::<f32>() / games as f32;
    let squares: f32 = results.iter().map(|result| (result - mean).powi(2)).sum();
    (mean, squares.sqrt() / games as f32)
}

/// One cubeless game by the net alone, with nothing of the rollouts' code.
fn plain_game(mut position: Position, random: &mut Xoshiro256PlusPlus) -> f32 {
    let mut sign = 1.0;
    loop {
        match position.outcome() {
            Some(Outcome::Win(points)) => return sign * f32::from(points),
            Some(Outcome::Loss(points)) => return -sign * f32::from(points),
            Some(Outcome::Draw) => return 0.0,
            None => {}
        }
        position = played(&position, roll(random));
        sign = -sign;
    }
}

#[track_caller]
fn assert_agree(rollout: Rollout, (mean, error): (f32, f32)) {
    assert!(!rollout.truncated);
    assert_near(rollout.equity, mean, 3.5 * error.hypot(rollout.standard_error));
}

#[test]
#[ignore = "slow: it plays thousands of games"]
fn a_full_rollout_agrees_with_plain_games_in_every_kind_of_position() {
    let kinds = [
        from_id("uzsAAAjYti1EAA").0,
        from_id("uzsAAAiAbdtKAA").0,
        from_id("AFC5uwP/fQAAAg").0,
        standard(
            &[(24, 2), (22, 2), (8, 3), (6, 4), (5, 2), (4, 2)],
            &[(8, 3), (7, 2), (6, 4), (5, 3), (4, 3)],
        ),
        standard(&[(9, 3), (6, 6), (4, 6)], &[(8, 4), (6, 5), (5, 6)]),
        board(Variant::Nardy, &[(14, 2), (9, 4), (6, 5), (5, 4)], &[(16, 1), (8, 5), (6, 5), (4, 4)]),
        board(Variant::Mahbousa, &[(16, 2), (9, 4), (6, 5), (5, 4)], &[(14, 1), (8, 5), (6, 5), (4, 4)]),
    ];
    for position in kinds {
        let plain = mean_of(1500, |random| plain_game(position, random));
        let reduced = roll_out(&position, Stakes::CUBELESS, RolloutPlan::new(108, None));
        let raw = RolloutPlan { variance_reduction: false, ..RolloutPlan::new(720, None) };
        let raw = roll_out(&position, Stakes::CUBELESS, raw);
        assert_agree(reduced, plain);
        assert_agree(raw, plain);
        assert_agree(reduced, (raw.equity, raw.standard_error));
        assert!(reduced.standard_error < raw.standard_error, "{position:?}");
    }
}

#[test]
fn a_cubeful_rollout_agrees_with_games_played_at_the_score() {
    let position = standard(&[(6, 3), (5, 3), (4, 2), (2, 1)], &[(6, 3), (5, 3), (4, 2), (3, 1)]);
    let start = MatchStart {
        score: tawla_rules::ByPlayer { white: 3, black: 1 },
        board: Some((Player::White, position)),
        ..MatchStart::default()
    };
    let first = Match::starting_at(MatchRules::new(Variant::Standard, Some(7)), start).unwrap();
    let stakes = Stakes::of(&first, Player::White);
    let games = mean_of(2000, |random| {
        let mut state = first;
        while !matches!(state.phase(), Phase::GameOver(_)) {
            let action = engine().play_on(&state, Strength::Expert, 0, &Control::default()).unwrap();
            state.apply(action.unwrap_or_else(|| Action::Roll(roll(random)))).unwrap();
        }
        match state.winner() {
            Some(winner) => f32::from(winner == Player::White),
            None => {
                state.apply(Action::NextGame).unwrap();
                engine().match_equity(&Stakes::of(&state, Player::White)).unwrap()
            }
        }
    });
    let rollout = roll_out(&position, stakes, RolloutPlan::new(216, None));
    assert_near(engine().match_chances(&stakes, rollout.equity).unwrap(), games.0, 3.5 * games.1);

    let (cube, _) = rollout.cube.unwrap();
    let searched = engine().cube(&position, &stakes, Level::Deep, &Control::default()).unwrap();
    assert_near(cube.no_double, searched.no_double, 0.03);
    assert_near(cube.double_take, searched.double_take, 0.03);
}

#[test]
fn a_last_roll_is_rolled_out_exactly_at_any_score() {
    let (position, stakes) = from_id("AQAAgAAAAAAAAA:cAngAAAAEAAE");
    for variance_reduction in [true, false] {
        let rollout =
            roll_out(&position, stakes, RolloutPlan { variance_reduction, ..RolloutPlan::new(36, None) });
        let (cube, _) = rollout.cube.unwrap();
        assert_near(cube.no_double, 0.5, 1e-4);
        assert_near(cube.double_take, 0.960, 1e-3);
        assert!(cube.double && cube.take && rollout.equity == cube.double_take);
    }
}

#[test]
fn only_a_rollout_that_cuts_games_short_says_that_it_is_truncated() {
    let race = standard(&[(6, 3)], &[(6, 3)]);
    let truncated = |turns| roll_out(&race, Stakes::CUBELESS, RolloutPlan::new(36, turns)).truncated;
    assert_eq!([Some(0), Some(2), Some(40), None].map(truncated), [true, true, false, false]);
}

#[test]
fn a_rollout_stopped_and_extended_comes_to_the_same_as_a_whole_one() {
    let (start, stakes) = (Position::start(Variant::Standard), cube(1, Owner::Centre));
    let mut run = RolloutRun::of_position(&start, &stakes, RolloutPlan::new(72, Some(3)));
    engine().extend_rollout(&mut run, 36, &Control::default()).unwrap();
    let asked = AtomicU32::new(0);
    let impatient = Control { threads: 1, cancelled: &|| asked.fetch_add(1, Ordering::Relaxed) > 20 };
    assert_eq!(engine().extend_rollout(&mut run, 36, &impatient), Err(Cancelled));
    assert_eq!((run.trials(), run.is_done()), (36, false));

    let mut run: RolloutRun = serde_json::from_str(&serde_json::to_string(&run).unwrap()).unwrap();
    run.plan.trials = 108;
    engine().extend_rollout(&mut run, 1000, &Control::default()).unwrap();
    let (parts, whole) = (engine().rollout_results(&run)[0], roll_out(&start, stakes, run.plan));
    assert_eq!((parts.trials, run.is_done()), (108, true));
    assert_near(parts.equity, whole.equity, 1e-6);
    assert_near(parts.standard_error, whole.standard_error, 1e-6);
}

#[test]
fn more_trials_go_only_to_choices_that_are_in_doubt() {
    let (start, control) = (Position::start(Variant::Standard), Control::default());
    let plan = RolloutPlan { until_clear: true, ..RolloutPlan::new(144, Some(6)) };
    let ranked = engine().rank(&start, dice(3, 1), &Stakes::CUBELESS, Level::Ply0, &control).unwrap();
    let trials = |plays: &[usize], plan| {
        let reached: Vec<_> = plays.iter().map(|&play| *ranked[play].play.position()).collect();
        let mut run = RolloutRun::of_plays(&start, &reached, &Stakes::CUBELESS, plan);
        engine().extend_rollout(&mut run, u32::MAX, &control).unwrap();
        let results = engine().rollout_results(&run);
        assert_near(results[0].equity, ranked[plays[0]].equity, 0.2);
        results.iter().map(|result| result.trials).collect::<Vec<_>>()
    };
    assert_eq!(trials(&[0, 5], plan), [72, 72]);
    let noisy = RolloutPlan { variance_reduction: false, turns: Some(2), ..plan };
    assert_eq!(trials(&[0, 0, ranked.len() - 1], noisy), [144, 144, 72], "a play is never told from itself");
    assert_eq!(roll_out(&start, cube(1, Owner::Centre), plan).trials, 72, "nobody doubles at the start");
}

#[test]
fn a_rollouts_standard_error_is_the_spread_of_its_repeats() {
    let start = Position::start(Variant::Standard);
    let repeat =
        |seed| roll_out(&start, Stakes::CUBELESS, RolloutPlan { seed, ..RolloutPlan::new(36, Some(6)) });
    let rollouts: Vec<_> = (0..16).map(repeat).collect();
    let mean = rollouts.iter().map(|rollout| rollout.equity).sum::<f32>() / 16.0;
    let spread = (rollouts.iter().map(|rollout| (rollout.equity - mean).powi(2)).sum::<f32>() / 15.0).sqrt();
    let claimed = rollouts.iter().map(|rollout| rollout.standard_error).sum::<f32>() / 16.0;
    assert!((0.35..2.0).contains(&(spread / claimed)), "spread {spread}, claimed {claimed}");
    assert!(claimed < 0.03, "36 plain games would give 0.23, and these give {claimed}");
}
