//! Parts a text that holds several games.

use super::words::{self, Meaning, Word};
use super::{AssumedRules, Imported, read_text, title};

/// Moves with no numbers begin a game only if so many can be played from the start. Fewer may be
/// legal by chance in the middle of a game.
const UNNUMBERED_PLIES: usize = 6;

/// Each written game with the title above it, and each run of links with the moves after them.
pub fn split_games(text: &str) -> Vec<String> {
    // A PGN file need not end its line, and its first move always begins so.
    let text = words::plain(&text.replace("\r\n", "\n")).replace(" 1. G", "\n1. G");
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut has_moves, mut has_link) = (false, false);
    for paragraph in text.split("\n\n") {
        for (number, line) in paragraph.lines().enumerate() {
            let words = words::split(title::without_label(line));
            let is_tag = line.trim_start().starts_with('[') && line.contains('"');
            let is_link =
                !is_tag && ["://", "/g/", "boardarray"].iter().any(|it| line.contains(it));
            // A title is part of a game that reads whole, but it is not that game's first move.
            let opens = number == 0 && !is_tag && is_game(paragraph);
            let is_first = !is_link && (is_move_one(&words) || is_game(line));
            let begins = if is_link { has_moves && !has_link } else { is_tag || is_first || opens };
            if begins && (has_moves || has_link) {
                pieces.push(text[start..end].to_owned());
                (start, has_moves, has_link) = (end, false, false);
            }
            let is_moves = !is_tag && (is_first || words.iter().any(|it| it.points() > 0));
            (has_moves, has_link) = (has_moves || is_moves, has_link || is_link);
            // Any line after a link may be the rest of it.
            if is_moves || has_link || words.iter().any(tells_result) {
                end = words::offset(&text, line) + line.len();
            }
        }
    }
    pieces.push(text[start..].to_owned());
    pieces
}

fn tells_result(word: &Word) -> bool {
    matches!(word.meaning, Meaning::Result(_) | Meaning::Wins | Meaning::Resigns)
}

/// The tigers' half of round 1 may carry the number too, but it names two points.
fn is_move_one(words: &[Word]) -> bool {
    matches!(Vec::from_iter(words.iter().filter(|it| !it.is_label()))[..], [number, first, ..]
        if number.meaning == Meaning::MoveNumber(1)
            && number.parenthesis.is_none()
            && first.is_like_a_move()
            && first.points() <= 1)
}

fn is_game(text: &str) -> bool {
    matches!(read_text(text, AssumedRules::default()), Ok(Imported::Game(record, _))
        if record.start.goats().is_empty() && record.moves.len() >= UNNUMBERED_PLIES)
}
