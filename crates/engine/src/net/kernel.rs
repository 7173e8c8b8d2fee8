//! What the net asks of vectors of `i16`, and the instruction sets that can do it.
//!
//! Every path does the same integer operations in the same order, so all give the same bits.

mod active;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod blocks;
#[cfg(target_arch = "aarch64")]
mod neon;
mod ops;
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use self::ops::Ops;
pub use self::{active::Active, blocks::Blocks};

/// How many values a [`Block`] holds. Every layer's width is a multiple of it.
pub const LANES: usize = 16;
/// The most values that one layer may take in.
pub const MAX_INPUTS: usize = 2048;
/// The largest sum that a unit passes on: just under 8.
const CEILING: i16 = 8191;

/// Sixteen fixed-point values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Block(pub [i16; LANES]);

/// Which rows of a layer's weights to add to its sums, and which to take away.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    pub added: &'a [u16],
    pub removed: &'a [u16],
}

/// One instruction set. Holding a value proves that the processor has it.
trait Lanes: Copy {
    type Vector: Copy;

    /// How many blocks fill a vector: one or two.
    const BLOCKS: usize = 1;

    /// `blocks` fill the vector, or its lower half, and then the rest is zero.
    fn load(self, blocks: &[Block]) -> Self::Vector;
    fn store(self, vector: Self::Vector, blocks: &mut [Block]);
    fn splat(self, value: i16) -> Self::Vector;
    fn wrapping_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn wrapping_sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `sum + round(input × weight / 32768)`, saturating. `input` is never negative.
    fn mul_add(self, sum: Self::Vector, input: Self::Vector, weight: Self::Vector) -> Self::Vector;
    /// Each lane clamped to `0..=CEILING`.
    fn clamp(self, sums: Self::Vector) -> Self::Vector;
    /// Each lane clamped and multiplied by four, and one bit for each that is not zero.
    fn activate(self, sums: Self::Vector) -> (Self::Vector, u32);
    /// The sum of the lanes.
    fn total(self, vector: Self::Vector) -> i32;
}

/// The instruction set that a net runs on.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    /// Any processor.
    Plain,
    /// x86-64, where the processor has AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    /// x86-64, where it has AVX-512.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    /// 64-bit Arm.
    #[cfg(target_arch = "aarch64")]
    Neon,
    /// WebAssembly built with `simd128`.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
}

impl Kernel {
    /// The fastest that this processor has.
    pub fn best() -> Kernel {
        Kernel::vectors().next().unwrap_or(Kernel::Plain)
    }

