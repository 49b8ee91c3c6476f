//! View models that several pages share.

mod board;
mod cell;
mod choice;
pub(super) mod coaching;
pub(super) mod geometry;
mod inferences;
mod layout;
mod link;
mod move_list;
pub(super) mod narration;
mod numbering;
pub(super) mod openings;
mod query_fields;
mod rematch;
mod render;
mod turn;
pub(super) mod verdict;

pub(super) use board::BoardView;
pub(super) use cell::Mark;
pub(super) use choice::{RadioGroup, opponent_about, opponent_name, skill_name};
pub(super) use inferences::inference_notice;
pub(super) use layout::{Layout, PREVIEW_SIZE};
pub(super) use link::Link;
pub(super) use move_list::{MoveListView, written_move, written_moves};
pub(super) use numbering::Numbering;
pub(super) use query_fields::QueryFields;
pub(super) use rematch::rematch;
pub(super) use render::{render, render_json};
pub(super) use turn::{TurnView, history_notice};
