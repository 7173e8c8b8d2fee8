//! The engine through its public interface. No test depends on the net's choice in a close position.

mod cube;
mod opponent;
mod races;
mod search;

use tawla_engine::{Engine, Owner, Stakes};
use tawla_rules::{CubeValue, Dice, Position, Setup, Variant};

/// A position from each side's (point, count) pairs. The checkers left out are borne off.
fn board(variant: Variant, me: &[(usize, u8)], opp: &[(usize, u8)]) -> Position {
    let side = |pairs: &[(usize, u8)]| {
        let mut counts = [0; 26];
        pairs.iter().for_each(|&(point, count)| counts[point] = count);
        counts[0] = 15 - counts.iter().sum::<u8>();
        counts
    };
    Setup::new(variant, side(me), side(opp)).try_into().unwrap()
}

fn standard(me: &[(usize, u8)], opp: &[(usize, u8)]) -> Position {
    board(Variant::Standard, me, opp)
}

fn engine() -> &'static Engine {
    Engine::embedded(Variant::Standard)
}

fn dice(first: u8, second: u8) -> Dice {
    Dice::new(first, second).unwrap()
}

fn cube(value: u32, owner: Owner) -> Stakes {
    Stakes::CUBELESS.with_cube(CubeValue::try_from(value).unwrap(), owner)
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
