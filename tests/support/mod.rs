//! What the integration tests share: the real binary, a client, and a player.

// Each test binary uses its own part of this.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

mod client;
mod game;
mod page;
mod server;

pub use client::{Reply, get, get_with, post, send};
pub use game::{Played, play_to_the_end, play_watched};
pub use server::{BINARY, Server, baghchal, eventually};
