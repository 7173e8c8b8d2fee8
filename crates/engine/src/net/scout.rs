//! The scout: a net of one hidden layer that ranks a roll's plays, at a few dozen nanoseconds each.
//!
//! It has an output for each ending, and a play's score is their sum weighted by what the endings are
//! worth. Only differences between the plays of one roll mean anything: they are the logarithms of the
//! odds that the main net prefers one play to another.

use tawla_rules::{Play, Position, Variant};

use super::{
    Net, SUM_ONE, WEIGHT_ONE, bias,
    inputs::Changes,
    kernel::{Arithmetic, Block, Blocks, Kernel, LANES, Work},
};
use crate::odds::{Odds, TIERS, ordinary_win, tier_points};

/// What 1.0 is in a score.
pub const SCORE_ONE: f32 = SUM_ONE * WEIGHT_ONE / 32768.0;

/// `worth` moved and stretched, which changes no ranking, to the scale that the scout is trained on: the
/// most ordinary win and loss are worth what they are for money, in ordinary wins.
pub fn scaled_for_scout(variant: Variant, worth: Odds) -> Odds {
    let points = tier_points(variant).map(|points| f32::from(points) / ordinary_win(variant));
    let tier = points.iter().position(|&points| points > 0.5).unwrap_or(0);
    let (win, loss) = (worth.0[tier], worth.0[TIERS + tier]);
    (worth - Odds([(win + loss) / 2.0; _])) * (2.0 * points[tier] / (win - loss).max(1e-6))
}

/// What each of the scout's units adds to a score, for one set of stakes.
#[derive(Clone, Debug)]
pub struct Gains(Blocks);

/// Runs the scout, keeping its sums from one position to the next.
#[derive(Clone, Debug)]
pub struct Scout<'a> {
    net: &'a Net,
    kernel: Kernel,
    sums: Blocks,
    /// The position that the sums stand for.
    last: Option<Position>,
    changes: Changes,
}

impl<'a> Scout<'a> {
    /// `net` has one hidden layer and sees only the board.
    pub fn new(net: &'a Net, kernel: Kernel) -> Scout<'a> {
        Scout {
            net,
            kernel,
            sums: bias(&net.layers[0], net.shape.hidden[0]).into(),
            last: None,
            changes: Changes::default(),
        }
    }

    /// The gains for a mover to whom the endings have this `worth`.
    pub fn gains(&self, worth: Odds) -> Gains {
        let worth = scaled_for_scout(self.net.shape.variant, worth);
        let gain = |row: Block| Odds(std::array::from_fn(|ending| row.0[ending].into())).equity(worth) as i16;
        let rows = self.net.layers[1].as_chunks::<LANES>().0.iter();
        Gains(rows.map(|rows| Block(rows.map(gain))).collect::<Vec<_>>()[..].into())
    }

    /// Sets `scores` to those of `plays`, which are plays from `position`.
    #[inline]
    pub fn score(&mut self, position: &Position, plays: &[Play], gains: &Gains, scores: &mut Vec<i32>) {
        scores.resize(plays.len(), 0);
        self.kernel.run(Scoring { scout: self, position, plays, gains, scores });
    }
}

struct Scoring<'s, 'a> {
    scout: &'s mut Scout<'a>,
    position: &'s Position,
    plays: &'s [Play],
    gains: &'s Gains,
    scores: &'s mut [i32],
}

impl Work for Scoring<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, ops: impl Arithmetic) {
        let Scout { net, sums, last, changes, .. } = self.scout;
        let (weights, unmoved) = (&net.layers[0][..], self.position.flipped());
        if *last != Some(unmoved) {
            ops.shift_rows(sums, weights, changes.between(last.as_ref(), &unmoved));
            *last = Some(unmoved);
        }
        let mut counts = [0; 32];
        counts[..26].copy_from_slice(&self.position.me().counts());
        for (score, play) in self.scores.iter_mut().zip(self.plays) {
            *score = ops.score(sums, weights, changes.made_by(play, counts, unmoved.me()), &self.gains.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use tawla_rules::{Dice, Variant};

    use super::*;
    use crate::net::{Runner, tests::random_net};

    #[test]
    fn scores_differ_as_the_whole_nets_outputs_do() {
        let (mut rng, mut scores) = (SmallRng::seed_from_u64(4), Vec::new());
        for &variant in Variant::ALL {
            let (net, worth) =
                (random_net(variant, &[48], &mut rng), scaled_for_scout(variant, Odds::points(variant)));
            let (mut scout, mut runner) =
                (Scout::new(&net, Kernel::best()), Runner::new(&net, Kernel::Plain));
            let (gains, mut position, mut widest) = (scout.gains(worth), Position::start(variant), 0.0);
            while position.outcome().is_none() {
                let plays = position.plays(*Dice::ALL.choose(&mut rng).unwrap());
                scout.score(&position, &plays, &gains, &mut scores);
                let mut whole = |play: &Play| {
                    let outputs = runner.outputs(&play.position().flipped());
                    Odds(std::array::from_fn(|ending| outputs[ending])).equity(worth)
                };
                for (play, score) in plays.iter().zip(&scores) {
                    let gap = (score - scores[0]) as f32 / SCORE_ONE;
                    assert!((gap - (whole(play) - whole(&plays[0]))).abs() < 0.08, "{variant}");
                    widest = gap.abs().max(widest);
                }
                position = plays.choose(&mut rng).map_or(position, |play| *play.position()).flipped();
            }
            assert!(widest > 0.4, "{variant}: the scores hardly differ, so the test shows nothing");
        }
    }
}
