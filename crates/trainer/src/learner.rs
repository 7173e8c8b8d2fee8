//! One net in training: its weights, their running average, the optimiser and the recent samples.

use std::collections::VecDeque;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    model::{Model, Scratch},
    random::Random,
    sample::Sample,
    soap::Soap,
};

pub const BATCH: usize = 2048;
/// A batch is worked through in pieces that stay in the cache.
const PIECE: usize = 128;
/// The average looks back over a twentieth of the steps so far, up to this many.
const LONGEST_AVERAGE: f32 = 1000.0;

/// The least and the most that a unit is charged for being awake.
const THRIFT: (f32, f32) = (1e-6, 1e-3);

#[derive(Serialize, Deserialize)]
pub struct Learner {
    model: Model,
    /// Plays better than the model itself, whose last steps are mostly noise. This is what ships.
    pub average: Model,
    optimisers: Vec<Soap>,
    steps: u64,
    /// What the loss charges for first-layer activity.
    thrift: f32,
    #[serde(skip)]
    recent: VecDeque<Sample>,
    #[serde(skip)]
    pub scratch: Scratch,
}

impl Learner {
    pub fn new(model: Model) -> Learner {
        let optimisers = model.layers.iter().map(Soap::new).collect();
        let (recent, scratch) = Default::default();
        Learner { average: model.clone(), model, optimisers, steps: 0, thrift: THRIFT.0, recent, scratch }
    }

    /// Adds samples, and forgets the oldest beyond `window`.
    pub fn remember(&mut self, samples: Vec<Sample>, window: usize) {
        self.recent.extend(samples);
        self.recent.drain(..self.recent.len().saturating_sub(window));
    }

    pub fn remembered(&self) -> usize {
        self.recent.len()
    }

    /// Learns from one random batch of what it remembers, which must not be nothing. It aims for
    /// `active` first-layer units to be awake in a position, since the engine pays for each.
    pub fn step(&mut self, rate: f32, active: f32, random: &mut Random) {
        let mut gradient = self.model.zeros();
        let mut piece = Vec::with_capacity(PIECE);
        for _ in 0..BATCH / PIECE {
            piece.clear();
            piece.extend((0..PIECE).map(|_| self.recent[random.random_range(0..self.recent.len())]));
            self.model.learn(&piece, self.thrift, &mut gradient, &mut self.scratch);
        }
        self.steps += 1;
        let excess = (self.scratch.active_units() / active - 1.0).clamp(-0.2, 0.2);
        self.thrift = (self.thrift * (1.0 + 0.05 * excess)).clamp(THRIFT.0, THRIFT.1);
        let share = 1.0 / (self.steps as f32 / 20.0).clamp(1.0, LONGEST_AVERAGE);
        for (layer, slopes) in gradient.iter_mut().enumerate() {
            *slopes /= BATCH as f32;
            self.optimisers[layer].step(&mut self.model.layers[layer], slopes, rate);
        }
        self.model.centre_outputs();
        for (averages, weights) in self.average.layers.iter_mut().zip(&self.model.layers) {
            for (average, weight) in averages.as_mut_slice().iter_mut().zip(weights.as_slice()) {
                *average += share * (weight - *average);
            }
        }
    }
}
