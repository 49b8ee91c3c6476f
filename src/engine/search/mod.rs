//! Looking ahead: alpha-beta for the best move, and full-width searches for the length of a win.

mod alpha_beta;
mod settings;
mod short_win;
mod solved;
mod table;
mod win_length;

pub(super) use alpha_beta::Search;
pub(super) use settings::SearchSettings;
pub(super) use short_win::ShortWinSearch;
pub(super) use solved::SolvedScores;
pub(super) use win_length::{WinLengthSearch, first_impression};
