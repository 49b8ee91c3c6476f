//! A request to be sent again: after a failure, or in another language.

use crate::web::i18n::Language;

/// Web servers refuse a request line of more than about this.
const LONGEST_URL: usize = 7 * 1024;

#[derive(Clone, Debug)]
pub(in crate::web) struct Resend {
    pub(in crate::web) path: String,
    pub(in crate::web) hidden: Vec<(String, String)>,
    pub(in crate::web) was_posted: bool,
}

impl Resend {
    #[must_use]
    pub(in crate::web) fn in_language(mut self, language: Language) -> Self {
        self.hidden.retain(|(name, _)| name != "lang");
        self.hidden.insert(0, ("lang".into(), language.code().into()));
        self
    }

    /// `None` where it must be posted again. lighttpd refuses a line break in a query.
    pub(in crate::web) fn url(&self) -> Option<String> {
        let query = serde_urlencoded::to_string(&self.hidden).ok()?;
        let has_line_break = self.hidden.iter().any(|(_, value)| value.contains(char::is_control));
        let fits = !self.was_posted || (query.len() < LONGEST_URL && !has_line_break);
        fits.then(|| [&self.path, "?", &query].concat())
    }
}
