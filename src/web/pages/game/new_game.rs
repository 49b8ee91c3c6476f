//! `/new`: a fresh game with a seed of its own.

use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::rules::{Position, Side};
use crate::web::request::{BadField, Fields, FromFields, Parsed, RequestContext};
use crate::web::view::QueryFields;

/// As goats at skill 1, unless the fields say otherwise.
pub(super) struct NewGame(pub(super) Game);

impl FromFields for NewGame {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Self::read(fields, false)
    }
}

impl NewGame {
    /// `is_coached` holds where the fields do not say.
    pub(super) fn read(fields: &Fields, is_coached: bool) -> Result<Self, BadField> {
        let defaults = Snapshot {
            player: Player::One(Side::Goat),
            skill: Skill::Newcomer,
            is_coached,
            seed: fastrand::u32(1..),
            ..Snapshot::of(Position::start(fields.rules()?))
        };
        Ok(Self(fields.choices(defaults)?.into()))
    }
}

pub(super) async fn start(
    context: RequestContext,
    Parsed(NewGame(game)): Parsed<NewGame>,
) -> Response {
    context.link("/play").to(&QueryFields::game(&game)).redirect()
}
