//! Looking ahead: the mean over every roll of the value after its best play.

mod samples;

use tawla_rules::{Dice, Die, Position};

pub use self::samples::Samples;
use crate::{
    control::{Cancelled, Control},
    cube::ladder::{Ladder, Seat, Value},
    estimate::Estimate,
    evaluator::{Aim, Evaluator, Shortlist},
    odds::Odds,
};

/// Which plays inside the tree the main net sees.
const SHORTLIST: Shortlist = Shortlist { plays: 4, within: 2.2 };

/// A search with every roll is trusted as much as this many sampled trials. A few trials see
/// further than it does, but their luck would outweigh what they see.
const SEARCH_IN_TRIALS: u32 = 24;

/// Inside the tree, plays that the cube makes level are told apart by this share of their cubeless equity.
const CUBELESS_SHARE: f32 = 0.02;

/// How far to look.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    /// This many turns, at least one, with every roll.
    Plies(u8),
    /// Two turns with every roll, and further with samples.
    Samples(Samples),
}

impl Depth {
    /// In how many positions all 21 rolls are played.
    fn fans(self) -> u64 {
        match self {
            Depth::Plies(plies) => (0..plies).map(|ply| 21u64.pow(ply.into())).sum(),
            Depth::Samples(Samples { rounds, turns, .. }) => {
                22 + 36 * u64::from(rounds) * u64::from(turns - 2)
            }
        }
    }
}

/// The work that one decision has had and may have, counted so that it is the same on every device.
pub struct Effort {
    budget: u64,
    work: u64,
    fans: u64,
}

impl Effort {
    pub fn up_to(budget: u64) -> Effort {
        Effort { budget, work: 0, fans: 0 }
    }

    /// How many positions could still be looked at to `depth`, at what a turn has cost so far.
    pub fn affordable(&self, depth: Depth) -> usize {
        let each = (self.work / self.fans.max(1)).max(1) * depth.fans();
        usize::try_from(self.budget.saturating_sub(self.work) / each).unwrap_or(usize::MAX)
    }
}

/// A position in the tree, with what the net says of it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub position: Position,
    pub seat: Seat,
    pub estimate: Estimate,
}

/// What has been found out about a node so far.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    pub node: Node,
    pub value: Value,
    /// How many sampled trials `value` is worth.
    trials: u32,
}

/// What is played for, made ready for a search.
pub struct Prize {
    ladder: Ladder,
    /// For each seat.
    aims: [Aim; 2],
}

impl Prize {
    pub fn new(evaluator: &Evaluator, ladder: Ladder) -> Prize {
        Prize { aims: [Seat::Root, Seat::Other].map(|seat| evaluator.aim(ladder.worth(seat))), ladder }
    }
}

/// One thread's search.
#[derive(Clone)]
pub struct Search<'a> {
    evaluator: Evaluator<'a>,
    pub prize: &'a Prize,
    pub control: Control<'a>,
}

/// One of the 36 throws.
pub fn throw(number: u32) -> Dice {
    Dice(Die::ALL[number as usize % 6], Die::ALL[number as usize / 6 % 6])
}

pub fn share(dice: Dice) -> f32 {
    f32::from(dice.ways()) / 36.0
}

impl<'a> Search<'a> {
    pub fn new(evaluator: Evaluator<'a>, prize: &'a Prize, control: Control<'a>) -> Search<'a> {
        Search { evaluator, prize, control }
    }

    pub fn ladder(&self) -> &'a Ladder {
        &self.prize.ladder
    }

    pub fn node(&mut self, position: Position, seat: Seat) -> Node {
        Node { position, seat, estimate: self.evaluator.estimate(&position) }
    }

    /// A node's value with no search.
    pub fn leaf(&self, node: &Node) -> Value {
        self.ladder().leaf(&node.estimate, node.seat)
    }

    /// What the net alone believes of a position.
    pub fn glance(&mut self, position: Position, seat: Seat) -> Belief {
        let node = self.node(position, seat);
        Belief { node, value: self.leaf(&node), trials: 0 }
    }

