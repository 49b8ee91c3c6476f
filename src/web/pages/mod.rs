//! A file for each page.

pub(super) mod api;
pub(super) mod new_game;
pub(super) mod play;
pub(super) mod rules;
