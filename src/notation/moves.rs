//! Points and single moves: `c3`, `a1b1`.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Move, Point, Proposal};

/// Text that is not one or two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// Reads Devanagari digits, as a Nepali keyboard types them, as ASCII digits.
pub fn ascii_digit(character: char) -> char {
    let offset = u32::from(character).wrapping_sub(u32::from('०'));
    char::from_digit(offset, 10).unwrap_or(character)
}

impl Point {
    pub fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1a2b2c2d2e2a3b3c3d3e3a4b4c4d4e4a5b5c5d5e5";
        &NAMES[self.index() * 2..][..2]
    }

    pub(super) fn from_chars(column: char, row: char) -> Option<Self> {
        let column = u8::try_from(column.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        let row = u8::try_from(ascii_digit(row)).ok()?.checked_sub(b'1')?;
        Self::at(column, row)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.from().map_or("", Point::name))?;
        out.write_str(self.to().name())
    }
}

impl FromStr for Proposal {
    type Err = Unreadable;

    /// Letter case, spaces, punctuation and a capture's `x` carry no meaning.
    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let meaningful = text.chars().filter(|it| it.is_alphanumeric() && !matches!(it, 'x' | 'X'));
        let point = |column, row| Point::from_chars(column, row).ok_or(Unreadable);
        match meaningful.take(5).collect::<Vec<_>>()[..] {
            [column, row] => Ok(Self { from: None, to: point(column, row)? }),
            [a, b, column, row] => Ok(Self { from: Some(point(a, b)?), to: point(column, row)? }),
            _ => Err(Unreadable),
        }
    }
}

impl FromStr for Point {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        match text.parse()? {
            Proposal { from: None, to } => Ok(to),
            Proposal { from: Some(_), .. } => Err(Unreadable),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_reads_the_same_however_it_is_typed() {
        let expected = Proposal { from: Point::at(0, 0), to: Point::at(2, 0).unwrap() };
        for text in ["a1c1", "a1,c1", "a1-c1", " a1 c1 ", "A1xC1", "a1 → c1", "a1×c1.", "a१c१"]
        {
            assert_eq!(text.parse(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn anything_but_one_or_two_points_is_unreadable() {
        for text in ["", "a", "f1", "a6", "a0", "11", "a1b", "a1b1c1", "ä1"] {
            assert_eq!(text.parse::<Proposal>(), Err(Unreadable), "{text}");
        }
    }
}
