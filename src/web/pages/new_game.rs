//! `/new`: a fresh game with a seed of its own.

use axum::Extension;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::rules::Side;
use crate::web::fields::{BadField, Fields};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::visit::Visiting;

pub(in crate::web) async fn start(Extension(visit): Visiting) -> Result<Response, Problem> {
    Ok(visit.link("/play").to(&Written::game(&chosen(&visit.fields)?)).redirect())
}

/// The game that the fields choose: as goats at skill 1 unless they say otherwise.
pub(super) fn chosen(fields: &Fields) -> Result<Game, BadField> {
    let player = fields.player()?.unwrap_or(Player::One(Side::Goat));
    let skill = fields.skill()?.unwrap_or(Skill::Newcomer);
    let seed = fields.seed()?.unwrap_or_else(|| fastrand::u32(1..));
    Ok(Snapshot::new_game(player, skill, fields.rules()?, seed).into())
}
