//! One net in training: its weights, their running average, the optimiser and the recent samples.

use std::collections::VecDeque;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tawla_engine::lab::Net;

use crate::{
    activity::Activity,
    model::Model,
    pass::{Lesson, Pass},
    random::Random,
    rounding,
    soap::Soap,
};

/// The average looks back over a twentieth of the steps so far, up to this many.
const LONGEST_AVERAGE: f32 = 500.0;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Learner<L> {
    model: Model,
    /// Plays better than the model itself, whose last steps are mostly noise. This is what ships.
    pub average: Model,
    optimisers: Vec<Soap>,
    steps: u64,
    /// For each hidden layer.
    pub activity: Vec<Activity>,
    #[serde(skip)]
    recent: VecDeque<L>,
    #[serde(skip)]
    pass: Pass,
}

impl<L: Lesson> Learner<L> {
    pub fn new(model: Model) -> Self {
        let optimisers = model.tables.iter().map(Soap::new).collect();
        let activity = model.shape.hidden.iter().copied().map(Activity::new).collect();
        let (recent, pass) = Default::default();
        Learner { average: model.clone(), model, optimisers, steps: 0, activity, recent, pass }
    }

    /// The average, [rounded](rounding) as coarsely as it can bear. `grain` scales every step.
    pub fn compact(&self, grain: f32) -> Net {
        let mut model = self.average.clone();
        for ((table, weights), optimiser) in
            model.shape.tables().iter().zip(&mut model.tables).zip(&self.optimisers)
        {
            let (inputs, outputs) = (optimiser.input_statistics(), optimiser.output_bearings());
            rounding::coarsen(weights, table.role, inputs, &outputs, grain);
        }
        model.rounded()
    }

    /// Adds samples, and forgets the oldest beyond `window`.
    pub fn remember(&mut self, samples: Vec<L>, window: usize) {
        self.recent.extend(samples);
        self.recent.drain(..self.recent.len().saturating_sub(window));
    }

    pub fn remembered(&self) -> usize {
        self.recent.len()
    }

    /// Learns from one random batch of what it remembers, which must not be nothing. It aims for
    /// at most `active` units of the first layers to be awake in a position, since the engine pays for each.
    pub fn step(&mut self, rate: f32, active: &[f32], random: &mut Random) {
        let batch: Vec<L> =
            (0..L::BATCH).map(|_| self.recent[random.random_range(0..self.recent.len())]).collect();
        self.pass.begin(&self.model);
        let charges: Vec<_> = self.activity.iter().map(Activity::charges).collect();
        batch.chunks(L::PIECE).for_each(|piece| self.pass.learn(piece, &charges));
        let mut gradient = self.model.zeros();
        self.pass.finish(&mut gradient);
        self.steps += 1;
        for (layer, activity) in self.activity.iter_mut().enumerate() {
            activity.observe(self.pass.shares_awake(layer), active.get(layer).copied());
            activity.rouse(&mut self.model, layer, rate);
        }
        let share = 1.0 / (self.steps as f32 / 20.0).clamp(1.0, LONGEST_AVERAGE);
        for (layer, slopes) in gradient.iter_mut().enumerate() {
            *slopes /= L::BATCH as f32;
            self.optimisers[layer].step(&mut self.model.tables[layer], slopes, rate);
        }
        self.model.centre_outputs();
        for (averages, weights) in self.average.tables.iter_mut().zip(&self.model.tables) {
            for (average, weight) in averages.as_mut_slice().iter_mut().zip(weights.as_slice()) {
                *average += share * (weight - *average);
            }
        }
    }
}
