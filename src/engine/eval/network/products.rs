//! A matrix of weights times a vector of inputs, which is most of a search's time.
//!
//! No sum can overflow. They are written as wrapping so that debug builds can vectorise them too.

/// One output's weights, little-endian.
type WeightRow<const IN: usize> = [[u8; 2]; IN];

#[inline(always)]
#[cfg_attr(all(target_arch = "x86_64", not(feature = "portable")), expect(unsafe_code))]
pub fn multiply<const IN: usize, const OUT: usize>(
    rows: &[WeightRow<IN>],
    inputs: &[i16; IN],
) -> [i32; OUT] {
    #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(rows, inputs) };
    }
    plainly(rows, inputs)
}

#[inline(always)]
fn plainly<const IN: usize, const OUT: usize>(
    rows: &[WeightRow<IN>],
    inputs: &[i16; IN],
) -> [i32; OUT] {
    let mut sums = [0_i32; OUT];
    for (sum, row) in sums.iter_mut().zip(rows) {
        for lane in 0..IN {
            let weight = i32::from(i16::from_le_bytes(row[lane]));
            *sum = sum.wrapping_add(weight.wrapping_mul(inputs[lane].into()));
        }
    }
    sums
}

/// The compiler's own AVX2 fills half of each register, and adds up one row's lanes at a time.
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[target_feature(enable = "avx2")]
#[inline]
fn with_avx2<const IN: usize, const OUT: usize>(
    rows: &[WeightRow<IN>],
    inputs: &[i16; IN],
) -> [i32; OUT] {
    use bytemuck::cast;
    use std::arch::x86_64::{
        __m128i, _mm_add_epi32, _mm256_add_epi32, _mm256_hadd_epi32, _mm256_madd_epi16,
        _mm256_setzero_si256,
    };

    const { assert!(IN.is_multiple_of(16)) };
    let mut sums = [0; OUT];
    for (sums, rows) in sums.chunks_mut(4).zip(rows[..OUT].chunks(4)) {
        let mut lanes = [_mm256_setzero_si256(); 4];
        for (lanes, row) in lanes.iter_mut().zip(rows) {
            for (&weights, &inputs) in
                row.as_chunks::<16>().0.iter().zip(inputs.as_chunks::<16>().0)
            {
                *lanes = _mm256_add_epi32(*lanes, _mm256_madd_epi16(cast(weights), cast(inputs)));
            }
        }
        let pairs = [_mm256_hadd_epi32(lanes[0], lanes[1]), _mm256_hadd_epi32(lanes[2], lanes[3])];
        let [low, high]: [__m128i; 2] = cast(_mm256_hadd_epi32(pairs[0], pairs[1]));
        let four: [i32; 4] = cast(_mm_add_epi32(low, high));
        sums.copy_from_slice(&four[..sums.len()]);
    }
    sums
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::*;
    use crate::engine::eval::network::CEILING;

    #[test]
    fn this_processor_multiplies_as_the_plain_code_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let rows: [WeightRow<32>; 7] =
                array::from_fn(|_| array::from_fn(|_| random.i16(..).to_le_bytes()));
            let inputs = array::from_fn(|_| random.i16(0..=CEILING));
            assert_eq!(multiply::<32, 7>(&rows, &inputs), plainly(&rows, &inputs));
        }
    }
}
