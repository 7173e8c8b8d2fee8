//! The engine's net in floating point, where it can learn.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};
use tawla_engine::lab::{GATE_ONE, Net, OUTPUTS, Role, SUM_ONE, Shape, TIERS, WEIGHT_ONE};

use crate::random::{Random, bell};

/// The largest weight that the engine's fixed point holds.
pub const WEIGHT_LIMIT: f32 = i16::MAX as f32 / WEIGHT_ONE;

/// The bias that a grown net's new units begin with. Were they all to wake at once, the charge that thinned
/// them out would fall on the old units too.
const ASLEEP: f32 = -1.5;

/// Each of a shape's tables, or anything else that has a number for each weight. A column is one input's
/// row in the engine.
pub type Tables = Vec<DMatrix<f32>>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Model {
    pub shape: Shape,
    pub tables: Tables,
}

/// What 1.0 is in the engine's copy of a weight.
pub fn one(role: Role, is_last_row: bool) -> f32 {
    match role {
        Role::Gates(_) => GATE_ONE,
        Role::Layer(1..) if !is_last_row => WEIGHT_ONE,
        Role::Layer(_) | Role::Facts => SUM_ONE,
    }
}

impl Model {
    /// Its facts add nothing yet, and its gates all stand at 1.
    pub fn random(shape: &Shape, random: &mut Random) -> Model {
        let tables = shape.tables().into_iter().map(|table| {
            DMatrix::from_fn(table.width, table.rows, |_, row| match table.role {
                Role::Layer(layer) if layer == shape.hidden.len() => 0.01 * bell(random),
                Role::Layer(0) => 0.1 * bell(random),
                Role::Layer(_) => (2.0 / table.rows as f32).sqrt() * bell(random),
                Role::Facts => 0.0,
                Role::Gates(_) => f32::from(row + 1 == table.rows),
            })
        });
        Model { tables: tables.collect(), shape: shape.clone() }
    }

    /// A model that answers as `net` does, in a `shape` that has all its tables and none narrower.
    /// New units listen at random, are asleep, and are not yet listened to.
    pub fn grown_from(net: &Net, shape: &Shape, random: &mut Random) -> Model {
        let mut model = Model::random(shape, random);
        for (table, weights) in shape.tables().into_iter().zip(&mut model.tables) {
            let Some(old) = net.shape().tables().into_iter().find(|old| old.role == table.role) else {
                continue;
            };
            let units = match old.role {
                Role::Layer(layer @ 1..) => net.shape().hidden[layer - 1],
                _ => old.rows,
            };
            if matches!(table.role, Role::Layer(_)) {
                weights.column_mut(table.rows - 1).fill(ASLEEP);
            }
            weights.rows_mut(0, old.width).fill(0.0);
            for (at, weight) in net.weights(old.role).enumerate() {
                let row = at / old.width;
                let column = if row < units { row } else { row + table.rows - old.rows };
                weights[(at % old.width, column)] = f32::from(weight) / one(old.role, row + 1 == old.rows);
            }
        }
        model
    }

    /// The engine's copy.
    pub fn rounded(&self) -> Net {
        let tables = self.shape.tables();
        Net::from_fn(self.shape.clone(), |place, row, column| {
            let table = tables[place];
            (self.tables[place][(column, row)] * one(table.role, row + 1 == table.rows)).round_ties_even()
                as i16
        })
    }

    /// Makes a hidden unit likelier to wake: raises its bias, and that of its gate if it is below 1.
    pub fn raise(&mut self, layer: usize, unit: usize, step: f32) {
        for (table, weights) in self.shape.tables().into_iter().zip(&mut self.tables) {
            let bias = (unit, table.rows - 1);
            if table.role == Role::Layer(layer) || table.role == Role::Gates(layer) && weights[bias] < 1.0 {
                weights[bias] += step;
            }
        }
    }

    /// Takes out what the endings' outputs have in common, which changes no answer. Nothing in the loss
    /// holds that part still, and left to drift it would overflow the engine's fixed point.
    pub fn centre_outputs(&mut self) {
        let last = &mut self.tables[self.shape.hidden.len()];
        for row in last.as_mut_slice().as_chunks_mut::<OUTPUTS>().0 {
            let common = (row[0] + row[TIERS]) / 2.0;
            row[..2 * TIERS].iter_mut().for_each(|weight| *weight -= common);
        }
    }

