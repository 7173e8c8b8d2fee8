//! The net's [`Arithmetic`], written once over any [`Lanes`]. It works through a layer in tiles that stay in the registers.

use super::{Active, Arithmetic, Block, Inputs, LANES, Lanes, Rows};

/// The arithmetic of one instruction set.
#[derive(Clone, Copy)]
pub(super) struct Ops<L>(pub L);

/// Calls a method with the largest tile that divides a layer's width and still fits in the registers.
macro_rules! in_tiles {
    ($width:expr, $ops:ident.$method:ident $arguments:tt) => {
        match $width.trailing_zeros() {
            0 => $ops.$method::<1> $arguments,
            1 => $ops.$method::<2> $arguments,
            2 => $ops.$method::<4> $arguments,
            // In WebAssembly a block takes two registers.
            _ if cfg!(target_arch = "wasm32") => $ops.$method::<4> $arguments,
            4.. if L::BLOCKS > 1 => $ops.$method::<16> $arguments,
            3 if L::BLOCKS > 1 && $width.is_multiple_of(24) => $ops.$method::<24> $arguments,
            _ => $ops.$method::<8> $arguments,
        }
    };
}

impl<L: Lanes> Arithmetic for Ops<L> {
    #[inline(always)]
    fn shift_rows(self, sums: &mut [Block], weights: &[Block], rows: Rows) {
        in_tiles!(sums.len(), self.shift_tiles(sums, weights, rows));
    }

    #[inline(always)]
    fn score(self, sums: &[Block], weights: &[Block], rows: Rows, gains: &[Block]) -> i32 {
        in_tiles!(sums.len(), self.score_tiles(sums, weights, rows, gains))
    }

    #[inline(always)]
    fn layer(
        self,
        sums: &mut [Block],
        start: &[Block],
        weights: &[Block],
        (inputs, gates): Inputs,
        active: &mut Active,
    ) {
        let lanes = self.0;
        let mut awake = 0;
        let vectors = inputs.chunks(L::BLOCKS).zip(active.values.chunks_mut(L::BLOCKS));
        for (at, (blocks, values)) in (0..).step_by(L::BLOCKS).zip(vectors) {
            let mut input = lanes.load(blocks);
            if let Some(gates) = gates {
                let gate = lanes.activate(lanes.load(&gates[at..][..blocks.len()])).0;
                input = lanes.mul_add(lanes.splat(0), lanes.activate(input).0, gate);
            }
            let (activated, bits) = lanes.activate(input);
            lanes.store(activated, values);
            awake = active.units.append::<L>(awake, at, bits);
        }
        in_tiles!(sums.len(), self.layer_tiles(sums, start, weights, awake, active));
    }

    #[inline(always)]
    fn exchange(self, sums: &mut [Block], weights: &[Block], [old, new]: [&[Block]; 2], active: &mut Active) {
        let lanes = self.0;
        let mut changed = 0;
        let (olds, news) = active.values.split_at_mut(old.len());
        let inputs = old.chunks(L::BLOCKS).zip(new.chunks(L::BLOCKS));
        let values = olds.chunks_mut(L::BLOCKS).zip(news[..old.len()].chunks_mut(L::BLOCKS));
        for (at, ((old, new), values)) in (0..).step_by(L::BLOCKS).zip(inputs.zip(values)) {
            let (old, new) = (lanes.activate(lanes.load(old)).0, lanes.activate(lanes.load(new)).0);
            lanes.store(old, values.0);
            lanes.store(new, values.1);
            let bits = lanes.activate(lanes.wrapping_sub(old, new)).1
                | lanes.activate(lanes.wrapping_sub(new, old)).1;
            changed = active.units.append::<L>(changed, at, bits);
        }
        in_tiles!(sums.len(), self.exchange_tiles(sums, weights, (old.len() * LANES, changed), active));
    }
}

impl<L: Lanes> Ops<L> {
    /// Where a vector holds two blocks, only the first half of the array is used.
    #[inline(always)]
    fn load_tile<const N: usize>(self, blocks: &[Block; N]) -> [L::Vector; N] {
        let mut vectors = [self.0.splat(0); N];
        for (vector, blocks) in vectors.iter_mut().zip(blocks.chunks(L::BLOCKS)) {
            *vector = self.0.load(blocks);
        }
        vectors
    }

    #[inline(always)]
    fn store_tile<const N: usize>(self, tile: &mut [Block; N], vectors: [L::Vector; N]) {
        for (blocks, &vector) in tile.chunks_mut(L::BLOCKS).zip(&vectors) {
            self.0.store(vector, blocks);
        }
    }

