//! Why a text cannot be imported, in words.

use crate::notation::import::{
    BadMove, BadPosition, ImportError, ImportFault, Inference, PositionField,
};
use crate::web::i18n::{Sentence, reasons, say};
use crate::web::view::{inference_notice, narration};

pub(super) fn explain(error: &ImportError) -> Vec<Sentence> {
    let text = error.place.as_ref().map_or("", |place| &place.culprit);
    let only_sentence = match error.fault {
        ImportFault::NothingFound => say!("import-nothing"),
        ImportFault::MoreThanOne => say!("import-more-than-one", text = text),
        ImportFault::BeginningMissing { number } => say!("import-no-beginning", round = number),
        ImportFault::MoveMissing { number, side } => {
            say!("import-move-missing", number = number, side = side, text = text)
        }
        ImportFault::Misnumbered { expected } => {
            say!("import-misnumbered", number = expected, text = text)
        }
        ImportFault::AmbiguousNumbering => say!("import-either-numbering"),
        ImportFault::Unclosed => say!("import-unclosed", text = text),
        ImportFault::UnknownValue { choices } => {
            say!("import-unknown-value", text = text, choices = choices.join(", "))
        }
        ImportFault::TwoResults => say!("import-two-results", text = text),
        ImportFault::TwoLinks => say!("import-two-links"),
        ImportFault::LinkCut => say!("import-link-history"),
        ImportFault::Field(name) => say!("import-bad-field", field = name),
        ImportFault::BoardAlone => say!("import-board-alone"),
        ImportFault::Position(fault) => {
            return vec![say!("import-bad-position"), explain_position(fault)];
        }
        ImportFault::Move { round, side, cause, numbering } => {
            let cause = match cause {
                BadMove::Unreadable => say!("illegal-unreadable", text = text),
                BadMove::Unfinished => say!("import-unfinished"),
                BadMove::OutOfTurn => narration::to_move(side),
                BadMove::Repeats => say!("import-repeats"),
                BadMove::Illegal(fault) => reasons::illegal(fault),
            };
            let numbering = numbering.map(Inference::Numbering).map(inference_notice);
            let which = say!("import-bad-move", round = round, side = side, text = text);
            return [which, cause].into_iter().chain(numbering).collect();
        }
    };
    vec![only_sentence]
}

fn explain_position(fault: BadPosition) -> Sentence {
    match fault {
        BadPosition::RowCount { rows } => say!("import-row-count", rows = rows),
        BadPosition::RowLength { row, points } => {
            say!("import-row-length", row = row, points = points)
        }
        BadPosition::PointCount { points } => say!("import-point-count", points = points),
        BadPosition::Character(found) => {
            say!("import-character", text = found.to_string().as_str())
        }
        BadPosition::WhichTigers => say!("import-which-tigers"),
        BadPosition::Missing(PositionField::Turn) => say!("import-missing-turn"),
        BadPosition::Missing(PositionField::GoatMoves) => say!("import-missing-goat-moves"),
        BadPosition::Missing(PositionField::Taken) => say!("import-missing-taken"),
        BadPosition::TooFewGoatMoves { goat_moves, on_board } => {
            say!("import-few-goat-moves", moves = goat_moves, goats = on_board)
        }
        BadPosition::GoatsDoNotAddUp { in_hand, on_board, taken } => {
            say!("import-goat-sum", hand = in_hand, goats = on_board, taken = taken)
        }
        BadPosition::Impossible(fault) => reasons::impossible(fault),
    }
}
