//! The main net's lesson: a position, and beside it one that a close play would have led to.
//!
//! Most of a net's error is common to positions that are alike, and so changes no choice between them.
//! The loss therefore counts the error in the gap between the two far above the error in either.

use tawla_rules::Position;

use crate::{
    dense::Line,
    pass::Lesson,
    sample::{Errors, Sample, heed},
};

/// The weight of the gap's squared error, beside 1 for that of each equity; then the same for the part of the
/// gap that each cube term makes, since plays are chosen by cubeful equities.
const GAPS: Errors = [6.0, 1.5, 1.5, 1.5, 1.5];
/// The size of error in the gap from which it counts by its size, and no longer by its square.
const GAP_TOLERANCE: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Pair {
    pub played: Sample,
    /// There is none after a forced or an obvious play.
    pub twin: Option<Sample>,
}

impl Pair {
    fn samples(&self) -> impl Iterator<Item = &Sample> {
        [&self.played].into_iter().chain(&self.twin)
    }
}

impl Lesson for Pair {
    const BATCH: usize = 2304;
    const PIECE: usize = 72;

    fn positions(&self) -> impl Iterator<Item = &Position> {
        self.samples().map(|sample| &sample.position)
    }

    fn blame(&self, outputs: &mut [Line]) {
        let (answer, mut pulls) = (self.played.answer(&outputs[0]), Errors::default());
        if let Some(twin) = &self.twin {
            let twins_answer = twin.answer(&outputs[1]);
            pulls = std::array::from_fn(|at| {
                let error = answer.errors[at] - twins_answer.errors[at];
                GAPS[at] * error * heed(error, GAP_TOLERANCE)
            });
            twin.blame(&mut outputs[1], twins_answer, pulls.map(|pull| -pull));
        }
        self.played.blame(&mut outputs[0], answer, pulls);
    }
}

#[cfg(test)]
mod tests {
    use tawla_engine::lab::{MoneyEquities, Odds, TIERS};
    use tawla_rules::Variant;

    use super::*;

    /// The slope in the first win of a net that sees an even game, when the two targets have these chances.
    fn slope(played: f32, twin: Option<f32>) -> f32 {
        let sample = |chance: f32| {
            let odds = Odds::from_halves([chance, 0.0, 0.0, 0.0], [1.0 - chance, 0.0, 0.0, 0.0]);
            Sample::new(Position::start(Variant::Mahbousa), odds, MoneyEquities::default())
        };
        let even = Line(std::array::from_fn(|lane| if lane % TIERS == 0 { 0.0 } else { -30.0 }));
        let mut outputs = [even; 2];
        Pair { played: sample(played), twin: twin.map(sample) }.blame(&mut outputs);
        outputs[0].0[0]
    }

    #[test]
    fn an_error_counts_more_when_the_twin_does_not_share_it() {
        let alone = slope(0.49, None);
        assert!(alone > 0.0);
        assert_eq!(slope(0.49, Some(0.49)), alone);
        assert!(slope(0.49, Some(0.5)) > 3.0 * alone);
        assert!(slope(0.49, Some(0.47)) < 0.0, "the twin is more overrated still, so this one should rise");
    }
}
