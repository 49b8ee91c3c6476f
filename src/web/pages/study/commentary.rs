//! What a review shows of a game's names and notes, and what it prints.

use std::ops::Range;

use askama::filters::Safe;

use super::models::{ModelView, model_of, with_model_notes};
use crate::game::Game;
use crate::rules::Side;
use crate::study::coach::{Flaw, Judgement, Review};
use crate::web::i18n::{Sentence, say};
use crate::web::request::RequestContext;
use crate::web::view::{BoardView, Mark, Numbering, coaching};

/// Later notes are printed with no diagram, which keeps the page small.
const MOST_DIAGRAMS: usize = 18;

/// Words that are not the coach's.
pub(super) struct Note {
    /// Whose they are.
    pub(super) source: Sentence,
    pub(super) text: String,
}

/// The notes of a game: its sender's, or else a model game's.
pub(super) struct Notes {
    game: Game,
    source: Sentence,
}

impl Notes {
    pub(super) fn of(context: &RequestContext, game: &Game) -> Self {
        let source =
            if model_of(game).is_some() { say!("note-models") } else { say!("note-senders") };
        Self { game: with_model_notes(game, context.language), source }
    }

    /// The one that follows the first `ply` moves.
    fn after(&self, ply: usize) -> Option<Note> {
        Some(Note { source: self.source.clone(), text: self.game.annotations().note(ply)?.into() })
    }

    fn move_name(&self, ply: usize) -> String {
        let mover = self.game.position_at(ply).turn();
        Numbering::new(self.game.round_at(ply), mover).name(0, self.game.moves()[ply])
    }

    /// Those on the moves at these plies, each with its move's name.
    pub(super) fn on_moves(&self, plies: Range<usize>) -> Vec<(String, Option<Note>)> {
        let noted = self.steps().filter(|ply| plies.contains(ply));
        noted.map(|ply| (self.move_name(ply), self.after(ply + 1))).collect()
    }

    /// The steps that have one.
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.game.annotations().notes().filter_map(|(ply, _)| ply.checked_sub(1))
    }
}

/// For one step of a review.
pub(super) struct StepCommentary {
    pub(super) note: Option<Note>,
    /// The next step that has a note.
    pub(super) next: Option<usize>,
    pub(super) short_link: Safe<String>,
}

impl StepCommentary {
    /// A note is about the game's move, so it is left out beside a line.
    pub(super) fn new(context: &RequestContext, game: &Game, ply: usize, is_line: bool) -> Self {
        let notes = Notes::of(context, game);
        Self {
            note: notes.after(ply + 1).filter(|_| !is_line),
            next: notes.steps().find(|&it| it > ply),
            short_link: context.short_link(game, format_args!("review/{ply}")),
        }
    }
}

/// For a review's summary.
pub(super) struct Commentary {
    pub(super) model: Option<ModelView>,
    pub(super) players: Vec<(Sentence, String)>,
    pub(super) introduction: Option<Note>,
    pub(super) has_notes: bool,
    /// The key moments and the moves that have notes, in the order of the game.
    pub(super) highlights: Vec<Highlight>,
    /// Every move, for paper.
    pub(super) score: String,
    pub(super) short_link: Safe<String>,
}

/// The screen lists those with a note. Paper has them all, with the coach's words and a diagram.
pub(super) struct Highlight {
    pub(super) ply: usize,
    pub(super) name: String,
    pub(super) note: Option<Note>,
    pub(super) verdict: Vec<Sentence>,
    pub(super) board: Option<BoardView>,
}

impl Commentary {
    pub(super) fn new(
        context: &RequestContext,
        game: &Game,
        review: &Review,
        moments: &[usize],
    ) -> Self {
        let notes = Notes::of(context, game);
        let drawn =
            Vec::from_iter(moments.iter().copied().chain(notes.steps()).take(MOST_DIAGRAMS));
        let highlight = |(ply, judgement): (usize, &Judgement)| {
            let note = notes.after(ply + 1);
            if note.is_none() && !moments.contains(&ply) {
                return None;
            }
            let round = game.round_at(ply);
            let mark = judgement.flaw().map(|_| coaching::mark(judgement));
            let why = coaching::reason(judgement, round, true);
            let verdict =
                mark.into_iter().chain(why).chain(coaching::better(judgement, round, false));
            Some(Highlight {
                ply,
                name: notes.move_name(ply),
                note,
                verdict: verdict.collect(),
                board: drawn.contains(&ply).then(|| diagram(judgement)),
            })
        };
        let player =
            |side| Some((say!("side", side = side), game.annotations().name(side)?.into()));
        let names =
            Numbering::new(game.round_at(0), game.position_at(0).turn()).names(game.moves());
        let marked = names
            .into_iter()
            .zip(review.judgements.iter().map(symbol))
            .map(|(name, symbol)| name + symbol);
        Self {
            model: model_of(game).map(ModelView::of),
            players: [Side::Goat, Side::Tiger].into_iter().filter_map(player).collect(),
            introduction: notes.after(0),
            has_notes: notes.steps().next().is_some(),
            highlights: review.judgements.iter().enumerate().filter_map(highlight).collect(),
            score: Vec::from_iter(marked).join(" "),
            short_link: context.short_link(game, "review"),
        }
    }
}

/// A move's mark as annotators write it.
pub(in crate::web::pages) fn symbol(judgement: &Judgement) -> &'static str {
    match judgement.flaw() {
        Some(Flaw::Mistake) => "?",
        Some(Flaw::Inaccuracy) => "?!",
        None => "",
    }
}

fn diagram(judgement: &Judgement) -> BoardView {
    let (board, played) = (BoardView::still(judgement.position()), judgement.played.made);
    match &judgement.critique {
        Some(it) => board.pointing(it.better[0].made, Mark::Advised).pointing(played, Mark::Faulty),
        None => board.pointing(played, Mark::Played),
    }
}
