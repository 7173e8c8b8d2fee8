//! The gates, which multiply a layer's units, forwards and backwards.

use multiversion::multiversion;

use crate::{
    dense::{Dense, LINE, Line},
    sparse::{self, CEILING, Sparse},
};

/// The most that a gate multiplies by in the engine's fixed point.
const WIDEST: f32 = 4.0;

/// Each gate for each position, and the sum that it multiplied. The backward pass turns those sums into the gates' blame.
#[derive(Default)]
pub struct Gates {
    gates: Dense,
    ungated: Dense,
}

impl Gates {
    /// Multiplies `sums` by the gates that `weights` set for each row of `board`.
    pub fn forward(&mut self, board: &Sparse, weights: &Dense, sums: &mut Dense) {
        sparse::multiply(board, weights, &mut self.gates, false);
        self.ungated.reshape(sums.rows(), sums.width());
        multiply(sums.lines_mut(), self.gates.lines_mut(), self.ungated.lines_mut());
    }

    /// Turns the blame of the gated units into that of their sums.
    pub fn backward(&mut self, blame: &mut Dense) {
        share_blame(blame.lines_mut(), self.gates.lines_mut(), self.ungated.lines_mut());
    }

    /// The gates' own blame, after [`Gates::backward`].
    pub fn blame(&self) -> &Dense {
        &self.ungated
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn multiply(sums: &mut [Line], gates: &[Line], ungated: &mut [Line]) {
    for ((sums, &gates), ungated) in sums.iter_mut().zip(gates).zip(ungated) {
        let before = *sums;
        for lane in 0..LINE {
            sums.0[lane] = before.0[lane].clamp(0.0, CEILING) * gates.0[lane].clamp(0.0, WIDEST);
        }
        *ungated = before;
    }
}

/// A unit at rest has no blame, so only the upper limits need be minded.
#[multiversion(targets("x86_64+avx2"))]
fn share_blame(blame: &mut [Line], gates: &[Line], ungated: &mut [Line]) {
    for ((blame, &gates), ungated) in blame.iter_mut().zip(gates).zip(ungated) {
        let (whole, sums) = (*blame, *ungated);
        let (mut of_sums, mut of_gates) = (Line::default(), Line::default());
        for lane in 0..LINE {
            let (sum, gate) = (sums.0[lane], gates.0[lane]);
            of_sums.0[lane] = whole.0[lane] * if sum < CEILING { gate.clamp(0.0, WIDEST) } else { 0.0 };
            of_gates.0[lane] = whole.0[lane] * if gate < WIDEST { sum.clamp(0.0, CEILING) } else { 0.0 };
        }
        (*blame, *ungated) = (of_sums, of_gates);
    }
}
