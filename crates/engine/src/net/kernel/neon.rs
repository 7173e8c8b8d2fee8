//! 64-bit Arm. Every such processor that runs Linux, Android, iOS, macOS or Windows has NEON.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::{Block, CEILING, Lanes};

#[derive(Clone, Copy)]
pub struct Neon;

type Vector = [int16x8_t; 2];

impl Lanes for Neon {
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
        // SAFETY: the target has NEON.
        [unsafe { vdupq_n_s16(value) }; 2]
    }

    #[inline(always)]
    fn wrapping_add(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: the target has NEON.
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn wrapping_sub(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: the target has NEON.
        unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn mul_add(self, sum: Vector, input: Vector, weight: Vector) -> Vector {
        // SAFETY: the target has NEON.
        let half = |i: usize| unsafe { vqaddq_s16(sum[i], vqrdmulhq_s16(input[i], weight[i])) };
        [half(0), half(1)]
    }

    #[inline(always)]
    fn clamp(self, sums: Vector) -> Vector {
        // SAFETY: the target has NEON.
        sums.map(|sum| unsafe { vminq_s16(vmaxq_s16(sum, vdupq_n_s16(0)), vdupq_n_s16(CEILING)) })
    }

    #[inline(always)]
    fn activate(self, sums: Vector) -> (Vector, u32) {
        const BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: the target has NEON, and `BITS` holds the eight values that are loaded.
        let [low, high] = self.clamp(sums).map(|sum| unsafe {
            (vshlq_n_s16::<2>(sum), vaddvq_u16(vandq_u16(vcgtzq_s16(sum), vld1q_u16(BITS.as_ptr()))))
        });
        ([low.0, high.0], (low.1 | high.1 << 8).into())
    }

    #[inline(always)]
    fn total(self, vector: Vector) -> i32 {
        // SAFETY: the target has NEON.
        unsafe { vaddvq_s32(vpadalq_s16(vpaddlq_s16(vector[0]), vector[1])) }
    }
}
