//! What a hot loop asks of the processor: its widest instructions, and memory ahead of time.
//!
//! The `portable` feature gives x86-64 the plain code that every other processor runs.

/// Whatever `work` inlines is compiled once for each instruction set.
#[cfg_attr(
    not(feature = "portable"),
    multiversion::multiversion(targets(
        "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+avx512f+avx512bw+avx512vl+avx512vpopcntdq",
        "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
    ))
)]
#[inline]
pub fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to bring `item` into the cache.
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[inline(always)]
#[expect(unsafe_code)]
pub(crate) fn prefetch(item: &impl Copy) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(item).cast()) }
}

#[cfg(not(all(target_arch = "x86_64", not(feature = "portable"))))]
#[inline(always)]
pub(crate) fn prefetch(item: &impl Copy) {
    std::hint::black_box(*item);
}
