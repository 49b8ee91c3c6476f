//! The compiled-in files, at URLs that change whenever their content does.

use std::sync::LazyLock;

pub(super) const TIGER: &str = include_str!("../../static/tiger.svg");
pub(super) const GOAT: &str = include_str!("../../static/goat.svg");
/// One request for the browser; one job a file for us.
const STYLE: &str = concat!(
    include_str!("../../static/page.css"),
    include_str!("../../static/table.css"),
    include_str!("../../static/board.css"),
    include_str!("../../static/reach.css"),
    include_str!("../../static/study.css"),
    include_str!("../../static/practice.css"),
    include_str!("../../static/teaching.css"),
    include_str!("../../static/print.css"),
);

pub(super) const SVG: &str = "image/svg+xml";
/// Each file's name, media type and content.
pub(super) const FILES: &[(&str, &str, &str)] = &[
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("tiger.svg", SVG, TIGER),
    ("goat.svg", SVG, GOAT),
    ("lock.svg", SVG, include_str!("../../static/lock.svg")),
    ("plate.svg", SVG, include_str!("../../static/plate.svg")),
];

/// One hash covers all the files, so that the style sheet can name the art by relative URLs.
pub(super) static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    FILES.iter().for_each(|(_, _, content)| hasher.update(content.as_bytes()));
    format!("/static/{:08x}/", hasher.finalize())
});

/// A file's media type and content.
pub(super) fn file(name: &str) -> Option<(&'static str, &'static str)> {
    static SERVED_STYLE: LazyLock<String> = LazyLock::new(|| with_fallbacks(STYLE));
    let &(_, kind, content) = FILES.iter().find(|it| it.0 == name)?;
    Some((kind, if name == "style.css" { &SERVED_STYLE } else { content }))
}

/// Opera Mini drops each declaration that has a `var()`, so each gets a twin before it, with the
/// values that the sheet first defines.
fn with_fallbacks(style: &str) -> String {
    let value = |variable: &str| {
        let (name, default) = variable.split_once(", ").unwrap_or((variable, ""));
        let defined = style.split(&format!("{name}: ")).nth(1).and_then(|it| it.split(';').next());
        defined.filter(|_| default.is_empty()).unwrap_or(default).to_owned()
    };
    let twinned = |piece: &str| {
        let code = piece.rsplit("*/").next().unwrap_or_default();
        let mut parts = code.split("var(");
        let before = parts.next().unwrap_or_default();
        if before == code || !code.ends_with(';') {
            return piece.to_owned();
        }
        let resolved =
            parts.filter_map(|it| it.split_once(')')).map(|(name, rest)| value(name) + rest);
        [&piece[..piece.len() - code.len()], before, &resolved.collect::<String>(), code].concat()
    };
    style.split_inclusive([';', '{']).map(twinned).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_declaration_with_a_variable_follows_one_without() {
        let style = ":root { --a: red; } p { /* var(--a) */ b: 1px var(--a) var(--c, 0); d: e; }";
        assert_eq!(
            super::with_fallbacks(style),
            ":root { --a: red; } p { /* var(--a) */ b: 1px red 0; b: 1px var(--a) var(--c, 0); d: e; }"
        );
    }
}
