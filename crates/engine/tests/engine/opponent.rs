use std::collections::BTreeSet;

use tawla_engine::{Control, Level, RankedPlay, Strength};
use tawla_rules::{Action, ByPlayer, Match, MatchRules, MatchStart, Phase, Player};

use super::*;

/// A 7-point match with `player` to roll in `position`, at `score` from that player's side.
fn match_at(player: Player, position: Position, score: [u32; 2]) -> Match {
    let score = ByPlayer::from_fn(|side| score[usize::from(side != player)]);
    let start = MatchStart { score, board: Some((player, position)), ..MatchStart::default() };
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
fn no_opponent_doubles_or_drops_in_a_level_game_though_a_beginner_may_with_a_lead() {
    let (stakes, control) = (cube(1, Owner::Centre).with_score(7, 7, false).unwrap(), Control::default());
    let verdicts = |position: Position, strength| {
        let seen =
            (0..200).map(|seed| engine().cube_as(&position, &stakes, (strength, seed), &control).unwrap());
        seen.map(|seen| (seen.double, seen.take)).collect::<BTreeSet<_>>()
    };
    let race = |mine| standard(&[(mine, 2), (6, 13)], &[(10, 2), (6, 13)]);
    for strength in [Strength::Beginner, Strength::Casual, Strength::Intermediate, Strength::Expert] {
        for level in [Position::start(Variant::Standard), race(12)] {
            assert_eq!(verdicts(level, strength), [(false, true)].into(), "{strength:?}");
        }
    }
    assert_eq!(verdicts(race(8), Strength::Beginner), [(false, true), (true, true), (true, false)].into());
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
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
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
            let roll = roll(&mut rng);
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

#[test]
fn in_a_race_no_opponent_leaves_on_the_board_a_checker_that_should_come_off() {
    for &variant in Variant::ALL {
        let (engine, control, mut bear_offs) = (Engine::embedded(variant), Control::default(), 0);
        let races = self_play(variant, 8).into_iter().filter(|position| !position.has_contact());
        for ((position, roll), seed) in races.zip(Dice::ALL.into_iter().cycle()).zip(0..) {
            let off = |plays: Vec<RankedPlay>| plays[0].play.position().me().off();
            let best = off(engine.rank(&position, roll, &Stakes::CUBELESS, Level::Ply0, &control).unwrap());
            bear_offs += u32::from(best > position.me().off());
            for strength in [Strength::Beginner, Strength::Casual, Strength::Intermediate, Strength::Expert] {
                let liked = engine.rank_as(&position, roll, &Stakes::CUBELESS, (strength, seed), &control);
                assert!(off(liked.unwrap()) >= best, "{strength:?} in {position:?}");
            }
        }
        assert!(bear_offs > 30, "{variant}");
    }
}

#[test]
fn it_beavers_and_raccoons_as_the_favourite_and_drops_either_when_it_must() {
    let after = |mine: &[_], actions: &[Action]| {
        let rules = MatchRules { beavers: true, raccoons: true, ..MatchRules::new(Variant::Standard, None) };
        let start =
            MatchStart { board: Some((Player::White, standard(mine, &[(1, 1)]))), ..MatchStart::default() };
        let mut state = Match::starting_at(rules, start).unwrap();
        actions.iter().for_each(|&action| state.apply(action).unwrap());
        decide(&state, Strength::Champion).unwrap()
    };
    // The doubler's last roll wins 4, 17, 19 and 29 times in 36.
    let rolls = [[(6, 2), (5, 0)], [(4, 1), (3, 1)], [(5, 1), (2, 1)], [(4, 1), (1, 1)]];
    let answers = |actions| rolls.map(|mine| after(&mine, actions));
    use Action::*;
    assert_eq!(answers(&[Double]), [Beaver, Beaver, Take, Drop]);
    assert_eq!(answers(&[Double, Beaver]), [Drop, Take, Raccoon, Raccoon]);
    assert_eq!(answers(&[Double, Beaver, Raccoon]), [Take, Take, Take, Drop]);
}
