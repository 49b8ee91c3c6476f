//! A puzzle's goal and outcome as sentences.

use crate::rules::{Move, Position};
use crate::study::puzzle::{Goal, Grade, Objective, Unsound};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{narration, written_moves};

pub(super) fn unsound(fault: Unsound) -> Sentence {
    match fault {
        Unsound::WrongSide => say!("goal-wrong-side"),
        Unsound::GameOver => say!("illegal-game-over"),
        Unsound::Impossible => say!("goal-impossible"),
        Unsound::TooDeep => say!("goal-too-deep"),
    }
}

pub(super) fn task(goal: Goal) -> Sentence {
    match goal {
        Goal::Force(Objective::Trap { moves }) => say!("puzzle-trap", moves = moves),
        Goal::Force(Objective::Capture { goats, moves }) => {
            say!("puzzle-take", goats = goats, moves = moves)
        }
        Goal::Hold(_) => say!("puzzle-hold"),
    }
}

pub(super) fn terms(goal: Goal) -> Sentence {
    match goal {
        Goal::Force(_) => say!("puzzle-you-play", side = goal.side()),
        Goal::Hold(Objective::Trap { moves }) => say!("puzzle-escape", moves = moves),
        Goal::Hold(Objective::Capture { goats, moves }) => {
            say!("puzzle-protect", goats = goats, moves = moves)
        }
    }
}

pub(super) fn achievement(goal: Goal, end: Position) -> Sentence {
    match goal {
        _ if end.ending().is_some() => narration::state(end),
        Goal::Force(_) => say!("puzzle-forced"),
        Goal::Hold(_) => say!("puzzle-held"),
    }
}

pub(super) fn refuted(goal: Goal, refutation: &[Move]) -> Sentence {
    let moves = written_moves(refutation);
    match goal {
        Goal::Force(_) => say!("puzzle-slipped", moves = moves),
        Goal::Hold(objective) => say!("puzzle-punished", side = objective.side(), moves = moves),
    }
}

pub(super) fn grade_name(grade: Grade) -> Sentence {
    match grade {
        Grade::Easy => say!("grade-easy"),
        Grade::Medium => say!("grade-medium"),
        Grade::Hard => say!("grade-hard"),
    }
}

pub(super) fn difficulty(grade: Grade) -> Sentence {
    match grade {
        Grade::Easy => say!("puzzle-easy"),
        Grade::Medium => say!("puzzle-medium"),
        Grade::Hard => say!("puzzle-hard"),
    }
}
