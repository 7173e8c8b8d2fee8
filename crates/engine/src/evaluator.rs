//! What the nets and the bear-off table say about a position, with no search.

use tawla_rules::{Dice, Play, Plays, Position};

use crate::{
    bearoff,
    cube::money::CubeTerms,
    net::{Runner, file::Nets, kernel::Kernel},
    odds::{Odds, TIERS},
};

/// A position's prospects for the side on roll, before it rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// With no cube.
    pub odds: Odds,
    /// `None` once the game is over, when the cube no longer matters.
    pub terms: Option<CubeTerms>,
}

/// Which of a roll's plays the scout passes on to the main net.
#[derive(Clone, Copy, Debug)]
pub struct Shortlist {
    /// At most this many, and at most [`Shortlist::LONGEST`].
    pub plays: usize,
    /// None that the scout puts further than this below its first choice.
    pub within: f32,
}

impl Shortlist {
    /// The most plays that a shortlist can hold.
    pub const LONGEST: usize = 12;
}

/// One thread's evaluator. Its results depend on the position alone, never on earlier calls.
#[derive(Clone, Debug)]
pub struct Evaluator<'a> {
    main: Runner<'a>,
    scout: Runner<'a>,
    plays: Plays,
}

impl<'a> Evaluator<'a> {
    /// An evaluator on the fastest instructions that the processor has.
    pub fn new(nets: &'a Nets) -> Evaluator<'a> {
        let kernel = Kernel::best();
        let (main, scout) = (Runner::new(&nets.main, kernel), Runner::new(&nets.scout, kernel));
        Evaluator { main, scout, plays: Plays::new() }
    }

    /// The prospects of the side on roll.
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        if let Some(outcome) = position.outcome() {
            return Estimate { odds: Odds::certain(position.variant(), outcome), terms: None };
        }
        let mut estimate = self.main.read(
            position,
            #[inline(always)]
            |outputs| Estimate {
                odds: Odds::from_outputs(outputs, position),
                terms: Some(std::array::from_fn(|term| outputs[2 * TIERS + term])),
            },
        );
        estimate.odds = bearoff::odds(position).unwrap_or(estimate.odds);
        estimate
    }

    /// Plays `dice`, and returns the position that the opponent then faces, with its estimate.
    ///
    /// The scout ranks the plays by `worth`, the mover's value for each ending.
    /// Of its shortlist, the play is the one whose estimate `cost` rates lowest.
    #[inline]
    pub fn reply(
        &mut self,
        position: &Position,
        dice: Dice,
        (worth, shortlist): (Odds, Shortlist),
        cost: impl Fn(&Estimate) -> f32,
    ) -> (Position, Estimate) {
        self.plays.generate(position, dice);
        if self.plays.len() <= 1 {
            let next = self.plays.first().map_or(position, Play::position).flipped();
            return (next, self.estimate(&next));
        }
        let (leaders, count) = self.shortlist(worth, shortlist);
        let mut best = (f32::INFINITY, *position, Estimate::default());
        for &(_, index) in &leaders[..count] {
            let next = self.plays[index].position().flipped();
            let estimate = self.estimate(&next);
            let cost = if count == 1 { f32::MIN } else { cost(&estimate) };
            if cost < best.0 {
                best = (cost, next, estimate);
            }
        }
        (best.1, best.2)
    }

    /// The scout's leading plays with their scores, best first, and how many there are.
    fn shortlist(&mut self, worth: Odds, limits: Shortlist) -> ([(f32, usize); Shortlist::LONGEST], usize) {
        let worth = worth.flipped();
        let mut leaders = [(f32::NEG_INFINITY, 0); Shortlist::LONGEST];
        let last = limits.plays.clamp(1, Shortlist::LONGEST) - 1;
        for (index, play) in self.plays.iter().enumerate() {
            let next = play.position().flipped();
            let known = next.outcome().map(|outcome| Odds::certain(next.variant(), outcome));
            let score = match known.or_else(|| bearoff::odds(&next)) {
                Some(odds) => odds.equity(worth),
                None => self.scout.read(
                    &next,
                    #[inline(always)]
                    |outputs| Odds::from_outputs(outputs, &next).equity(worth),
                ),
            };
            if score > leaders[last].0 && score >= leaders[0].0 - limits.within {
                let mut place = last;
                while place > 0 && leaders[place - 1].0 < score {
                    leaders[place] = leaders[place - 1];
                    place -= 1;
                }
                leaders[place] = (score, index);
            }
        }
        let count = leaders[..=last].partition_point(|leader| leader.0 >= leaders[0].0 - limits.within);
        (leaders, count)
    }
}
