//! A snapshot with the moves that led to it, and whatever the players have agreed since.

use super::{Player, Snapshot};
use crate::engine::Skill;
use crate::notation::{Annotations, HISTORY_LIMIT};
use crate::rules::{GameResult, Move, Position, Proposal, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    snapshot: Snapshot,
    /// The latest moves, oldest first.
    moves: Vec<Move>,
    /// The position before each of those moves.
    pub(super) earlier: Vec<Position>,
    /// A draw or a resignation in this position.
    pub(super) agreed_result: Option<GameResult>,
    /// One of two people has offered a draw, which the next move declines.
    pub(super) is_draw_proposed: bool,
    annotations: Annotations,
}

impl From<Snapshot> for Game {
    fn from(snapshot: Snapshot) -> Self {
        let (moves, earlier, annotations) = Default::default();
        Self { snapshot, moves, earlier, agreed_result: None, is_draw_proposed: false, annotations }
    }
}

impl Game {
    /// `None` if these moves cannot have led to the snapshot.
    pub fn unwind(snapshot: Snapshot, history: &[Proposal]) -> Option<Self> {
        let mut moves = Vec::with_capacity(history.len());
        let mut earlier = Vec::with_capacity(history.len());
        let mut position = snapshot.position;
        for &last in history.iter().rev() {
            let (before, made) = position.take_back(last)?;
            moves.push(made);
            earlier.push(before);
            position = before;
        }
        moves.reverse();
        earlier.reverse();
        Some(Self { moves, earlier, ..snapshot.into() })
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshot
    }

    pub fn position(&self) -> Position {
        self.snapshot.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its notes count the remembered moves.
    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    /// A note past the last move is left out.
    #[must_use]
    pub fn annotated(mut self, annotations: &Annotations) -> Self {
        self.annotations = annotations.moved(|ply| (ply <= self.moves.len()).then_some(ply));
        self
    }

    /// The position after the first `ply` remembered moves.
    pub fn position_at(&self, ply: usize) -> Position {
        self.earlier.get(ply).copied().unwrap_or(self.position())
    }

    pub fn round_at(&self, ply: usize) -> Round {
        self.snapshot.round.before(self.position_at(ply), self.moves.len().saturating_sub(ply))
    }

    pub fn reaches_start(&self) -> bool {
        self.position_at(0) == Position::start(self.position().rules())
    }

    /// No person has moved yet, and the game began at the start.
    pub fn is_fresh(&self) -> bool {
        self.reaches_start() && self.agreed_result.is_none() && self.last_ply_by_person().is_none()
    }

    pub fn push(&mut self, made: Move) {
        if self.moves.len() == HISTORY_LIMIT {
            self.moves.remove(0);
            self.earlier.remove(0);
            self.annotations = self.annotations.moved(|ply| ply.checked_sub(1));
        }
        self.moves.push(made);
        self.earlier.push(self.position());
        self.snapshot = self.snapshot.after(made);
        (self.agreed_result, self.is_draw_proposed) = (None, false);
    }

    /// The game as it stood after the first `ply` remembered moves, before anything was agreed.
    pub fn rewound(&self, ply: usize) -> Self {
        let ply = ply.min(self.moves.len());
        let (round, position) = (self.round_at(ply), self.position_at(ply));
        Self {
            moves: self.moves[..ply].to_vec(),
            earlier: self.earlier[..ply].to_vec(),
            ..Snapshot { round, position, ..self.snapshot }.into()
        }
        .annotated(&self.annotations)
    }

    /// How many moves came before a person's last.
    pub fn last_ply_by_person(&self) -> Option<usize> {
        self.earlier.iter().rposition(|it| !self.snapshot.is_computer(it.turn()))
    }

    /// The game before a person's last move, or before its draw or resignation.
    pub fn undone(&self) -> Option<Self> {
        let agreed_at = self.agreed_result.map(|_| self.moves.len());
        Some(self.rewound(agreed_at.or(self.last_ply_by_person())?))
    }

    /// The names and notes were the earlier players', and stay behind.
    #[must_use]
    pub fn played_by(mut self, player: Player, skill: Skill) -> Self {
        self.snapshot = Snapshot { player, skill, ..self.snapshot };
        self.annotated(&Annotations::default())
    }

    /// For the study pages: a person moves for both sides, and nothing is agreed. The settings stay.
    #[must_use]
    pub fn for_study(&self) -> Self {
        let snapshot = Snapshot { player: Player::Both, seed: 0, ..self.snapshot };
        Self { snapshot, annotations: Annotations::default(), ..self.rewound(self.moves.len()) }
    }

    /// The first of the moves made since a person last saw the board.
    pub fn first_new_ply(&self) -> usize {
        let replied = self.snapshot.is_computer(self.position().turn().other());
        self.moves.len().saturating_sub(1 + usize::from(replied))
    }
}
