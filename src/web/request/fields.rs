//! A request's form fields as text, and what can be wrong with one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::notation::link::read_query;
use crate::notation::{Keyword, ascii_digit};
use crate::web::i18n::{Language, Sentence, say};

#[derive(Clone, Debug, Default)]
pub(in crate::web) struct Fields(Vec<(String, String)>);

/// A field that spoils a request, and the cause in words.
#[derive(Clone, Debug)]
pub(in crate::web) struct BadField {
    pub(in crate::web) name: &'static str,
    pub(in crate::web) cause: Sentence,
}

/// What a page asks for, as typed values.
pub(in crate::web) trait FromFields: Sized {
    fn from_fields(fields: &Fields) -> Result<Self, BadField>;
}

impl BadField {
    pub(in crate::web) fn new(name: &'static str, cause: Sentence) -> Self {
        Self { name, cause }
    }
}

/// A character that HTML cannot hold becomes U+FFFD, so any field can be shown again.
impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        let is_forbidden = |it: char| {
            let is_noncharacter = matches!(it, '\u{fdd0}'..='\u{fdef}') || it as u16 >= 0xfffe;
            (it.is_control() && !it.is_ascii_whitespace()) || is_noncharacter
        };
        let clean = |text: String| match !text.bytes().all(|it| it.is_ascii_graphic())
            && text.contains(is_forbidden)
        {
            true => text.replace(is_forbidden, "\u{fffd}"),
            false => text,
        };
        Self(pairs.into_iter().map(|(name, value)| (clean(name), clean(value))).collect())
    }
}

impl Fields {
    /// What follows the `?` of a link, which may have been damaged on its way.
    pub(in crate::web) fn of_query(query: &str) -> Self {
        read_query(query).into_iter().collect()
    }

    /// Adds the fields that these lack.
    pub(in crate::web) fn or(mut self, Self(mut defaults): Self) -> Self {
        let names: HashSet<_> = self.filled().map(|(name, _)| name).collect();
        defaults.retain(|(name, _)| !names.contains(name.as_str()));
        self.0.append(&mut defaults);
        self
    }

    /// These fields with another value for one, or with none.
    pub(super) fn replacing(&self, name: &str, value: Option<String>) -> Self {
        let others = self.0.iter().filter(|(found, _)| found != name).cloned();
        Self(value.map(|value| (name.into(), value)).into_iter().chain(others).collect())
    }

    #[must_use]
    pub(in crate::web) fn only(mut self, name: &str) -> Self {
        self.0.retain(|(found, _)| found == name);
        self
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        pairs.filter(|(_, value)| !value.trim().is_empty())
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.0.iter().filter(move |(found, _)| found == name);
        named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    pub(in crate::web) fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    /// Whether the field was sent at all, even empty.
    pub(in crate::web) fn names(&self, name: &str) -> bool {
        self.0.iter().any(|(found, _)| found == name)
    }

    /// A switch is on for any value but a plain no.
    pub(in crate::web) fn is_on(&self, name: &str) -> bool {
        let is_no = |text: &str| {
            text.chars().all(|it| ascii_digit(it) == '0')
                || ["false", "off", "no"].iter().any(|no| no.eq_ignore_ascii_case(text))
        };
        self.values(name).any(|text| !is_no(text))
    }

    /// The value without the spaces around it. An empty field is a missing one.
    pub(in crate::web) fn text(&self, name: &'static str) -> Result<Option<&str>, BadField> {
        let mut values = self.values(name);
        match (values.next(), values.next()) {
            (first, None) => Ok(first),
            (_, Some(_)) => Err(BadField::new(name, say!("field-repeated"))),
        }
    }

    pub(in crate::web) fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Sentence>,
    ) -> Result<Option<T>, BadField> {
        self.text(name)?.map(parse).transpose().map_err(|cause| BadField::new(name, cause))
    }

    /// One of the given words, in any letter case.
    pub(in crate::web) fn choice<T: Copy>(
        &self,
        name: &'static str,
        options: &[(&'static str, T)],
    ) -> Result<Option<T>, BadField> {
        self.read(name, |text| {
            let found = options.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
            found.map(|&(_, value)| value).ok_or_else(|| {
                let words: Vec<_> = options.iter().map(|&(word, _)| word).collect();
                say!("field-not-a-choice", text = text, choices = words.join(", "))
            })
        })
    }

    pub(in crate::web) fn keyword<T: Keyword>(
        &self,
        name: &'static str,
    ) -> Result<Option<T>, BadField> {
        self.choice(name, T::WORDS)
    }

    /// `translate` is the language switch as a form's button, which asks for nothing else.
    pub(super) fn language(&self) -> Result<Option<Language>, BadField> {
        self.read(if self.has("translate") { "translate" } else { "lang" }, |text| {
            Language::from_tag(text).ok_or_else(|| {
                let codes: Vec<_> = Language::all().map(Language::code).collect();
                say!("field-not-a-choice", text = text, choices = codes.join(", "))
            })
        })
    }

    pub(in crate::web) fn number<T: TryFrom<u32>>(
        &self,
        name: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<T>, BadField> {
        self.read(name, |text| {
            let append = |sum: u32, digit| {
                sum.checked_mul(10)?.checked_add(ascii_digit(digit).to_digit(10)?)
            };
            let number = text.chars().try_fold(0, append).filter(|it| range.contains(it));
            number.and_then(|it| T::try_from(it).ok()).ok_or_else(|| {
                say!("field-not-a-number", text = text, least = *range.start(), most = *range.end())
            })
        })
    }
}

pub(in crate::web) fn required<T>(name: &'static str, value: Option<T>) -> Result<T, BadField> {
    value.ok_or_else(|| BadField::new(name, say!("field-missing")))
}
