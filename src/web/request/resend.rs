//! A request to be sent again: after a failure, or in another language.

use std::iter;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::web::i18n::Language;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b',');
/// Web servers refuse a request line of more than about this.
const LONGEST_URL: usize = 7 * 1024;

/// A field's name or value as it stands in a URL.
pub(in crate::web) fn escaped(text: &str) -> impl Iterator<Item = &str> {
    utf8_percent_encode(text, ESCAPED)
}

#[derive(Clone, Debug)]
pub(in crate::web) struct Resend {
    pub(in crate::web) path: String,
    pub(in crate::web) hidden: Vec<(String, String)>,
    pub(in crate::web) was_posted: bool,
}

impl Resend {
    #[must_use]
    pub(in crate::web) fn in_language(mut self, language: Language) -> Self {
        self.hidden.retain(|(name, _)| name != "lang" && name != "translate");
        self.hidden.insert(0, ("lang".into(), language.code().into()));
        self
    }

    /// `None` where it must be posted again. lighttpd refuses a line break in a query.
    pub(in crate::web) fn url(&self) -> Option<String> {
        let mut url = String::with_capacity(400);
        url.push_str(&self.path);
        for ((name, value), before) in
            self.hidden.iter().zip(iter::once("?").chain(iter::repeat("&")))
        {
            url.push_str(before);
            url.extend(escaped(name).chain(["="]).chain(escaped(value)));
        }
        let has_line_break =
            || self.hidden.iter().any(|(_, value)| value.contains(char::is_control));
        (!self.was_posted || (url.len() < LONGEST_URL && !has_line_break())).then_some(url)
    }
}
