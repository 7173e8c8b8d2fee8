//! A neural net in 16-bit fixed point, and one thread's means of running it.
//!
//! The first layer sums one row for each checker, so going from one position to a similar one costs a
//! few rows. The later layers read only the rows of units that are active.

pub mod features;
pub mod file;
pub mod inputs;
pub mod kernel;
pub mod scout;

use tawla_rules::{Position, Variant};

use self::kernel::{Active, Arithmetic, Block, Blocks, Kernel, LANES, MAX_INPUTS, Work};

/// What 1.0 is in a unit's sum, in a feature, in an output, and so in every bias and first-layer weight.
pub const SUM_ONE: f32 = 1024.0;
/// What 1.0 is in a weight of a later layer.
pub const WEIGHT_ONE: f32 = 8192.0;
/// The width of the last layer.
pub const OUTPUTS: usize = LANES;

/// How large a net is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The game, which decides the inputs.
    pub variant: Variant,
    /// The hidden layers' widths. With none, the net is linear.
    pub hidden: Vec<usize>,
    /// Whether the hand-made features join the first hidden layer's units.
    pub features: bool,
}

impl Shape {
    /// Whether the kernels can run it: up to 8 layers, each a multiple of 16 wide, up to 1,952.
    pub fn is_valid(&self) -> bool {
        let fits = |&width: &usize| width % LANES == 0 && (1..=MAX_INPUTS - features::COUNT).contains(&width);
        self.hidden.len() <= 8 && self.hidden.iter().all(fits) && !(self.features && self.hidden.is_empty())
    }

    /// Each layer's rows and width. The last row is the bias.
    pub fn layers(&self) -> impl Iterator<Item = (usize, usize)> {
        let extra = |layer| if layer == 0 && self.features { features::COUNT } else { 0 };
        let later = self.hidden.iter().enumerate().map(move |(layer, width)| width + extra(layer));
        let inputs = std::iter::once(inputs::count(self.variant)).chain(later);
        inputs.map(|count| count + 1).zip(self.hidden.iter().copied().chain([OUTPUTS]))
    }
}

/// A net's weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    shape: Shape,
    layers: Vec<Blocks>,
}

impl Net {
    /// Asks `weight` for each value by layer, row and column. `shape` must be valid.
    pub fn from_fn(shape: Shape, mut weight: impl FnMut(usize, usize, usize) -> i16) -> Net {
        let layers = shape.layers().enumerate().map(|(layer, (rows, width))| {
            let starts = (0..rows * width).step_by(LANES);
            let block = |at| Block(std::array::from_fn(|lane| weight(layer, at / width, at % width + lane)));
            starts.map(block).collect::<Vec<_>>()[..].into()
        });
        Net { layers: layers.collect(), shape }
    }

    /// How large it is.
    #[cfg(feature = "lab")]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// One layer's weights, row by row.
    #[cfg(any(test, feature = "lab"))]
    pub fn weights(&self, layer: usize) -> impl Iterator<Item = i16> {
        self.layers[layer].iter().flat_map(|block| block.0)
    }

    /// The first layer's sums for `position`, from nothing.
    fn first_sums(&self, position: &Position) -> Vec<Block> {
        let bias = inputs::count(self.shape.variant);
        let width = self.layers[0].len() / (bias + 1);
        let mut sums = self.layers[0][bias * width..].to_vec();
        inputs::for_each(position, |row, times| {
            for (sum, weights) in sums.iter_mut().zip(&self.layers[0][row * width..]) {
                for (sum, weight) in sum.0.iter_mut().zip(weights.0) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(times.into()));
                }
            }
        });
        sums
    }
}

/// Runs one net on one position after another, keeping the first layer's sums between them.
#[derive(Clone, Debug)]
pub struct Runner<'a> {
    net: &'a Net,
    kernel: Kernel,
    /// Each layer's sums. The first's are followed by the features, if the net has them.
    sums: Vec<Blocks>,
    first_width: usize,
    /// The position that the first layer's sums stand for.
    last: Position,
    changes: inputs::Changes,
    active: Box<Active>,
}

impl<'a> Runner<'a> {
    /// A runner that uses `kernel`.
    pub fn new(net: &'a Net, kernel: Kernel) -> Runner<'a> {
        let mut sums: Vec<_> =
            net.shape.layers().map(|(_, width)| vec![Block::default(); width / LANES]).collect();
        let first_width = sums[0].len();
        let last = Position::start(net.shape.variant);
        sums[0] = net.first_sums(&last);
        if net.shape.features {
            sums[0].resize(first_width + features::COUNT / LANES, Block::default());
        }
        let sums = sums.iter().map(|sums| sums[..].into()).collect();
        Runner { net, kernel, sums, first_width, last, changes: Default::default(), active: Box::default() }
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
        let Runner { net, sums, first_width, last, changes, active, .. } = self.runner;
        let (first, extra) = sums[0].split_at_mut(*first_width);
        ops.shift_rows(first, &net.layers[0], changes.between(last, self.position));
        *last = *self.position;
        if net.shape.features {
            extra.copy_from_slice(&features::of(self.position));
        }
        for (layer, weights) in net.layers.iter().enumerate().skip(1) {
            let (done, to_do) = sums.split_at_mut(layer);
            ops.layer(&mut to_do[0], weights, &done[layer - 1], active);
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
    use tawla_rules::Dice;

    use super::{
        file::{Nets, WeightsError},
        *,
    };

    pub fn random_net(variant: Variant, hidden: &[usize], rng: &mut SmallRng) -> Net {
        let shape = Shape { variant, hidden: hidden.to_vec(), features: hidden.len() > 1 };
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
                    let weights: Vec<i16> = net.weights(0).collect();
                    let mut sum = weights[inputs::count(variant) * OUTPUTS];
                    inputs::for_each(&position, |row, times| {
                        sum += weights[row * OUTPUTS] * i16::from(times)
                    });
                    assert_eq!(runner.outputs(&position)[0], f32::from(sum) / SUM_ONE);
                }
            }
        }
    }

    #[test]
    fn a_weights_file_reads_back_whole_or_not_at_all() {
        let mut rng = SmallRng::seed_from_u64(2);
        let [main, scout] =
            [&[32, 16][..], &[16]].map(|hidden| random_net(Variant::Mahbousa, hidden, &mut rng));
        let nets = Nets { main, scout, positions: 77 };
        let (bytes, deep_scout) = (nets.to_bytes(), Nets { scout: nets.main.clone(), ..nets.clone() });
        assert_eq!(Nets::from_bytes(&deep_scout.to_bytes()), Err(WeightsError::BadShape));
        assert_eq!(Nets::from_bytes(&bytes), Ok(nets));
        for length in (8..40).chain([bytes.len() - 1]) {
            assert_eq!(Nets::from_bytes(&bytes[..length]), Err(WeightsError::WrongLength));
        }
        let with = |at: usize, byte| Nets::from_bytes(&[&bytes[..at], &[byte], &bytes[at + 1..]].concat());
        assert_eq!(with(7, b'9'), Err(WeightsError::NotWeights));
        assert_eq!(with(9, b'x'), Err(WeightsError::UnknownGame));
        assert_eq!(with(27, 33), Err(WeightsError::BadShape));
    }
}
