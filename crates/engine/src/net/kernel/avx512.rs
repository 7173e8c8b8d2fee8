//! x86-64 with AVX-512, chosen at run time. A vector holds two blocks.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Block, CEILING, Lanes, Ops, Work, avx2::Avx2};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        // VPOPCNTDQ also leaves out the first processors with AVX-512, which slow their clock for it.
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(Avx512)
    }

    #[inline]
    pub fn run<W: Work>(self, work: W) -> W::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<W: Work>(lanes: Avx512, work: W) -> W::Output {
            work.run(Ops(lanes))
        }
        // SAFETY: only `detect` makes an `Avx512`, and between it and `Avx2`'s each of these is checked.
        unsafe { enabled(self, work) }
    }
}

impl Lanes for Avx512 {
    type Vector = __m512i;

    const BLOCKS: usize = 2;

    #[inline(always)]
    fn load(self, blocks: &[Block]) -> __m512i {
        match blocks.first_chunk::<2>() {
            // SAFETY: `self` proves AVX-512, and two blocks are 64 bytes.
            Some(pair) => unsafe { _mm512_loadu_si512(pair.as_ptr().cast()) },
            // SAFETY: `self` proves AVX-512.
            None => unsafe { _mm512_zextsi256_si512(self.0.load(blocks)) },
        }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, blocks: &mut [Block]) {
        match blocks.first_chunk_mut::<2>() {
            // SAFETY: `self` proves AVX-512, and two blocks are 64 bytes in which any bits are valid.
            Some(pair) => unsafe { _mm512_storeu_si512(pair.as_mut_ptr().cast(), vector) },
            // SAFETY: `self` proves AVX-512.
            None => self.0.store(unsafe { _mm512_castsi512_si256(vector) }, blocks),
        }
    }

    #[inline(always)]
    fn splat(self, value: i16) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_set1_epi16(value) }
    }

    #[inline(always)]
    fn wrapping_add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_add_epi16(a, b) }
    }

    #[inline(always)]
    fn wrapping_sub(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn mul_add(self, sum: __m512i, input: __m512i, weight: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_adds_epi16(sum, _mm512_mulhrs_epi16(input, weight)) }
    }

    #[inline(always)]
    fn clamp(self, sums: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_min_epi16(_mm512_max_epi16(sums, self.splat(0)), self.splat(CEILING)) }
    }

    #[inline(always)]
    fn activate(self, sums: __m512i) -> (__m512i, u32) {
        // SAFETY: `self` proves AVX-512.
        unsafe { (_mm512_slli_epi16::<2>(self.clamp(sums)), _mm512_cmpgt_epi16_mask(sums, self.splat(0))) }
    }

    #[inline(always)]
    fn total(self, vector: __m512i) -> i32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_reduce_add_epi32(_mm512_madd_epi16(vector, self.splat(1))) }
    }
}
