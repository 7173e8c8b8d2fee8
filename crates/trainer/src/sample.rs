//! What the main net is taught, and how wrong it is.

use tawla_engine::{
    lab::{CubeTerms, MoneyEquities, Odds, TIERS},
    ordinary_win,
};
use tawla_rules::{Position, Variant};

use crate::dense::Line;

/// The weights of the loss's parts, beside 1 for the squared error of the equity.
const CROSS_ENTROPY: f32 = 0.4;
const CUBE: f32 = 0.4;
/// The usual [`Sample::tolerance`]. Larger errors are in wild positions, where the plays are seldom close
/// enough for them to matter. Much less would teach a target's median, where a search needs its mean.
const TOLERANCE: f32 = 0.3;
/// Draws a cube term to zero where it makes no difference for money, since matches use it too.
const CUBE_RESTRAINT: f32 = 0.0005;

/// A position, with what the net should say of it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub odds: Odds,
    terms: CubeTerms,
    /// How far one unit of each term moves its equity.
    term_slopes: [f32; 4],
    /// The size of error from which it counts by its size, and no longer by its square.
    tolerance: f32,
}

/// What a net says of a sample.
#[derive(Clone, Copy)]
pub struct Answer {
    odds: Odds,
    pub errors: Errors,
}

/// How far the cubeless equity is above the target's, and then how far each cube term raises its own equity
/// above that; or a slope of the loss in each of those.
pub type Errors = [f32; 5];

/// The share of a squared error's slope that is kept, so that past `tolerance` it counts by its size.
pub fn heed(error: f32, tolerance: f32) -> f32 {
    1.0 / (1.0 + (error / tolerance).powi(2)).sqrt()
}

/// What each ending is worth, scaled so that an ordinary win is about 1 in every game.
pub fn worth(variant: Variant) -> Odds {
    Odds::points(variant) * (1.0 / ordinary_win(variant))
}

impl Sample {
    pub fn new(position: Position, odds: Odds, cube: MoneyEquities) -> Sample {
        let mut sample = Sample {
            position,
            odds: odds.tidied(),
            terms: [0.0; 4],
            term_slopes: [0.0; 4],
            tolerance: TOLERANCE,
        };
        if !position.variant().description().always_cafe {
            let (terms, slopes) = cube.terms(sample.odds, Odds::points(position.variant()));
            sample.terms = terms.map(|term| term.clamp(-1.5, 1.5));
            sample.term_slopes = slopes;
        }
        sample
    }

    /// For a target that rests on one roll, whose large errors are the news of how games end.
    pub fn heeded_in_full(self) -> Sample {
        Sample { tolerance: f32::INFINITY, ..self }
    }

    pub fn answer(&self, outputs: &Line) -> Answer {
        let odds = Odds::from_outputs(&outputs.0.map(|output| output.clamp(-32.0, 32.0)), &self.position);
        let errors = std::array::from_fn(|at| match at.checked_sub(1) {
            None => (odds - self.odds).equity(worth(self.position.variant())),
            Some(place) => self.term_slopes[place] * (outputs.0[2 * TIERS + place] - self.terms[place]),
        });
        Answer { odds, errors }
    }

    /// Replaces `outputs` with the loss's slope in them. `pulls` are further slopes in the errors.
    pub fn blame(&self, Line(outputs): &mut Line, Answer { odds, errors }: Answer, pulls: Errors) {
        let ([error, term_errors @ ..], [pull, term_pulls @ ..]) = (errors, pulls);
        let worth = worth(self.position.variant());
        let equity = odds.equity(worth);
        let heed = heed(error, self.tolerance);
        let (logits, rest) = outputs.split_at_mut(2 * TIERS);
        for (lane, logit) in logits.iter_mut().enumerate() {
            let chance = odds.0[lane];
            let missed = if chance > 0.0 { chance - self.odds.0[lane] } else { 0.0 };
            *logit =
                heed * CROSS_ENTROPY * missed + (heed * error + pull) * chance * (worth.0[lane] - equity);
        }
        let (terms, unused) = rest.split_at_mut(self.terms.len());
        for (place, term) in terms.iter_mut().enumerate() {
            *term = (heed * CUBE * term_errors[place] + term_pulls[place]) * self.term_slopes[place]
                + CUBE_RESTRAINT * *term;
        }
        unused.fill(0.0);
    }
}
