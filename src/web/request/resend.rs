//! A request to be sent again: after a failure, or in another language.

use std::borrow::Cow;
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Fields;
use crate::web::i18n::Language;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b',');
/// Web servers refuse a request line of more than about this.
const LONGEST_URL: usize = 7 * 1024;

/// A field's name or value as it stands in a URL.
pub(in crate::web) fn escaped(text: &str) -> Cow<'_, str> {
    // Nearly every value is plain, and a test with no early exit runs on whole vectors.
    match text.bytes().fold(true, |is_plain, it| is_plain & it.is_ascii_alphanumeric()) {
        true => text.into(),
        false => utf8_percent_encode(text, ESCAPED).into(),
    }
}

#[derive(Clone, Debug)]
pub(in crate::web) struct Resend {
    pub(in crate::web) path: String,
    pub(super) fields: Arc<Fields>,
    /// Takes the place of the request's own.
    pub(super) language: Option<Language>,
    pub(super) was_posted: bool,
}

impl Resend {
    #[must_use]
    pub(in crate::web) fn in_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The same request to another path, with the fields of `query` too.
    #[must_use]
    pub(in crate::web) fn redirected(self, path: String, query: &str) -> Self {
        Self {
            path,
            fields: Fields::clone(&self.fields).or(Fields::of_query(query)).into(),
            ..self
        }
    }

    pub(in crate::web) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_kept =
            |it: &(&str, _)| self.language.is_none() || !matches!(it.0, "lang" | "translate");
        let language = self.language.map(|it| ("lang", it.code()));
        language.into_iter().chain(self.fields.filled().filter(is_kept))
    }

    /// `None` where it must be posted again. lighttpd refuses a line break in a query.
    pub(in crate::web) fn url(&self) -> Option<String> {
        let mut url = String::with_capacity(400);
        url.push_str(&self.path);
        self.pairs().fold("?", |before, (name, value)| {
            url.extend([before, &escaped(name), "=", &escaped(value)]);
            "&"
        });
        let has_line_break = || self.pairs().any(|(_, value)| value.contains(char::is_control));
        (!self.was_posted || (url.len() < LONGEST_URL && !has_line_break())).then_some(url)
    }
}
