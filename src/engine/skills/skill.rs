//! The ladder of opponents.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Skill {
    Newcomer = 1,
    Regular,
    Expert,
    Perfect,
}

impl Skill {
    /// Weakest first.
    pub(crate) const ALL: [Self; 4] = [Self::Newcomer, Self::Regular, Self::Expert, Self::Perfect];

    pub(crate) fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.number() == number)
    }

    /// Four times the skill's number, which makes every rung a whole number.
    pub(crate) const fn quarters(self) -> u8 {
        4 * self.number()
    }

    /// Whether a reply takes so little work that it need never wait for a worker.
    pub(crate) fn is_cheap(self) -> bool {
        self <= Self::Regular
    }

    pub(crate) const fn number(self) -> u8 {
        self as u8
    }
}

/// `1`, `1.25`, `1.5` and so on.
impl fmt::Display for Skill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (f32::from(self.quarters()) / 4.0).fmt(out)
    }
}
