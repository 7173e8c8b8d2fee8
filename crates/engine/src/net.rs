//! A neural net in 16-bit fixed point, and one thread's means of running it.
//!
//! The first layer sums one row for each checker, so going from one position to a similar one costs a
//! few rows. So do the facts, the gates and the features. The later layers read only the rows of units that are active.

pub mod features;
pub mod file;
pub mod inputs;
pub mod kernel;
pub mod scout;
mod shape;

use tawla_rules::Position;

pub use self::shape::{Role, Shape};
use self::{
    features::{Surveys, facts::Facts},
    kernel::{Active, Arithmetic, Block, Blocks, Kernel, LANES, Work},
};

/// What 1.0 is in a unit's sum, in a feature, in an output, and so in every bias and first-layer weight.
pub const SUM_ONE: f32 = 1024.0;
/// What 1.0 is in a weight of a later layer.
pub const WEIGHT_ONE: f32 = 8192.0;
/// What 1.0 is in a gate, which lies between 0 and 4.
#[cfg(feature = "lab")]
pub const GATE_ONE: f32 = 2048.0;
/// The width of the last layer.
pub const OUTPUTS: usize = LANES;

/// A net's weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    shape: Shape,
    layers: Vec<Blocks>,
    facts: Option<Blocks>,
    gates: Vec<Blocks>,
}

impl Net {
    /// Asks `weight` for each value by its place in [`Shape::tables`], row and column. `shape` must be valid.
    pub fn from_fn(shape: Shape, mut weight: impl FnMut(usize, usize, usize) -> i16) -> Net {
        let mut net = Net { shape, layers: Vec::new(), facts: None, gates: Vec::new() };
        for (place, table) in net.shape.tables().into_iter().enumerate() {
            let mut blocks = Vec::with_capacity(table.rows * table.width / LANES);
            for row in 0..table.rows {
                let block = |first| Block(std::array::from_fn(|lane| weight(place, row, first + lane)));
                blocks.extend((0..table.width).step_by(LANES).map(block));
            }
            match table.role {
                Role::Layer(_) => net.layers.push(blocks[..].into()),
                Role::Facts => net.facts = Some(blocks[..].into()),
                Role::Gates(_) => net.gates.push(blocks[..].into()),
            }
        }
        net
    }

    /// How large it is.
    #[cfg(feature = "lab")]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// One table's weights, row by row, if it has that table.
    #[cfg(any(test, feature = "lab"))]
    pub fn weights(&self, role: Role) -> impl Iterator<Item = i16> {
        let table = match role {
            Role::Layer(layer) => self.layers.get(layer),
            Role::Facts => self.facts.as_ref(),
            Role::Gates(layer) => self.gates.get(layer),
        };
        table.into_iter().flat_map(|blocks| blocks.iter()).flat_map(|block| block.0)
    }
}

/// The last row of a table of this `width`: its sums when it has no inputs.
fn bias(table: &[Block], width: usize) -> &[Block] {
    &table[table.len() - width / LANES..]
}

/// Runs one net on one position after another, keeping the first layer's sums between them.
#[derive(Clone, Debug)]
pub struct Runner<'a> {
    net: &'a Net,
    kernel: Kernel,
    /// Each layer's sums.
    sums: Vec<Blocks>,
    /// What each later layer's sums start from: its bias, and for the second what the features add.
    starts: Vec<Blocks>,
    /// For each layer that has them, one for each of its sums.
    gates: Vec<Blocks>,
    /// The position, facts and features that the first layer's sums, the gates and the starts stand for.
    last: Option<Position>,
    facts: Facts,
    features: [Block; features::COUNT / LANES],
    changes: inputs::Changes,
    active: Box<Active>,
}

