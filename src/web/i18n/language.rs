//! The languages, their catalogues, and how a request chooses one.

use std::fmt;
use std::rc::Rc;
use std::sync::OnceLock;

use askama::filters::{Escaper, Html, Safe};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::sentence::{Argument, GAP, Sentence, list};
use crate::web::thread_cache::ThreadCache;

/// A language's code and its messages, which have a file for each part of the site.
macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "site", "game", "problems", "coach", "advice", "rules", "puzzles", "course", "openings", "practice", "transfer", "teaching", "models")
    };
    ($code:literal: $($part:literal),*) => {
        ($code, concat!($(include_str!(concat!("../../../templates/messages/", $code, "/", $part, ".ftl")), "\n"),*))
    };
}

/// The first is the default.
pub(super) const CATALOGUES: &[(&str, &str)] = &[catalogue!("en"), catalogue!("ne")];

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
    pub(in crate::web) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The `accept-language` crate panics on qualities such as `NaN`.
    pub(in crate::web) fn negotiate(accept_language: &str) -> Self {
        let offer = |entry: &str| {
            let (tag, quality) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let quality: f32 = quality.split_once('=')?.1.trim().parse().ok()?;
            Self::from_tag(tag).zip((quality > 0.0).then_some(quality))
        };
        let best = accept_language.rsplit(',').filter_map(offer).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Self::ENGLISH, |(language, _)| language)
    }

    /// A message that has no variable, as HTML.
    pub(in crate::web) fn say(self, id: &'static str) -> Safe<Rc<str>> {
        self.tell(&Sentence::new(id))
    }

    /// The sentence as HTML. The cache's key is the whole sentence, with its arguments' names.
    pub(in crate::web) fn tell(self, sentence: &Sentence) -> Safe<Rc<str>> {
        thread_local!(static WORDED: [ThreadCache<Sentence, str>; CATALOGUES.len()] = Default::default());
        let word = || {
            let text = self.plain(sentence);
            fmt::from_fn(|out| Html.write_escaped_str(out, &text)).to_string().into()
        };
        let mut arguments = sentence.arguments.iter().map(|it| &it.1).enumerate();
        let mut lists = arguments.clone().filter_map(|(place, it)| Some((place, it.points()?)));
        Safe(if arguments.any(|(_, it)| matches!(it, Argument::Text(_))) {
            // Text may be a visitor's own, and seldom comes twice.
            word()
        } else if let Some((place, points)) = lists.next() {
            // Nor does a list of points, so the sentence is remembered with a gap for it.
            let mut gapped = sentence.clone();
            gapped.arguments[place].1 = Argument::Gap;
            let words = if lists.next().is_none() { self.tell(&gapped).0 } else { word() };
            words.replace(GAP, &list(points)).into()
        } else {
            WORDED.with(|worded| worded[self.0].get_or_make(sentence, word))
        })
    }

    /// The sentence as text.
    pub(in crate::web) fn plain(self, sentence: &Sentence) -> String {
        let (bundle, id, mut errors) = (self.bundle(), &*sentence.id, Vec::new());
        let values = sentence.arguments.iter().map(|(name, value)| (*name, value.to_fluent()));
        let values: FluentArgs = values.collect();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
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
}
