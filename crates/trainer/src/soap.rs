//! SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each layer's gradient statistics.
//!
//! A board's inputs are strongly correlated, and plain Adam crawls along the weak directions.

use nalgebra::{DMatrix, DVector};
use serde::{Deserialize, Serialize};

use crate::model::WEIGHT_LIMIT;

const MOMENTUM: f32 = 0.95;
const SQUARES: f32 = 0.995;
const STATISTICS: f32 = 0.98;
const DECAY: f32 = 0.02;
const EPSILON: f32 = 1e-8;
/// Steps between additions to the statistics, and the most between new bases.
const OBSERVE_EVERY: u32 = 10;
const REBASE_EVERY: u32 = 512;
/// A wider layer's outputs are left unrotated, which would cost more than it gains.
const WIDEST_ROTATED: usize = 384;

type Matrix = DMatrix<f32>;

/// One side of a layer: its inputs or its outputs.
#[derive(Serialize, Deserialize)]
struct Basis {
    statistics: Matrix,
    /// The eigenvectors as columns, and as rows.
    columns: Matrix,
    rows: Matrix,
}

impl Basis {
    fn new(size: usize) -> Basis {
        let identity = Matrix::identity(size, size);
        Basis { statistics: Matrix::zeros(size, size), columns: identity.clone(), rows: identity }
    }

    /// Finds the eigenvectors afresh, and returns the old basis's coordinates of each, as columns.
    fn refresh(&mut self) -> Matrix {
        let size = self.statistics.nrows();
        let scale = self.statistics.trace().max(f32::MIN_POSITIVE);
        let conditioned =
            self.statistics.map(|value| f64::from(value / scale)) + DMatrix::identity(size, size) * 1e-9;
        self.columns = conditioned.symmetric_eigen().eigenvectors.map(|value| flushed(value as f32));
        let change = &self.rows * &self.columns;
        self.rows = self.columns.transpose();
        change
    }
}

/// Zero for a value so small that its products would be subnormal, and so very slow.
#[inline]
fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-15 { 0.0 } else { value }
}

/// The optimiser of one layer.
#[derive(Serialize, Deserialize)]
pub struct Soap {
    inputs: Basis,
    outputs: Option<Basis>,
    /// Adam's two moments, in the rotated space.
    mean: Matrix,
    square: Matrix,
    steps: u32,
}

impl Soap {
    pub fn new(weights: &Matrix) -> Soap {
        let (outputs, inputs) = weights.shape();
        Soap {
            inputs: Basis::new(inputs),
            outputs: (outputs <= WIDEST_ROTATED).then(|| Basis::new(outputs)),
            mean: Matrix::zeros(outputs, inputs),
            square: Matrix::zeros(outputs, inputs),
            steps: 0,
        }
    }

    /// The recent gradients' products between each two inputs, summed over the outputs.
    pub fn input_statistics(&self) -> &Matrix {
        &self.inputs.statistics
    }

    /// For each output, how large its recent gradients were, as a multiple of the mean output's sum of squares.
    pub fn output_bearings(&self) -> DVector<f32> {
        let squares = self
            .outputs
            .as_ref()
            .map_or_else(|| self.square.column_sum(), |basis| basis.statistics.diagonal());
        &squares / squares.mean()
    }

    pub fn step(&mut self, weights: &mut Matrix, gradient: &Matrix, rate: f32) {
        self.steps += 1;
        if self.steps.is_multiple_of(OBSERVE_EVERY) || self.steps < OBSERVE_EVERY {
            self.observe(gradient);
        }
        if self.steps.is_multiple_of(REBASE_EVERY) || [16, 64, 128, 256].contains(&self.steps) {
            self.rebase();
        }

        let mut step = gradient * &self.inputs.columns;
        if let Some(outputs) = &self.outputs {
            step = &outputs.rows * step;
        }
        let age = self.steps.min(10_000) as i32;
        let unbias = (1.0 - SQUARES.powi(age)).sqrt() / (1.0 - MOMENTUM.powi(age));
        let moments = self.mean.as_mut_slice().iter_mut().zip(self.square.as_mut_slice());
        for (slope, (mean, square)) in step.as_mut_slice().iter_mut().zip(moments) {
            *mean = flushed(*mean + (1.0 - MOMENTUM) * (*slope - *mean));
            *square += (1.0 - SQUARES) * (*slope * *slope + EPSILON * EPSILON - *square);
            *slope = unbias * *mean / square.sqrt();
        }
        if let Some(outputs) = &self.outputs {
            step = &outputs.columns * step;
        }
        step *= &self.inputs.rows;

        // The first steps are short, while the moments and the bases settle.
        let rate = rate * (self.steps as f32 / 100.0).min(1.0);
        for (weight, change) in weights.as_mut_slice().iter_mut().zip(step.as_slice()) {
            *weight = flushed(*weight - rate * (change + DECAY * *weight)).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }

    fn observe(&mut self, gradient: &Matrix) {
        let gradient = gradient.map(flushed);
        let transposed = gradient.transpose();
        let sides = [
            (Some(&mut self.inputs), &transposed, &gradient),
            (self.outputs.as_mut(), &gradient, &transposed),
        ];
        for (basis, left, right) in sides {
            if let Some(basis) = basis {
                basis.statistics.gemm(1.0, left, right, STATISTICS);
                basis.statistics.apply(|value| *value = flushed(*value));
            }
        }
    }

    fn rebase(&mut self) {
        let squared = |change: &Matrix| change.map(|value| flushed(value * value));
        let change = self.inputs.refresh();
        self.mean *= &change;
        self.square *= squared(&change);
        if let Some(outputs) = &mut self.outputs {
            let change = outputs.refresh().transpose();
            self.mean = &change * &self.mean;
            self.square = squared(&change) * &self.square;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{bell, stream};

    /// The share of a linear layer's squared error that is left after some steps, where the inputs have one
    /// strong direction in common, as a board's do. Unless it may `rotate`, it is plain Adam.
    fn error_left(rotate: bool) -> f32 {
        let random = &mut stream(1, 0);
        let common = Matrix::from_fn(1, 256, |_, _| bell(random));
        let inputs = Matrix::from_fn(24, 256, |_, sample| common[sample] + 0.05 * bell(random));
        let mut wanted = Matrix::from_fn(8, 24, |_, _| 0.5 * bell(random));
        wanted.row_iter_mut().for_each(|mut row| row.add_scalar_mut(-row.mean()));
        let mut weights = Matrix::zeros(8, 24);
        let mut soap = Soap::new(&weights);
        for step in 0..600 {
            let batch = inputs.columns(step % 8 * 32, 32);
            let gradient = (&weights - &wanted) * batch * batch.transpose() / 32.0;
            soap.step(&mut weights, &gradient, 0.05);
            if !rotate {
                soap.inputs.statistics.fill(0.0);
                soap.outputs = None;
            }
        }
        (&weights - &wanted).norm_squared() / wanted.norm_squared()
    }

    #[test]
    fn it_finds_the_weak_directions_that_plain_adam_crawls_along() {
        let (soap, adam) = (error_left(true), error_left(false));
        assert!(soap < 0.02 && adam > 10.0 * soap, "{soap}, {adam}");
    }

    #[test]
    fn weights_stay_within_what_the_engine_can_hold() {
        let mut weights = Matrix::zeros(2, 3);
        let mut soap = Soap::new(&weights);
        (0..200).for_each(|_| soap.step(&mut weights, &Matrix::from_element(2, 3, -1.0), 0.5));
        assert_eq!(weights.amax(), WEIGHT_LIMIT);
    }
}
