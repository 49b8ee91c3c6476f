//! The Fluent catalogues, from which every sentence that a player reads comes.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;
use askama::filters::Safe;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;

use super::fields::{BadField, Fields};
use super::view::escape;
use crate::rules::{Point, PointSet, Side};

/// A language's code and its messages. The first is the default.
pub(super) const CATALOGUES: &[(&str, &str)] = &[
    ("en", include_str!("../../templates/messages/en.ftl")),
    ("ne", include_str!("../../templates/messages/ne.ftl")),
];

/// How much of a visitor's own text a message quotes.
const QUOTE_LIMIT: usize = 60;
/// How many formatted sentences a thread keeps.
const MEMO_LIMIT: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Argument {
    Number(u32),
    Point(Point),
    Points(PointSet),
    /// `goat` or `tiger`, for a message to select on.
    Side(Side),
    Text(Box<str>),
}

macro_rules! argument_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

argument_from! {
    u8 => |it: u8| Self::Number(it.into()),
    u16 => |it: u16| Self::Number(it.into()),
    u32 => Self::Number,
    usize => |it: usize| Self::Number(it.try_into().unwrap_or(u32::MAX)),
    Point => Self::Point,
    PointSet => Self::Points,
    Side => Self::Side,
    String => |it: String| Self::Text(it.into()),
    &str => |it: &str| Self::Text(quote(it).into()),
}

/// A visitor's text, cut short and without the control characters that HTML forbids.
fn quote(text: &str) -> String {
    let visible = |it: char| if it.is_control() { ' ' } else { it };
    let ellipsis = text.chars().nth(QUOTE_LIMIT).map(|_| '…');
    text.chars().take(QUOTE_LIMIT).map(visible).chain(ellipsis).collect()
}

/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sentence {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// `say!("id", name = value)` makes a [`Sentence`].
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::web::words::Sentence {
            id: $id,
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(super) use say;

/// A sentence in one language, escaped for HTML.
pub(super) type Text = Safe<Arc<str>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Language(usize);

impl Language {
    pub(super) const ENGLISH: Self = Self(0);

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    pub(super) fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// A region, as in `ne-NP`, changes nothing.
    fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(super) fn negotiate(accept_language: Option<&str>) -> Self {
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

    pub(super) fn plain(self, sentence: &Sentence) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &sentence.arguments {
            match argument {
                Argument::Number(number) => arguments.set(*name, number),
                Argument::Point(point) => arguments.set(*name, point.name()),
                Argument::Points(points) => {
                    let names = points.flat_map(|point| [", ", point.name()]).skip(1);
                    arguments.set(*name, names.collect::<String>());
                }
                Argument::Side(side) => arguments.set(*name, side_name(*side)),
                Argument::Text(text) => arguments.set(*name, &**text),
            }
        }
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(sentence.id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{sentence:?}: {errors:?}");
        text.unwrap_or(sentence.id.into()).into_owned()
    }

    fn escaped(self, sentence: &Sentence) -> Arc<str> {
        escape(&self.plain(sentence)).into()
    }

    /// A page has some eighty sentences, nearly all seen before, so each thread remembers them.
    pub(super) fn tell(self, sentence: &Sentence) -> Text {
        type Key = (Language, &'static str, ArrayVec<Argument, 3>);
        thread_local!(static MEMO: RefCell<FxHashMap<Key, Arc<str>>> = RefCell::default());

        let arguments = sentence.arguments.iter().map(|(_, argument)| argument);
        let is_rare = |it: &Argument| matches!(it, Argument::Text(_) | Argument::Points(_));
        if arguments.len() > 3 || arguments.clone().any(is_rare) {
            return Safe(self.escaped(sentence));
        }
        MEMO.with_borrow_mut(|memo| {
            if memo.len() >= MEMO_LIMIT {
                memo.clear();
            }
            let key = (self, sentence.id, arguments.cloned().collect());
            Safe(memo.entry(key).or_insert_with(|| self.escaped(sentence)).clone())
        })
    }

    pub(super) fn say(self, id: &'static str) -> Text {
        self.tell(&Sentence { id, arguments: Vec::new() })
    }
}

/// The name that messages, classes and JSON use.
pub(super) fn side_name(side: Side) -> &'static str {
    match side {
        Side::Goat => "goat",
        Side::Tiger => "tiger",
    }
}

impl Fields {
    pub(super) fn language(&self) -> Result<Option<Language>, BadField> {
        self.read("lang", |text| {
            Language::from_tag(text).ok_or_else(|| {
                let codes: Vec<_> = Language::all().map(Language::code).collect();
                say!("field-not-a-choice", text = text, choices = codes.join(", "))
            })
        })
    }
}
