//! A test set as a table, such as `tests/data/long-game.tsv`.

use crate::notation::Keyword;
use crate::rules::{Move, Position, Rules, Setup, Side, Value};

const HEADING: &str = "board\ttaken\tside\tvalue\tright_moves\tkind\n";
const ORDINARY: &str = "ordinary";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TestPosition {
    pub(crate) position: Position,
    pub(crate) value: Value,
    /// The moves that keep the value.
    pub(crate) right_moves: Vec<Move>,
    pub(crate) is_hard: bool,
}

pub(crate) fn to_text(test_set: &[TestPosition]) -> String {
    let line = |TestPosition { position, value, right_moves, is_hard }: &TestPosition| {
        let (board, taken, side) = (position.board(), position.taken(), position.turn().name());
        let moves = Vec::from_iter(right_moves.iter().map(Move::to_string)).join(" ");
        let kind = if *is_hard { "hard" } else { ORDINARY };
        format!("{board}\t{taken}\t{side}\t{}\t{moves}\t{kind}\n", value.word())
    };
    [HEADING.to_owned()].into_iter().chain(test_set.iter().map(line)).collect()
}

/// A row with no kind is hard. The error is the number of a line that makes no sense.
pub(crate) fn parse(rules: Rules, table: &str) -> Result<Vec<TestPosition>, usize> {
    let rows = table.lines().zip(1..).skip(1);
    rows.map(|(row, line)| parse_row(rules, row).ok_or(line)).collect()
}

fn parse_row(rules: Rules, row: &str) -> Option<TestPosition> {
    let mut cells = row.split('\t');
    let (board, taken) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
    let turn = Side::from_word(cells.next()?)?;
    let position = Setup { board, taken, turn, rules }.validate().ok()?;
    let value = Value::from_word(cells.next()?)?;
    let mv = |name: &str| position.check(name.parse().ok()?).ok();
    let right_moves = cells.next()?.split(' ').map(mv).collect::<Option<_>>()?;
    Some(TestPosition { position, value, right_moves, is_hard: cells.next() != Some(ORDINARY) })
}
