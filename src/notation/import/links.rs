//! Finds our links in pasted text. Mail wraps a long one over lines, and nothing says whether the
//! next word is its rest, so each link is tried in every length that it may have.

use super::sequel::Sequel;
use super::tags;
use super::words::{self, Word, offset, span};
use super::wrapping::{unescaped, unwrapped};
use crate::notation::Annotations;
use crate::notation::link::{bare_code, leading_code, read_code, without_punctuation};

/// The longest link, wrapped at 40 columns, has fewer.
const MOST_PIECES: usize = 200;
/// Shorter than any code, and longer than a word that follows `/g/` by chance.
const SHORTEST_CODE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PastedLink {
    /// What follows the `?` of a link to a position.
    Query(String),
    /// What follows `/g/`: a code, and `/puzzle/` with the goal if it is a puzzle's.
    Code(String),
}

impl PastedLink {
    fn text(&self) -> &str {
        let (Self::Query(text) | Self::Code(text)) = self;
        text
    }
}

pub struct FoundLink<T, E> {
    /// What the longest whole reading opens. If none is whole, the fault of the shortest, which
    /// has no stray word joined to it.
    pub opened: Result<T, E>,
    /// The text up to the next link.
    pub sequel: Sequel,
    link: PastedLink,
}

/// The different links in `text`, in order, each opened by `open`.
pub fn find_links<T: PartialEq, E>(
    text: &str,
    open: impl Fn(&PastedLink) -> Result<T, E>,
) -> Vec<FoundLink<T, E>> {
    let text = unescaped(&without_notes(text));
    let mut all = readings(&text).peekable();
    let (mut found, mut counted, mut lines) = (Vec::<FoundLink<T, E>>::new(), 0, 0);
    while let Some(readings) = all.next() {
        let tried = readings.into_iter().rev().map(|(link, written)| (open(&link), link, written));
        let mut chosen = None;
        for reading in tried {
            if chosen.insert(reading).0.is_ok() {
                break;
            }
        }
        let Some((opened, link, written)) = chosen else { continue };
        let end = offset(&text, written) + written.len();
        let after = &text[end..all.peek().map_or(text.len(), |next| offset(&text, next[0].1))];
        lines += text[counted..end].matches('\n').count();
        counted = end;
        // Markup shows a link beside its target, whole or shortened.
        let this = FoundLink { opened, link, sequel: Sequel::new(after, lines) };
        let is_same = |other: &FoundLink<T, E>| matches!((&this.opened, &other.opened), (Ok(this), Ok(other)) if this == other);
        match found.iter_mut().find(|it| is_same(it) || this.shortens(it) || it.shortens(&this)) {
            Some(other) if other.shortens(&this) => *other = this,
            Some(other) => other.sequel.push(after),
            None => found.push(this),
        }
    }
    found
}

/// A link in a note on a game is only the note's text.
fn without_notes(text: &str) -> String {
    let Ok((rest, _, aside)) = tags::strip(text) else { return text.to_owned() };
    let words = if aside.is_empty() { Vec::new() } else { words::split(&rest) };
    // A point in a sentence is only talk about the link.
    let is_plain = !words.iter().any(Word::is_prose) && words.iter().any(|it| it.points() > 0);
    let has_moves = is_plain || words::holds_a_round(&words);
    let is_game = has_moves && readings(&unescaped(&aside.blank(text))).next().is_none();
    if is_game { rest } else { text.to_owned() }
}

impl<T, E> FoundLink<T, E> {
    fn shortens(&self, other: &Self) -> bool {
        let part = self.link.text();
        let is_cut = self.opened.is_err() || part.ends_with('…') || part.ends_with("...");
        is_cut && other.link.text().starts_with(without_punctuation(part))
    }
}

/// For each link, the ways to read it, the shortest first, each with the text that it spans.
fn readings(text: &str) -> impl Iterator<Item = Vec<(PastedLink, &str)>> {
    let pieces = text.split(|it: char| it.is_whitespace() || "<>()[]{}\"'`“”‘’#".contains(it));
    let mut pieces = pieces.filter(|piece| !piece.is_empty());
    let next = move || {
        let first = pieces.find(|piece| piece.contains(['/', '?', '=', '%']))?;
        let mut joined = first.to_owned();
        let mut readings = Vec::from_iter(recognise(&joined).map(|link| (link, first)));
        for _ in 1..MOST_PIECES {
            let mut ahead = pieces.clone();
            let Some(piece) = ahead.next() else { break };
            let has_ended = match readings.last() {
                _ if piece.contains("://") => true,
                None => false,
                Some(_) if piece.contains('/') => true,
                Some((PastedLink::Code(code), _)) => is_whole(code) && !may_be_notes(piece),
                Some(_) => !joined.ends_with('=') && begins_moves(piece, ahead.clone()),
            };
            if has_ended {
                break;
            }
            pieces = ahead;
            // A field is no word of a sentence, so the link cannot have ended before it.
            if piece.contains('=') && readings.len() == 1 {
                readings.clear();
            }
            joined += piece;
            readings.extend(recognise(&joined).map(|link| (link, span(text, first, piece))));
        }
        Some(readings)
    };
    std::iter::from_fn(next).filter(|readings| !readings.is_empty())
}

fn is_whole(code: &str) -> bool {
    matches!(read_code(code), Ok((_, Some(_)))) && Annotations::from_code(code).is_some()
}

/// A link may be wrapped just where its notes begin.
fn may_be_notes(piece: &str) -> bool {
    bare_code(piece).is_empty() && leading_code(piece).len() > SHORTEST_CODE
}

/// Whether `piece` is a move, or the number of the move after it.
fn begins_moves<'a>(piece: &'a str, later: impl Iterator<Item = &'a str>) -> bool {
    let mut words = [piece].into_iter().chain(later.take(2)).flat_map(words::split);
    !piece.contains(['=', '&', '%'])
        && words.find(|word| word.number().is_none()).is_some_and(|word| word.points() > 0)
}

fn recognise(link: &str) -> Option<PastedLink> {
    let link = unwrapped(link);
    let lower = link.to_ascii_lowercase();
    // A bar comes before a label, and the underscores before a mail filter's signature.
    let ours = |from: usize| {
        let rest = link[from..].split(['|', '#']).next().unwrap_or_default();
        rest.split("__;").next().unwrap_or_default()
    };
    if let Some(board) = lower.find("boardarray=").or_else(|| lower.find("boardarray%")) {
        let query = ours(link[..board].rfind(['?', '|', '#']).map_or(0, |mark| mark + 1));
        return Some(PastedLink::Query(query.into()));
    }
    let path = ours(lower.find("/g/")? + "/g/".len());
    let code = leading_code(path);
    let is_puzzle = path[code.len()..].starts_with("/puzzle/");
    (code.len() >= SHORTEST_CODE)
        .then(|| PastedLink::Code(if is_puzzle { path } else { code }.into()))
}
