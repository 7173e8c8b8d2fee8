//! Running a model over a batch of lessons, forwards for its answers and backwards for its gradient.

use tawla_engine::lab::{
    SUM_ONE,
    inputs::{self, DEPTH, PLACES},
};
use tawla_rules::Position;

use crate::{
    dense::{Dense, Line},
    model::{Layers, Model},
    sparse::{self, Sparse},
};

/// Positions, and what a net should say of them.
pub trait Lesson: Copy {
    /// How many lessons make one step of learning.
    const BATCH: usize;
    /// How many are worked through at a time, so as to stay in the cache.
    const PIECE: usize;

    fn positions(&self) -> impl Iterator<Item = &Position>;

    /// The hand-made features of each position, for a net that takes them.
    fn features(&self) -> impl Iterator<Item = &[i16]> {
        std::iter::empty()
    }

    /// Replaces the net's outputs for each position with the loss's slope in them.
    fn blame(&self, outputs: &mut [Line]);
}

/// A copy of a model's weights that is quick to run, and the slopes gathered so far.
///
/// The engine adds a row for every checker. Here the rows of a place are summed in advance, so that a
/// whole stack costs one.
#[derive(Default)]
pub struct Pass {
    weights: Vec<Dense>,
    slopes: Vec<Dense>,
    features: bool,
    /// For each layer, a row for each position.
    inputs: Vec<Sparse>,
    transposed: Sparse,
    sums: Dense,
    spare: Dense,
    stacks: Vec<f32>,
    active: Vec<f32>,
}

impl Pass {
    /// Starts a batch with the weights of `model`.
    pub fn begin(&mut self, model: &Model) {
        self.features = model.features;
        self.active.resize(model.layers.len() - 1, 0.0);
        self.inputs.resize_with(model.layers.len(), Sparse::default);
        self.weights.resize_with(model.layers.len(), Dense::default);
        self.slopes.resize_with(model.layers.len(), Dense::default);
        for (layer, weights) in model.layers.iter().enumerate() {
            let (mut values, width) = (weights.as_slice(), weights.nrows());
            if layer == 0 {
                values.clone_into(&mut self.stacks);
                for place in self.stacks.chunks_exact_mut(DEPTH * width).take(PLACES) {
                    (1..DEPTH).for_each(|row| add_row(place, width, row, row - 1));
                }
                values = &self.stacks;
            }
            self.weights[layer].fill_from(values, width);
            self.slopes[layer].reshape(weights.ncols(), width);
            self.slopes[layer].zero();
        }
    }

    /// The outputs for each position of each lesson.
    pub fn forward<L: Lesson>(&mut self, lessons: &[L]) -> &mut [Line] {
        self.inputs[0].clear();
        for position in lessons.iter().flat_map(L::positions) {
            push_board(position, &mut self.inputs[0]);
        }
        let features: Vec<_> = lessons.iter().flat_map(L::features).collect();
        for (layer, (weights, inputs)) in self.weights.iter().zip(&mut self.inputs).enumerate() {
            if layer > 0 {
                let (units, with_features) = (self.sums.width(), layer == 1 && self.features);
                sparse::activate(&self.sums, inputs, &|row, inputs| {
                    let features = if with_features { features[row] } else { &[] };
                    inputs.extend_positive(units, features.iter().map(|&value| f32::from(value) / SUM_ONE));
                    inputs.push(units + features.len(), 1.0);
                });
            }
            sparse::multiply(inputs, weights, &mut self.sums, false);
        }
        self.sums.narrow_rows()
    }

    /// Gathers the lessons' slopes. `thrift` is what the loss charges for activity in each hidden layer.
    pub fn learn<L: Lesson>(&mut self, lessons: &[L], thrift: &[f32]) {
        let mut outputs = self.forward(lessons);
        let count = outputs.len();
        for lesson in lessons {
            lesson.blame(outputs.split_off_mut(..lesson.positions().count()).unwrap_or_default());
        }
        for (layer, weights) in self.weights.iter().enumerate().rev() {
            self.transposed.transpose(&self.inputs[layer], weights.rows());
            sparse::multiply(&self.transposed, &self.sums, &mut self.slopes[layer], true);
            let Some(before) = layer.checked_sub(1) else { break };
            let units = self.weights[before].width();
            self.active[before] = self.transposed.count(units) as f32 / count as f32;
            self.spare.reshape(count, units);
            sparse::backward(&self.transposed, weights, &self.sums, thrift[before], &mut self.spare);
            std::mem::swap(&mut self.sums, &mut self.spare);
        }
    }

    /// Sets `gradient` to the sum of the slopes since the batch began.
    pub fn finish(&self, gradient: &mut Layers) {
        self.slopes
            .iter()
            .zip(&mut *gradient)
            .for_each(|(slopes, layer)| slopes.copy_to(layer.as_mut_slice()));
        let width = gradient[0].nrows();
        for place in gradient[0].as_mut_slice().chunks_exact_mut(DEPTH * width).take(PLACES) {
            (1..DEPTH).rev().for_each(|row| add_row(place, width, row - 1, row));
        }
    }

    /// How many units of each hidden layer were awake for a position, in the last piece learnt from.
    pub fn active(&self) -> &[f32] {
        &self.active
    }
}

fn add_row(values: &mut [f32], width: usize, to: usize, from: usize) {
    if let Ok([to, from]) = values.get_disjoint_mut([to, from].map(|row| row * width..(row + 1) * width)) {
        to.iter_mut().zip(from).for_each(|(to, from)| *to += *from);
    }
}

/// Adds a row of inputs for `position`, in which each stack is one of the summed rows.
fn push_board(position: &Position, inputs: &mut Sparse) {
    for (top, beyond) in inputs::stacks(position) {
        inputs.push(top, f32::from(1 + beyond));
        if beyond > 0 {
            inputs.push(top - 1, -f32::from(beyond));
        }
    }
    inputs::pins(position).for_each(|row| inputs.push(row, 1.0));
    inputs.push(inputs::count(position.variant()), 1.0);
    inputs.end_row();
}
