use crate::notation::import::{BadMove, ImportError, ImportFault};

/// Why a text cannot be read, a move cannot be played, or a solution file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) String);

impl Error {
    pub(super) fn of(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }

    pub(super) fn of_text(error: ImportError) -> Self {
        let cause = match error.fault {
            ImportFault::NothingFound => "no move, position or link",
            ImportFault::BoardAlone => "a board without the goats taken and the side to move",
            ImportFault::MoreThanOne | ImportFault::TwoLinks => "a second game or position",
            ImportFault::Position(_) => "a malformed or impossible position",
            ImportFault::Move { cause: BadMove::Unreadable | BadMove::Unfinished, .. } => {
                "an unreadable move"
            }
            ImportFault::Move { .. } => "an illegal move",
            ImportFault::LinkCut => "a damaged link",
            ImportFault::Field(name) => return Self(format!("a missing or bad field `{name}`")),
            _ => "an unclear move list",
        };
        let place = error.place.map(|it| format!(" at `{}` on line {}", it.culprit, it.line));
        Self(cause.to_owned() + &place.unwrap_or_default())
    }
}