impl<'a> Runner<'a> {
    /// A runner that uses `kernel`.
    pub fn new(net: &'a Net, kernel: Kernel) -> Runner<'a> {
        let widths = || net.shape.hidden.iter().copied().chain([OUTPUTS]);
        let biases = |tables: &[Blocks]| -> Vec<Blocks> {
            tables.iter().zip(widths()).map(|(table, width)| bias(table, width).into()).collect()
        };
        let (sums, gates) = (biases(&net.layers), biases(&net.gates));
        let starts = sums[1..].to_vec();
        let (facts, features, changes, active) = Default::default();
        Runner { net, kernel, sums, starts, gates, last: None, facts, features, changes, active }
    }

    /// The net's raw outputs for `position`, which must be of the net's game.
    #[inline]
    #[cfg(any(test, feature = "lab"))]
    pub fn outputs(&mut self, position: &Position) -> [f32; OUTPUTS] {
        self.read(position, |outputs| *outputs)
    }

    /// What `reader` makes of the net's outputs. Inlined, it runs on the kernel's instructions too.
    #[inline]
    pub fn read<T>(&mut self, position: &Position, reader: impl FnOnce(&[f32; OUTPUTS]) -> T) -> T {
        self.kernel.run(Forward { runner: self, position, reader })
    }
}

struct Forward<'r, 'a, R> {
    runner: &'r mut Runner<'a>,
    position: &'r Position,
    reader: R,
}

impl<T, R: FnOnce(&[f32; OUTPUTS]) -> T> Work for Forward<'_, '_, R> {
    type Output = T;

    #[inline(always)]
    fn run(self, ops: impl Arithmetic) -> T {
        let Runner { net, sums, starts, gates, last, facts, features, changes, active, .. } = self.runner;
        let first = &mut sums[0][..];
        let moved = changes.between(last.as_ref(), self.position);
        *last = Some(*self.position);
        ops.shift_rows(first, &net.layers[0], moved);
        for (gates, table) in gates.iter_mut().zip(&net.gates) {
            ops.shift_rows(gates, table, moved);
        }
        if net.shape.features {
            let surveys = Surveys::of(self.position);
            if let Some(table) = &net.facts {
                let old = std::mem::replace(facts, surveys.facts());
                ops.shift_rows(first, table, changes.of_facts(&old, facts));
            }
            let old = std::mem::replace(features, surveys.features());
            let rows = &net.layers[1][net.shape.hidden[0] * starts[0].len()..];
            ops.exchange(&mut starts[0], rows, [&old, features], active);
        }
        for (layer, weights) in net.layers.iter().enumerate().skip(1) {
            let (done, to_do) = sums.split_at_mut(layer);
            let gates = gates.get(layer - 1).map(|gates| &gates[..]);
            ops.layer(&mut to_do[0], &starts[layer - 1], weights, (&done[layer - 1], gates), active);
        }
        let mut outputs = [0.0; OUTPUTS];
        for (output, sum) in outputs.iter_mut().zip(sums[sums.len() - 1][0].0) {
            *output = f32::from(sum) / SUM_ONE;
        }
        (self.reader)(&outputs)
    }
}

#[cfg(test)]
pub mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use tawla_rules::{Dice, Variant};

    use super::*;

    pub fn random_net(variant: Variant, hidden: &[usize], rng: &mut SmallRng) -> Net {
        let shape =
            if hidden.len() > 1 { Shape::full(variant, hidden) } else { Shape::bare(variant, hidden) };
        Net::from_fn(shape, |_, _, _| rng.random_range(-900..900))
    }

    #[test]
    fn a_runner_that_has_seen_a_whole_game_agrees_with_a_new_plain_one() {
        let mut rng = SmallRng::seed_from_u64(1);
        for (&variant, hidden) in Variant::ALL.iter().zip([&[128, 64, 32][..], &[], &[48, 16], &[256]]) {
            let net = random_net(variant, hidden, &mut rng);
            let mut runner = Runner::new(&net, Kernel::best());
            let mut position = Position::start(variant);
            while position.outcome().is_none() {
                let plays = position.plays(*Dice::ALL.choose(&mut rng).unwrap());
                position = plays.choose(&mut rng).map_or(position, |play| *play.position()).flipped();
                assert_eq!(runner.outputs(&position), Runner::new(&net, Kernel::Plain).outputs(&position));
                if hidden.is_empty() {
                    let weights: Vec<i16> = net.weights(Role::Layer(0)).collect();
                    let mut sum = weights[inputs::count(variant) * OUTPUTS];
                    inputs::for_each(&position, |row, times| {
                        sum += weights[row * OUTPUTS] * i16::from(times)
                    });
                    assert_eq!(runner.outputs(&position)[0], f32::from(sum) / SUM_ONE);
                }
            }
        }
    }
}