    /// The node after the play of `dice` that the net likes best with the cube where it is.
    pub fn reply(&mut self, node: &Node, dice: Dice) -> Node {
        let (ladder, seat) = (self.ladder(), node.seat.other());
        let cost = |next: &Estimate| {
            ladder.equity(&ladder.leaf(next, seat), seat)
                + CUBELESS_SHARE * next.odds.equity(ladder.worth(seat))
        };
        let (position, estimate) = self.evaluator.reply(
            &node.position,
            dice,
            (&self.prize.aims[node.seat as usize], SHORTLIST),
            cost,
        );
        Node { position, seat, estimate }
    }

    /// The roller's odds and equity after the [`Search::reply`] to `dice`, by the net alone.
    pub fn quick_worth(&mut self, node: &Node, dice: Dice) -> (Odds, f32) {
        let next = self.reply(node, dice);
        (next.estimate.odds.flipped(), -self.ladder().equity(&self.leaf(&next), next.seat))
    }

    /// A node's value, `plies` turns deep.
    pub fn value(&mut self, node: &Node, plies: u8) -> Result<Value, Cancelled> {
        if plies == 0 || node.estimate.terms.is_none() {
            return Ok(self.leaf(node));
        }
        self.control.check()?;
        let mut mean = Value::default();
        for dice in Dice::ALL {
            mean.add(share(dice), &self.after(node, dice, plies)?);
        }
        Ok(mean)
    }

    /// What rolling `dice` is worth at `node`, counting that turn as the first of `plies`.
    pub fn after(&mut self, node: &Node, dice: Dice, plies: u8) -> Result<Value, Cancelled> {
        let next = self.reply(node, dice);
        let value = self.value(&next, plies - 1)?;
        Ok(self.ladder().handed_back(&value, &value, next.seat))
    }

    /// Looks at each node to `depth`, with the work shared between the threads. A search replaces what was
    /// believed, and samples are pooled with it.
    pub fn deepen(
        &mut self,
        beliefs: &mut [Belief],
        depth: Depth,
        effort: &mut Effort,
    ) -> Result<(), Cancelled> {
        let (rolls, control) = (Dice::ALL.len(), self.control);
        control.check()?;
        let parts = control.spread(self, beliefs.len() * rolls, |search, job| {
            let (node, dice, before) =
                (&beliefs[job / rolls].node, Dice::ALL[job % rolls], search.evaluator.work);
            let value = match depth {
                _ if node.estimate.terms.is_none() => Value::default(),
                Depth::Plies(plies) => search.after(node, dice, plies)?,
                Depth::Samples(samples) => search.sampled_after(node, dice, samples)?,
            };
            Ok((value, search.evaluator.work - before))
        })?;
        effort.work += parts.iter().map(|part| part.1).sum::<u64>();
        effort.fans += beliefs.len() as u64 * depth.fans();
        for (belief, parts) in
            beliefs.iter_mut().zip(parts.chunks(rolls)).filter(|(belief, _)| !belief.value.finished)
        {
            let (kept, new) = match depth {
                Depth::Plies(_) => (0, SEARCH_IN_TRIALS),
                Depth::Samples(samples) => (belief.trials, 36 * samples.rounds),
            };
            let mut pooled = Value::default();
            pooled.add(kept as f32 / (kept + new) as f32, &belief.value);
            pooled.add(new as f32 / (kept + new) as f32, &mean_over_rolls(parts.iter().map(|part| &part.0)));
            (belief.value, belief.trials) = (pooled, kept + new);
        }
        Ok(())
    }
}

/// The mean of one value for each of [`Dice::ALL`].
pub fn mean_over_rolls<'a>(values: impl IntoIterator<Item = &'a Value>) -> Value {
    let mut mean = Value::default();
    Dice::ALL.into_iter().zip(values).for_each(|(dice, value)| mean.add(share(dice), value));
    mean
}
