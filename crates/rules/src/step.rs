use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

use crate::{Die, Point};

/// One checker moved by one die, in the mover's numbers. Stored as `[from, die]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Point, Die)", into = "(Point, Die)")]
pub struct Step {
    /// Where the checker stands.
    pub from: Point,
    /// The die it uses.
    pub die: Die,
}

impl Step {
    /// Where the checker lands.
    #[inline]
    pub const fn to(self) -> Point {
        self.from.after(self.die)
    }
}

impl From<(Point, Die)> for Step {
    fn from((from, die): (Point, Die)) -> Step {
        Step { from, die }
    }
}

impl From<Step> for (Point, Die) {
    fn from(step: Step) -> (Point, Die) {
        (step.from, step.die)
    }
}

/// The steps of one turn, in the order played: at most four.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Step>", into = "Vec<Step>")]
pub struct Steps {
    steps: [Step; 4],
    len: u8,
}

impl Steps {
    /// No step: a turn without a legal move.
    pub const NONE: Steps = Steps { steps: [Step { from: Point::OFF, die: Die::ALL[0] }; 4], len: 0 };

    /// There must be fewer than four so far. It indexes by no variable, which would keep the move
    /// generator's steps out of the registers.
    #[inline(always)]
    pub(crate) fn push(&mut self, step: Step) {
        let [a, b, c, d] = self.steps;
        let at = |place: u8, old: Step| if place == self.len { step } else { old };
        *self = Steps { steps: [at(0, a), at(1, b), at(2, c), at(3, d)], len: self.len + 1 };
    }

    /// How many steps there are, for the same reason without borrowing them.
    #[inline(always)]
    pub(crate) fn count(self) -> u8 {
        self.len
    }
}

impl Deref for Steps {
    type Target = [Step];

    #[inline]
    fn deref(&self) -> &[Step] {
        &self.steps[..usize::from(self.len)]
    }
}

/// More steps than any roll has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a turn has at most 4 steps, not {0}")]
pub struct TooManySteps(usize);

impl TryFrom<Vec<Step>> for Steps {
    type Error = TooManySteps;

    fn try_from(list: Vec<Step>) -> Result<Steps, TooManySteps> {
        if list.len() > 4 {
            return Err(TooManySteps(list.len()));
        }
        let mut steps = Steps::NONE;
        list.into_iter().for_each(|step| steps.push(step));
        Ok(steps)
    }
}

impl From<Steps> for Vec<Step> {
    fn from(steps: Steps) -> Vec<Step> {
        steps.to_vec()
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|step| (step.from.get(), step.die.get()))).finish()
    }
}
