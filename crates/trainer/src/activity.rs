//! Keeping few of a layer's units awake in any one position, and all of them in use.
//!
//! The engine pays for each unit that is awake, so the loss charges for them. A unit that never wakes has no
//! gradient and is lost for good, so one that seldom does goes free, and is roused if it falls lower still.

use serde::{Deserialize, Serialize};

use crate::model::Model;

/// The least and the most that a unit is charged for being awake.
const THRIFT: (f32, f32) = (3e-8, 1e-3);
/// The least share of positions that a unit should be awake in.
const FLOOR: f32 = 0.015;
/// The share from which it is charged.
const FREE_BELOW: f32 = 0.04;
/// How far the bias of a unit that never wakes is raised in a step, in learning rates.
const ROUSING: f32 = 2.0;

/// One hidden layer's activity.
#[derive(Serialize, Deserialize)]
pub struct Activity {
    thrift: f32,
    /// For each unit, the share of the last batch's positions that it was awake in.
    shares: Vec<f32>,
}

impl Activity {
    pub fn new(units: usize) -> Activity {
        Activity { thrift: THRIFT.0, shares: vec![FLOOR; units] }
    }

    /// How many units are awake in a position.
    pub fn awake(&self) -> f32 {
        self.shares.iter().sum()
    }

    /// What the loss charges each unit for being awake.
    pub fn charges(&self) -> Vec<f32> {
        self.shares.iter().map(|&share| if share < FREE_BELOW { 0.0 } else { self.thrift }).collect()
    }

    /// Takes in a batch's `shares`, and moves the charge towards what leaves at most `wanted` units awake.
    pub fn observe(&mut self, shares: Vec<f32>, wanted: Option<f32>) {
        self.shares = shares;
        if let Some(wanted) = wanted {
            let excess = (self.awake() / wanted - 1.0).clamp(-0.2, 0.2);
            self.thrift = (self.thrift * (1.0 + 0.05 * excess)).clamp(THRIFT.0, THRIFT.1);
        }
    }

    /// Raises each unit of `layer` that is below the floor.
    pub fn rouse(&self, model: &mut Model, layer: usize, rate: f32) {
        for (unit, share) in self.shares.iter().enumerate().filter(|(_, share)| **share < FLOOR) {
            model.raise(layer, unit, ROUSING * rate * (1.0 - share / FLOOR));
        }
    }
}

#[cfg(test)]
mod tests {
    use tawla_engine::lab::{MoneyEquities, Odds, Shape};
    use tawla_rules::{Dice, Position, Variant};

    use super::*;
    use crate::{pair::Pair, pass::Pass, random::stream, sample::Sample};

    #[test]
    fn the_charge_rises_while_too_many_are_awake_and_spares_a_unit_that_seldom_is() {
        let charges = |wanted| {
            let mut activity = Activity::new(3);
            (0..100).for_each(|_| activity.observe(vec![0.9, 0.6, 0.02], Some(wanted)));
            activity.charges()
        };
        let (crowded, roomy) = (charges(1.0), charges(2.0));
        assert!(crowded[0] > 2.0 * roomy[0] && crowded[1] == crowded[0], "{crowded:?}, {roomy:?}");
        assert_eq!(crowded[2], 0.0);
    }

    #[test]
    fn a_grown_nets_new_units_begin_asleep_and_are_all_roused() {
        let (variant, random) = (Variant::Standard, &mut stream(1, 0));
        let small = Model::random(&Shape::full(variant, &[16, 16]), random).rounded();
        let mut model = Model::grown_from(&small, &Shape::full(variant, &[32, 16]), random);
        // One unit is shut out by its gate too.
        let gates = &mut model.tables[4];
        let bias = gates.ncols() - 1;
        gates[(31, bias)] = -0.5;
        let lesson = |position| Pair {
            played: Sample::new(
                position,
                Odds([0.5, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0]),
                MoneyEquities::default(),
            ),
            twin: None,
        };
        let lessons = Dice::ALL.map(|dice| lesson(*Position::start(variant).plays(dice)[0].position()));

        let (mut activity, mut pass) = (Activity::new(32), Pass::default());
        let mut asleep_after_a_step = || {
            pass.begin(&model);
            pass.learn(&lessons, &[activity.charges(), vec![0.0; 16]]);
            activity.observe(pass.shares_awake(0), None);
            activity.rouse(&mut model, 0, 0.05);
            activity.shares[16..].iter().filter(|&&share| share == 0.0).count()
        };
        assert!(asleep_after_a_step() >= 14);
        assert_eq!((0..40).map(|_| asleep_after_a_step()).last(), Some(0));
    }
}
