//! The mean of a net and the one that it was trained from.
//!
//! A short run on unusual positions learns them, and blurs what a long run had settled. Halfway between the two
//! nets, most of the lesson is kept and the blur is gone.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tawla_engine::lab::Nets;

use crate::{model::Model, random::stream, weights};

/// Averages a net's weights with those that its run began from. It keeps the newer scout.
#[derive(clap::Args)]
pub struct Options {
    newer: PathBuf,
    older: PathBuf,
    /// Where to write the blend
    out: PathBuf,
}

fn blend(newer: Nets, older: &Nets) -> Result<Nets> {
    let (shape, old_shape) = (newer.main.shape(), older.main.shape());
    ensure!(
        (shape.variant, &shape.hidden) == (old_shape.variant, &old_shape.hidden),
        "only nets for one game and with the same layers can be blended"
    );
    let [mut mean, other] =
        [&newer, older].map(|nets| Model::grown_from(&nets.main, shape, &mut stream(0, 0)));
    for (mean, other) in mean.tables.iter_mut().zip(other.tables) {
        *mean = (&*mean + other) / 2.0;
    }
    Ok(Nets { main: mean.rounded(), ..newer })
}

pub fn run(options: &Options) -> Result<()> {
    let nets = blend(weights::read(&options.newer)?, &weights::read(&options.older)?)?;
    weights::replace(&options.out, &nets.to_bytes())
        .with_context(|| format!("cannot write {}", options.out.display()))
}

#[cfg(test)]
mod tests {
    use tawla_engine::lab::{GATE_ONE, Net, Role, Shape};
    use tawla_rules::Variant;

    use super::*;

    fn nets(hidden: &[usize], gates: bool, weight: i16) -> Nets {
        let shapes =
            [Shape { gates, ..Shape::full(Variant::Nardy, hidden) }, Shape::bare(Variant::Nardy, &[16])];
        let [main, scout] = shapes.map(|shape| Net::from_fn(shape, |_, _, _| weight));
        Nets { main, scout, positions: 0 }
    }

    #[test]
    fn each_weight_is_the_mean_and_a_missing_gate_counts_as_open() {
        let mean = blend(nets(&[32, 16], true, 100), &nets(&[32, 16], false, 20)).unwrap().main;
        assert!((0..3).flat_map(|layer| mean.weights(Role::Layer(layer))).all(|weight| weight == 60));
        let gates: Vec<_> = mean.weights(Role::Gates(0)).collect();
        assert_eq!((gates[0], gates[gates.len() - 1]), (50, 50 + GATE_ONE as i16 / 2));
    }

    #[test]
    fn nets_of_different_sizes_are_refused() {
        assert!(blend(nets(&[32, 16], true, 1), &nets(&[48, 16], true, 1)).is_err());
    }
}
