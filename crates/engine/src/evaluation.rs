//! A position before the roll: what it is worth, and whether to double.

use tawla_rules::Position;

use crate::{
    control::Cancelled,
    cube::{
        ladder::{Seat, Value},
        take_point::take_point,
    },
    level::Level,
    report::{Chances, CubeAnalysis, Evaluation},
    search::{Belief, Depth, Effort, Search},
};

impl Search<'_> {
    pub fn evaluate(&mut self, position: &Position, level: Level) -> Result<Evaluation, Cancelled> {
        let Belief { node, value, .. } = self.believe(position, level, |_, _| true)?;
        let equity = self.ladder().payable(self.ladder().equity(&value, Seat::Root), node.estimate.odds);
        Ok(Evaluation { chances: Chances::new(value.odds, position.variant()), equity })
    }

    pub fn cube(&mut self, position: &Position, level: Level) -> Result<CubeAnalysis, Cancelled> {
        let ladder = self.ladder();
        let in_doubt = |value: &Value, within: f32| {
            let taken = ladder.double_take(value);
            (taken.min(1.0) - value.equities[0]).abs().min((taken - 1.0).abs()) <= 2.0 * within
        };
        let Belief { node, value, .. } = self.believe(position, level, in_doubt)?;
        let equities = (ladder.payable(value.equities[0], node.estimate.odds), ladder.double_take(&value));
        Ok(CubeAnalysis::new(
            Chances::new(value.odds, position.variant()),
            equities,
            !value.finished && ladder.root_should_double(equities),
            take_point(ladder, &value),
        ))
    }

    /// The value of `position` through the stages of `level`. Samples are played only while the answer is
    /// `in_doubt` by the stage's margin.
    fn believe(
        &mut self,
        position: &Position,
        level: Level,
        in_doubt: impl Fn(&Value, f32) -> bool,
    ) -> Result<Belief, Cancelled> {
        let (mut beliefs, mut effort) = ([self.glance(*position, Seat::Root)], Effort::up_to(level.budget()));
        for stage in level.stages() {
            let settled =
                matches!(stage.depth, Depth::Samples(_)) && !in_doubt(&beliefs[0].value, stage.within);
            if settled || effort.affordable(stage.depth) == 0 {
                break;
            }
            self.deepen(&mut beliefs, stage.depth, &mut effort)?;
        }
        Ok(beliefs[0])
    }
}
