//! Takes off what mail, chat and markup put around a link.

use percent_encoding::percent_decode_str;

/// HTML's, JSON's and Markdown's escapes, and the invisible marks that let a long word break.
const ESCAPES: &[(&str, &[&str])] = &[
    ("&", &["&amp;", "&#38;", "&#038;", "&#x26;", "\\u0026", "\\&"]),
    ("=", &["&#61;", "&#x3D;", "&#x3d;", "\\u003d", "\\u003D", "\\="]),
    ("/", &["&#47;", "&#x2F;", "&#x2f;", "\\/"]),
    (".", &["\\."]),
    ("?", &["\\?"]),
    (" ", &["&quot;", "&lt;", "&gt;", "&nbsp;", "<br>", "\\n"]),
    ("", &["<wbr>", "<wbr/>", "\u{ad}", "\u{200b}", "\u{200e}", "\u{200f}", "\u{2060}"]),
];
/// A forwarded mail may have been through several filters.
const MOST_LAYERS: usize = 4;

pub(super) fn unescaped(text: &str) -> String {
    let mut text = with_object_as_query(text).unwrap_or_else(|| text.to_owned());
    // Quoted-printable, in a mail's source. A wrapped line of a long link may end in `=` too.
    if text.contains("=\n") || text.contains("=\r\n") || text.contains("=3D") {
        let joined = text.replace("=\r\n", "").replace("=\n", "");
        if joined.contains("boardarray=3D") || !joined.to_ascii_lowercase().contains("boardarray") {
            text = joined.replace("=3D", "=");
        }
    }
    for (plain, escapes) in ESCAPES {
        for escape in escapes.iter() {
            if text.contains(escape) {
                text = text.replace(escape, plain);
            }
        }
    }
    text
}

/// A snapshot in JSON, as the API and `match` write it, has a link's fields.
fn with_object_as_query(text: &str) -> Option<String> {
    let (before, rest) = text.split_once('{')?;
    let (object, after) = rest.rsplit_once('}')?;
    let bare = |part| str::trim_matches(part, |it: char| it.is_whitespace() || "\"'".contains(it));
    let pairs = object.split([',', '{', '}']).filter_map(|part| part.split_once(':'));
    let mut pairs = Vec::from_iter(pairs.map(|(name, value)| (bare(name), bare(value))));
    pairs.retain(|(_, value)| !["null", "None"].contains(value));
    pairs.sort_unstable();
    pairs.dedup();
    let has = |field| pairs.iter().any(|(name, _)| *name == field);
    let query = serde_urlencoded::to_string(&pairs).ok()?;
    (has("boardarray") && has("goatstaken")).then(|| format!("{before} ?{query} {after}"))
}

/// The link that a redirecting site's link holds in one of its fields, or else `link` itself.
pub(super) fn unwrapped(link: &str) -> String {
    let holds_ours = |field: &&str| {
        let field = field.to_ascii_lowercase().replace("%25", "%").replace("%25", "%");
        (field.contains("boardarray%") && field.contains("%26")) || field.contains("%2fg%2f")
    };
    // Proofpoint writes `-` for `%`, and `_` for `/`.
    let mut link = match link.contains("-3A__") {
        true => link.replace('-', "%").replace('_', "/"),
        false => link.to_owned(),
    };
    for _ in 0..MOST_LAYERS {
        let is_ours = link.contains("boardarray=");
        let Some(field) = link.split('&').find(holds_ours).filter(|_| !is_ours) else { break };
        link = percent_decode_str(field).decode_utf8_lossy().into_owned();
    }
    link
}
