//! Finds our links in pasted text. Mail wraps a long one over lines, and nothing says whether the
//! next word is its rest, so each link comes in every length that it may have.

use crate::notation::link::leading_code;

/// The longest link, wrapped at 40 columns, has fewer.
const MOST_PIECES: usize = 48;
/// Shorter than any code, and longer than a word that follows `/g/` by chance.
const SHORTEST_CODE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PastedLink {
    /// What follows the `?` of a link to a position.
    Query(String),
    /// What follows `/g/`.
    Code(String),
}

/// For each link, the ways to read it, the longest first.
pub fn find_links(text: &str) -> impl Iterator<Item = Vec<PastedLink>> {
    let pieces = text.split(|it: char| it.is_whitespace() || "<>()[]{}\"'“”‘’#".contains(it));
    let mut pieces = pieces.filter(|piece| !piece.is_empty()).peekable();
    let next = move || {
        let mut joined = pieces.find(|piece| piece.contains(['/', '?', '=']))?.to_owned();
        let mut readings = Vec::from_iter(recognise(&joined));
        for _ in 1..MOST_PIECES {
            let begins_another = |piece: &str| {
                piece.contains("://") || (!readings.is_empty() && piece.contains('/'))
            };
            let Some(piece) = pieces.next_if(|piece| !begins_another(piece)) else { break };
            // A field is no word of a sentence, so the link cannot have ended before it.
            if piece.contains('=') && readings.len() == 1 {
                readings.clear();
            }
            joined += piece;
            readings.extend(recognise(&joined));
        }
        readings.reverse();
        Some(readings)
    };
    std::iter::from_fn(next).filter(|readings| !readings.is_empty())
}

fn recognise(link: &str) -> Option<PastedLink> {
    let lower = link.to_ascii_lowercase();
    if let Some(board) = lower.find("boardarray=").or_else(|| lower.find("boardarray%")) {
        let query = &link[link[..board].rfind('?').map_or(0, |mark| mark + 1)..];
        return Some(PastedLink::Query(query.into()));
    }
    let code = leading_code(&link[lower.rfind("/g/")? + "/g/".len()..]);
    (code.len() >= SHORTEST_CODE).then(|| PastedLink::Code(code.into()))
}
