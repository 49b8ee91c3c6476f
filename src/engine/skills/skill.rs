//! The ladder of opponents.

use std::fmt;

use crate::engine::PerfectPlay;

/// Each discriminant is four times the skill's number, which makes every rung a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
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

impl PerfectPlay {
    /// Who plays when `wanted` is asked for.
    pub fn stand_in(self, wanted: Skill) -> Skill {
        if self == Self::Available { wanted } else { wanted.min(Skill::Expert) }
    }
}

impl Skill {
    /// Weakest first.
    pub const ALL: [Self; 10] = [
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
    pub const fn quarters(self) -> u8 {
        self as u8
    }

    /// Whether a reply takes so little work that it need never wait for a worker.
    pub fn is_cheap(self) -> bool {
        self <= Self::Regular
    }
}

/// `1`, `1.25`, `1.5` and so on.
impl fmt::Display for Skill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (f32::from(self.quarters()) / 4.0).fmt(out)
    }
}
