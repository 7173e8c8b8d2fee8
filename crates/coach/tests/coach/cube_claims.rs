//! Every reason given for a cube action is true, and speaks for the action that is right.

use std::collections::BTreeSet;

use tawla_coach::{Advice, Coach, CubeAdvice, CubeReason};
use tawla_engine::{Control, Engine, Level, Strength};
use tawla_rules::{ByPlayer, Match, MatchRules, MatchStart, Player, Position, Variant::Standard};

use crate::{
    boards::position,
    claims::{board, pips},
    reference::Rules,
    self_play::play,
};

fn advice(state: &Match) -> Option<CubeAdvice> {
    match Coach::new(Engine::embedded(Standard), Level::Ply0, Control::default()).advise(state).unwrap() {
        Some(Advice::Cube { cube }) => Some(cube),
        _ => None,
    }
}

/// `favours_doubler` is whether the reason was given for doubling or for dropping, and `choice` reads
/// the same off other advice.
fn is_true(reason: CubeReason, state: &Match, cube: &CubeAdvice, choice: fn(&CubeAdvice) -> bool) -> bool {
    let (doubler, favours_doubler) = (state.on_turn().unwrap(), choice(cube));
    let (rules, board) = (Rules::by_the_book(Standard), board(&state.position(doubler)));
    let is_race = |mine, theirs| {
        !rules.paths_meet(&board)
            && (pips(&board.me), pips(&board.opp)) == (i32::from(mine), i32::from(theirs))
    };
    let is_takers = |win: f32| (win + cube.odds.win - 1.0).abs() < 0.001;
    let strong = favours_doubler || cube.no_double > 1.0;
    match reason {
        CubeReason::BigLead { doubler, taker } => {
            favours_doubler && is_race(doubler, taker) && doubler < taker
        }
        CubeReason::SmallLead { doubler, taker } => !favours_doubler && is_race(doubler, taker),
        CubeReason::LosesMarket { rolls } => favours_doubler && (1..=36).contains(&rolls),
        CubeReason::KeepsMarket { rolls } => !favours_doubler && (19..=36).contains(&rolls),
        CubeReason::AboveTakePoint { win, needed } => {
            !favours_doubler && is_takers(win) && needed == cube.take_point && win > needed
        }
        CubeReason::BelowTakePoint { win, needed } => {
            !cube.take && is_takers(win) && needed == cube.take_point && win < needed
        }
        CubeReason::TakerIsFavourite { win } => cube.take && is_takers(win) && win > 0.5,
        CubeReason::Gammons { chance } => favours_doubler && chance == cube.odds.win_gammon,
        CubeReason::TooGood { chance } => cube.no_double > 1.0 && chance == cube.odds.win_gammon,
        CubeReason::Threat { rolls } => {
            let hits = |roll| {
                rules.plays(&board, roll).iter().any(|play| (1..=18).any(|p| play.1.opp[p] < board.opp[p]))
            };
            let throws = (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b)));
            strong && throws.filter(|&roll| hits(roll)).count() == usize::from(rolls)
        }
        CubeReason::Prime { length } => {
            strong && board.me[1..25].windows(length.into()).any(|row| row.iter().all(|&count| count >= 2))
        }
        CubeReason::OnTheBar { points } => {
            strong
                && board.opp[25] > 0
                && board.me[1..=6].iter().filter(|&&count| count >= 2).count() == usize::from(points)
        }
        CubeReason::Anchor { point } => !favours_doubler && point >= 19 && board.opp[usize::from(point)] >= 2,
        CubeReason::Score => {
            let start = MatchStart {
                cube: state.cube(),
                board: Some((doubler, state.position(doubler))),
                ..MatchStart::default()
            };
            choice(&advice(&Match::starting_at(MatchRules::new(Standard, None), start).unwrap()).unwrap())
                != favours_doubler
        }
        CubeReason::NothingToLose => {
            state.away(if favours_doubler { doubler.other() } else { doubler })
                <= Some(state.cube().value.get())
        }
    }
}

#[test]
fn every_claim_about_the_cube_is_true() {
    let built = [
        ("6x5 5x5 4x5", "12x2 6x5 5x4 4x4"),
        ("9x3 8x3 6x3 5x3 4x3", "9x3 8x3 7x2 6x2 5x3 4x2"),
        ("9x2 8x2 7x2 6x3 5x3 4x3", "22 6x4 5x4 4x3 3x3"),
        ("9x2 8x2 7x2 6x3 5x3 4x3", "22 2x7 1x7"),
        ("8 7 6x3 5x2 4x2 3x2 2x2 1x2", "25x3 13x5 8x2 6x5"),
    ];
    let mut states = Vec::from(built.map(|(doubler, taker)| {
        let board = Some((Player::White, position(Standard, doubler, taker)));
        Match::starting_at(MatchRules::new(Standard, None), MatchStart { board, ..MatchStart::default() })
            .unwrap()
    }));
    // The matches below may end without a game after the Crawford game.
    for score in [ByPlayer { white: 1, black: 4 }, ByPlayer { white: 2, black: 4 }] {
        let start = MatchStart {
            score,
            board: Some((Player::White, Position::start(Standard))),
            ..MatchStart::default()
        };
        states.push(Match::starting_at(MatchRules::new(Standard, Some(5)), start).unwrap());
    }
    for seed in 0..12 {
        let mut state = Match::new(MatchRules::new(Standard, Some(5))).unwrap();
        for action in play(state, ByPlayer::from_fn(|_| Strength::Beginner), seed) {
            state.apply(action).unwrap();
            states.push(state);
        }
    }
    let mut kinds = BTreeSet::new();
    for (state, cube) in states.iter().filter_map(|state| Some((state, advice(state)?))) {
        let doubles: fn(&CubeAdvice) -> bool = |cube| cube.double;
        for (reasons, choice) in [(&cube.double_reasons, doubles), (&cube.answer_reasons, |cube| !cube.take)]
        {
            for &reason in reasons {
                assert!(is_true(reason, state, &cube, choice), "{reason:?} for {cube:?} in {state:?}");
                kinds.insert(serde_json::to_value(reason).unwrap()["kind"].to_string());
            }
        }
    }
    assert_eq!(kinds.len(), 15, "{kinds:?}");
}

/// The taker's last checker comes off next turn, so each roll that bears off both loses the market.
#[test]
fn the_rolls_that_lose_the_market_are_counted() {
    for length in [None, Some(7)] {
        let board = Some((Player::White, position(Standard, "2x2", "1")));
        let state = Match::starting_at(
            MatchRules::new(Standard, length),
            MatchStart { board, ..MatchStart::default() },
        );
        assert_eq!(advice(&state.unwrap()).unwrap().double_reasons[0], CubeReason::LosesMarket { rolls: 26 });
    }
}
