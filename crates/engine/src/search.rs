//! Looking ahead: the mean over every roll of the value after its best play.

use tawla_rules::{Dice, Position};

use crate::{
    control::{Control, Stop},
    cube::ladder::{Ladder, Seat, Value},
    evaluator::{Estimate, Evaluator, Shortlist},
    odds::ordinary_win,
    rollout::RolloutPlan,
};

/// Which plays inside the tree the main net sees, with an ordinary win counting 1.
const SHORTLIST: Shortlist = Shortlist { plays: 4, within: 0.06 };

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

/// One thread's search for one set of stakes.
#[derive(Clone)]
pub struct Search<'a> {
    pub evaluator: Evaluator<'a>,
    pub ladder: &'a Ladder,
    pub control: &'a Control<'a>,
}

pub fn share(dice: Dice) -> f32 {
    f32::from(dice.ways()) / 36.0
}

impl Search<'_> {
    pub fn node(&mut self, position: Position, seat: Seat) -> Node {
        Node { position, seat, estimate: self.evaluator.estimate(&position) }
    }

    /// A node's value with no search.
    pub fn leaf(&self, node: &Node) -> Value {
        self.ladder.leaf(&node.estimate, node.seat)
    }

    /// The node after the play of `dice` that the net likes best with the cube where it is.
    pub fn reply(&mut self, node: &Node, dice: Dice) -> Node {
        let (ladder, seat) = (self.ladder, node.seat.other());
        let shortlist = Shortlist {
            plays: SHORTLIST.plays,
            within: SHORTLIST.within * ordinary_win(node.position.variant()),
        };
        let cost = |next: &Estimate| ladder.equity(&ladder.leaf(next, seat), seat);
        let (position, estimate) =
            self.evaluator.reply(&node.position, dice, (ladder.worth(node.seat), shortlist), cost);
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

    /// Each node's value at `depth`, with the work shared between the threads.
    pub fn values(&mut self, nodes: &[Node], depth: Depth) -> Result<Vec<Value>, Stop> {
        self.control.check()?;
        let rolls = Dice::ALL.len();
        let parts = self.control.spread(self, nodes.len() * rolls, |search, job| {
            let (node, dice) = (&nodes[job / rolls], Dice::ALL[job % rolls]);
            match depth {
                _ if node.estimate.terms.is_none() => Ok(Value::default()),
                Depth::Plies(plies) => search.after(node, dice, plies),
                Depth::Rollout(plan) => search.trials_after(node, dice, &plan).map(|trials| trials.mean),
            }
        })?;
        let value = |(node, parts): (&Node, &[Value])| match node.estimate.terms {
            Some(_) => mean_over_rolls(parts),
            None => self.leaf(node),
        };
        Ok(nodes.iter().zip(parts.chunks(rolls)).map(value).collect())
    }
}

/// The mean of one value for each of [`Dice::ALL`].
pub fn mean_over_rolls<'a>(values: impl IntoIterator<Item = &'a Value>) -> Value {
    let mut mean = Value::default();
    Dice::ALL.into_iter().zip(values).for_each(|(dice, value)| mean.add(share(dice), value));
    mean
}
