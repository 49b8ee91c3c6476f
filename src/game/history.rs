//! A snapshot with the moves that led to it: undo, the move list and repetition.

use super::{Player, Snapshot};
use crate::engine::Skill;
use crate::notation::HISTORY_LIMIT;
use crate::rules::{Move, Position, Proposal, Round};

const STALLED_ROUNDS: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    snapshot: Snapshot,
    /// The latest moves, oldest first.
    moves: Vec<Move>,
    /// The position before each of those moves.
    earlier: Vec<Position>,
}

/// Why a game seems to be going nowhere. The rules let it go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    ThirdRepetition,
    NoProgress { rounds: usize },
}

impl From<Snapshot> for Game {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, moves: Vec::new(), earlier: Vec::new() }
    }
}

impl Game {
    /// `None` if these moves cannot have led to the snapshot.
    pub(crate) fn unwind(snapshot: Snapshot, history: &[Proposal]) -> Option<Self> {
        let mut moves = Vec::with_capacity(history.len());
        let mut earlier = Vec::with_capacity(history.len());
        let mut position = snapshot.position;
        for &last in history.iter().rev() {
            let (before, legal) = position.take_back(last)?;
            moves.push(legal);
            earlier.push(before);
            position = before;
        }
        moves.reverse();
        earlier.reverse();
        Some(Self { snapshot, moves, earlier })
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.snapshot
    }

    pub(crate) fn position(&self) -> Position {
        self.snapshot.position
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the first `ply` remembered moves.
    pub(crate) fn position_at(&self, ply: usize) -> Position {
        self.earlier.get(ply).copied().unwrap_or(self.position())
    }

    pub(crate) fn round_at(&self, ply: usize) -> Round {
        self.snapshot.round.before(self.position_at(ply), self.moves.len().saturating_sub(ply))
    }

    pub(crate) fn reaches_start(&self) -> bool {
        self.position_at(0) == Position::start(self.position().rules())
    }

    pub(crate) fn push(&mut self, legal: Move) {
        if self.moves.len() == HISTORY_LIMIT {
            self.moves.remove(0);
            self.earlier.remove(0);
        }
        self.moves.push(legal);
        self.earlier.push(self.position());
        self.snapshot = self.snapshot.after(legal);
    }

    /// The game as it stood after the first `ply` remembered moves.
    pub(crate) fn rewound(&self, ply: usize) -> Self {
        let ply = ply.min(self.moves.len());
        let (round, position) = (self.round_at(ply), self.position_at(ply));
        Self {
            snapshot: Snapshot { round, position, ..self.snapshot },
            moves: self.moves[..ply].to_vec(),
            earlier: self.earlier[..ply].to_vec(),
        }
    }

    /// The game before a person's last move.
    pub(crate) fn undone(&self) -> Option<Self> {
        let ply = self.earlier.iter().rposition(|it| !self.snapshot.is_computer(it.turn()))?;
        Some(self.rewound(ply))
    }

    #[must_use]
    pub(crate) fn played_by(mut self, player: Player, skill: Skill) -> Self {
        self.snapshot = Snapshot { player, skill, ..self.snapshot };
        self
    }

    /// The first of the moves made since a person last saw the board.
    pub(crate) fn first_new_ply(&self) -> usize {
        let replied = self.snapshot.is_computer(self.position().turn().other());
        self.moves.len().saturating_sub(1 + usize::from(replied))
    }

    pub(crate) fn stall(&self) -> Option<Stall> {
        if self.position().ending().is_some() {
            return None;
        }
        let is_third_time = |ply: usize| {
            let position = self.position_at(ply);
            self.earlier[..ply].iter().filter(|&&it| it == position).count() >= 2
        };
        let steps = self.moves.iter().rev().take_while(|it| matches!(it, Move::Step { .. }));
        let rounds = steps.count() / 2;
        if (self.first_new_ply() + 1..=self.moves.len()).any(is_third_time) {
            Some(Stall::ThirdRepetition)
        } else {
            (rounds >= STALLED_ROUNDS).then_some(Stall::NoProgress { rounds })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{position, random_game};
    use crate::notation::{read_history, write_history};
    use crate::rules::{Rules, Side};

    #[test]
    fn a_history_unwinds_through_every_earlier_snapshot() {
        for seed in 0..60 {
            let rules = [Rules::Five, Rules::All][seed as usize % 2];
            let mut game = Game::from(Snapshot::of(Position::start(rules)));
            let mut stages = vec![game.clone()];
            for legal in random_game(seed, rules, 150).1 {
                game.push(legal);
                stages.push(game.clone());
            }
            let history = read_history(&write_history(game.moves())).unwrap();
            let unwound = Game::unwind(game.snapshot(), &history).unwrap();
            assert!(unwound.reaches_start());
            for (ply, stage) in stages.iter().enumerate() {
                assert_eq!(&unwound.rewound(ply), stage);
            }
        }
    }

    fn sliding() -> Snapshot {
        Snapshot::of(position("22222 01012 22122 22022 22122", 2, Side::Goat))
    }

    fn shuffle(game: &mut Game, plies: usize) {
        for text in ["d4c4", "b2a2", "c4d4", "a2b2"].iter().cycle().take(plies) {
            game.play_person(text.parse().unwrap()).unwrap();
        }
    }

    fn quiet_start() -> Snapshot {
        Snapshot::of(position("22222 01222 22222 22022 11122", 1, Side::Goat))
    }

    #[test]
    fn the_third_time_is_a_stall_and_the_second_is_not() {
        let mut game = Game::from(quiet_start());
        shuffle(&mut game, 8);
        assert_eq!(game.stall(), Some(Stall::ThirdRepetition));
        assert_eq!(game.rewound(7).stall(), None);
    }

    #[test]
    fn twenty_five_rounds_of_steps_are_a_stall() {
        let wander = |seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut game = Game::from(sliding());
            for _ in 0..50 {
                let mut fresh = game.position().moves();
                fresh.retain(|it| {
                    it.captured().is_none() && !game.earlier.contains(&game.position().play(*it))
                });
                game.push(random.choice(fresh)?);
            }
            game.position().ending().is_none().then_some(game)
        };
        let game = (0..1000).find_map(wander).unwrap();
        assert_eq!(game.stall(), Some(Stall::NoProgress { rounds: 25 }));
        assert_eq!(game.rewound(49).stall(), None);
    }

    #[test]
    fn a_long_game_keeps_its_latest_moves_and_stays_at_the_last_round() {
        let mut game = Game::from(Snapshot {
            round: Round::nearest(9994, quiet_start().position),
            ..quiet_start()
        });
        shuffle(&mut game, HISTORY_LIMIT + 1);
        assert_eq!(game.snapshot().round, Round::LAST);
        assert_eq!(game.moves().len(), HISTORY_LIMIT);
        assert_eq!(game.moves()[0].to_string(), "b2a2");
    }
}
