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
fn plain_arithmetic_at_a_score_is_right() {
    let analyse = |id| {
        let (position, stakes) = from_id(id);
        analyse(position, stakes)
    };
    let last_roll = analyse("AQAAgAAAAAAAAA:cAngAAAAEAAE");
    assert_near(last_roll.double_take, 0.960, 0.001);
    assert!(last_roll.take);
    // 2-away doubles 4-away, who redoubles at once; and the same with no time to.
    assert_near(analyse("2D1DBwDYPecAAA:cAmgABAAGAAE").take_point, 0.186, 0.002);
    assert_near(analyse("AQAAgAAAAAAAAA:cAmgABAAGAAE").take_point, 0.371, 0.001);
}

#[test]
fn after_crawford_the_trailer_does_not_play_on_for_a_gammon_from_the_opening() {
    let (position, stakes) = from_id("wXPwASHgc+RBQA:cAlgAaAASAAE");
    for level in [Level::Ply0, Level::Ply1, Level::Ply2, Level::App] {
        let analysis = engine().cube(&position, &stakes, level, &Control::default()).unwrap();
        assert!(analysis.double && !analysis.take && analysis.no_double <= 1.0, "{level}: {analysis:?}");
    }
    let openings = Dice::ALL.into_iter().filter(|roll| !roll.is_double());
    let openings = openings.map(|roll| played(&Position::start(Variant::Standard), roll));
    let first_chances =
        openings.flat_map(|opened| Dice::ALL.map(|roll| played(&opened, roll)).into_iter().chain([opened]));
    for (position, away) in first_chances.zip((2..=14).cycle()) {
        let stakes = cube(1, Owner::Centre).with_score(away, 1, false).unwrap();
        let analysis = analyse(position, stakes);
        // After the best starts a gammon may be worth a roll's wait.
        assert!(
            analysis.double || analysis.chances.win() > 0.55,
            "{position:?} at {away}-away: {analysis:?}"
        );
    }
}

/// Money, and scores at which the cube is usual, free, dead or one-sided, in matches short and long.
fn all_stakes() -> Vec<Stakes> {
    let scores =
        [1, 2, 3, 4, 7, 25, 40, 99].into_iter().flat_map(|me| [1, 2, 4, 5, 13, 99].map(|opp| (me, opp)));
    let cubes = [
        cube(1, Owner::Centre),
        cube(2, Owner::Me),
        cube(4, Owner::Opp),
        cube(64, Owner::Me),
        cube(1024, Owner::Opp),
    ];
    let matches = scores.flat_map(|(me, opp)| cubes.map(|cube| cube.with_score(me, opp, false).unwrap()));
    matches.chain(cubes).chain([cubes[0].with_jacoby(true)]).collect()
}

#[test]
fn it_is_a_take_just_when_the_taker_has_the_take_point() {
    let all_stakes = all_stakes();
    for variant in [Variant::Standard, Variant::Nardy] {
        let cases = self_play(variant, 25).into_iter().zip(all_stakes.iter().cycle());
        for ((position, stakes), level) in cases.zip([Level::Ply0, Level::Ply1].into_iter().cycle()) {
            let cube = Engine::embedded(variant).cube(&position, stakes, level, &Control::default()).unwrap();
            let spare = cube.chances.lose() - cube.take_point;
            assert_eq!(cube.take, spare >= 0.0, "{position:?} {stakes:?} {cube:?}");
            assert!(cube.no_double.is_finite() && cube.double_take.is_finite(), "{stakes:?} {cube:?}");
            // A clear verdict has a clear margin, so the two do not agree by rounding alone. At the most
            // lopsided scores a sliver of a chance is worth the whole cube, and no margin can be clear.
            let is_clear = (0.1..1.0).contains(&(cube.double_take - 1.0).abs())
                && (0.01..0.99).contains(&cube.take_point);
            assert!(!is_clear || spare.abs() > 1e-4, "{position:?} {stakes:?} {cube:?}");
        }
    }
}

#[test]
fn every_game_has_a_finite_answer_at_the_most_lopsided_scores() {
    for (&variant, (me, opp)) in
        Variant::ALL.iter().flat_map(|variant| [(1, 99), (99, 1)].map(|score| (variant, score)))
    {
        let stakes = Stakes::CUBELESS.with_score(me, opp, false).unwrap();
        let worth = Engine::embedded(variant).evaluate(
            &Position::start(variant),
            &stakes,
            Level::Ply0,
            &Control::default(),
        );
        assert!(worth.unwrap().equity.abs() < 100.0, "{variant} at {me}-away");
    }
}
