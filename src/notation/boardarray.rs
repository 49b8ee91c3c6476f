//! The board as 25 digits: `0` empty, `1` tiger, `2` goat.

use std::fmt;
use std::str::FromStr;

use super::ascii_digit;
use crate::rules::{Board, Point, PointSet, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBoard {
    Length(usize),
    Character(char),
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let length = text.chars().count();
        if length != Point::COUNT {
            return Err(BadBoard::Length(length));
        }
        PointSet::ALL.zip(text.chars()).try_fold(Board::default(), |board, (point, digit)| {
            match ascii_digit(digit) {
                '0' => Ok(board),
                '1' => Ok(board.with(point, Some(Side::Tiger))),
                '2' => Ok(board.with(point, Some(Side::Goat))),
                _ => Err(BadBoard::Character(digit)),
            }
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut digits = [b'0'; Point::COUNT];
        self.tigers().for_each(|point| digits[point.index()] = b'1');
        self.goats().for_each(|point| digits[point.index()] = b'2');
        out.write_str(str::from_utf8(&digits).map_err(|_| fmt::Error)?)
    }
}
