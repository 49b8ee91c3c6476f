//! A binary range coder: a bit that was given a high chance costs almost nothing.

use std::hint::select_unpredictable;

/// A chance is the probability of `true`, in 65,536ths, and never 0.
const CHANCE_BITS: u32 = 16;
/// Below this the range takes in four more bytes.
const NARROW: u64 = 1 << 32;

pub(super) struct Encoder {
    low: u64,
    range: u64,
    bytes: Vec<u8>,
}

impl Encoder {
    pub(super) fn new() -> Self {
        Self { low: 0, range: u64::MAX, bytes: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, bit: bool, chance: u16) {
        let split = (self.range >> CHANCE_BITS) * u64::from(chance);
        self.raise(select_unpredictable(bit, 0, split));
        self.range = select_unpredictable(bit, split, self.range - split);
        if self.range < NARROW {
            self.bytes.extend(((self.low >> 32) as u32).to_be_bytes());
            self.low <<= 32;
            self.range <<= 32;
        }
    }

    /// Ends on the roundest number in the range, since the decoder supplies trailing zeros.
    pub(super) fn finish(mut self) -> Vec<u8> {
        let gaps = (0..u64::BITS).map(|kept| self.low.wrapping_neg() & (u64::MAX >> kept));
        self.raise(gaps.into_iter().find(|&gap| gap < self.range).unwrap_or(0));
        self.bytes.extend(self.low.to_be_bytes());
        while self.bytes.pop_if(|byte| *byte == 0).is_some() {}
        self.bytes
    }

    #[inline(always)]
    fn raise(&mut self, by: u64) {
        let mut carry;
        (self.low, carry) = self.low.overflowing_add(by);
        if carry {
            for byte in self.bytes.iter_mut().rev() {
                (*byte, carry) = byte.overflowing_add(carry.into());
            }
        }
    }
}

pub(super) struct Decoder<'a> {
    code: u64,
    range: u64,
    bytes: &'a [u8],
}

impl<'a> Decoder<'a> {
    #[inline(always)]
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { code: 0, range: u64::MAX, bytes };
        decoder.refill();
        decoder.refill();
        decoder
    }

    #[inline(always)]
    pub(super) fn get(&mut self, chance: u16) -> bool {
        let split = (self.range >> CHANCE_BITS) * u64::from(chance);
        let bit = self.code < split;
        if bit {
            self.range = split;
        } else {
            self.code -= split;
            self.range -= split;
        }
        if self.range < NARROW {
            self.range <<= 32;
            self.refill();
        }
        bit
    }

    #[inline(always)]
    fn refill(&mut self) {
        for _ in 0..4 {
            self.code = self.code << 8 | u64::from(*self.bytes.split_off_first().unwrap_or(&0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bits_come_back_and_cost_little_more_than_their_surprise() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..1000 {
            let mut draw = || {
                let chance = random.choice([1, 99, 30_000, 65_000, u16::MAX]).unwrap();
                (random.u16(..) < chance || random.u8(..) == 0, chance)
            };
            let bits: Vec<_> = (0..length).map(|_| draw()).collect();
            let mut encoder = Encoder::new();
            let mut surprise = 0.0;
            for &(bit, chance) in &bits {
                encoder.put(bit, chance);
                let chance = f64::from(chance) / 65_536.0;
                surprise -= if bit { chance } else { 1.0 - chance }.log2();
            }
            let bytes = encoder.finish();
            assert!(bytes.len() as f64 <= surprise / 8.0 + 1.2);
            let mut decoder = Decoder::new(&bytes);
            assert!(bits.iter().all(|&(bit, chance)| decoder.get(chance) == bit));
        }
    }
}
