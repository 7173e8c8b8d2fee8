//! Running a model over a batch of lessons, forwards for its answers and backwards for its gradient.

use tawla_engine::lab::{
    Role, SUM_ONE,
    features::{Surveys, facts::Facts},
    inputs::{self, DEPTH, PLACES},
};
use tawla_rules::Position;

use crate::{
    dense::{Dense, Line},
    gates::Gates,
    model::{Model, Tables},
    sparse::{self, Sparse},
};

/// Positions, and what a net should say of them.
pub trait Lesson: Copy {
    /// How many lessons make one step of learning.
    const BATCH: usize;
    /// How many are worked through at a time, so as to stay in the cache.
    const PIECE: usize;

    fn positions(&self) -> impl Iterator<Item = &Position>;

    /// Replaces the net's outputs for each position with the loss's slope in them.
    fn blame(&self, outputs: &mut [Line]);
}

/// A copy of a model's weights that is quick to run, and the slopes gathered so far.
///
/// The engine adds a row for every checker. Here the rows of a place are summed in advance, so that a
/// whole stack costs one.
#[derive(Default)]
pub struct Pass {
    /// For each of the model's tables.
    roles: Vec<Role>,
    weights: Vec<Dense>,
    slopes: Vec<Dense>,
    features: bool,
    /// For each layer, a row for each position.
    inputs: Vec<Sparse>,
    facts: Sparse,
    /// For each layer that has them, with their table's place.
    gates: Vec<(usize, Gates)>,
    transposed: Sparse,
    sums: Dense,
    spare: Dense,
    stacks: Vec<f32>,
    /// How many positions the batch has had, and in how many each unit of each hidden layer was awake.
    positions: usize,
    awake: Vec<Vec<usize>>,
}

fn reads_board(role: Role) -> bool {
    matches!(role, Role::Layer(0) | Role::Gates(_))
}

impl Pass {
    /// Starts a batch with the weights of `model`.
    pub fn begin(&mut self, model: &Model) {
        self.roles = model.shape.tables().iter().map(|table| table.role).collect();
        let gated = self.roles.iter().enumerate().filter(|(_, role)| matches!(role, Role::Gates(_)));
        self.gates = gated.map(|(place, _)| (place, Gates::default())).collect();
        self.features = model.shape.features;
        self.positions = 0;
        self.awake = model.shape.hidden.iter().map(|&units| vec![0; units]).collect();
        self.inputs.resize_with(model.shape.hidden.len() + 1, Sparse::default);
        self.weights.resize_with(model.tables.len(), Dense::default);
        self.slopes.resize_with(model.tables.len(), Dense::default);
        for (place, weights) in model.tables.iter().enumerate() {
            let (mut values, width) = (weights.as_slice(), weights.nrows());
            if reads_board(self.roles[place]) {
                values.clone_into(&mut self.stacks);
                for place in self.stacks.chunks_exact_mut(DEPTH * width).take(PLACES) {
                    (1..DEPTH).for_each(|row| add_row(place, width, row, row - 1));
                }
                values = &self.stacks;
            }
            self.weights[place].fill_from(values, width);
            self.slopes[place].reshape(weights.ncols(), width);
            self.slopes[place].zero();
        }
    }

    fn place_of_facts(&self) -> Option<usize> {
        self.roles.iter().position(|&role| role == Role::Facts)
    }

    /// The outputs for each position of each lesson.
    pub fn forward<L: Lesson>(&mut self, lessons: &[L]) -> &mut [Line] {
        let facts = self.place_of_facts();
        let mut features = Vec::new();
        self.inputs[0].clear();
        self.facts.clear();
        for position in lessons.iter().flat_map(L::positions) {
            push_board(position, &mut self.inputs[0]);
            let surveys = self.features.then(|| Surveys::of(position));
            features.extend(surveys.as_ref().map(|surveys| surveys.features().map(|block| block.0)));
            if let Some(surveys) = surveys.filter(|_| facts.is_some()) {
                surveys.facts().changes_from(&Facts::default(), |row, _| self.facts.push(row, 1.0));
                self.facts.end_row();
            }
        }
        sparse::multiply(&self.inputs[0], &self.weights[0], &mut self.sums, false);
        if let Some(place) = facts {
            sparse::multiply(&self.facts, &self.weights[place], &mut self.sums, true);
        }
        for layer in 1..self.inputs.len() {
            if let Some((place, gates)) = self.gates.get_mut(layer - 1) {
                gates.forward(&self.inputs[0], &self.weights[*place], &mut self.sums);
            }
            let units = self.sums.width();
            sparse::activate(&self.sums, &mut self.inputs[layer], &|row, inputs| {
                let features =
                    features.get(row).filter(|_| layer == 1).map_or(&[][..], |all| all.as_flattened());
                inputs.extend_positive(units, features.iter().map(|&value| f32::from(value) / SUM_ONE));
                inputs.push(units + features.len(), 1.0);
            });
            sparse::multiply(&self.inputs[layer], &self.weights[layer], &mut self.sums, false);
        }
        self.sums.lines_mut()
    }

    /// Gathers the lessons' slopes. `charges` are what the loss asks of each hidden unit for being awake.
    pub fn learn<L: Lesson>(&mut self, lessons: &[L], charges: &[Vec<f32>]) {
        let facts = self.place_of_facts();
        let mut outputs = self.forward(lessons);
        let count = outputs.len();
        for lesson in lessons {
            lesson.blame(outputs.split_off_mut(..lesson.positions().count()).unwrap_or_default());
        }
        self.positions += count;
        for (layer, weights) in self.weights[..self.inputs.len()].iter().enumerate().rev() {
            if let Some((_, gates)) = self.gates.get_mut(layer) {
                gates.backward(&mut self.sums);
            }
            self.transposed.transpose(&self.inputs[layer], weights.rows());
            sparse::multiply(&self.transposed, &self.sums, &mut self.slopes[layer], true);
            let Some(before) = layer.checked_sub(1) else { break };
            let units = self.weights[before].width();
            for (awake, positions) in self.awake[before].iter_mut().zip(self.transposed.rows()) {
                *awake += positions.len();
            }
            self.spare.reshape(count, units);
            sparse::backward(&self.transposed, weights, &self.sums, &charges[before], &mut self.spare);
            std::mem::swap(&mut self.sums, &mut self.spare);
        }
        for (place, gates) in &self.gates {
            sparse::multiply(&self.transposed, gates.blame(), &mut self.slopes[*place], true);
        }
        if let Some(place) = facts {
            self.transposed.transpose(&self.facts, self.weights[place].rows());
            sparse::multiply(&self.transposed, &self.sums, &mut self.slopes[place], true);
        }
    }

    /// Sets `gradient` to the sum of the slopes since the batch began.
    pub fn finish(&self, gradient: &mut Tables) {
        for ((slopes, table), &role) in self.slopes.iter().zip(gradient).zip(&self.roles) {
            slopes.copy_to(table.as_mut_slice());
            let (width, places) = (table.nrows(), if reads_board(role) { PLACES } else { 0 });
            for place in table.as_mut_slice().chunks_exact_mut(DEPTH * width).take(places) {
                (1..DEPTH).rev().for_each(|row| add_row(place, width, row - 1, row));
            }
        }
    }

    /// For each unit of a hidden layer, the share of the batch's positions that it was awake in.
    pub fn shares_awake(&self, layer: usize) -> Vec<f32> {
        self.awake[layer].iter().map(|&awake| awake as f32 / self.positions as f32).collect()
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
