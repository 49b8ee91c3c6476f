//! One bit for each goat set of a class.

use super::classes::SLOTS;

/// The lowest slots choose a bit within a word, and the others choose the word.
pub(in crate::solution) const WORD_SLOTS: usize = 6;
pub(in crate::solution) const WORDS: usize = 1 << (SLOTS - WORD_SLOTS);

/// The next slots choose a word within a cache line.
pub(in crate::solution) const LINE_SLOTS: usize = 3;
pub(in crate::solution) const LINE: usize = 1 << LINE_SLOTS;

/// For each of the lowest slots, the bits of a word whose goat sets leave it vacant.
pub(in crate::solution) const VACANT: [u64; WORD_SLOTS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// For each number of goats in the lowest slots, the bits of a word that have just so many.
pub(in crate::solution) const WITH_GOATS: [u64; WORD_SLOTS + 1] = {
    let mut masks = [0; WORD_SLOTS + 1];
    let mut bit = 0_u32;
    while bit < u64::BITS {
        masks[bit.count_ones() as usize] |= 1 << bit;
        bit += 1;
    }
    masks
};

/// By the goats that a word's number stands for, its bits for sets of fewer than `size` goats.
pub(in crate::solution) fn smaller_than(size: u32) -> [u64; SLOTS - WORD_SLOTS + 1] {
    std::array::from_fn(|outside| {
        WITH_GOATS.iter().take((size as usize).saturating_sub(outside)).sum()
    })
}

/// With the goats in hand fixed, the size of a goat set tells how many were taken. So one plane
/// holds five layers, and its bits for sets of other sizes mean nothing.
pub(in crate::solution) struct Plane(Box<Aligned>);

#[repr(align(64))]
struct Aligned([u64; WORDS]);

impl Plane {
    pub(in crate::solution) fn empty() -> Self {
        Self(Box::new(Aligned([0; WORDS])))
    }

    #[inline(always)]
    pub(in crate::solution) fn words(&self) -> &[u64; WORDS] {
        &self.0.0
    }

    #[inline(always)]
    pub(in crate::solution) fn words_mut(&mut self) -> &mut [u64; WORDS] {
        &mut self.0.0
    }

    #[cfg(test)]
    pub(in crate::solution) fn get(&self, index: u32) -> bool {
        self.words()[index as usize / 64 % WORDS] >> (index % 64) & 1 == 1
    }

    /// Only ever turns a bit on.
    #[inline(always)]
    pub(in crate::solution) fn set(&mut self, index: u32, bit: bool) {
        self.words_mut()[index as usize / 64 % WORDS] |= u64::from(bit) << (index % 64);
    }
}