    /// One tile of sums after the shift. A row's part of that tile is at every `stride` in `weights`.
    #[inline(always)]
    fn shifted<const N: usize>(
        self,
        tile: &[Block; N],
        (weights, stride): (&[[Block; N]], usize),
        rows: Rows,
    ) -> [L::Vector; N] {
        let mut sums = self.load_tile(tile);
        for &row in rows.added {
            for (sum, weight) in sums.iter_mut().zip(weights[usize::from(row) * stride].chunks(L::BLOCKS)) {
                *sum = self.0.wrapping_add(*sum, self.0.load(weight));
            }
        }
        for &row in rows.removed {
            for (sum, weight) in sums.iter_mut().zip(weights[usize::from(row) * stride].chunks(L::BLOCKS)) {
                *sum = self.0.wrapping_sub(*sum, self.0.load(weight));
            }
        }
        sums
    }

    #[inline(always)]
    fn shift_tiles<const N: usize>(self, sums: &mut [Block], weights: &[Block], rows: Rows) {
        let (tiles, weights) = (sums.as_chunks_mut::<N>().0, weights.as_chunks::<N>().0);
        let stride = tiles.len();
        for (column, tile) in tiles.iter_mut().enumerate() {
            let sums = self.shifted(tile, (&weights[column..], stride), rows);
            self.store_tile(tile, sums);
        }
    }

    #[inline(always)]
    fn score_tiles<const N: usize>(
        self,
        sums: &[Block],
        weights: &[Block],
        rows: Rows,
        gains: &[Block],
    ) -> i32 {
        let (tiles, weights) = (sums.as_chunks::<N>().0, weights.as_chunks::<N>().0);
        // Even and odd blocks are summed apart, as a vector of two blocks does, so that all saturate alike.
        let mut scores = [self.0.splat(0); 2];
        for (column, (tile, gains)) in tiles.iter().zip(gains.as_chunks::<N>().0).enumerate() {
            let sums = self.shifted(tile, (&weights[column..], tiles.len()), rows);
            for (at, (&sum, gain)) in sums.iter().zip(gains.chunks(L::BLOCKS)).enumerate() {
                let score = &mut scores[at * L::BLOCKS % 2];
                *score = self.0.mul_add(*score, self.0.clamp(sum), self.0.load(gain));
            }
        }
        self.0.total(scores[0]) + self.0.total(scores[1])
    }

    #[inline(always)]
    fn layer_tiles<const N: usize>(
        self,
        sums: &mut [Block],
        start: &[Block],
        weights: &[Block],
        awake: usize,
        active: &Active,
    ) {
        let tiles = sums.as_chunks_mut::<N>().0;
        let stride = tiles.len();
        for (column, (tile, start)) in tiles.iter_mut().zip(start.as_chunks::<N>().0).enumerate() {
            let weights = &weights.as_chunks::<N>().0[column..];
            let mut sums = self.load_tile(start);
            for unit in active.units.first(awake) {
                let input = self.0.splat(active.value(unit));
                for (sum, weight) in sums.iter_mut().zip(weights[unit * stride].chunks(L::BLOCKS)) {
                    *sum = self.0.mul_add(*sum, input, self.0.load(weight));
                }
            }
            self.store_tile(tile, sums);
        }
    }

    /// `active` holds the old values of all the `inputs`, then the new, and lists those that have `changed`.
    #[inline(always)]
    fn exchange_tiles<const N: usize>(
        self,
        sums: &mut [Block],
        weights: &[Block],
        (inputs, changed): (usize, usize),
        active: &Active,
    ) {
        let (lanes, tiles) = (self.0, sums.as_chunks_mut::<N>().0);
        let (zero, stride) = (lanes.splat(0), tiles.len());
        for (column, tile) in tiles.iter_mut().enumerate() {
            let weights = &weights.as_chunks::<N>().0[column..];
            let mut sums = self.load_tile(tile);
            for unit in active.units.first(changed) {
                let (old, new) = (lanes.splat(active.value(unit)), lanes.splat(active.value(inputs + unit)));
                for (sum, weight) in sums.iter_mut().zip(weights[unit * stride].chunks(L::BLOCKS)) {
                    let weight = lanes.load(weight);
                    let gain = lanes
                        .wrapping_sub(lanes.mul_add(zero, new, weight), lanes.mul_add(zero, old, weight));
                    *sum = lanes.wrapping_add(*sum, gain);
                }
            }
            self.store_tile(tile, sums);
        }
    }
}
