//! `cargo bench -p tawla-engine`: how long the engine takes to load and to decide, on one thread.

use divan::black_box;
use tawla_engine::{Control, Engine, Level, Owner, Stakes};
use tawla_rules::{CubeValue, Dice, Position, Variant};

fn main() {
    divan::main();
}

/// From the bytes of the weights to the first cube decision of a match, the match table included.
#[divan::bench]
fn ready() {
    let engine = Engine::from_weights(black_box(include_bytes!("../weights/standard.net"))).unwrap();
    let stakes = Stakes::CUBELESS.with_cube(CubeValue::ONE, Owner::Centre).with_score(7, 7, false).unwrap();
    let cube =
        engine.cube(&Position::start(Variant::Standard), &stakes, Level::Ply0, &Control::default()).unwrap();
    assert!(!cube.double && cube.take);
}

/// An opening 4-3, where several plays are close.
#[divan::bench(args = [Level::Ply0, Level::Ply1, Level::Ply2, Level::Ply3, Level::App], sample_count = 20)]
fn close_play(level: Level) {
    let (start, dice) = (Position::start(Variant::Standard), Dice::new(4, 3).unwrap());
    let plays =
        Engine::embedded(Variant::Standard).rank(&start, dice, &Stakes::CUBELESS, level, &Control::default());
    assert!(plays.unwrap()[0].equity.abs() < 0.1);
}

/// The 441 pairs of rolls from each game's start.
#[divan::bench(args = Variant::ALL)]
fn two_plies(variant: Variant) {
    let start = Position::start(variant);
    let worth =
        Engine::embedded(variant).evaluate(&start, &Stakes::CUBELESS, Level::Ply2, &Control::default());
    assert!((worth.unwrap().chances.win() - 0.5).abs() < 0.1);
}
