//! What people add to a game: the players' names, and notes on its moves.

use std::collections::BTreeMap;

use crate::rules::Side;

/// Names and notes are plain text on one line, and none is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations(BTreeMap<Subject, String>);

/// What a text is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    GoatName,
    TigerName,
    /// The move that makes so many. At 0 it is the whole game.
    Ply(usize),
}

impl Subject {
    fn name(side: Side) -> Self {
        if side == Side::Goat { Self::GoatName } else { Self::TigerName }
    }
}

impl Annotations {
    /// In characters.
    pub const NAME_LIMIT: usize = 50;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.0.get(&Subject::name(side)).map(String::as_str)
    }

    /// The note that follows the first `ply` moves.
    pub fn note(&self, ply: usize) -> Option<&str> {
        self.0.get(&Subject::Ply(ply)).map(String::as_str)
    }

    /// In the order of the game, each with the number of moves before it.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.texts().filter_map(|(subject, text)| match subject {
            Subject::Ply(ply) => Some((ply, text)),
            _ => None,
        })
    }

    /// A blank name is none.
    pub fn set_name(&mut self, side: Side, name: &str) {
        self.set(Subject::name(side), name);
    }

    /// A blank note is none.
    pub fn set_note(&mut self, ply: usize, note: &str) {
        self.set(Subject::Ply(ply), note);
    }

    /// With only the notes that `place` finds a ply for.
    #[must_use]
    pub fn moved(&self, place: impl Fn(usize) -> Option<usize>) -> Self {
        let moved = |(&subject, text): (&Subject, &String)| match subject {
            Subject::Ply(ply) => Some((Subject::Ply(place(ply)?), text.clone())),
            name => Some((name, text.clone())),
        };
        Self(self.0.iter().filter_map(moved).collect())
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = (Subject, &str)> {
        self.0.iter().map(|(&subject, text)| (subject, text.as_str()))
    }

    pub(super) fn set(&mut self, subject: Subject, text: &str) {
        // The overrides could turn our own words beside a name around.
        let is_gap = |it: char| {
            let turns = matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            let is_noncharacter = matches!(it, '\u{fdd0}'..='\u{fdef}') || it as u16 >= 0xfffe;
            it.is_whitespace() || it.is_control() || turns || is_noncharacter
        };
        match Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty())).join(" ") {
            text if text.is_empty() => self.0.remove(&subject),
            text => self.0.insert(subject, text),
        };
    }
}
