//! The engine through its public interface. No test depends on the net's choice in a close position.

mod blind_spots;
mod cube;
mod duels;
mod house_rules;
mod match_equity;
mod opponent;
mod races;
mod rollouts;
mod search;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tawla_engine::{Control, Engine, Level, Owner, Rollout, RolloutPlan, Stakes};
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

/// The position of an ID, and what the side on roll is playing for.
fn from_id(id: &str) -> (Position, Stakes) {
    let state = tawla_formats::read_id(id).unwrap().state;
    let player = state.on_turn().unwrap();
    (state.position(player), Stakes::of(&state, player))
}

/// The positions of some games that the net plays against itself.
fn self_play(variant: Variant, games: u32) -> Vec<Position> {
    let (mut random, mut positions) = (Xoshiro256PlusPlus::seed_from_u64(3), Vec::new());
    for _ in 0..games {
        let mut position = Position::start(variant);
        while position.outcome().is_none() {
            positions.push(position);
            position = played(&position, roll(&mut random));
        }
    }
    positions
}

/// What the other side faces after the net's cubeless play.
fn played(position: &Position, roll: Dice) -> Position {
    let plays = Engine::embedded(position.variant()).rank(
        position,
        roll,
        &Stakes::CUBELESS,
        Level::Ply0,
        &Control::default(),
    );
    plays.unwrap().first().map_or(position, |best| best.play.position()).flipped()
}

fn roll(random: &mut Xoshiro256PlusPlus) -> Dice {
    dice(random.random_range(1..=6), random.random_range(1..=6))
}

fn engine() -> &'static Engine {
    Engine::embedded(Variant::Standard)
}

fn roll_out(position: &Position, stakes: Stakes, plan: RolloutPlan) -> Rollout {
    Engine::embedded(position.variant()).rollout(position, &stakes, &plan, &Control::default()).unwrap()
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
