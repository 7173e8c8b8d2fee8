//! Kinds of position that self-play from the opening seldom reaches. None of these was trained on.

use super::*;

/// Outside primes, each with the chance that an engine which knew nothing of them won when it played them out.
const PRIMES: [(&str, f32); 3] =
    [("uzsAAAjYti1EAA", 0.75), ("uzsAAAhg27ZEAA", 0.66), ("uzsAAAiAbdtKAA", 0.61)];

/// A side whose last checkers face a prime on the far side of the board, each with its roll, and the play that has been
/// held to be right.
const CONTAINED: [(&str, [u8; 2], &str); 2] =
    [("AFC5uwP/fQAAAg", [5, 1], "20/14"), ("NgATbBsH/wSAQQ", [4, 1], "bar/21 20/19")];

fn winning_chance(position: &Position) -> f32 {
    engine().evaluate(position, &Stakes::CUBELESS, Level::Ply2, &Control::default()).unwrap().chances.win()
}

#[test]
fn an_outside_prime_is_worth_at_least_what_plain_technique_wins_with_it() {
    for (id, played_out) in PRIMES {
        assert!(winning_chance(&from_id(id).0) >= played_out, "{id}");
    }
    let first = from_id(PRIMES[0].0).0;
    assert!(engine().cube(&first, &cube(1, Owner::Centre), Level::Ply2, &Control::default()).unwrap().double);
}

#[test]
#[ignore = "slow: it rolls out long games"]
fn what_it_says_of_an_outside_prime_is_near_what_it_wins() {
    for (id, _) in PRIMES {
        let position = from_id(id).0;
        let rollout = roll_out(&position, Stakes::CUBELESS, RolloutPlan::new(72, None));
        assert_near(winning_chance(&position), rollout.chances.win(), 0.06);
    }
}

#[test]
#[ignore = "slow: it rolls out long games"]
fn what_it_says_of_a_prime_on_the_far_side_is_near_what_it_wins() {
    for (id, ..) in CONTAINED {
        let position = from_id(id).0;
        let rollout = roll_out(&position, Stakes::CUBELESS, RolloutPlan::new(108, None));
        assert_near(winning_chance(&position), rollout.chances.win(), 0.045);
    }
}

#[test]
fn a_whole_army_contains_a_lone_checker() {
    // Played out against Open Sage, the lone checker wins 15% of the games.
    assert_near(winning_chance(&from_id(CONTAINED[0].0).0), 0.15, 0.07);
}

#[test]
#[ignore = "slow: it rolls out long games"]
fn its_play_against_containment_rolls_out_as_well_as_the_one_held_to_be_right() {
    for (id, [first, second], held) in CONTAINED {
        let (position, roll) = (from_id(id).0, dice(first, second));
        let plays =
            engine().rank(&position, roll, &Stakes::CUBELESS, Level::Ply2, &Control::default()).unwrap();
        let held = plays.iter().find(|ranked| position.notation(ranked.play.steps()) == held).unwrap();
        let [chosen, held] = [&plays[0], held].map(|ranked| {
            -roll_out(&ranked.play.position().flipped(), Stakes::CUBELESS, RolloutPlan::new(108, None)).equity
        });
        assert!(chosen > held - 0.04, "{id}: {chosen} against {held}");
    }
}
