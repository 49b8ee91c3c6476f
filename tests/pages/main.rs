//! The pages, through the real server.

#![allow(clippy::unwrap_used)]

mod bad_input;
mod coach;
mod editor;
mod endings;
mod games;
mod journeys;
mod languages;
mod links;
mod openings;
mod pictures;
mod properties;
mod puzzles;
mod release;
mod report;
mod requests;
mod retry;
mod solved;
mod streak;
mod study;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod transfer;
mod walk;

use support::{Reply, Server};

/// Every page that takes a game's fields.
const PAGES: [&str; 9] =
    ["/play", "/rules", "/learn", "/analysis", "/review", "/edit", "/import", "/export", "/puzzle"];

const START: &str = "round=1&goatstaken=0&boardarray=1000100000000000000010001";
/// The goats have dropped on b1, where the tiger on a1 can take it.
const THREAT: &str = "goatstaken=0&boardarray=1200100000000000000010001";
/// Goats to move, and c5 traps all four tigers.
const TRAP: &str = "goatstaken=0&boardarray=1222122022202022202212021";
/// Every goat is placed, and d4c4 b2a2 c4d4 a2b2 comes back here.
const SLIDING: &str = "goatstaken=1&boardarray=2222201222222222202211122";

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in {text:?}");
}
