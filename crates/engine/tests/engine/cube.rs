use tawla_engine::{Control, CubeAnalysis, Level};

use super::*;

fn analyse(position: Position, stakes: Stakes) -> CubeAnalysis {
    engine().cube(&position, &stakes, Level::Ply2, &Control::default()).unwrap()
}

/// One roll decides: two checkers on these points against a sure finish.
fn last_roll(high: usize, low: usize) -> Position {
    standard(&[(high, 1), (low, 1)], &[(1, 1)])
}

#[test]
fn last_roll_decisions_follow_the_count_of_winning_throws() {
    for (high, low, wins, double, take) in
        [(4, 3, 17., false, true), (5, 2, 19., true, true), (4, 1, 29., true, false)]
    {
        let analysis = analyse(last_roll(high, low), cube(1, Owner::Centre));
        assert_near(analysis.no_double, wins / 18.0 - 1.0, 1e-4);
        assert_near(analysis.double_take, wins / 9.0 - 2.0, 1e-4);
        assert_eq!((analysis.double, analysis.take, analysis.double_pass), (double, take, 1.0));
    }
}

#[test]
fn it_never_doubles_when_it_may_not_or_the_cube_is_dead() {
    let barred = [
        Stakes::CUBELESS,
        cube(2, Owner::Opp),
        cube(1024, Owner::Me),
        cube(1, Owner::Centre).with_score(4, 1, true).unwrap(),
        cube(1, Owner::Centre).with_score(1, 4, false).unwrap(),
        cube(2, Owner::Me).with_score(2, 9, false).unwrap(),
    ];
    for stakes in barred {
        assert!(!analyse(last_roll(4, 1), stakes).double, "{stakes:?}");
    }
}

#[test]
fn a_sure_gammon_is_played_for_unless_jacoby_voids_it() {
    let position = standard(&[(1, 3), (2, 3)], &[(13, 15)]);
    assert!(!analyse(position, cube(1, Owner::Centre)).double);
    assert!(analyse(position, cube(1, Owner::Centre).with_jacoby(true)).double);
    assert!(!analyse(position, cube(1, Owner::Centre).with_score(2, 2, false).unwrap()).take);
}

#[test]
fn the_take_point_follows_the_score() {
    let race = standard(&[(6, 5), (5, 5), (4, 4)], &[(6, 5), (5, 5), (4, 4)]);
    let take_point = |stakes| analyse(race, stakes).take_point;
    assert_near(take_point(cube(1, Owner::Centre)), 0.22, 0.025);
    assert_near(take_point(cube(1, Owner::Centre).with_score(2, 2, false).unwrap()), 0.32, 0.015);
}

#[test]
fn the_match_table_is_near_the_published_figures() {
    let leader = |me, opp, crawford| {
        engine().match_equity(&cube(1, Owner::Centre).with_score(me, opp, crawford).unwrap())
    };
    assert_near(leader(1, 2, true).unwrap(), 0.677, 0.01);
    assert_near(leader(2, 3, false).unwrap(), 0.599, 0.01);
    assert_near(leader(2, 4, false).unwrap(), 0.669, 0.01);
    assert_eq!(engine().match_equity(&Stakes::CUBELESS), None);
}

#[test]
fn in_every_game_needing_fewer_points_is_never_worse() {
    for &variant in Variant::ALL {
        let rules = variant.description();
        let stakes = if rules.always_cafe { Stakes::CUBELESS } else { cube(1, Owner::Centre) };
        let chance = |me, opp| {
            let stakes = stakes.with_score(me, opp, !rules.always_cafe && me.min(opp) == 1).unwrap();
            Engine::embedded(variant).match_equity(&stakes).unwrap()
        };
        for (me, opp) in
            (2..=rules.longest_match).flat_map(|me| (1..=rules.longest_match).map(move |opp| (me, opp)))
        {
            assert!(chance(me - 1, opp) >= chance(me, opp), "{variant} at {me}-away {opp}-away");
            assert_near(chance(me, opp) + chance(opp, me), 1.0, 1e-6);
        }
    }
}

#[test]
fn every_score_and_cube_has_a_finite_answer() {
    let position = Position::start(Variant::Standard);
    for (me, opp, value) in (1..=25).flat_map(|me| [1, 2, 13, 25].map(|opp| (me, opp, 1 << (me % 11)))) {
        for owner in [Owner::Me, Owner::Opp, Owner::Centre] {
            let stakes = cube(value, owner).with_score(me, opp, false).unwrap();
            let analysis = engine().cube(&position, &stakes, Level::Ply0, &Control::default()).unwrap();
            assert!(
                analysis.no_double.abs() < 20.0 && analysis.double_take.abs() < 50.0,
                "{stakes:?} {analysis:?}"
            );
        }
    }
}
