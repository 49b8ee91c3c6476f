//! The fields of a link, whatever a mail or chat program has done to it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// The fields that hold what a person typed, where punctuation may be meant.
const TYPED: [&str; 2] = ["text", "move"];

/// A link at the end of a sentence takes the full stop, bracket or quote with it.
pub fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|it: char| !it.is_alphanumeric())
}

/// Takes off each layer of escaping that was put on the link as a whole, then what followed it.
pub fn read_query(query: &str) -> Vec<(String, String)> {
    let mut query = Cow::from(query);
    while query.contains('%') && is_encoded_whole(&query) {
        query = percent_decode_str(&query).decode_utf8_lossy().into_owned().into();
    }
    let mut pairs: Vec<(String, String)> = if query.contains('%') || query.contains('+') {
        // Any bytes are some list of pairs, so this cannot fail.
        serde_urlencoded::from_str(&query).unwrap_or_default()
    } else {
        // Our own links have nothing to decode, and splitting them is three times as fast.
        let fields = query.split('&').filter(|it| !it.is_empty());
        let pairs = fields.map(|it| it.split_once('=').unwrap_or((it, "")));
        pairs.map(|(name, value)| (name.into(), value.into())).collect()
    };
    for (name, _) in &mut pairs {
        name.make_ascii_lowercase();
        if name.starts_with("amp;") {
            *name = name.trim_start_matches("amp;").to_owned();
        }
    }
    if let Some((_, value)) = pairs.last_mut().filter(|(name, _)| !TYPED.contains(&&**name)) {
        // A tracker may add a query of its own, after a second `?`.
        let ours = value.split('?').next().unwrap_or_default();
        value.truncate(without_punctuation(ours).len());
    }
    pairs
}

/// Whether the query's own `=` or `&` are escaped. A pasted text may hold a whole link.
fn is_encoded_whole(query: &str) -> bool {
    let query = query.to_ascii_lowercase();
    let is_escaped = ["%3d", "%26", "%253d", "%2526"].iter().any(|it| query.contains(it));
    let is_typed = TYPED.iter().any(|name| query.starts_with(&format!("{name}=")));
    is_escaped && !is_typed && (!query.contains('=') || !query.contains('&'))
}
