//! The engine's net in floating point, where it can learn.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};
use tawla_engine::lab::{Net, OUTPUTS, SUM_ONE, Shape, TIERS, WEIGHT_ONE};
use tawla_rules::Variant;

use crate::random::{Random, bell};

/// The largest weight that the engine's fixed point holds.
pub const WEIGHT_LIMIT: f32 = i16::MAX as f32 / WEIGHT_ONE;

/// Each layer's weights, or anything else that has a number for each weight. A column is one input's
/// row in the engine, and the last is the bias.
pub type Layers = Vec<DMatrix<f32>>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Model {
    pub layers: Layers,
    pub features: bool,
}

/// What 1.0 is in the engine's copy of a weight.
fn one(layer: usize, is_bias: bool) -> f32 {
    if layer == 0 || is_bias { SUM_ONE } else { WEIGHT_ONE }
}

impl Model {
    pub fn random(shape: &Shape, random: &mut Random) -> Model {
        let layers = shape.layers().enumerate().map(|(layer, (rows, width))| {
            let spread = match layer {
                _ if layer == shape.hidden.len() => 0.01,
                0 => 0.1,
                _ => (2.0 / rows as f32).sqrt(),
            };
            DMatrix::from_fn(width, rows, |_, _| spread * bell(random))
        });
        Model { layers: layers.collect(), features: shape.features }
    }

    /// A model that answers as `net` does, with the widths of `shape`, none of which may be smaller.
    /// New units listen at random and are not yet listened to.
    pub fn grown_from(net: &Net, shape: &Shape, random: &mut Random) -> Model {
        let mut model = Model::random(shape, random);
        for (layer, (rows, width)) in net.shape().layers().enumerate() {
            let weights = &mut model.layers[layer];
            let units = layer.checked_sub(1).map_or(rows, |before| net.shape().hidden[before]);
            let new_units = weights.ncols() - rows;
            weights.rows_mut(0, width).fill(0.0);
            for (at, weight) in net.weights(layer).enumerate() {
                let row = at / width;
                let column = if row < units { row } else { row + new_units };
                weights[(at % width, column)] = f32::from(weight) / one(layer, row + 1 == rows);
            }
        }
        model
    }

    /// The engine's copy.
    pub fn rounded(&self, variant: Variant) -> Net {
        let hidden = self.layers[..self.layers.len() - 1].iter().map(DMatrix::nrows).collect();
        Net::from_fn(Shape { variant, hidden, features: self.features }, |layer, row, column| {
            let weights = &self.layers[layer];
            (weights[(column, row)] * one(layer, row + 1 == weights.ncols())).round() as i16
        })
    }

    /// Takes out what the endings' outputs have in common, which changes no answer. Nothing in the loss
    /// holds that part still, and left to drift it would overflow the engine's fixed point.
    pub fn centre_outputs(&mut self) {
        let Some(last) = self.layers.last_mut() else { return };
        for row in last.as_mut_slice().as_chunks_mut::<OUTPUTS>().0 {
            let common = (row[0] + row[TIERS]) / 2.0;
            row[..2 * TIERS].iter_mut().for_each(|weight| *weight -= common);
        }
    }

    pub fn zeros(&self) -> Layers {
        self.layers.iter().map(|weights| DMatrix::zeros(weights.nrows(), weights.ncols())).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use tawla_engine::lab::{Kernel, MoneyEquities, Odds, Runner};
    use tawla_rules::Position;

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
        Shape { variant: VARIANT, hidden: hidden.to_vec(), features: true }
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
        let (mut model, samples) = (Model::random(&shape(&[80, 32]), random), samples(random));
        model.layers[2] *= 30.0;
        let net = model.rounded(VARIANT);
        let grown = Model::grown_from(&net, &shape(&[128, 48]), random);
        let [own, regrown] = [model, grown].map(|model| outputs(&model, &samples));
        let mut runner = Runner::new(&net, Kernel::best());
        for ((sample, own), regrown) in samples.iter().zip(own).zip(regrown) {
            let fixed = runner.outputs(&sample.played.position);
            assert!(own.iter().any(|output| output.abs() > 0.3));
            assert!(
                (0..OUTPUTS).all(|at| (own[at] - fixed[at]).abs().max((own[at] - regrown[at]).abs()) < 0.02)
            );
        }
    }

    #[test]
    fn centring_undoes_any_drift_of_the_outputs_and_keeps_the_odds() {
        let random = &mut stream(3, 0);
        let (mut model, sample) = (Model::random(&shape(&[32]), random), samples(random)[9]);
        let outputs = |model: &Model| outputs(model, &[sample])[0];
        let before = Odds::from_outputs(&outputs(&model), &sample.played.position);
        model.layers[1].rows_mut(0, 2 * TIERS).add_scalar_mut(3.0);
        model.centre_outputs();
        assert!(outputs(&model).iter().all(|output| output.abs() < 1.0));
        let change = Odds::from_outputs(&outputs(&model), &sample.played.position) - before;
        assert!(change.0.iter().all(|change| change.abs() < 1e-4));
    }

    #[test]
    fn the_gradient_is_the_outputs_blame_carried_back_to_each_layer() {
        let random = &mut stream(2, 0);
        let (model, samples) = (Model::random(&shape(&[64, 16]), random), samples(random));
        let outputs = |model: &Model| outputs(model, &samples);
        let blame = |(sample, outputs): (&Pair, _)| {
            let mut lines = [Line(outputs)];
            sample.blame(&mut lines);
            lines[0].0
        };
        let blame: Vec<_> = samples.iter().zip(outputs(&model)).map(blame).collect();
        let (mut gradient, mut pass) = (model.zeros(), Pass::default());
        pass.begin(&model);
        samples.chunks(8).for_each(|piece| pass.learn(piece, &[0.0; 2]));
        pass.finish(&mut gradient);

        for (layer, slopes) in gradient.iter().enumerate() {
            let blamed = |step: f32| -> f32 {
                let mut moved = model.clone();
                moved.layers[layer] += slopes.normalize() * step;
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
