//! The text after a link, which may go on with the link's game.

use super::error::{ImportError, Stop};
use super::notes::SetAside;
use super::replay::Replayed;
use super::words::{self, Word};
use super::{Inference, asides, chat, position, replay, tags, title};
use crate::notation::Record;
use crate::rules::{Position, Round};

#[derive(Clone, Debug)]
pub struct Sequel {
    text: String,
    lines_above: usize,
}

impl Sequel {
    pub(super) fn new(text: &str, lines_above: usize) -> Self {
        Self { text: text.to_owned(), lines_above }
    }

    pub(super) fn push(&mut self, text: &str) {
        self.text.extend(["\n", text]);
    }

    /// `game` with the moves that follow its link. Points in a sentence are talk, not moves.
    pub fn continuing(&self, game: Record) -> Result<(Record, Vec<Inference>), ImportError> {
        let text = chat::without_heads(&words::plain(&self.text));
        let stripped = tags::strip(&text).map(|(stripped, _, aside)| (stripped, aside));
        let (text, mut aside) = stripped.unwrap_or((text.clone(), SetAside::default()));
        let text = asides::without_comments(&text, &mut aside);
        let has_points = |line: &&str| {
            position::find(line).is_none() && words::split(line).iter().any(|it| it.points() > 0)
        };
        let Some(first) = text.lines().find(has_points).map(title::without_label) else {
            return Ok((game, Vec::new()));
        };
        if asides::main_line(words::split(first)).is_ok_and(|it| it.iter().any(Word::is_prose)) {
            return Ok((game, vec![Inference::LinkAlone]));
        }
        let list = &text[words::offset(&text, first)..];
        let continued = replay::read_list(&Record { result: None, ..game.clone() }, list);
        let Replayed { mut record, mut inferred, moves } = continued
            .or_else(|stop| retold(&game, list).ok_or_else(|| self.locate(stop, &text)))?;
        inferred.extend(aside.annotate(&mut record, &self.text, &text, &moves));
        Ok((record, inferred))
    }

    fn locate(&self, stop: Stop, read: &str) -> ImportError {
        let mut error = stop.locate(read, &self.text);
        error.place.iter_mut().for_each(|place| place.line += self.lines_above);
        error
    }
}

/// `game` with the rest of `list`, if that tells the same game from its first move.
fn retold<'a>(game: &Record, list: &'a str) -> Option<Replayed<'a>> {
    let start = Position::start(game.start.rules());
    let blank = Record { repeats: game.repeats, ..Record::new(start, Round::earliest(start)) };
    let replayed = replay::read_list(&blank, list).ok()?;
    let told = &replayed.record;
    let (reached, end) = (told.positions(), game.end());
    let known = (game.moves.len()..reached.len()).find(|&ply| reached[ply] == end)?;
    let moves = [&game.moves, &told.moves[known..]].concat();
    let result = told.result.or(game.result.filter(|_| known == told.moves.len()));
    Some(Replayed { record: Record { moves, result, ..game.clone() }, ..replayed })
}
