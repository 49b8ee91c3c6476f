//! The documented surface. It wraps the inner types, whose `play` trusts its move for speed.

mod engine;
mod error;
mod game;
mod position;

pub use engine::Engine;
pub use error::Error;
pub use game::Game;
pub use position::{Move, Position};
