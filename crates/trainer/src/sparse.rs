//! A mostly-zero matrix, and its products with dense ones. They are most of the time that learning takes.

use multiversion::multiversion;

use crate::dense::{Dense, LINE, Line};

/// The most that a unit passes on in the engine's fixed point.
pub const CEILING: f32 = 8.0;

/// A column, and the value in it.
type Entry = (u32, f32);

/// The values that are not zero, row by row.
#[derive(Default)]
pub struct Sparse {
    entries: Vec<Entry>,
    ends: Vec<usize>,
}

impl Sparse {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.ends.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, column: usize, value: f32) {
        self.entries.push((column as u32, value));
    }

    /// Pushes the positive ones of `values`, numbering them from `first`.
    #[inline(always)]
    pub fn extend_positive(&mut self, first: usize, values: impl ExactSizeIterator<Item = f32>) {
        // Writing each one and keeping some is quicker than a branch that cannot be predicted.
        let mut kept = self.entries.len();
        self.entries.resize(kept + values.len(), (0, 0.0));
        for (value, column) in values.zip(first as u32..) {
            self.entries[kept] = (column, value);
            kept += usize::from(value > 0.0);
        }
        self.entries.truncate(kept);
    }

    #[inline(always)]
    pub fn end_row(&mut self) {
        self.ends.push(self.entries.len());
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &[Entry]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.entries[start..end])
    }

    /// Becomes the transpose of `other`, which is `columns` wide.
    pub fn transpose(&mut self, other: &Sparse, columns: usize) {
        self.ends.clear();
        self.ends.resize(columns + 1, 0);
        self.entries.resize(other.entries.len(), (0, 0.0));
        let (ends, entries) = (&mut self.ends[..], &mut self.entries[..]);
        other.entries.iter().for_each(|&(column, _)| ends[column as usize + 1] += 1);
        (1..columns).for_each(|column| ends[column] += ends[column - 1]);
        // Each of `ends` is now a row's start, and moves up as the row is filled.
        for (row, number) in other.rows().zip(0..) {
            for &(column, value) in row {
                let end = &mut ends[column as usize];
                entries[*end] = (number, value);
                *end += 1;
            }
        }
        self.ends.pop();
    }
}

/// Calls a function with the span of a dense matrix as its constant.
macro_rules! by_span {
    ($dense:expr, $function:ident $arguments:tt) => {
        match $dense.span() {
            1 => $function::<1> $arguments,
            2 => $function::<2> $arguments,
            _ => $function::<4> $arguments,
        }
    };
}

/// Sets `result` to `left` times `right`, or with `add` adds that to it.
#[multiversion(targets("x86_64+avx512f+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
pub fn multiply(left: &Sparse, right: &Dense, result: &mut Dense, add: bool) {
    #[inline(always)]
    fn panels<const N: usize>(left: &Sparse, right: &Dense, result: &mut Dense, add: bool) {
        for (right, result) in right.panels::<N>().zip(result.panels_mut::<N>()) {
            for (row, result) in left.rows().zip(result) {
                if add && row.is_empty() {
                    continue;
                }
                let mut total = if add { *result } else { [Line::default(); N] };
                for &(column, value) in row {
                    let lines = &right[column as usize];
                    // Over `0..N`, AVX-512 code gathers across the lines and is many times slower.
                    for at in [0, 1, 2, 3] {
                        if at < N {
                            for lane in 0..LINE {
                                total[at].0[lane] += value * lines[at].0[lane];
                            }
                        }
                    }
                }
                *result = total;
            }
        }
    }
    result.reshape(left.ends.len(), right.width());
    by_span!(right, panels(left, right, result, add));
}

/// Sets `active` to the positive values of `sums`, capped at the ceiling. `finish` may add to each row.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
pub fn activate(sums: &Dense, active: &mut Sparse, finish: &dyn Fn(usize, &mut Sparse)) {
    #[inline(always)]
    fn one_row<const N: usize>(sums: &Dense, row: usize, active: &mut Sparse) {
        for (panel, first) in sums.panels::<N>().zip((0..).step_by(N * LINE)) {
            let lines = &panel[row];
            let mut mask = positive(lines);
            let found = (0..mask.count_ones()).map(|_| {
                let at = mask.trailing_zeros() as usize % (N * LINE);
                mask &= mask.wrapping_sub(1);
                let sum = lines[at / LINE].0[at % LINE];
                (first + at as u32, if sum < CEILING { sum } else { CEILING })
            });
            active.entries.extend(found);
        }
    }
    active.clear();
    for row in 0..sums.rows() {
        by_span!(sums, one_row(sums, row, active));
        finish(row, active);
        active.end_row();
    }
}

/// A bit for each value above zero.
#[inline(always)]
fn positive<const N: usize>(lines: &[Line; N]) -> u64 {
    let mut mask = 0;
    for (at, line) in lines.iter().enumerate() {
        let mut bits = 0u32;
        for (lane, &value) in line.0.iter().enumerate() {
            bits |= u32::from(value > 0.0).wrapping_neg() & 1 << lane;
        }
        mask |= u64::from(bits) << (at * LINE);
    }
    mask
}

/// Carries a layer's `errors` back to the sums of the units that it listens to. `listened` has a row for
/// each unit, with its value for each sample. Active units are also pressed towards rest: the faint ones
/// by their `charges`, and the strong ones, which would only shrink, much less.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
pub fn backward(listened: &Sparse, weights: &Dense, errors: &Dense, charges: &[f32], before: &mut Dense) {
    #[inline(always)]
    fn unit_blames<const N: usize>(
        unit: usize,
        samples: &[Entry],
        (weights, errors): (&Dense, &Dense),
        parts: &mut [[f32; 8]],
    ) {
        for (weights, errors) in weights.panels::<N>().zip(errors.panels::<N>()) {
            let weights = weights[unit];
            for (&(sample, _), part) in samples.iter().zip(&mut *parts) {
                let mut lanes = [0.0; LINE];
                for (weights, errors) in weights.iter().zip(&errors[sample as usize]) {
                    for (lane, sum) in lanes.iter_mut().enumerate() {
                        *sum += weights.0[lane] * errors.0[lane];
                    }
                }
                *part = std::array::from_fn(|lane| part[lane] + (lanes[lane] + lanes[lane + 8]));
            }
        }
    }
    before.zero();
    let mut parts = Vec::new();
    for (unit, (samples, charge)) in listened.rows().zip(charges).enumerate() {
        parts.clear();
        parts.resize(samples.len(), [0.0; 8]);
        by_span!(weights, unit_blames(unit, samples, (weights, errors), &mut parts));
        let mut column = before.column_mut(unit);
        for (&(sample, value), part) in samples.iter().zip(&parts) {
            let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| part[lane] + part[lane + 4]);
            let blame = (a + c) + (b + d) + charge / (1.0 + 4.0 * value).powi(2);
            column.set(sample as usize, if value < CEILING { blame } else { 0.0 });
        }
    }
}
