//! WebAssembly built with `simd128`.
#![allow(unsafe_code)]

use std::arch::wasm32::*;

use super::{Block, CEILING, Lanes};

#[derive(Clone, Copy)]
pub struct Wasm;

type Vector = [v128; 2];

impl Lanes for Wasm {
    type Vector = Vector;

    #[inline(always)]
    fn load(self, blocks: &[Block]) -> Vector {
        // SAFETY: both are 32 bytes in which any bits are valid.
        unsafe { std::mem::transmute(blocks[0]) }
    }

    #[inline(always)]
    fn store(self, vector: Vector, blocks: &mut [Block]) {
        // SAFETY: both are 32 bytes in which any bits are valid.
        blocks[0] = unsafe { std::mem::transmute::<Vector, Block>(vector) };
    }

    #[inline(always)]
    fn splat(self, value: i16) -> Vector {
        [i16x8_splat(value); 2]
    }

    #[inline(always)]
    fn wrapping_add(self, a: Vector, b: Vector) -> Vector {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn wrapping_sub(self, a: Vector, b: Vector) -> Vector {
        [i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])]
    }

    #[inline(always)]
    fn mul_add(self, sum: Vector, input: Vector, weight: Vector) -> Vector {
        let half = |i: usize| i16x8_add_sat(sum[i], i16x8_q15mulr_sat(input[i], weight[i]));
        [half(0), half(1)]
    }

    #[inline(always)]
    fn clamp(self, sums: Vector) -> Vector {
        sums.map(|sum| i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(CEILING)))
    }

    #[inline(always)]
    fn activate(self, sums: Vector) -> (Vector, u32) {
        let zero = i16x8_splat(0);
        let positive = i8x16_narrow_i16x8(i16x8_gt(sums[0], zero), i16x8_gt(sums[1], zero));
        (self.clamp(sums).map(|sum| i16x8_shl(sum, 2)), i8x16_bitmask(positive).into())
    }

    #[inline(always)]
    fn total(self, vector: Vector) -> i32 {
        let four = i32x4_add(i32x4_extadd_pairwise_i16x8(vector[0]), i32x4_extadd_pairwise_i16x8(vector[1]));
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }
}
