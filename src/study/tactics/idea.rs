//! The ideas that the coach explains moves by, and that lessons and puzzles are sorted by.

use crate::notation::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// A goat beside a tiger needs something behind it.
    LooseGoat,
    /// A tiger attacks one goat, which must be saved in time.
    Threat,
    /// Two goats are attacked at once.
    Fork,
    /// Nothing is attacked, but every move that the goats have loses one of them.
    NoSafeMove,
    /// A goat is given up for something better.
    Sacrifice,
    /// A tiger is shut in, or gets out.
    Pocket,
    /// Empty points that no tiger can reach, where the goats have spare moves.
    SealedSpace,
    /// The tigers' moves dwindle, or grow.
    Room,
    /// The last tigers are trapped.
    Trap,
    /// Whoever holds the nine inner points during the last drops.
    Centre,
    /// Where the points that stay empty will be.
    LastHole,
}

impl Keyword for Idea {
    const WORDS: &[(&str, Self)] = &[
        ("loose-goat", Self::LooseGoat),
        ("threat", Self::Threat),
        ("fork", Self::Fork),
        ("no-safe-move", Self::NoSafeMove),
        ("sacrifice", Self::Sacrifice),
        ("pocket", Self::Pocket),
        ("sealed-space", Self::SealedSpace),
        ("room", Self::Room),
        ("trap", Self::Trap),
        ("centre", Self::Centre),
        ("last-hole", Self::LastHole),
    ];
}
