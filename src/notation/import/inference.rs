//! What Import tells the reader of a text, and the `read` field that carries it.

use super::words::PointNumbering;

/// What the text did not state, and its reader should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    /// Play goes on past five captures.
    LongGame,
    Numbering(PointNumbering),
    /// The text states a result, but the game ended otherwise on the board.
    BoardDecides,
    /// The text is a board alone.
    BoardAlone,
    /// Lines of words stand among or after the moves.
    Remarks,
    /// A sentence after a link names points.
    LinkAlone,
    /// A variation in this round was left out.
    Variation(u16),
}

impl Inference {
    /// The field holds no more than this, so that a link stays short.
    pub const MOST: usize = 24;
    const WORDS: &[(&str, Self)] = &[
        ("long", Self::LongGame),
        ("from0", Self::Numbering(PointNumbering::FromZero)),
        ("from1", Self::Numbering(PointNumbering::FromOne)),
        ("ending", Self::BoardDecides),
        ("board", Self::BoardAlone),
        ("remarks", Self::Remarks),
        ("link", Self::LinkAlone),
    ];

    /// A word for each, or a variation's round, with commas between.
    pub fn write_list(all: &[Self]) -> String {
        let word = |&inference: &Self| match inference {
            Self::Variation(round) => Some(round.to_string()),
            _ => Self::WORDS.iter().find(|it| it.1 == inference).map(|it| it.0.to_owned()),
        };
        Vec::from_iter(all.iter().take(Self::MOST).filter_map(word)).join(",")
    }

    /// Passes over what it does not know.
    pub fn read_list(text: &str) -> impl Iterator<Item = Self> {
        text.split(',').take(Self::MOST).filter_map(|word| {
            let known = Self::WORDS.iter().find(|it| it.0.eq_ignore_ascii_case(word));
            known.map(|it| it.1).or(word.parse().ok().map(Self::Variation))
        })
    }
}
