//! What a player's games show, taken together. `docs/practice.md` has the method and the figures.

mod games;
pub mod level;
mod summary;

pub use games::{GameList, OwnGame};
pub use level::Estimate;
pub use summary::{GameSummary, Phase, Report, Slip, commonest_first};
