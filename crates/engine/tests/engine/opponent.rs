use rand::{RngExt, SeedableRng, rngs::SmallRng};
use tawla_engine::{Control, Level, Strength};
use tawla_rules::{Action, ByPlayer, Match, MatchRules, MatchStart, Phase, Player};

use super::*;

/// A 7-point match with `player` to roll in `position`, at `score` from that player's side.
fn match_at(player: Player, position: Position, score: [u32; 2]) -> Match {
    let mut start = MatchStart::default();
    start.score = ByPlayer::from_fn(|side| score[usize::from(side != player)]);
    start.board = Some((player, position));
    Match::starting_at(MatchRules::new(Variant::Standard, Some(7)), start).unwrap()
}

fn decide(state: &Match, strength: Strength) -> Option<Action> {
    Engine::embedded(state.rules().variant).decide(state, strength, 5, &Control::default()).unwrap()
}

#[test]
fn after_crawford_the_trailer_doubles_at_once_and_the_leader_never() {
    let losing = standard(&[(24, 5), (6, 10)], &[(6, 5), (5, 5), (4, 5)]);
    for (player, strength) in Player::BOTH.into_iter().cycle().zip(Strength::ALL) {
        assert_eq!(decide(&match_at(player, losing, [2, 6]), strength), Some(Action::Double));
        assert_eq!(decide(&match_at(player, losing.flipped(), [6, 2]), strength), None);
    }
}

#[test]
fn it_resigns_only_what_no_dice_can_change() {
    for by in Player::BOTH {
        let offer = |me: &[_], opp: &[_]| decide(&match_at(by, standard(me, opp), [0, 0]), Strength::Expert);
        assert_eq!(offer(&[(6, 9)], &[(1, 4)]), Some(Action::Resign { by, points: 1 }));
        assert_eq!(offer(&[(6, 8)], &[(1, 4)]), None, "6-6 twice still wins");
        assert_eq!(offer(&[(12, 4), (6, 11)], &[(1, 2)]), Some(Action::Resign { by, points: 2 }));
        assert_eq!(offer(&[(12, 3), (6, 12)], &[(1, 2)]), None, "6-6 still saves the gammon");
        assert_eq!(offer(&[(24, 1), (12, 14)], &[(2, 2)]), None, "there is still a shot");
    }
}

#[test]
fn it_accepts_a_resignation_only_at_the_positions_worth() {
    let answer = |loser: &[_], points, score| {
        let mut state = match_at(Player::White, standard(loser, &[(1, 4)]), score);
        state.apply(Action::Resign { by: Player::White, points }).unwrap();
        decide(&state, Strength::Beginner).unwrap()
    };
    assert_eq!(answer(&[(6, 14)], 1, [0, 0]), Action::Accept);
    assert_eq!(answer(&[(9, 5), (6, 10)], 1, [0, 0]), Action::Decline);
    assert_eq!(answer(&[(9, 5), (6, 10)], 2, [0, 0]), Action::Accept);
    assert_eq!(answer(&[(9, 5), (6, 10)], 1, [0, 6]), Action::Accept, "one point wins the match");
}

#[test]
fn every_game_is_played_legally_to_the_end_and_weaker_levels_lose_more() {
    for &variant in Variant::ALL {
        let engine = Engine::embedded(variant);
        let mut rng = SmallRng::seed_from_u64(9);
        let mut state = Match::new(MatchRules::new(variant, Some(3))).unwrap();
        let mut lost = [0.0; 2];
        while state.winner().is_none() {
            if let Phase::ToMove(player, roll) = state.phase() {
                let (position, stakes, control) =
                    (state.position(player), Stakes::CUBELESS, Control::default());
                let plays = engine.rank(&position, roll, &stakes, Level::Ply0, &control).unwrap();
                for (lost, strength) in lost.iter_mut().zip([Strength::Beginner, Strength::Expert]) {
                    let liked = engine.rank_as(&position, roll, &stakes, (strength, 1), &control).unwrap();
                    let chosen = plays.iter().find(|ranked| ranked.play == liked[0].play);
                    *lost += chosen.map_or(0.0, |chosen| plays[0].equity - chosen.equity);
                }
            }
            let roll = dice(rng.random_range(1..=6), rng.random_range(1..=6));
            let action = decide(&state, Strength::Casual).unwrap_or(match state.phase() {
                Phase::Opening => Action::Open(roll),
                Phase::GameOver(_) => Action::NextGame,
                _ => Action::Roll(roll),
            });
            state.apply(action).unwrap();
        }
        assert!(lost[0] > 2.0 * lost[1], "{variant}: {lost:?}");
    }
}
