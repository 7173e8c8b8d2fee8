//! Seeded randomness. Every game and every batch has a stream of its own, so results do not depend on
//! the number of threads.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tawla_rules::{Dice, Die};

pub type Random = Xoshiro256PlusPlus;

/// The stream numbered `index` under `seed`.
pub fn stream(seed: u64, index: u64) -> Random {
    Random::seed_from_u64(Random::seed_from_u64(seed).random::<u64>().wrapping_add(index))
}

pub fn roll(random: &mut Random) -> Dice {
    Dice(Die::ALL[random.random_range(0..6)], Die::ALL[random.random_range(0..6)])
}

/// A bell-shaped value with mean 0 and deviation 1.
pub fn bell(random: &mut Random) -> f32 {
    ((0..3).map(|_| random.random::<f32>()).sum::<f32>() - 1.5) * 2.0
}