    pub fn zeros(&self) -> Tables {
        self.tables.iter().map(|weights| DMatrix::zeros(weights.nrows(), weights.ncols())).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use tawla_engine::lab::{Kernel, MoneyEquities, Odds, Runner};
    use tawla_rules::{Position, Variant};

    use super::*;
    use crate::{
        dense::Line,
        pair::Pair,
        pass::{Lesson, Pass},
        random::{roll, stream},
        sample::Sample,
    };

    const VARIANT: Variant = Variant::Standard;

    fn shape(hidden: &[usize]) -> Shape {
        Shape::full(VARIANT, hidden)
    }

    /// A model in which the facts and the gates have a say too.
    fn lively(hidden: &[usize], random: &mut Random) -> Model {
        let mut model = Model::random(&shape(hidden), random);
        for table in &mut model.tables[hidden.len() + 1..] {
            table.apply(|weight| *weight += 0.06 * bell(random));
        }
        model
    }

    fn outputs(model: &Model, samples: &[Pair]) -> Vec<[f32; OUTPUTS]> {
        let mut pass = Pass::default();
        pass.begin(model);
        pass.forward(samples).iter().map(|line| line.0).collect()
    }

    fn samples(random: &mut Random) -> Vec<Pair> {
        let mut position = Position::start(VARIANT);
        let next = |_| {
            position = position
                .plays(roll(random))
                .choose(random)
                .map_or(position, |play| *play.position())
                .flipped();
            let played = Sample::new(
                position,
                Odds([0.6, 0.1, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0]),
                MoneyEquities([0.6, 0.3, 0.7, 0.7]),
            );
            Pair { played, twin: None }
        };
        (0..20).map(next).collect()
    }

    #[test]
    fn the_engine_and_a_grown_model_answer_as_the_model_does() {
        let random = &mut stream(1, 0);
        let (mut model, samples) = (lively(&[80, 32], random), samples(random));
        model.tables[2] *= 30.0;
        let net = model.rounded();
        let grown = Model::grown_from(&net, &shape(&[128, 48]), random);
        let [own, regrown] = [model, grown].map(|model| outputs(&model, &samples));
        let mut runner = Runner::new(&net, Kernel::best());
        for ((sample, own), regrown) in samples.iter().zip(own).zip(regrown) {
            let fixed = runner.outputs(&sample.played.position);
            assert!(own.iter().any(|output| output.abs() > 0.3));
            let furthest = |a: [f32; OUTPUTS], b: [f32; OUTPUTS]| {
                (0..OUTPUTS).map(|at| (a[at] - b[at]).abs()).fold(0.0, f32::max)
            };
            assert!(furthest(own, regrown) < 0.02 && furthest(fixed, regrown) < 0.02);
        }
    }

    #[test]
    fn centring_undoes_any_drift_of_the_outputs_and_keeps_the_odds() {
        let random = &mut stream(3, 0);
        let (mut model, sample) = (Model::random(&shape(&[32]), random), samples(random)[9]);
        let outputs = |model: &Model| outputs(model, &[sample])[0];
        let before = Odds::from_outputs(&outputs(&model), &sample.played.position);
        model.tables[1].rows_mut(0, 2 * TIERS).add_scalar_mut(3.0);
        model.centre_outputs();
        assert!(outputs(&model).iter().all(|output| output.abs() < 1.0));
        let change = Odds::from_outputs(&outputs(&model), &sample.played.position) - before;
        assert!(change.0.iter().all(|change| change.abs() < 1e-4));
    }

    #[test]
    fn the_gradient_is_the_outputs_blame_carried_back_to_each_layer() {
        let random = &mut stream(2, 0);
        let (model, samples) = (lively(&[64, 16], random), samples(random));
        let outputs = |model: &Model| outputs(model, &samples);
        let blame = |(sample, outputs): (&Pair, _)| {
            let mut lines = [Line(outputs)];
            sample.blame(&mut lines);
            lines[0].0
        };
        let blame: Vec<_> = samples.iter().zip(outputs(&model)).map(blame).collect();
        let (mut gradient, mut pass) = (model.zeros(), Pass::default());
        pass.begin(&model);
        samples.chunks(8).for_each(|piece| pass.learn(piece, &[vec![0.0; 64], vec![0.0; 16]]));
        pass.finish(&mut gradient);

        for (layer, slopes) in gradient.iter().enumerate() {
            let blamed = |step: f32| -> f32 {
                let mut moved = model.clone();
                moved.tables[layer] += slopes.normalize() * step;
                outputs(&moved).as_flattened().iter().zip(blame.as_flattened()).map(|(a, b)| a * b).sum()
            };
            let measured = (blamed(1e-3) - blamed(-1e-3)) / 2e-3;
            assert!(
                (measured / slopes.norm() - 1.0).abs() < 0.03,
                "layer {layer}: {measured}, {}",
                slopes.norm()
            );
        }
    }
}
