//! Looking ahead: the mean over every roll of the value after its best play.

use tawla_rules::{Dice, Position};

use crate::{
    control::{Control, Stop},
    cube::ladder::{Ladder, Seat, Value},
    evaluator::{Aim, Estimate, Evaluator, Shortlist},
    rollout::RolloutPlan,
};

/// Which plays inside the tree the main net sees.
const SHORTLIST: Shortlist = Shortlist { plays: 4, within: 2.5 };

/// A search with every roll is trusted as much as this many trials of a rollout. A few trials see
/// further than it does, but their luck would outweigh what they see.
const SEARCH_IN_TRIALS: u32 = 24;

/// How far to look.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    /// This many turns, at least one, with every roll.
    Plies(u8),
    /// Two turns with every roll, and further with samples.
    Rollout(RolloutPlan),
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
    /// How many trials of a rollout `value` is worth.
    trials: u32,
}

/// One thread's search for one set of stakes.
#[derive(Clone)]
pub struct Search<'a> {
    evaluator: Evaluator<'a>,
    /// For each seat.
    aims: [Aim; 2],
    pub ladder: &'a Ladder,
    pub control: &'a Control<'a>,
}

pub fn share(dice: Dice) -> f32 {
    f32::from(dice.ways()) / 36.0
}

impl<'a> Search<'a> {
    pub fn new(evaluator: Evaluator<'a>, ladder: &'a Ladder, control: &'a Control<'a>) -> Search<'a> {
        let aims = [Seat::Root, Seat::Other].map(|seat| evaluator.aim(ladder.worth(seat)));
        Search { evaluator, aims, ladder, control }
    }

    pub fn node(&mut self, position: Position, seat: Seat) -> Node {
        Node { position, seat, estimate: self.evaluator.estimate(&position) }
    }

    /// A node's value with no search.
    pub fn leaf(&self, node: &Node) -> Value {
        self.ladder.leaf(&node.estimate, node.seat)
    }

    /// What the net alone believes of a position.
    pub fn glance(&mut self, position: Position, seat: Seat) -> Belief {
        let node = self.node(position, seat);
        Belief { node, value: self.leaf(&node), trials: 0 }
    }

    /// The node after the play of `dice` that the net likes best with the cube where it is.
    pub fn reply(&mut self, node: &Node, dice: Dice) -> Node {
        let (ladder, seat) = (self.ladder, node.seat.other());
        let cost = |next: &Estimate| ladder.equity(&ladder.leaf(next, seat), seat);
        let (position, estimate) =
            self.evaluator.reply(&node.position, dice, (&self.aims[node.seat as usize], SHORTLIST), cost);
        Node { position, seat, estimate }
    }

    /// A node's value, `plies` turns deep.
    pub fn value(&mut self, node: &Node, plies: u8) -> Result<Value, Stop> {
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
    pub fn after(&mut self, node: &Node, dice: Dice, plies: u8) -> Result<Value, Stop> {
        let next = self.reply(node, dice);
        let value = self.value(&next, plies - 1)?;
        Ok(self.ladder.handed_back(&value, &value, next.seat))
    }

    /// Looks at each node to `depth`, with the work shared between the threads. A search replaces what was
    /// believed, and a rollout is pooled with it. If it stops, nothing has changed.
    pub fn deepen(&mut self, beliefs: &mut [Belief], depth: Depth) -> Result<(), Stop> {
        self.control.check()?;
        let rolls = Dice::ALL.len();
        let parts = self.control.spread(self, beliefs.len() * rolls, |search, job| {
            let (node, dice) = (&beliefs[job / rolls].node, Dice::ALL[job % rolls]);
            match depth {
                _ if node.estimate.terms.is_none() => Ok(Value::default()),
                Depth::Plies(plies) => search.after(node, dice, plies),
                Depth::Rollout(plan) => search.trials_after(node, dice, &plan).map(|trials| trials.mean),
            }
        })?;
        for (belief, parts) in
            beliefs.iter_mut().zip(parts.chunks(rolls)).filter(|(belief, _)| !belief.value.finished)
        {
            let (kept, new) = match depth {
                Depth::Plies(_) => (0, SEARCH_IN_TRIALS),
                Depth::Rollout(plan) => (belief.trials, plan.trials),
            };
            let mut pooled = Value::default();
            pooled.add(kept as f32 / (kept + new) as f32, &belief.value);
            pooled.add(new as f32 / (kept + new) as f32, &mean_over_rolls(parts));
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
