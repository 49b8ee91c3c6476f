//! A file for each page.

pub(super) mod analysis;
pub(super) mod api;
pub(super) mod edit;
pub(super) mod export;
pub(super) mod import;
pub(super) mod new_game;
pub(super) mod picture;
pub(super) mod play;
pub(super) mod puzzle;
pub(super) mod review;
mod review_step;
pub(super) mod rules;
