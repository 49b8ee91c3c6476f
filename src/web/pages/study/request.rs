//! What the study pages read alike: a game, a place in it, and whose game it is.

use crate::game::{Game, Player, Snapshot};
use crate::notation::HISTORY_LIMIT;
use crate::web::i18n::Sentence;
use crate::web::request::{BadField, Fields, FromFields, ParsedGame, RequestContext};
use crate::web::view::verdict;

pub(super) struct StudyRequest {
    pub(super) parsed: ParsedGame,
    /// How many of the game's moves have been played on the board shown.
    pub(super) ply: Option<usize>,
}

impl FromFields for StudyRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let parsed = fields.game_or_start()?;
        let last_ply = parsed.game.moves().len() as u32;
        Ok(Self { ply: fields.number("ply", 0..=last_ply)?.filter(|_| last_ply > 0), parsed })
    }
}

/// A number of moves into a line, whose length is not known until it is worked out.
pub(super) fn step(fields: &Fields, name: &'static str) -> Result<Option<usize>, BadField> {
    fields.number(name, 0..=HISTORY_LIMIT as u32)
}

/// Who played, against whom and how. A line that was only explored takes them from the game left.
pub(super) fn choices(context: &RequestContext, game: &Game) -> Snapshot {
    let left = context.visit.game.as_ref().filter(|_| game.snapshot().player == Player::Both);
    left.map_or(game.snapshot(), |it| it.snapshot)
}

/// What the values on the page do not know.
pub(super) fn caveats(context: &RequestContext, game: &Game, is_exact: bool) -> Vec<Sentence> {
    let perfect_play = context.perfect_play(game.position().rules());
    let repeats = game.snapshot().repeats;
    Vec::from_iter((!is_exact).then(|| verdict::estimate_notice(perfect_play, repeats)))
}
