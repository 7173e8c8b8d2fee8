//! Whole matches.

use std::sync::atomic::{AtomicUsize, Ordering};

use tawla_coach::{Performance, Review, ReviewError, Stage};
use tawla_engine::{Cancelled, Control, Engine, Level, Strength};
use tawla_rules::{Action, ByPlayer, Match, MatchRules, MatchStart, NamedTable, Player, Variant};

use crate::self_play::play;

/// A beginner has White against an expert.
fn lesson(variant: Variant, length: u8) -> (Match, Vec<Action>) {
    let first = Match::new(MatchRules::new(variant, Some(length))).unwrap();
    (first, play(first, ByPlayer { white: Strength::Beginner, black: Strength::Expert }, 1))
}

fn review(first: &Match, actions: &[Action]) -> Review {
    let mut review = Review::new(Level::Ply0);
    review
        .advance(Engine::embedded(first.rules().variant), first, actions, &Control::default(), |_| ())
        .unwrap();
    review
}

#[test]
fn every_game_is_reviewed_to_the_end_and_the_weaker_side_shows() {
    for &variant in Variant::ALL {
        let (first, actions) = lesson(variant, 5);
        let review = review(&first, &actions);
        assert_eq!(review.done, actions.len());
        let [white, black] = Player::BOTH.map(|player| review.performance(player));
        assert!(white.overall.pr > black.overall.pr, "{variant}: {white:?} {black:?}");

        let mut last = first;
        actions.iter().for_each(|&action| last.apply(action).unwrap());
        let chart: Vec<f32> = review.moments.iter().filter_map(|moment| moment.white_chances).collect();
        assert!((chart[0] - 0.5).abs() < 0.2 && chart.iter().all(|chance| (0.0..=1.0).contains(chance)));
        assert_eq!(chart.last(), Some(&f32::from(last.winner() == Some(Player::White))));
    }
}

#[test]
fn a_match_is_reviewed_under_every_tables_rules() {
    for &table in NamedTable::ALL {
        for rules in Variant::ALL.iter().filter_map(|&variant| table.rules(variant)) {
            let first = Match::new(MatchRules { length: Some(1), ..rules }).unwrap();
            let actions = play(first, ByPlayer { white: Strength::Beginner, black: Strength::Expert }, 1);
            let review = review(&first, &actions);
            let [white, black] = Player::BOTH.map(|player| review.performance(player));
            assert_eq!(review.done, actions.len());
            assert!(
                white.overall.decisions > 0 && black.overall.decisions > 0,
                "{table:?}, {}",
                rules.variant
            );
        }
    }
}

#[test]
fn the_figures_follow_their_definitions() {
    let (first, actions) = lesson(Variant::Standard, 7);
    let review = review(&first, &actions);
    let white = review.performance(Player::White);
    let judged = review.moments.iter().filter_map(|moment| moment.judgement.as_ref());
    let losses: Vec<f32> = judged
        .filter(|judged| judged.player == Player::White && judged.counts)
        .map(|judged| judged.loss)
        .collect();
    assert!(
        (white.overall.pr.unwrap() - 500.0 * losses.iter().sum::<f32>() / losses.len() as f32).abs() < 0.01
    );
    assert_eq!(white.overall.blunders as usize, losses.iter().filter(|&&loss| loss >= 0.08).count());
    assert_eq!(white.opening + white.middle_game + white.race, white.checkers);
    assert_eq!(white.checkers + white.cube, white.overall);

    let both: Performance = Player::BOTH.into_iter().map(|player| review.performance(player)).sum();
    let rolls = actions.iter().filter(|action| {
        matches!(action, Action::Roll(_)) || matches!(action, Action::Open(throw) if !throw.is_double())
    });
    assert_eq!(both.rolls as usize, rolls.count());
    let opening = review.moments.iter().filter(|moment| moment.game == 1 && moment.stage == Stage::Opening);
    assert!((1..=12).contains(&opening.filter(|moment| moment.judgement.is_some()).count()));
}

#[test]
fn luck_is_the_rolls_gain_over_the_average() {
    let board = Some((Player::Black, crate::boards::position(Variant::Standard, "2x2", "1")));
    let start = MatchStart { board, ..MatchStart::default() };
    let first = Match::starting_at(MatchRules::new(Variant::Standard, None), start).unwrap();
    for (roll, luck) in [(22, 20.0 / 36.0), (21, -52.0 / 36.0)] {
        let found =
            review(&first, &[Action::Roll(crate::boards::dice(roll))]).performance(Player::Black).luck;
        assert!((found - luck).abs() < 0.01, "{found}");
    }
}

#[test]
fn a_review_paused_stored_or_cancelled_comes_to_the_same() {
    let (first, actions) = lesson(Variant::Standard, 3);
    let engine = Engine::embedded(Variant::Standard);
    let mut resumed = Review::new(Level::Ply0);
    let mut reported = Vec::new();
    while resumed.done < actions.len() / 2 {
        let so_far = &actions[..=resumed.done];
        resumed.advance(engine, &first, so_far, &Control::default(), |done| reported.push(done)).unwrap();
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
    }
    assert!(reported.into_iter().eq(1..=actions.len() / 2));

    let asked = AtomicUsize::new(0);
    let impatient =
        Control { cancelled: &|| asked.fetch_add(1, Ordering::Relaxed) > 5, ..Control::default() };
    assert_eq!(resumed.advance(engine, &first, &actions, &impatient, |_| ()), Err(Cancelled.into()));
    resumed.advance(engine, &first, &actions, &Control::default(), |_| ()).unwrap();
    assert_eq!(resumed, review(&first, &actions));
}

#[test]
fn a_wrong_engine_or_an_illegal_action_is_an_error() {
    let first = Match::new(MatchRules::new(Variant::Standard, None)).unwrap();
    let advance = |variant| {
        Review::new(Level::Ply0).advance(
            Engine::embedded(variant),
            &first,
            &[Action::Take],
            &Control::default(),
            |_| (),
        )
    };
    assert_eq!(advance(Variant::Nardy), Err(ReviewError::OtherGame));
    assert!(matches!(advance(Variant::Standard), Err(ReviewError::Illegal { index: 0, .. })));
}

#[test]
fn an_illegal_play_is_marked_and_not_scored_and_a_set_position_is_no_opening() {
    use crate::boards::{dice, position, steps};
    let rules = MatchRules { automatic_doubles: 1, ..MatchRules::new(Variant::Standard, None) };
    let left = position(Variant::Standard, "24x2 13x5 8x2 6x5 2", "24x2 13x5 8x3 6x5");
    let score = ByPlayer { white: 5, black: 3 };
    let actions = [
        Action::Open(dice(22)),
        Action::Open(dice(31)),
        Action::IllegalPlay(left),
        Action::Resign { by: Player::Black, points: 1 },
        Action::Accept,
        Action::NextGame,
        Action::SetUp(MatchStart {
            score,
            board: Some((Player::White, left)),
            dice: Some(dice(31)),
            ..MatchStart::default()
        }),
        Action::Play(steps(&[(8, 3), (6, 1)])),
    ];
    let review = review(&Match::new(rules).unwrap(), &actions);
    let marked: Vec<_> = review.moments.iter().filter(|moment| moment.illegal).collect();
    assert!(
        matches!(marked[..], [moment] if moment.action == 2 && moment.judgement.is_none() && moment.white_chances.is_some())
    );
    let white = review.performance(Player::White);
    assert_eq!((white.overall.decisions, white.middle_game.decisions), (1, 1));
}
