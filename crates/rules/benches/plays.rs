//! The speed of the move generator: `cargo bench -p tawla-rules`.

use divan::{Bencher, counter::ItemsCount};
use tawla_rules::{Dice, Plays, Position, Variant};

fn main() {
    divan::main();
}

/// How many sequences of `turns` plays there are, over the 21 rolls. A pass counts as a play.
fn count(position: &Position, lists: &mut [Plays]) -> usize {
    let Some((plays, deeper)) = lists.split_first_mut() else { return 1 };
    let mut total = 0;
    for dice in Dice::ALL {
        plays.generate(position, dice);
        total += match plays.len() {
            listed if deeper.is_empty() => listed.max(1),
            0 => count(&position.flipped(), deeper),
            _ => plays.iter().map(|play| count(&play.position().flipped(), deeper)).sum(),
        };
    }
    total
}

/// Each game's opening, with the turns to look ahead and the number of sequences.
#[divan::bench(args = [
    (Variant::Standard, 2, 202_782),
    (Variant::Nardy, 3, 35_387),
    (Variant::Mahbousa, 3, 708_405),
    (Variant::Tawla31, 3, 15_259),
])]
fn opening_plays(bencher: Bencher, (variant, turns, expected): (Variant, usize, usize)) {
    let start = Position::start(variant);
    let mut lists = vec![Plays::new(); turns];
    bencher
        .counter(ItemsCount::new(expected))
        .bench_local(|| assert_eq!(count(&start, &mut lists), expected));
}
