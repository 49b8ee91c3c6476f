//! Bagh Chal, Nepal's game of four tigers against twenty goats: its rules, its notations, ten
//! opponents, and the exact value of every position.
//!
//! ```
//! use baghchal::{Engine, Position, Side, Value};
//!
//! let position: Position = "TGGGT/GGXGG/GXGXG/GGXGG/TGXGT g c0".parse()?;
//! let moves: Vec<String> = position.moves().iter().map(|it| it.to_string()).collect();
//! assert_eq!(moves, ["c2", "b3", "d3", "c4", "c5"]);
//!
//! // A goat on c5 traps all four tigers.
//! assert_eq!(position.play("c5".parse()?)?.winner(), Some(Side::Goat));
//! assert_eq!(Engine::default().value(position), Some(Value::Win(Side::Goat)));
//! # Ok::<(), baghchal::Error>(())
//! ```
//!
//! A search proves a win as short as this one. For the value of any position, give
//! [`Engine::open`] a solution file.
//!
//! Depend on the crate with `default-features = false`, which leaves out the web server.
//! Only what these pages show is promised. The hidden modules serve the site, and change with it.

mod api;
#[doc(hidden)]
pub mod cancel;
#[doc(hidden)]
pub mod cpu;
#[doc(hidden)]
pub mod engine;
#[cfg(test)]
mod fixtures;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod study;

pub use api::{Engine, Error, Game, Move, Position};
#[doc(inline)]
pub use rules::{Rules, Side, Value};
