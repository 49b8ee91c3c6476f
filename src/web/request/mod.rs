//! A request, parsed once into typed values. No raw field leaves this folder.

mod annotations;
mod context;
mod course_place;
mod fields;
mod game;
mod moves;
mod parsed;
mod problem;
mod received;
mod repair;
mod report;
mod resend;
mod visit;
mod work;

pub(super) use annotations::{NAME_FIELDS, check_limits};
pub(super) use context::RequestContext;
pub(super) use course_place::CoursePlace;
pub(super) use fields::{BadField, Fields, FromFields, required};
pub(super) use game::{ParsedGame, RequestNotice};
pub(super) use moves::MoveInput;
pub(super) use parsed::Parsed;
pub(super) use problem::Problem;
pub(super) use resend::{Resend, escaped};
pub(super) use visit::{KeptGame, Visit};
