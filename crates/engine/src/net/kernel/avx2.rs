//! x86-64 with AVX2, chosen at run time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Block, CEILING, Lanes, Ops, Work};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    #[inline]
    pub fn run<W: Work>(self, work: W) -> W::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<W: Work>(lanes: Avx2, work: W) -> W::Output {
            work.run(Ops(lanes))
        }
        // SAFETY: only `detect` makes an `Avx2`, and it checks each of these features.
        unsafe { enabled(self, work) }
    }
}

impl Lanes for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, blocks: &[Block]) -> __m256i {
        // SAFETY: `self` proves AVX2, and a block is 32 bytes aligned to 32.
        unsafe { _mm256_load_si256(std::ptr::from_ref(&blocks[0]).cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i, blocks: &mut [Block]) {
        // SAFETY: both are 32 bytes in which any bits are valid.
        blocks[0] = unsafe { std::mem::transmute::<__m256i, Block>(vector) };
    }

    #[inline(always)]
    fn splat(self, value: i16) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi16(value) }
    }

    #[inline(always)]
    fn wrapping_add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn wrapping_sub(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn mul_add(self, sum: __m256i, input: __m256i, weight: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_adds_epi16(sum, _mm256_mulhrs_epi16(input, weight)) }
    }

    #[inline(always)]
    fn clamp(self, sums: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epi16(_mm256_max_epi16(sums, self.splat(0)), self.splat(CEILING)) }
    }

    #[inline(always)]
    fn activate(self, sums: __m256i) -> (__m256i, u32) {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let positive = _mm256_cmpgt_epi16(sums, self.splat(0));
            let bytes =
                _mm_packs_epi16(_mm256_castsi256_si128(positive), _mm256_extracti128_si256::<1>(positive));
            (_mm256_slli_epi16::<2>(self.clamp(sums)), _mm_movemask_epi8(bytes) as u32)
        }
    }

    #[inline(always)]
    fn total(self, vector: __m256i) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let eight = _mm256_madd_epi16(vector, self.splat(1));
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
