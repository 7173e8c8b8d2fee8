//! The fallback for any processor, and the reference that the other paths are tested against.

use std::array::from_fn;

use super::{Block, CEILING, LANES, Lanes};

#[derive(Clone, Copy)]
pub struct Plain;

type Vector = [i16; LANES];

impl Lanes for Plain {
    type Vector = Vector;

    fn load(self, blocks: &[Block]) -> Vector {
        blocks[0].0
    }

    fn store(self, vector: Vector, blocks: &mut [Block]) {
        blocks[0] = Block(vector);
    }

    fn splat(self, value: i16) -> Vector {
        [value; LANES]
    }

    fn wrapping_add(self, a: Vector, b: Vector) -> Vector {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    fn wrapping_sub(self, a: Vector, b: Vector) -> Vector {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    fn mul_add(self, sum: Vector, input: Vector, weight: Vector) -> Vector {
        from_fn(|lane| {
            let product = i32::from(input[lane]) * i32::from(weight[lane]);
            sum[lane].saturating_add(((product + (1 << 14)) >> 15) as i16)
        })
    }

    fn clamp(self, sums: Vector) -> Vector {
        sums.map(|sum| sum.clamp(0, CEILING))
    }

    fn activate(self, sums: Vector) -> (Vector, u32) {
        let mask = sums.iter().rev().fold(0, |mask, &sum| mask << 1 | u32::from(sum > 0));
        (self.clamp(sums).map(|sum| sum << 2), mask)
    }

    fn total(self, vector: Vector) -> i32 {
        vector.into_iter().map(i32::from).sum()
    }
}
