//! Rounding a net so that its file is small and its play no worse.
//!
//! Rows are rounded one at a time, and each one's error is made up for by those still to come, as far as
//! their inputs go with its own (GPTQ: Frantar and others, 2022). A row's step is as coarse as what is left
//! of its bearing on the loss allows, and is doubled for the units that bear on it little.

use nalgebra::{DMatrix, DVector};
use tawla_engine::lab::Role;

use crate::model::one;

/// The share of the mean input's statistics that every input is given besides, so that a row which lately
/// had no use still keeps its weights.
const DAMPING: f64 = 1e-4;
/// The coarsest step of a row, however little it matters to the positions that are common.
const COARSEST: f32 = 0.025;
/// A unit's step is doubled for each of these that its bearing is below. Each is a quarter of the one before, since
/// the loss goes with the square of the step.
const DOUBLED_BELOW: [f32; 3] = [2.0, 0.5, 0.125];

/// Makes each column of `weights`, which is a row in the engine, multiples of one step. `statistics` are the
/// gradient's products between each two inputs, `bearings` how much each unit matters beside the mean, and `grain`
/// scales every step.
pub fn coarsen(
    weights: &mut DMatrix<f32>,
    role: Role,
    statistics: &DMatrix<f32>,
    bearings: &DVector<f32>,
    grain: f32,
) {
    let (width, rows) = weights.shape();
    let mut curvature = statistics.map(|sum| f64::from(sum) / width as f64);
    curvature += DMatrix::identity(rows, rows) * DAMPING * curvature.trace() / rows as f64;
    // A net that has not learnt yet has no statistics, and is left as it is.
    let Some(factor) = curvature.cholesky().and_then(|factor| factor.inverse().cholesky()) else { return };
    let factor = factor.unpack().map(|value| value as f32);
    let scales = bearings.map(|bearing| {
        DOUBLED_BELOW.map(|below| if bearing < below { 2.0 } else { 1.0 }).iter().product::<f32>()
    });
    for row in 0..rows {
        let (one, slack) = (one(role, row + 1 == rows), factor[(row, row)]);
        let units = ((grain * slack).min(COARSEST) * one).round().max(1.0);
        let rounded = weights.column(row).zip_map(&scales, |weight, scale| {
            let step = units * scale;
            let most = (f32::from(i16::MAX) / step).floor();
            (weight * one / step).round().clamp(-most, most) * step / one
        });
        let error = (weights.column(row) - &rounded) / slack;
        weights.set_column(row, &rounded);
        weights.columns_range_mut(row + 1..).ger(-1.0, &error, &factor.view_range(row + 1.., row), 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{bell, stream};

    #[test]
    fn rows_whose_inputs_go_together_make_up_for_each_others_errors() {
        let random = &mut stream(1, 0);
        let common = DMatrix::from_fn(1, 400, |_, _| bell(random));
        let inputs = DMatrix::from_fn(40, 400, |_, sample| common[sample] + 0.1 * bell(random));
        let weights = DMatrix::from_fn(16, 40, |_, _| 0.3 * bell(random));
        let rounded = |statistics: DMatrix<f32>| {
            let mut rounded = weights.clone();
            coarsen(&mut rounded, Role::Facts, &statistics, &DVector::repeat(16, 4.0), 1e3);
            assert!(
                rounded.iter().all(|weight| (weight * 1024.0) % 26.0 == 0.0),
                "all have the coarsest step"
            );
            ((rounded - &weights) * &inputs).norm_squared()
        };
        let (together, apart) = (rounded(&inputs * inputs.transpose()), rounded(DMatrix::identity(40, 40)));
        assert!(together < apart / 10.0, "{together}, {apart}");
    }

    #[test]
    fn a_row_that_matters_more_is_rounded_more_finely() {
        let random = &mut stream(2, 0);
        let weights = DMatrix::from_fn(256, 2, |_, _| bell(random));
        let mut rounded = weights.clone();
        coarsen(
            &mut rounded,
            Role::Facts,
            &DMatrix::from_diagonal(&[256.0, 25_600.0].to_vec().into()),
            &DVector::repeat(256, 4.0),
            0.02,
        );
        let [slight, grave] = [0, 1].map(|row| (rounded.column(row) - weights.column(row)).norm());
        assert!((8.0..12.0).contains(&(slight / grave)), "{slight}, {grave}");
    }

    #[test]
    fn a_unit_that_matters_less_is_rounded_more_coarsely() {
        let random = &mut stream(3, 0);
        let weights = DMatrix::from_fn(3, 256, |_, _| bell(random));
        let mut rounded = weights.clone();
        coarsen(
            &mut rounded,
            Role::Facts,
            &DMatrix::identity(256, 256),
            &[4.0, 1.0, 1e-6].to_vec().into(),
            0.01,
        );
        let [grave, usual, idle] = [0, 1, 2].map(|unit| (rounded.row(unit) - weights.row(unit)).norm());
        assert!(
            (1.7..2.3).contains(&(usual / grave)) && (7.0..9.0).contains(&(idle / grave)),
            "{grave}, {usual}, {idle}"
        );
    }
}
