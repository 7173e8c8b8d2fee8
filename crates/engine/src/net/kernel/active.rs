//! One layer's activations, with a list of the units that are awake.
//!
//! The list is made without a branch, and read in one loop. A loop over each mask's bits would end where the
//! processor cannot foresee, and stall the reading of rows that are far out in its cache.

use super::{Block, LANES, Lanes, MAX_INPUTS};

/// For each byte, the places of its set bits.
const PLACES: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut bits, mut found) = (byte, 0);
        while bits != 0 {
            table[byte][found] = bits.trailing_zeros() as u16;
            (bits, found) = (bits & (bits - 1), found + 1);
        }
        byte += 1;
    }
    table
};

/// Room for one layer's activations.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Active {
    pub(super) values: [Block; MAX_INPUTS / LANES],
    pub(super) units: Units,
}

impl Default for Active {
    fn default() -> Active {
        Active { values: [Block::default(); _], units: Units([0; _]) }
    }
}

impl Active {
    #[inline(always)]
    pub(super) fn value(&self, unit: usize) -> i16 {
        self.values[unit % MAX_INPUTS / LANES].0[unit % LANES]
    }
}

/// Room for a list of units. Its user keeps the length, which then stays in a register.
#[derive(Clone, Debug)]
pub(super) struct Units([u16; MAX_INPUTS + 8]);

impl Units {
    /// To a list of this `length`, adds those units of the vector at `block` that have a bit in `bits`.
    /// Returns the new length.
    #[inline(always)]
    pub fn append<L: Lanes>(&mut self, mut length: usize, block: usize, bits: u32) -> usize {
        for (at, &byte) in bits.to_le_bytes()[..L::BLOCKS * LANES / 8].iter().enumerate() {
            let mut units = [(block * LANES + 8 * at) as u16; 8];
            for (unit, place) in units.iter_mut().zip(PLACES[usize::from(byte)]) {
                *unit += place;
            }
            self.0[length % MAX_INPUTS..][..8].copy_from_slice(&units);
            length += byte.count_ones() as usize;
        }
        length
    }

    #[inline(always)]
    pub fn first(&self, length: usize) -> impl Iterator<Item = usize> {
        self.0[..length].iter().map(|&unit| usize::from(unit) % MAX_INPUTS)
    }
}
