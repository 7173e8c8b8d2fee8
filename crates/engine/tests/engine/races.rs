use tawla_engine::{Control, Level, RolloutPlan};

use super::*;

fn best(position: Position, roll: Dice, stakes: Stakes, level: Level) -> String {
    let plays =
        Engine::embedded(position.variant()).rank(&position, roll, &stakes, level, &Control::default());
    position.notation(plays.unwrap()[0].play.steps())
}

#[test]
fn a_bear_off_has_its_exact_odds_at_every_depth() {
    // Three rolls each on the ace point: the leader wins unless it misses and the other doubles in time.
    let position = standard(&[(1, 6)], &[(1, 6)]);
    let miss = 5.0 / 6.0;
    let exact = 1.0 - miss * miss * (1.0 - miss * miss);
    for level in [Level::Ply0, Level::Ply2, Level::App] {
        let chances =
            engine().evaluate(&position, &Stakes::CUBELESS, level, &Control::default()).unwrap().chances;
        assert_near(chances.win(), exact, 1e-5);
        assert_eq!((chances.win_gammon(), chances.lose_gammon()), (0.0, 0.0));
    }
    let rollout =
        engine().rollout(&position, &Stakes::CUBELESS, &RolloutPlan::new(36, None), &Control::default());
    assert_near(rollout.unwrap().equity, 2.0 * exact - 1.0, 1e-5);
}

#[test]
fn a_finished_game_is_worth_its_result() {
    let lost = standard(&[(20, 1), (6, 14)], &[]);
    let worth = |stakes| engine().evaluate(&lost, &stakes, Level::App, &Control::default()).unwrap().equity;
    assert_eq!(worth(cube(2, Owner::Me)), -3.0);
    assert_eq!(worth(cube(1, Owner::Centre).with_jacoby(true)), -1.0);
}

#[test]
fn a_race_that_no_dice_can_change_has_no_doubt_in_its_odds() {
    let won = standard(&[(6, 1), (2, 1), (1, 1)], &[(13, 15)]);
    let chances = |position| {
        engine().evaluate(&position, &Stakes::CUBELESS, Level::Ply0, &Control::default()).unwrap().chances
    };
    assert_eq!((chances(won).win_gammon(), chances(won.flipped()).lose_gammon()), (1.0, 1.0));
}

#[test]
fn it_saves_the_gammon() {
    for variant in [Variant::Standard, Variant::Nardy, Variant::Mahbousa] {
        let position = board(variant, &[(8, 1), (6, 7), (5, 7)], &[(1, 2)]);
        assert_eq!(best(position, dice(5, 2), Stakes::CUBELESS, Level::Ply1), "8/6 5/off");
    }
}

#[test]
fn it_gets_out_of_the_backgammon() {
    let position = standard(&[(21, 1), (13, 4), (6, 10)], &[(1, 2)]);
    for level in [Level::Ply0, Level::App] {
        assert_eq!(best(position, dice(2, 1), Stakes::CUBELESS, level), "21/18");
    }
}

#[test]
fn it_bears_off_in_the_fewest_rolls_when_the_result_is_sure() {
    let (many, few) = ([(6, 4), (5, 4), (4, 3), (2, 3)], [(6, 1), (5, 1), (2, 2), (1, 1)]);
    let last_point = Stakes::CUBELESS.with_score(1, 1, false).unwrap();
    for level in [Level::Ply0, Level::App] {
        assert_eq!(best(standard(&many, &[(1, 1)]), dice(4, 2), Stakes::CUBELESS, level), "4/off 2/off");
        assert_eq!(best(standard(&few, &[(13, 15)]), dice(5, 2), last_point, level), "5/off 2/off");
    }
}

#[test]
fn plays_that_would_all_cash_go_by_the_cubeless_result() {
    for (id, roll, right) in
        [("txoAAFwFAAAAAA", dice(6, 2), "4/off 2/off"), ("awkAABYBAAAAAA", dice(3, 1), "3/off 2/1")]
    {
        let position = from_id(id).0;
        for level in [Level::Ply0, Level::Ply1, Level::Ply2, Level::App] {
            for stakes in
                [cube(1, Owner::Centre), cube(2, Owner::Me), cube(1, Owner::Centre).with_jacoby(true)]
            {
                assert_eq!(best(position, roll, stakes, level), right, "{level} {stakes:?}");
            }
        }
    }
}

#[test]
fn no_equity_is_more_than_the_game_can_pay() {
    let no_gammons = |position: &Position| position.me().off() > 0 && position.opp().off() > 0;
    let positions: Vec<_> = self_play(Variant::Standard, 30).into_iter().filter(no_gammons).collect();
    assert!(positions.len() > 100);
    for (position, roll) in positions.iter().zip(Dice::ALL.into_iter().cycle()) {
        for level in [Level::Ply0, Level::Ply1] {
            let (stakes, control) = (cube(1, Owner::Centre), Control::default());
            let plays = engine().rank(position, roll, &stakes, level, &control).unwrap();
            let before = engine().evaluate(position, &stakes, level, &control).unwrap().equity;
            assert!(
                plays.iter().map(|play| play.equity).chain([before]).all(|equity| equity.abs() <= 1.0),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_race_is_decided_only_when_no_dice_can_change_it() {
    let decided = |me: &[_], opp: &[_]| tawla_engine::race_is_decided(&standard(me, opp));
    assert!(decided(&[(6, 9)], &[(1, 4)]) && !decided(&[(6, 8)], &[(1, 4)]));
    assert!(decided(&[(1, 4)], &[(6, 5)]) && !decided(&[(1, 4)], &[(6, 4)]));
}
