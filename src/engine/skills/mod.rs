//! The opponents, and how each chooses its move.

mod newcomer;
pub(super) mod perfect;
mod reply;
mod rungs;
mod skill;

pub use reply::Reply;
pub(super) use reply::reply;
pub use skill::Skill;
