//! The opening guide: every first drop, its main replies, and how the goats should answer them.

#[cfg(test)]
mod tests;

use std::fmt;

use crate::game::Game;
use crate::rules::{Move, Position, Rules};
use crate::study::puzzle::{Exercise, Goal, Objective, Puzzle};

/// How many of the tigers' moves the guide looks ahead.
pub const HORIZON: u8 = 4;

/// A line for each variation, as the workshop's `draw-openings` prints it.
const VARIATIONS: &str = include_str!("variations.txt");

const START: Position = Position::start(Rules::Five);

/// A first drop, with its mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// In URLs, messages and the list of variations.
    pub name: &'static str,
    /// The tigers' moves that it takes to win a goat by force, if [`HORIZON`] are enough.
    pub costs_a_goat_in: Option<u8>,
}

/// The soundest first.
pub const OPENINGS: [Opening; 5] = [
    Opening { name: "edge", costs_a_goat_in: None },
    Opening { name: "centre", costs_a_goat_in: Some(4) },
    Opening { name: "inner", costs_a_goat_in: Some(2) },
    Opening { name: "diagonal", costs_a_goat_in: Some(1) },
    Opening { name: "side", costs_a_goat_in: Some(1) },
];

/// A first drop and the tigers' reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// In messages. It begins with its opening's name.
    pub name: &'static str,
    pub line: [Move; 2],
    /// The goats that the tigers can take within the horizon, after the best second drop.
    pub cost: u8,
    /// How many second drops cost no more.
    pub holding: usize,
    /// Those of them that the coach does not mark.
    pub answers: Vec<Move>,
    /// From the start, to where weak goats most often walk into a capture two moves off.
    pub trap: Vec<Move>,
}

/// How far a game kept to the guide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classification {
    pub opening: Opening,
    pub variation: Option<Variation>,
    /// The ply of the first move that the guide does not give.
    pub departure: Option<usize>,
}

fn after(line: &[Move]) -> Position {
    line.iter().fold(START, |position, &made| position.play(made))
}

fn read_line(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().try_fold(Vec::new(), |mut line, word| {
        line.push(after(&line).check(word.parse().ok()?).ok()?);
        Some(line)
    })
}

impl Opening {
    pub fn named(name: &str) -> Option<Self> {
        OPENINGS.into_iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// The tigers' main reply is first.
    pub fn variations(self) -> Vec<Variation> {
        Variation::all().filter(|it| it.name.starts_with(self.name)).collect()
    }

    pub fn first_drop(self) -> Move {
        self.variations()[0].line[0]
    }

    pub fn position(self) -> Position {
        START.play(self.first_drop())
    }
}

impl Variation {
    pub fn all() -> impl Iterator<Item = Self> {
        VARIATIONS.lines().filter_map(Self::read)
    }

    fn read(text: &'static str) -> Option<Self> {
        let [name, line, cost, holding, answers, trap] =
            Vec::from_iter(text.split(',').map(str::trim)).try_into().ok()?;
        let line: [Move; 2] = read_line(line)?.try_into().ok()?;
        let answer = |word: &str| after(&line).check(word.parse().ok()?).ok();
        Some(Self {
            name,
            line,
            cost: cost.parse().ok()?,
            holding: holding.parse().ok()?,
            answers: answers.split_whitespace().map(answer).collect::<Option<_>>()?,
            trap: read_line(trap)?,
        })
    }

    pub fn position(&self) -> Position {
        after(&self.line)
    }

    pub fn exercise(&self) -> Exercise {
        trap_at(after(&self.trap)).into()
    }
}

/// The puzzle of stepping round a trap.
pub fn trap_at(position: Position) -> Puzzle {
    Puzzle { position, goal: Goal::Hold(Objective::Capture { goats: 1, moves: 2 }) }
}

/// A line of the list.
impl fmt::Display for Variation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = |moves: &[Move]| Vec::from_iter(moves.iter().map(Move::to_string)).join(" ");
        let [line, answers, trap] = [&self.line[..], &self.answers, &self.trap].map(words);
        write!(out, "{}, {line}, {}, {}, {answers}, {trap}", self.name, self.cost, self.holding)
    }
}

impl Classification {
    /// `None` unless the game's moves begin at the start of the five-capture game.
    pub fn of(game: &Game) -> Option<Self> {
        let reached = |ply: usize, listed: Position| {
            ply <= game.moves().len() && game.position_at(ply).canonical() == listed.canonical()
        };
        let opening =
            OPENINGS.into_iter().find(|it| reached(0, START) && reached(1, it.position()))?;
        let variation = opening.variations().into_iter().find(|it| reached(2, it.position()));
        let departure = match &variation {
            None => Some(1),
            Some(it) if it.answers.iter().any(|&drop| reached(3, it.position().play(drop))) => None,
            Some(_) => Some(2),
        };
        Some(Self {
            opening,
            variation,
            departure: departure.filter(|&ply| ply < game.moves().len()),
        })
    }
}
