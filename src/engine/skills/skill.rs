//! The ladder of opponents.

use std::fmt;

/// Each discriminant is four times the skill's number, which makes every rung a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Skill {
    Newcomer = 4,
    Learner,
    Lookout,
    Improver,
    Regular,
    Tactician,
    Planner,
    Veteran,
    Expert,
    Perfect = 16,
}

impl Skill {
    /// Weakest first.
    pub(crate) const ALL: [Self; 10] = [
        Self::Newcomer,
        Self::Learner,
        Self::Lookout,
        Self::Improver,
        Self::Regular,
        Self::Tactician,
        Self::Planner,
        Self::Veteran,
        Self::Expert,
        Self::Perfect,
    ];

    /// Four times the skill's number.
    pub(crate) const fn quarters(self) -> u8 {
        self as u8
    }

    /// Whether a reply takes so little work that it need never wait for a worker.
    pub(crate) fn is_cheap(self) -> bool {
        self <= Self::Regular
    }
}

/// `1`, `1.25`, `1.5` and so on.
impl fmt::Display for Skill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (f32::from(self.quarters()) / 4.0).fmt(out)
    }
}
