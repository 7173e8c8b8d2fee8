//! What the scout is taught: some plays of one roll, and how the main net ranks them.

use rand::RngExt;
use tawla_engine::lab::{Odds, TIERS, scaled_for_scout};
use tawla_rules::{Position, Variant};

use crate::{dense::Line, pass::Lesson, random::Random};

/// The most plays in a contest.
pub const ENTRANTS: usize = 8;
/// A play that is worse by this much equity should look e times less likely to be best.
const TEMPERATURE: f32 = 0.015;

#[derive(Clone, Copy)]
pub struct Contest {
    /// As the opponent faces them. Only the first `count` are entrants.
    positions: [Position; ENTRANTS],
    /// How likely each should look to be the best.
    shares: [f32; ENTRANTS],
    count: usize,
    worth: Odds,
}

impl Contest {
    /// A contest between positions that the opponent may face, with its odds in each.
    pub fn new(
        variant: Variant,
        entrants: impl Iterator<Item = (Position, Odds)>,
        random: &mut Random,
    ) -> Contest {
        let (positions, worth) = ([Position::start(variant); _], some_worth(variant, random));
        let mut contest = Contest { positions, shares: [0.0; _], count: 0, worth };
        for (position, odds) in entrants.take(ENTRANTS) {
            contest.positions[contest.count] = position;
            contest.shares[contest.count] = odds.flipped().equity(worth) / TEMPERATURE;
            contest.count += 1;
        }
        softmax(&mut contest.shares[..contest.count]);
        contest
    }
}

/// What the endings are worth for money, or as they might be at some match score, where a side's larger
/// results count for anything from nothing extra to twice the usual.
fn some_worth(variant: Variant, random: &mut Random) -> Odds {
    let mut worth = Odds::points(variant);
    if random.random_bool(0.5) {
        for side in worth.0.as_chunks_mut::<TIERS>().0 {
            let (single, stretch) = (side[0], random.random_range(-0.5f32..2.0).max(0.0));
            let larger = side.iter_mut().filter(|points| points.abs() > single.abs());
            larger.for_each(|points| *points = single + stretch * (*points - single));
        }
    }
    scaled_for_scout(variant, worth)
}

fn softmax(values: &mut [f32]) {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - highest).max(-20.0).exp());
    let sum: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
}

impl Lesson for Contest {
    const BATCH: usize = 1024;
    const PIECE: usize = 16;

    fn positions(&self) -> impl Iterator<Item = &Position> {
        self.positions[..self.count].iter()
    }

    /// The loss is the cross-entropy of the shares.
    fn blame(&self, outputs: &mut [Line]) {
        let shares = &mut [0.0; ENTRANTS][..self.count];
        for (share, outputs) in shares.iter_mut().zip(&*outputs) {
            *share = Odds(std::array::from_fn(|ending| outputs.0[ending])).equity(self.worth);
        }
        softmax(shares);
        for ((outputs, share), wanted) in outputs.iter_mut().zip(shares).zip(self.shares) {
            *outputs = Line::default();
            outputs.0[..2 * TIERS].copy_from_slice(&(self.worth * (*share - wanted)).0);
        }
    }
}
