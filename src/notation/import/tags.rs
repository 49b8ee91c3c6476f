//! PGN's tags, `[Event "Dashain"]`, and its comments, `{a blunder}`.

use super::error::{BadPosition, ImportFault, Stop};
use super::notes::SetAside;
use super::position;
use super::words::{self, Meaning};
use crate::notation::Keyword;
use crate::rules::{GameResult, Repeats, Rules, Side};

/// What the tags state about the game.
#[derive(Clone, Copy, Default)]
pub(super) struct Tags {
    pub(super) rules: Option<Rules>,
    pub(super) repeats: Option<Repeats>,
    pub(super) result: Option<GameResult>,
}

/// The text with its tags and comments blanked. A position in a tag stays, on a line of its own.
pub(super) fn strip(all: &str) -> Result<(String, Tags, SetAside), Stop<'_>> {
    let (mut text, mut kept, mut tags) = (all, String::new(), Tags::default());
    let (mut names, mut comments, mut aside) = (Vec::new(), Vec::new(), SetAside::default());
    while let Some(at) = text.find(['[', '{']) {
        kept += &text[..at];
        text = &text[at..];
        let length = if let Some((whole, name, value)) = tag(text) {
            let mut shown = &value[..0];
            match name.to_ascii_lowercase().as_str() {
                "rules" => tags.rules = Some(keyword(value)?),
                "repeats" => tags.repeats = Some(keyword(value)?),
                "result" => tags.result = result(value)?,
                "position" | "fen" | "obx" if value.contains('/') => shown = a_position(value)?,
                // As in chess, White moves first.
                "goat" | "goats" | "white" => names.push((Side::Goat, quoted(whole, value))),
                "tiger" | "tigers" | "black" => names.push((Side::Tiger, quoted(whole, value))),
                _ => {}
            }
            let (before, after) = whole.split_at(words::offset(whole, shown));
            let line_ends = |part: &str| "\n".repeat(part.chars().count());
            kept.extend([&line_ends(before), shown, &line_ends(&after[shown.len()..])]);
            whole.len()
        } else {
            let skipped = comment(text)?;
            comments.extend(skipped.get(1..skipped.len() - 1));
            kept += &words::blanked(skipped, [skipped]);
            skipped.len()
        };
        text = &text[length..];
    }
    aside.add(all, &names, &comments);
    Ok((kept + text, tags, aside))
}

/// A name may begin or end with a mark that `value` has lost. PGN's `?` is no name.
fn quoted<'a>(tag: &'a str, value: &'a str) -> &'a str {
    let inside = tag.split_once('"').and_then(|(_, rest)| rest.rsplit_once('"'));
    inside.map(|(name, _)| name).filter(|&name| name != "?").unwrap_or(value)
}

/// The tag that `text` begins with, its name and its value.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let whole = enclosed(text, '[', ']')?;
    let inside = whole[1..whole.len() - 1].trim_start();
    let (name, value) = inside.split_at(inside.find(|it: char| !it.is_ascii_alphabetic())?);
    let is_name = name.len() > 2 && !value.starts_with(char::is_alphanumeric);
    // `[goat c1]` is a move in brackets.
    let is_value = value.contains(['"', '“', '\'', '/'])
        || words::split(value).iter().all(|word| word.points() == 0);
    (is_name && is_value)
        .then(|| (whole, name, value.trim_matches(|it: char| !it.is_alphanumeric())))
}

/// The comment that `text` begins with, or else its first bracket, which is then punctuation.
fn comment(text: &str) -> Result<&str, Stop<'_>> {
    let is_json = text[1..].trim_start().starts_with('"');
    match enclosed(text, '{', '}') {
        _ if text.starts_with('[') => Ok(&text[..1]),
        Some(whole) if !is_json || !whole.contains("\":") => Ok(whole),
        _ if is_json => Ok(&text[..1]),
        _ => Err(Stop(ImportFault::Unclosed, &text[..1])),
    }
}

/// With both of its brackets.
fn enclosed(text: &str, open: char, close: char) -> Option<&str> {
    let length = 2 + text.strip_prefix(open)?.find([open, close])?;
    Some(&text[..length]).filter(|whole| whole.ends_with(close))
}

fn keyword<T: Keyword>(value: &str) -> Result<T, Stop<'_>> {
    let choices = [T::WORDS[0].0, T::WORDS[1].0];
    T::from_word(value).ok_or(Stop(ImportFault::UnknownValue { choices }, value))
}

/// `*` is a game that goes on.
fn result(value: &str) -> Result<Option<GameResult>, Stop<'_>> {
    let meanings = Vec::from_iter(words::split(value).into_iter().map(|word| word.meaning));
    match meanings[..] {
        [] => Ok(None),
        [Meaning::Result(result)] => Ok(Some(result)),
        [Meaning::Side(side)] | [Meaning::Side(side), Meaning::Wins] => {
            Ok(Some(GameResult::Won(side)))
        }
        _ => Err(Stop(ImportFault::UnknownValue { choices: ["1-0", "0-1"] }, value)),
    }
}

fn a_position(value: &str) -> Result<&str, Stop<'_>> {
    let fault = BadPosition::RowCount { rows: value.split('/').count() };
    position::find(value).map(|_| value).ok_or(Stop(ImportFault::Position(fault), value))
}
