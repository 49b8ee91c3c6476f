//! What a chat or a mail adds to a game: stamps, names, small talk and signatures.

use super::position;
use super::words::{self, Meaning, Word, blanked, offset};

/// The text without the time and the sender of each message, and without a signature.
pub(super) fn without_heads(text: &str) -> String {
    let text = blanked(text, text.lines().filter_map(stamped_head));
    let text = blanked(&text, speakers(&text));
    blanked(&text, text.lines().filter_map(signature))
}

/// `[29/12, 10:15] Ram:` or `Ram, 10:15 PM`. A message of mere words goes with it.
fn stamped_head(line: &str) -> Option<&str> {
    let is_time = |word: &&Word| word.is_prose() && word.text.contains(':');
    let words = line.contains(':').then(|| words::split(line))?;
    let time = words.iter().find(is_time)?.text;
    let (before, after) = (&line[..offset(line, time)], &line[offset(line, time) + time.len()..]);
    let half_day =
        after.trim_start().get(..2).filter(|it| ["am", "pm"].contains(&&*it.to_lowercase()));
    let time = words::span(line, time, half_day.unwrap_or(time));
    let leading = words::split(before);
    let is_date = before.contains(['[', '/']) || leading.iter().any(Word::is_prose);
    if has_points(before) || position::find(before).is_some() || !(is_date || leading.is_empty()) {
        return Some(time);
    }
    let mut body = &line[offset(line, time) + time.len()..];
    if before.contains('[') {
        body = body.split_once(']').map_or(body, |(_, rest)| rest);
    }
    let named = body.split_once(": ").or_else(|| body.split_once("> "));
    if let Some((_, said)) = named.filter(|(name, _)| !words::holds_a_round(&words::split(name))) {
        body = said;
    }
    let is_talk = words::split(body).iter().all(Word::is_prose);
    Some(if is_talk { line } else { &line[..offset(line, body)] })
}

/// The `Ram:` or `<Ram>` before moves. One that stands alone, like `Better:`, may be no speaker's.
fn speakers(text: &str) -> Vec<&str> {
    let labelled = text.lines().filter_map(|line| {
        let (name, said) = line.split_once([':', '>'])?;
        let is_name = !has_points(name) && words::split(name).first().is_some_and(Word::is_prose);
        (is_name && position::find(name).is_none()).then(|| (name, words::split(said)))
    });
    let labelled = Vec::from_iter(labelled.filter(|(_, said)| !said.iter().any(Word::is_prose)));
    let points = |said: &[Word]| said.iter().map(Word::points).sum::<usize>();
    let labelled = Vec::from_iter(labelled.iter().filter(|(_, said)| points(said) > 0));
    let is_numbered = |said: &[Word]| matches!(said[0].meaning, Meaning::MoveNumber(_));
    // In a game by messages every line of moves has a speaker.
    let is_dialogue = labelled.len() == text.lines().filter(|line| has_points(line)).count()
        && labelled.first().is_some_and(|(name, said)| {
            points(said) == 1 || labelled.iter().skip(1).any(|(other, _)| other == name)
        });
    let spoken = labelled.iter().filter(|(_, said)| is_dialogue || is_numbered(said));
    spoken.map(|(name, _)| *name).collect()
}

/// A phone's name may be a point, as in "Sent from my Galaxy A5".
fn signature(line: &str) -> Option<&str> {
    let at = line.to_ascii_lowercase().find("sent from my")?;
    Some(&line[at..]).filter(|rest| words::most_points_together(&words::split(rest)) < 2)
}

fn has_points(text: &str) -> bool {
    words::split(text).iter().any(|word| word.points() > 0)
}

/// `words` without the lines that are remarks, and whether there were any.
pub(super) fn without_remarks<'a>(list: &str, words: &[Word<'a>]) -> (Vec<Word<'a>>, bool) {
    let in_one_line =
        |a: &Word, b: &Word| !list[offset(list, a.text)..offset(list, b.text)].contains('\n');
    let (remarks, kept): (Vec<_>, Vec<_>) =
        words.chunk_by(in_one_line).partition(|it| is_remark(it));
    (kept.concat(), remarks.iter().any(|line| line[0].parenthesis.is_none()))
}

/// A lone word in small letters may be a move gone wrong, but `Thanks` is not.
fn is_remark(line: &[Word]) -> bool {
    let prose = Vec::from_iter(line.iter().filter(|word| word.is_prose()).map(|word| word.text));
    let is_long = |word: &&str| word.chars().count() > 2;
    let is_wordy = match prose[..] {
        [word] => is_long(&word) && !word.starts_with(|it: char| it.is_ascii_lowercase()),
        _ => prose.iter().any(is_long),
    };
    // Numbers may be points.
    let numbers = line.iter().filter(|word| word.number().is_some()).count();
    is_wordy
        && numbers < prose.len()
        && line.iter().all(|word| word.points() == 0)
        && !matches!(
            line[0].meaning,
            Meaning::MoveNumber(_) | Meaning::Number(_) | Meaning::Mistyped
        )
}
