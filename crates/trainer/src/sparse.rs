//! A batch of mostly-zero vectors, and its products with a layer's weights.
//!
//! Weights are stored one row after another, a row for each input, as in the engine.

use multiversion::multiversion;

/// The most that a unit passes on in the engine's fixed point.
const CEILING: f32 = 8.0;

/// The values that are not zero, for each sample of a batch.
#[derive(Default)]
pub struct Batch {
    entries: Vec<(u32, f32)>,
    ends: Vec<usize>,
}

impl Batch {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.ends.clear();
    }

    #[inline]
    pub fn push(&mut self, input: usize, value: f32) {
        self.entries.push((input as u32, value));
    }

    /// Pushes the positive ones of `values`, capped at the ceiling, numbering them from `first`.
    #[inline]
    pub fn push_positive(&mut self, first: usize, values: &[f32]) {
        // Writing each one and keeping some is quicker than a branch that cannot be predicted.
        let start = self.entries.len();
        self.entries.resize(start + values.len(), (0, 0.0));
        let (room, mut kept) = (&mut self.entries[start..], 0);
        for (&value, input) in values.iter().zip(first as u32..) {
            room[kept] = (input, if value < CEILING { value } else { CEILING });
            kept += usize::from(value > 0.0);
        }
        self.entries.truncate(start + kept);
    }

    pub fn end_sample(&mut self) {
        self.ends.push(self.entries.len());
    }

    fn samples(&self) -> impl Iterator<Item = &[(u32, f32)]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.entries[start..end])
    }
}

/// Runs `$tile` over a layer's width in pieces that fit in registers.
macro_rules! in_tiles {
    ($width:expr, $tile:ident($($argument:expr),*)) => {
        let wide = $width / 64 * 64;
        for start in (0..wide).step_by(64) {
            $tile::<64>(start, $width, $($argument),*);
        }
        for start in (wide..$width).step_by(16) {
            $tile::<16>(start, $width, $($argument),*);
        }
    };
}

/// Sets `sums` to each sample's inputs times the weights.
#[multiversion(targets("x86_64+avx2"))]
pub fn forward(inputs: &Batch, weights: &[f32], width: usize, sums: &mut Vec<f32>) {
    #[inline(always)]
    fn tile<const N: usize>(start: usize, width: usize, inputs: &Batch, weights: &[f32], sums: &mut [f32]) {
        for (sample, sums) in inputs.samples().zip(sums.chunks_exact_mut(width)) {
            let mut total = [0.0; N];
            for &(input, value) in sample {
                for (total, weight) in total.iter_mut().zip(&weights[input as usize * width + start..][..N]) {
                    *total += value * weight;
                }
            }
            sums[start..][..N].copy_from_slice(&total);
        }
    }
    sums.resize(inputs.ends.len() * width, 0.0);
    in_tiles!(width, tile(inputs, weights, sums));
}

/// Adds to `gradient` each sample's inputs times the `errors` of its sums.
#[multiversion(targets("x86_64+avx2"))]
pub fn accumulate(inputs: &Batch, errors: &[f32], width: usize, gradient: &mut [f32]) {
    #[inline(always)]
    fn tile<const N: usize>(
        start: usize,
        width: usize,
        inputs: &Batch,
        errors: &[f32],
        gradient: &mut [f32],
    ) {
        for (sample, errors) in inputs.samples().zip(errors.chunks_exact(width)) {
            let mut own = [0.0; N];
            own.copy_from_slice(&errors[start..][..N]);
            for &(input, value) in sample {
                for (slope, error) in gradient[input as usize * width + start..][..N].iter_mut().zip(&own) {
                    *slope += value * error;
                }
            }
        }
    }
    in_tiles!(width, tile(inputs, errors, gradient));
}

/// Carries `errors` back to the first `units` inputs, and presses the active ones towards rest:
/// the faint ones by `pressure`, and the strong ones, which would only shrink, much less.
#[multiversion(targets("x86_64+avx2"))]
pub fn backward(
    inputs: &Batch,
    weights: &[f32],
    errors: &[f32],
    units: usize,
    pressure: f32,
    before: &mut Vec<f32>,
) {
    let width = errors.len() / inputs.ends.len();
    before.clear();
    before.resize(inputs.ends.len() * units, 0.0);
    for ((sample, errors), before) in
        inputs.samples().zip(errors.chunks_exact(width)).zip(before.chunks_mut(units))
    {
        for &(input, value) in sample {
            let Some(blame) = before.get_mut(input as usize) else { break };
            if value >= CEILING {
                continue;
            }
            let row = &weights[input as usize * width..][..width];
            let mut lanes = [0.0; 16];
            for (weights, errors) in row.as_chunks::<16>().0.iter().zip(errors.as_chunks::<16>().0) {
                for lane in 0..16 {
                    lanes[lane] += weights[lane] * errors[lane];
                }
            }
            *blame = fold(&lanes) + pressure / (1.0 + 4.0 * value).powi(2);
        }
    }
}

/// Kept apart so that the loop before it stays in whole vectors.
#[inline(never)]
fn fold(lanes: &[f32; 16]) -> f32 {
    let quarter: [f32; 4] =
        std::array::from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]));
    (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
}
