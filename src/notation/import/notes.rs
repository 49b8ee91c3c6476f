//! Gives a game the names and comments that were blanked to read its moves.

use std::ops::Range;

use super::Inference;
use super::words::{self, Word, offset};
use crate::notation::Record;
use crate::rules::Side;

/// A stretch of the text, in characters, since every step keeps each character in its place.
type Stretch = Range<usize>;

/// Where the names and the comments stood.
#[derive(Default)]
pub(super) struct SetAside {
    names: Vec<(Side, Stretch)>,
    comments: Vec<Stretch>,
}

impl SetAside {
    /// The parts are slices of `whole`.
    pub(super) fn add(&mut self, whole: &str, names: &[(Side, &str)], comments: &[&str]) {
        let stretch = stretches(whole);
        self.names.extend(names.iter().map(|&(side, name)| (side, stretch(name))));
        self.comments.extend(comments.iter().map(|comment| stretch(comment)));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.names.is_empty() && self.comments.is_empty()
    }

    /// `text` without them.
    pub(super) fn blank(&self, text: &str) -> String {
        let mut characters = Vec::from_iter(text.chars());
        for stretch in self.names.iter().map(|it| &it.1).chain(&self.comments) {
            characters[stretch.clone()]
                .iter_mut()
                .filter(|it| **it != '\n')
                .for_each(|it| *it = ' ');
        }
        String::from_iter(characters)
    }

    /// `moves` are the words of `read` in which the record's latest moves end. Returns the
    /// variations that were left out.
    pub(super) fn annotate(
        mut self,
        record: &mut Record,
        original: &str,
        read: &str,
        moves: &[&str],
    ) -> Vec<Inference> {
        let (original, stretch) = (Vec::from_iter(original.chars()), stretches(read));
        let text = |stretch: Stretch| String::from_iter(&original[stretch]);
        let starts = Vec::from_iter(moves.iter().map(|word| stretch(word).start));
        let plies = record.moves.len();
        let ply_at =
            |place| plies.saturating_sub(starts.len() - starts.partition_point(|&it| it < place));

        let mut left_out = Vec::new();
        let list = moves.first().map_or("", |first| &read[offset(read, first)..]);
        let words = words::split(list);
        let place = |word: &Word| word.parenthesis.map(str::as_ptr);
        for group in words.chunk_by(|a, b| place(a) == place(b)) {
            let Some(Range { start, end }) = group[0].parenthesis.map(&stretch) else { continue };
            let ply = ply_at(start);
            // Some lists put each move in a parenthesis, and some the goat that was taken.
            let taken = ply.checked_sub(1).and_then(|last| record.moves[last].captured());
            let is_capture =
                |word: &Word| word.number().is_some() || word.text.parse().ok() == taken;
            if ply != ply_at(end) || matches!(group, [word] if taken.is_some() && is_capture(word))
            {
                continue;
            }
            self.comments.retain(|it| !(start..end).contains(&it.start));
            let opens_with_a_move = group[0].is_like_a_move() || group[0].number().is_some();
            if group.iter().any(Word::is_prose) && !opens_with_a_move {
                self.comments.push(start + 1..end - usize::from(original[end - 1] == ')'));
            } else if group.iter().any(|word| word.points() > 0) {
                left_out.push(Inference::Variation(record.round_after(ply.saturating_sub(1))));
            }
        }
        left_out.dedup();

        for (side, name) in self.names {
            record
                .annotations
                .set_name(side, &text(name).replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        self.comments.sort_by_key(|it| it.start);
        for comments in self.comments.chunk_by(|a, b| ply_at(a.start) == ply_at(b.start)) {
            let texts = Vec::from_iter(comments.iter().cloned().map(text));
            record.annotations.set_note(ply_at(comments[0].start), &texts.join(" "));
        }
        left_out
    }
}

/// Finds the stretch of any slice of `whole`.
fn stretches(whole: &str) -> impl Fn(&str) -> Stretch {
    let starts = Vec::from_iter(whole.char_indices().map(|(at, _)| at));
    move |part| {
        let count = |end: usize| starts.partition_point(|&it| it < end);
        count(offset(whole, part))..count(offset(whole, part) + part.len())
    }
}
