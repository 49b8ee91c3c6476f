//! The one spelling of each field's values, in links, forms, tags and JSON.

use crate::rules::{GameResult, Repeats, Rules, Side, Value};

/// A value that is written as one of a few words.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every word that is read. The first for each value is the one that is written.
    const WORDS: &[(&str, Self)];

    fn word(self) -> &'static str {
        let found = Self::WORDS.iter().find(|(_, value)| *value == self);
        found.expect("every value has a word").0
    }

    /// Letter case does not matter.
    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|it| it.1)
    }
}

impl Keyword for Side {
    const WORDS: &[(&str, Self)] = &[
        ("G", Self::Goat),
        ("T", Self::Tiger),
        ("goat", Self::Goat),
        ("tiger", Self::Tiger),
        ("goats", Self::Goat),
        ("tigers", Self::Tiger),
    ];
}

impl Keyword for Rules {
    const WORDS: &[(&str, Self)] = &[("five", Self::Five), ("all", Self::All)];
}

impl Keyword for Repeats {
    const WORDS: &[(&str, Self)] = &[("allowed", Self::Allowed), ("banned", Self::Banned)];
}

impl Keyword for GameResult {
    const WORDS: &[(&str, Self)] = &[
        ("draw", Self::Drawn),
        (Side::Goat.name(), Self::Won(Side::Goat)),
        (Side::Tiger.name(), Self::Won(Side::Tiger)),
    ];
}

impl Keyword for Value {
    const WORDS: &[(&str, Self)] = &[
        ("draw", Self::Draw),
        (Side::Goat.name(), Self::Win(Side::Goat)),
        (Side::Tiger.name(), Self::Win(Side::Tiger)),
    ];
}

impl Side {
    /// In JSON, messages and style sheets.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Goat => "goat",
            Self::Tiger => "tiger",
        }
    }
}
