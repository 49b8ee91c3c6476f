//! Draws the puzzles, lessons and drills from games, and measures what the course teaches.

mod boards;
mod daily;
mod drills;
mod games;
mod openings;
mod pupil;
mod recipes;
mod rules_of_thumb;

pub(crate) use boards::{draw_lessons, draw_themes};
pub(crate) use daily::draw_daily;
pub(crate) use drills::draw_drills;
pub(crate) use openings::draw_openings;
pub(crate) use pupil::pupil_score;
pub(crate) use rules_of_thumb::measure_rules;
