//! The games of a report, and the text that holds them in a URL.

use std::fmt;

use crate::engine::Skill;
use crate::game::{Game, GameEnd};
use crate::notation::{Annotations, Keyword};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    pub game: Game,
    /// The player's side. A game between two people does not say, until the player does.
    pub side: Option<Side>,
}

impl From<Game> for OwnGame {
    fn from(game: Game) -> Self {
        // Notes would fill the link.
        Self { side: game.snapshot().player.side(), game: game.annotated(&Annotations::default()) }
    }
}

impl OwnGame {
    /// `CODE`, or `CODE-G` or `CODE-T`. `None` if it is damaged or has no moves.
    fn read(text: &str) -> Option<Self> {
        let (code, side) = text.split_once('-').unwrap_or((text, ""));
        let own = Self::from(Game::from_code(code).ok()?.0);
        let side = side.get(..1).and_then(Side::from_word).or(own.side);
        (!own.game.moves().is_empty()).then_some(Self { side, ..own })
    }

    /// The plies of the player's moves, or of all while the side is unknown.
    pub fn plies(&self) -> impl Iterator<Item = usize> {
        let is_own =
            |&ply: &usize| self.side.is_none_or(|it| it == self.game.position_at(ply).turn());
        (0..self.game.moves().len()).filter(is_own)
    }

    /// `None` for a person.
    pub fn opponent(&self) -> Option<Skill> {
        self.game.snapshot().player.side().map(|_| self.game.snapshot().skill)
    }

    /// How it ended for the player, as a word of the API and of the messages.
    pub fn outcome(&self) -> &'static str {
        match (self.game.end().map(GameEnd::winner), self.side) {
            (None, _) => "unfinished",
            (Some(None), _) => "drawn",
            (_, None) => "unknown",
            (Some(winner), side) if winner == side => "won",
            _ => "lost",
        }
    }

    /// A rematch may repeat every move, but has another seed. A game from text may have none.
    fn is_copy_of(&self, other: &Self) -> bool {
        let seeds = [self, other].map(|it| it.game.snapshot().seed);
        (self.game.moves(), self.game.position()) == (other.game.moves(), other.game.position())
            && (seeds[0] == seeds[1] || seeds.contains(&0))
            && self.side.zip(other.side).is_none_or(|(this, other)| this == other)
    }
}

/// Oldest first, and each game once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList(pub Vec<OwnGame>);

impl GameList {
    pub const MOST_GAMES: usize = 20;
    /// With the longest game and way back beside it, a URL stays under a proxy's 8 KB.
    pub const LONGEST_TEXT: usize = 6000;

    /// Each game in `text`, or `None` for one that cannot be read.
    pub fn read_each(text: &str) -> Vec<Option<OwnGame>> {
        // Mail may have wrapped the link.
        let text = String::from_iter(text.split_whitespace());
        let entries = text.split(['.', ',']).filter(|it| it.contains(char::is_alphanumeric));
        entries.map(OwnGame::read).collect()
    }

    pub fn read(text: &str) -> Self {
        Self::read_each(text).into_iter().flatten().collect()
    }

    pub fn fits(&self) -> bool {
        self.0.len() <= Self::MOST_GAMES && self.to_string().len() <= Self::LONGEST_TEXT
    }

    /// The oldest games make room for the new ones.
    #[must_use]
    pub fn followed_by(self, newer: Self) -> Self {
        let mut all = Self::from_iter(self.0.into_iter().chain(newer.0));
        while !all.fits() {
            all.0.remove(0);
        }
        all
    }

    /// With a game that has just ended, in place of an ending of it that was taken back.
    #[must_use]
    pub fn with_ended(mut self, game: &Game) -> Self {
        let ended = OwnGame::from(game.clone());
        let identity =
            |it: &OwnGame| (it.game.snapshot().seed, it.game.snapshot().player, it.opponent());
        let undone =
            self.0.pop_if(|it| game.snapshot().seed != 0 && identity(it) == identity(&ended));
        let side = ended.side.or(undone.and_then(|it| it.side));
        self.followed_by(Self(vec![OwnGame { side, ..ended }]))
    }
}

impl FromIterator<OwnGame> for GameList {
    fn from_iter<I: IntoIterator<Item = OwnGame>>(games: I) -> Self {
        let mut kept = Vec::<OwnGame>::new();
        for game in games {
            match kept.iter_mut().find(|it| it.is_copy_of(&game)) {
                Some(copy) if copy.side.is_none() => *copy = game,
                Some(_) => {}
                None => kept.push(game),
            }
        }
        Self(kept)
    }
}

impl fmt::Display for GameList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, OwnGame { game, side }) in self.0.iter().enumerate() {
            write!(out, "{}{}", if place == 0 { "" } else { "." }, game.code())?;
            if let Some(side) = side.filter(|_| *side != game.snapshot().player.side()) {
                write!(out, "-{}", side.word())?;
            }
        }
        Ok(())
    }
}
