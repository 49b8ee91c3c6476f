//! Looking ahead: alpha-beta for the best move, and a full-width search for the length of a win.

mod alpha_beta;
mod settings;
mod table;
mod win_length;

pub(super) use alpha_beta::Search;
pub(super) use settings::SearchSettings;
pub(super) use win_length::{WinLengthSearch, first_impression};
