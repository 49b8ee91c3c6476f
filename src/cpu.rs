//! What a hot loop asks of the processor: its widest instructions, and memory ahead of time.

/// Whatever `work` inlines is compiled once for each instruction set.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
pub(crate) fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[target_feature(
            enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl,avx512vpopcntdq"
        )]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            if has!("avx512f") && has!("avx512bw") && has!("avx512vl") && has!("avx512vpopcntdq") {
                // SAFETY: the processor has every feature that the function enables.
                return unsafe { with_avx512(work) };
            }
            // SAFETY: likewise.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Starts to bring `word` into the cache.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[expect(unsafe_code)]
pub(crate) fn prefetch(word: &u64) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(word).cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(crate) fn prefetch(word: &u64) {
    std::hint::black_box(*word);
}
