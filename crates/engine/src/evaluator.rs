//! What the nets and the bear-off table say about a position, with no search.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use tawla_rules::{Dice, Play, Plays, Position};

use crate::{
    bearoff,
    estimate::Estimate,
    koks,
    net::{
        Runner,
        file::Nets,
        kernel::Kernel,
        scout::{Gains, SCORE_ONE, Scout},
    },
    odds::{Odds, TIERS},
    race,
};

/// How many recent estimates are kept. Different rolls often reach one position.
const REMEMBERED: usize = 1024;
/// About how many plays are listed and scouted in the time of one estimate.
const ESTIMATE_IN_PLAYS: u64 = 24;

/// Which of a roll's plays the scout passes on to the main net.
#[derive(Clone, Copy, Debug)]
pub struct Shortlist {
    /// At most this many, which is at least one.
    pub plays: usize,
    /// None that the scout finds less likely to be best than its first choice by over e to this power.
    pub within: f32,
}

/// What one side is playing for, made ready for the scout.
#[derive(Clone, Debug)]
pub struct Aim {
    worth: Odds,
    gains: Gains,
}

/// One thread's evaluator. Its results depend on the position alone, never on earlier calls.
#[derive(Clone, Debug)]
pub struct Evaluator<'a> {
    main: Runner<'a>,
    scout: Scout<'a>,
    plays: Plays,
    /// One for each of `plays`.
    scores: Vec<i32>,
    /// Each in the place that its position hashes to.
    recent: Vec<Option<(Position, Estimate)>>,
    /// What its replies have cost so far, in plays scouted. It too does not depend on what is remembered.
    pub work: u64,
}

impl<'a> Evaluator<'a> {
    /// An evaluator on the fastest instructions that the processor has.
    pub fn new(nets: &'a Nets) -> Evaluator<'a> {
        let kernel = Kernel::best();
        let (main, scout) = (Runner::new(&nets.main, kernel), Scout::new(&nets.scout, kernel));
        Evaluator {
            main,
            scout,
            plays: Plays::new(),
            scores: Vec::new(),
            recent: vec![None; REMEMBERED],
            work: 0,
        }
    }

    /// The aim of a mover to whom the endings have this `worth`.
    pub fn aim(&self, worth: Odds) -> Aim {
        Aim { worth, gains: self.scout.gains(worth) }
    }

    /// The prospects of the side on roll.
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        if let Some(outcome) = position.outcome() {
            return Estimate { odds: Odds::certain(position.variant(), outcome), terms: None };
        }
        let recent = &mut self.recent[FxBuildHasher.hash_one(position) as usize % REMEMBERED];
        if let Some((_, estimate)) = recent.as_ref().filter(|(known, _)| known == position) {
            return *estimate;
        }
        let mut estimate = self.main.read(
            position,
            #[inline(always)]
            |outputs| Estimate {
                odds: Odds::from_outputs(outputs, position),
                terms: Some(std::array::from_fn(|term| outputs[2 * TIERS + term])),
            },
        );
        estimate.odds = bearoff::odds(position)
            .or_else(|| {
                race::certain_outcome(position).map(|outcome| Odds::certain(position.variant(), outcome))
            })
            .unwrap_or_else(|| koks::counted(estimate.odds, position));
        *recent = Some((*position, estimate));
        estimate
    }

    /// Every play of `dice`, and the scout's score for each.
    #[cfg(feature = "lab")]
    pub fn scouted(&mut self, position: &Position, dice: Dice, aim: &Aim) -> (&[Play], &[i32]) {
        self.plays.generate(position, dice);
        self.scout.score(position, &self.plays, &aim.gains, &mut self.scores);
        (&self.plays, &self.scores)
    }

    /// Plays `dice`, and returns the position that the opponent then faces, with its estimate.
    ///
    /// Of the scout's shortlist, the play is the one whose estimate `cost` rates lowest.
    #[inline]
    pub fn reply(
        &mut self,
        position: &Position,
        dice: Dice,
        (aim, shortlist): (&Aim, Shortlist),
        cost: impl Fn(&Estimate) -> f32,
    ) -> (Position, Estimate) {
        self.plays.generate(position, dice);
        self.work += self.plays.len() as u64;
        if self.plays.len() <= 1 {
            self.work += ESTIMATE_IN_PLAYS;
            let next = self.plays.first().map_or(position, Play::position).flipped();
            return (next, self.estimate(&next));
        }
        let shortlist = self.score(position, aim, shortlist);
        let mut best = (f32::INFINITY, *position, Estimate::default());
        let mut lowest = i32::MIN;
        for _ in 0..shortlist.plays.min(self.plays.len()) {
            let Some((score, index)) = take_highest(&mut self.scores).filter(|top| top.0 >= lowest) else {
                break;
            };
            lowest = lowest.max(score.saturating_sub((shortlist.within * SCORE_ONE) as i32));
            let next = self.plays[index].position().flipped();
            let estimate = self.estimate(&next);
            self.work += ESTIMATE_IN_PLAYS;
            let cost = cost(&estimate);
            if cost < best.0 {
                best = (cost, next, estimate);
            }
        }
        (best.1, best.2)
    }

    /// Scores the plays, and returns the shortlist to draw from them: the `usual` one, unless the scout
    /// is not needed or not to be trusted.
    fn score(&mut self, position: &Position, aim: &Aim, usual: Shortlist) -> Shortlist {
        if koks::threatens(position) || self.plays.iter().any(|play| play.position().outcome().is_some()) {
            self.scores.clear();
            self.scores.resize(self.plays.len(), 0);
            return Shortlist { plays: usize::MAX, within: 0.0 };
        }
        if bearoff::covers(position) {
            let score = |play: &Play| {
                let odds = bearoff::odds(&play.position().flipped()).unwrap_or_default();
                (odds.flipped().equity(aim.worth) * 1e6) as i32
            };
            self.scores.clear();
            self.scores.extend(self.plays.iter().map(score));
            return Shortlist { plays: 1, within: 0.0 };
        }
        self.scout.score(position, &self.plays, &aim.gains, &mut self.scores);
        usual
    }
}

/// The highest of `scores` and its place, where the lowest score of all is left.
#[inline]
fn take_highest(scores: &mut [i32]) -> Option<(i32, usize)> {
    let keys = scores.iter().zip(0u32..).map(|(&score, index)| i64::from(score) << 32 | i64::from(!index));
    let index = !(keys.max()? as u32) as usize;
    Some((std::mem::replace(&mut scores[index], i32::MIN), index))
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use tawla_rules::Variant;

    use super::*;
    use crate::net::tests::random_net;

    #[test]
    fn what_it_remembers_changes_no_estimate() {
        let (variant, mut rng) = (Variant::Nardy, SmallRng::seed_from_u64(5));
        let [main, scout] = [&[32, 16][..], &[16]].map(|hidden| random_net(variant, hidden, &mut rng));
        let nets = Nets { main, scout, positions: 0 };
        let (mut used, mut position, mut asked) = (Evaluator::new(&nets), Position::start(variant), 0);
        while asked < 3 * REMEMBERED {
            let plays = position.plays(*Dice::ALL.choose(&mut rng).unwrap());
            for after in plays.iter().flat_map(|play| [*play.position(), play.position().flipped()]) {
                let fresh = Evaluator::new(&nets).estimate(&after);
                assert_eq!([used.estimate(&after), used.estimate(&after)], [fresh; 2]);
                asked += 1;
            }
            position = plays.choose(&mut rng).map_or(position, |play| *play.position()).flipped();
            if position.outcome().is_some() {
                position = Position::start(variant);
            }
        }
    }
}
