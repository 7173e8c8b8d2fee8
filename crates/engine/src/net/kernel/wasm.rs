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
    fn load(self, block: &Block) -> Vector {
        // SAFETY: both are 32 bytes in which any bits are valid.
        unsafe { std::mem::transmute(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Vector) -> Block {
        // SAFETY: both are 32 bytes in which any bits are valid.
        unsafe { std::mem::transmute(vector) }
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
    fn activate(self, sums: Vector) -> (Vector, u16) {
        let zero = i16x8_splat(0);
        let positive = i8x16_narrow_i16x8(i16x8_gt(sums[0], zero), i16x8_gt(sums[1], zero));
        let activated = sums.map(|sum| i16x8_shl(i16x8_min(i16x8_max(sum, zero), i16x8_splat(CEILING)), 2));
        (activated, i8x16_bitmask(positive))
    }
}
