//! Where a review step stands in the lines of its mark: the board in view, and what to say of it.

use super::request::step;
use crate::game::Game;
use crate::rules::{Move, Round};
use crate::study::coach::{Judgement, Reason, Variations};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{BadField, Fields, FromFields};
use crate::web::view::{BoardView, Mark, Numbering, coaching, narration};

/// Which line is on the board, and how many of its moves have been played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PlaceInLine {
    pub(super) is_better: bool,
    pub(super) plies: usize,
}

impl PlaceInLine {
    pub(super) fn field(self) -> &'static str {
        if self.is_better { "better" } else { "step" }
    }
}

impl FromFields for PlaceInLine {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let (played, better) = (step(fields, "step")?, step(fields, "better")?);
        Ok(Self { is_better: better.is_some(), plies: better.or(played).unwrap_or(0) })
    }
}

pub(super) struct Step {
    /// `None` after the last move.
    pub(super) judgement: Option<Judgement>,
    /// `None` for a move with no mark.
    pub(super) lines: Option<Variations>,
    pub(super) place: PlaceInLine,
    /// That of the move judged.
    pub(super) round: Round,
    /// The game as far as the board in view.
    pub(super) shown: Game,
}

impl Step {
    pub(super) fn new(
        game: &Game,
        ply: usize,
        judgement: Option<Judgement>,
        lines: Option<Variations>,
        asked: PlaceInLine,
    ) -> Self {
        let line = lines.as_ref().map_or(&[][..], |it| line(it, asked.is_better));
        let plies = asked.plies.min(line.len());
        let place = PlaceInLine { is_better: asked.is_better && plies > 0, plies };
        let mut shown = game.rewound(ply);
        line[..plies].iter().for_each(|&made| shown.push(made));
        Self { judgement, lines, place, round: game.round_at(ply), shown }
    }

    /// The line that makes the point comes first, a move at a time, and then the other.
    pub(super) fn onward(&self) -> Option<(Sentence, PlaceInLine)> {
        let (lines, PlaceInLine { is_better, plies }) = (self.lines.as_ref()?, self.place);
        let into = |is_better| PlaceInLine {
            is_better,
            plies: if self.is_deep() { line(lines, is_better).len() } else { 1 },
        };
        Some(match plies {
            0 => (say!("review-show-why"), into(lines.better_tells)),
            _ if plies < line(lines, is_better).len() => {
                (say!("review-line-next"), PlaceInLine { is_better, plies: plies + 1 })
            }
            _ if is_better != lines.better_tells => {
                (say!("review-line-back"), PlaceInLine::default())
            }
            _ if is_better => (say!("review-show-played"), into(false)),
            _ => (say!("review-show-better"), into(true)),
        })
    }

    /// The board, and words that fit it.
    pub(super) fn scene(&self) -> (BoardView, Vec<Sentence>) {
        let position = self.shown.position();
        let board = BoardView::still(position).marking(position.threatened_goats(), Mark::Danger);
        let Some(judgement) = &self.judgement else { return (board, Vec::new()) };
        let (played, PlaceInLine { is_better, plies }) = (judgement.played.made, self.place);
        let Some(lines) = &self.lines else {
            let mut words = vec![narration::coming(played, position.turn())];
            words.extend(coaching::unmarked(judgement, self.round, None));
            return (board.pointing(played, Mark::Played), words);
        };
        if plies == 0 {
            let board =
                board.pointing(lines.better[0], Mark::Advised).pointing(played, Mark::Faulty);
            let mut words = coaching::reason(judgement, self.round, true);
            words.extend(self.rest(lines, judgement).or_else(|| self.difference(lines, judgement)));
            return (board, words);
        }
        let board = board.after(&self.shown, self.shown.moves().len() - 1, false);
        let name = if is_better { say!("review-in-better") } else { say!("review-in-line") };
        let (board, news) = match (line(lines, is_better).get(plies), judgement.reason()) {
            (Some(&next), _) => {
                (board.pointing(next, Mark::Played), narration::coming(next, position.turn()))
            }
            _ if self.shown.end().is_some() => (board, narration::game_state(&self.shown)),
            _ if is_better != lines.better_tells => (board, say!("review-line-ends")),
            (None, Some(Reason::Proof(proof))) => coaching::reached(proof, board),
            _ => (board, self.difference(lines, judgement).unwrap_or(say!("review-line-ends"))),
        };
        (board, vec![name, news])
    }

    /// What tells the ends of a deep mark's two lines apart.
    fn difference(&self, lines: &Variations, judgement: &Judgement) -> Option<Sentence> {
        let (side, count) = lines.gainer(judgement).filter(|_| self.is_deep())?;
        let round = self.round.after(judgement.mover(), line(lines, lines.better_tells).len() - 1);
        let name = if lines.better_tells { "better" } else { "played" };
        Some(say!("review-difference", line = name, round = round, side = side, count = count))
    }

    /// Where a deep mark's better line leads, if the goats find rest in it.
    fn rest(&self, lines: &Variations, judgement: &Judgement) -> Option<Sentence> {
        let (ply, count) = lines.shuffle(judgement.position()).filter(|_| self.is_deep())?;
        let made = Numbering::new(self.round, judgement.mover()).name(ply, lines.better[ply]);
        Some(say!("review-settles", made = made, count = count))
    }

    fn is_deep(&self) -> bool {
        self.judgement.as_ref().and_then(Judgement::reason) == Some(&Reason::Deep)
    }
}

fn line(lines: &Variations, is_better: bool) -> &[Move] {
    if is_better { &lines.better } else { &lines.played }
}
