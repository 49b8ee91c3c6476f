//! PGN's tags, `[Event "Dashain"]`, and its comments, `{a blunder}`.

use super::error::{ImportError, quoted};
use super::{diagram, words};
use crate::rules::Rules;

/// The text without its tags and comments, and the rules that a tag states. A position in a tag
/// stays, on a line of its own.
pub(super) fn strip(mut text: &str) -> Result<(String, Option<Rules>), ImportError> {
    let (mut kept, mut rules) = (String::new(), None);
    while let Some(at) = text.find(['[', '{']) {
        kept.push_str(&text[..at]);
        text = &text[at..];
        if let Some((name, value, rest)) = tag(text) {
            match name.to_ascii_lowercase().as_str() {
                "rules" => rules = Some(read_rules(value)?),
                "position" | "fen" | "obx" if diagram::find(value).is_some() => {
                    kept.extend(["\n", value]);
                }
                _ => {}
            }
            kept.push('\n');
            text = rest;
        } else {
            kept.push(' ');
            text = after_comment(text).unwrap_or(&text[1..]);
        }
    }
    kept.push_str(text);
    Ok((kept, rules))
}

/// A tag's name and value, and the text after it.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let (inside, rest) = enclosed(text, '[', ']')?;
    let inside = inside.trim_start();
    let (name, value) = inside.split_at(inside.find(|it: char| !it.is_ascii_alphabetic())?);
    let is_name = name.len() > 2 && !value.starts_with(char::is_alphanumeric);
    // `[goat c1]` is a move in brackets.
    let is_value = value.contains(['"', '“', '\'', '/'])
        || words::split(value).iter().all(|word| word.points() == 0);
    (is_name && is_value)
        .then(|| (name, value.trim_matches(|it: char| !it.is_alphanumeric()), rest))
}

/// Braces around a position are JSON, as OBX's own examples have it, and no comment.
fn after_comment(text: &str) -> Option<&str> {
    let (inside, rest) = enclosed(text, '{', '}')?;
    (!inside.contains('"') || diagram::find(inside).is_none()).then_some(rest)
}

fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let text = text.strip_prefix(open)?;
    let (inside, rest) = text.split_at(text.find([open, close])?);
    Some((inside, rest.strip_prefix(close)?))
}

fn read_rules(value: &str) -> Result<Rules, ImportError> {
    match value.to_ascii_lowercase().as_str() {
        "five" => Ok(Rules::Five),
        "all" => Ok(Rules::All),
        _ => Err(ImportError::UnknownRules { text: quoted(value) }),
    }
}