    /// The vector instruction sets that this processor has, fastest first.
    fn vectors() -> impl Iterator<Item = Kernel> {
        let found: [Option<Kernel>; _] = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Kernel::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Kernel::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(Kernel::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Kernel::Wasm),
        ];
        found.into_iter().flatten()
    }

    /// Does `work` with this instruction set.
    #[inline]
    pub fn run<W: Work>(self, work: W) -> W::Output {
        match self {
            Kernel::Plain => work.run(Ops(plain::Plain)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(lanes) => lanes.run(work),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(lanes) => lanes.run(work),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon => work.run(Ops(neon::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kernel::Wasm => work.run(Ops(wasm::Wasm)),
        }
    }
}

/// Something to compile once for each instruction set. Mark `run`, and what it calls,
/// `#[inline(always)]`: only inlined code gains the instructions chosen at run time.
pub trait Work {
    type Output;

    fn run(self, ops: impl Arithmetic) -> Self::Output;
}

/// The things that a net is made of. In each, a row of `weights` is as long as `sums`.
pub trait Arithmetic: Copy {
    /// Adds some rows of `weights` to `sums` and takes others away. It wraps, so it can be undone exactly.
    fn shift_rows(self, sums: &mut [Block], weights: &[Block], rows: Rows);

    /// Shifts a copy of `sums`, clamps it, and adds up its products with `gains`, each over 32768.
    fn score(self, sums: &[Block], weights: &[Block], rows: Rows, gains: &[Block]) -> i32;

    /// Activates `inputs`, and sets `sums` to `start` plus each active input's row of `weights` times that
    /// input. Most units are at rest, and their rows are never read.
    fn layer(
        self,
        sums: &mut [Block],
        start: &[Block],
        weights: &[Block],
        inputs: Inputs,
        active: &mut Active,
    );

    /// Takes from `sums` what a layer adds for the `old` inputs, and adds that for the `new`. Only the rows of
    /// inputs that differ are read. It wraps, so the result does not depend on the inputs that came between.
    fn exchange(self, sums: &mut [Block], weights: &[Block], old_and_new: [&[Block]; 2], active: &mut Active);
}

/// The sums of the layer before, and perhaps a gate for each. Both are clamped, and a sum is then multiplied
/// by its gate over 2048.
pub type Inputs<'a> = (&'a [Block], Option<&'a [Block]>);

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    /// One of each operation on random values over the whole range, so that sums wrap and saturate.
    struct Trial {
        seed: u64,
        width: usize,
    }

    impl Work for Trial {
        type Output = ([Vec<Block>; 3], i32);

        fn run(self, ops: impl Arithmetic) -> Self::Output {
            let mut rng = SmallRng::seed_from_u64(self.seed);
            let shrink = self.seed % 8;
            let mut blocks = |n| {
                (0..n).map(|_| Block([(); _].map(|()| rng.random::<i16>() >> shrink))).collect::<Vec<_>>()
            };
            let weights = blocks(7 * LANES * self.width);
            let (mut shifted, mut sums, inputs) = (blocks(self.width), blocks(self.width), blocks(7));
            let rows = Rows { added: &[0, 7, 7, 48], removed: &[3, 20] };
            let score = ops.score(&shifted, &weights, rows, &sums);
            ops.shift_rows(&mut shifted, &weights, rows);
            let (mut gated, gates) = (sums.clone(), blocks(7));
            ops.exchange(&mut shifted, &weights, [&inputs, &gates], &mut Active::default());
            ops.layer(&mut sums, &shifted, &weights, (&inputs, None), &mut Active::default());
            ops.layer(&mut gated, &shifted, &weights, (&inputs, Some(&gates)), &mut Active::default());
            ([shifted, sums, gated], score)
        }
    }

    #[test]
    fn each_vector_path_gives_the_plain_paths_bits() {
        #[cfg(target_arch = "aarch64")]
        assert!(matches!(Kernel::best(), Kernel::Neon));
        for seed in 0..200 {
            let width = 1 + seed as usize % 33;
            for kernel in Kernel::vectors() {
                assert_eq!(
                    kernel.run(Trial { seed, width }),
                    Kernel::Plain.run(Trial { seed, width }),
                    "{kernel:?}"
                );
            }
        }
    }

    #[test]
    fn a_layer_is_its_bias_plus_the_clamped_inputs_times_their_rows() {
        let (mut weights, bias) = (vec![Block([1000; _]); LANES], [Block([1000; _])]);
        (weights[1], weights[2]) = (Block([-8192; _]), Block([4096; _]));
        let mut input = Block::default();
        input.0[..3].copy_from_slice(&[-500, 1024, 20000]);
        let mut sums = [Block::default()];
        Ops(plain::Plain).layer(&mut sums, &bias, &weights, (&[input], None), &mut Active::default());
        assert_eq!(sums, [Block([1000 - 1024 + 4096; _])]);

        let mut gates = Block([-2048; _]);
        gates.0[1] = 3 * 2048;
        Ops(plain::Plain).layer(
            &mut sums,
            &bias,
            &weights,
            (&[input], Some(&[gates])),
            &mut Active::default(),
        );
        assert_eq!(sums, [Block([1000 - 3 * 1024; _])], "one gate trebles, and the others are shut");
    }

    #[test]
    fn exchanged_inputs_come_to_what_a_layer_makes_of_the_last_of_them() {
        let (ops, mut rng) = (Ops(plain::Plain), SmallRng::seed_from_u64(1));
        let mut block = || Block([(); _].map(|()| rng.random_range(-2..3) * 555));
        let weights = [(); LANES].map(|()| block());
        let (bias, mut old) = ([block()], [Block::default()]);
        let (mut exchanged, mut whole) = (bias, bias);
        for _ in 0..20 {
            let new = [block()];
            ops.exchange(&mut exchanged, &weights, [&old, &new], &mut Active::default());
            ops.layer(&mut whole, &bias, &weights, (&new, None), &mut Active::default());
            assert_eq!(exchanged, whole);
            old = new;
        }
    }
}
