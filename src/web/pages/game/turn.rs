//! One call, as in 1999: the game and a move come in, and the computer replies.

use crate::game::Turn;
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, ParsedGame, Problem, RequestContext, RequestNotice,
};

pub(super) struct PlayRequest {
    pub(super) parsed: ParsedGame,
    pub(super) input: MoveInput,
    pub(super) wants_hint: bool,
    /// The first half of a hint, with no move.
    pub(super) wants_nudge: bool,
    /// A program that sends no `history`, not even an empty one, gets none back.
    pub(super) wants_history: bool,
}

impl FromFields for PlayRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let parsed = fields.game_to_play()?;
        let input = fields.move_input()?.on(&parsed.game);
        Ok(Self {
            input: if parsed.is_opening_call { MoveInput::default() } else { input },
            parsed,
            wants_hint: fields.is_on("hint"),
            wants_nudge: fields.is_on("nudge") && !fields.is_on("hint"),
            wants_history: fields.names("history"),
        })
    }
}

impl From<ParsedGame> for PlayRequest {
    fn from(parsed: ParsedGame) -> Self {
        Self {
            parsed,
            input: MoveInput::default(),
            wants_hint: false,
            wants_nudge: false,
            wants_history: true,
        }
    }
}

impl PlayRequest {
    /// The turn, and what the player should be told of it.
    pub(super) async fn play(
        &self,
        context: &RequestContext,
    ) -> Result<(Turn, Vec<RequestNotice>), Problem> {
        let turn = Turn::by_person(self.parsed.game.clone(), self.input.proposal.clone());
        let skill = turn.game.snapshot().skill;
        let mut turn = if turn.awaits_reply() && !skill.is_cheap() {
            context.run_on_pool(Priority::Move, |engine| turn.with_reply(engine)).await?
        } else {
            context.run_here(|engine| turn.with_reply(engine))
        };
        let mut notices = self.parsed.notices.clone();
        if turn.changed_position() {
            // An offer outlasts the move of the one who makes it. The other's move declines it.
            let was_offered = self.parsed.game.is_draw_proposed();
            let stands = was_offered && notices.contains(&RequestNotice::Offering);
            let is_declined =
                !stands && (was_offered || notices.contains(&RequestNotice::Declining));
            turn.game = turn.game.proposing_draw(stands);
            notices.retain(|&it| it == RequestNotice::HistoryDropped);
            notices.extend(is_declined.then_some(RequestNotice::Declined));
        }
        notices.extend(turn.reply.filter(|it| it.skill != skill).map(|_| RequestNotice::StandIn));
        Ok((turn, notices))
    }
}
