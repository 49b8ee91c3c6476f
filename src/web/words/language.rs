//! The languages, their catalogues, and how a request chooses one.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::say;
use crate::web::fields::{BadField, Fields};

/// A language's code and its messages. The first is the default.
pub(in crate::web) const CATALOGUES: &[(&str, &str)] = &[
    ("en", include_str!("../../../templates/messages/en.ftl")),
    ("ne", include_str!("../../../templates/messages/ne.ftl")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::web) struct Language(usize);

impl Language {
    pub(in crate::web) const ENGLISH: Self = Self(0);

    pub(in crate::web) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    pub(in crate::web) fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// A region, as in `ne-NP`, changes nothing.
    fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(in crate::web) fn negotiate(accept_language: Option<&str>) -> Self {
        let wanted = accept_language.map(accept_language::parse_with_quality).unwrap_or_default();
        let mut acceptable = wanted.iter().filter(|(_, quality)| *quality > 0.0);
        acceptable.find_map(|(tag, _)| Self::from_tag(tag)).unwrap_or(Self::ENGLISH)
    }

    /// Parsed on first use, so that a CGI call pays for one language only.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, source) = CATALOGUES[self.0];
            let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
            // Isolation marks show as noise in text browsers, and our scripts all run left to right.
            bundle.set_use_isolating(false);
            // The catalogues are compiled in, and a test rejects one with a syntax error.
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    pub(super) fn format(self, id: &str, values: &FluentArgs) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }
}

impl Fields {
    pub(in crate::web) fn language(&self) -> Result<Option<Language>, BadField> {
        self.read("lang", |text| {
            Language::from_tag(text).ok_or_else(|| {
                let codes: Vec<_> = Language::all().map(Language::code).collect();
                say!("field-not-a-choice", text = text, choices = codes.join(", "))
            })
        })
    }
}
