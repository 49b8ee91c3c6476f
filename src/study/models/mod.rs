//! Model games: whole games of the computer's, each showing the plan of one lesson.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::course::Lesson;
use crate::engine::Skill;
use crate::game::{Game, Snapshot};
use crate::rules::{Position, Rules, Side};

/// A paragraph for each game: a line with its lesson, the loser's skill and the moves, and then a
/// line for each note, with the number of moves before it and the facts that it states.
const GAMES: &str = include_str!("games.txt");

pub struct ModelGame {
    /// In URLs and messages. It is also its lesson's name.
    pub name: &'static str,
    pub game: Game,
    pub winner: Side,
    pub loser: Skill,
    /// For each note, the number of moves before it.
    pub noted: Vec<usize>,
}

impl ModelGame {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<ModelGame>> =
            LazyLock::new(|| GAMES.split("\n\n").filter_map(ModelGame::read).collect());
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// A model game is known by its moves, so every link to it has its notes and stays short.
    pub fn matching(game: &Game) -> Option<&'static Self> {
        let is_same =
            |it: &&Self| it.game.position() == game.position() && it.game.moves() == game.moves();
        Self::all().iter().find(is_same)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::named(self.name)
    }

    /// The number of moves before each of the winner's.
    pub fn winners_plies(&self) -> impl Iterator<Item = usize> {
        (usize::from(self.winner == Side::Tiger)..self.game.moves().len()).step_by(2)
    }

    fn read(paragraph: &'static str) -> Option<Self> {
        let mut lines = paragraph.lines();
        let mut words = lines.next()?.split(' ');
        let (name, skill) = (words.next()?, words.next()?);
        let mut game = Game::from(Snapshot::of(Position::start(Rules::Five)));
        for word in words {
            game.push(game.position().check(word.parse().ok()?).ok()?);
        }
        Some(Self {
            name,
            winner: game.position().winner()?,
            game,
            loser: Skill::ALL.into_iter().find(|it| it.to_string() == skill)?,
            noted: lines.map(|line| line.split(' ').next()?.parse().ok()).collect::<Option<_>>()?,
        })
    }
}
