//! How much work the judge gives a move. Late moves get less, so that the longest review stays cheap.

/// The search that a move gets where the solution cannot value it.
pub const GLANCE_NODES: u32 = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    pub(super) glance: u32,
    /// The nodes for a second search, if the move seems at fault.
    pub(super) look: Option<u32>,
    /// The positions that the search for one aim may visit.
    pub(super) proof: u32,
}

impl Effort {
    pub(super) const FULL: Self = Self { glance: GLANCE_NODES, look: Some(48_000), proof: 60_000 };

    /// It goes by the ply alone, so that a review and its steps agree.
    pub(super) fn at(ply: usize) -> Self {
        match ply {
            ..64 => Self::FULL,
            64..128 => Self { glance: 5_000, look: None, proof: 20_000 },
            _ => Self { glance: 1_500, look: None, proof: 1_500 },
        }
    }
}
