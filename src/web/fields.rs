//! A request's form fields as text, and what can be wrong with one.

use std::ops::RangeInclusive;

use super::words::{Sentence, say};
use crate::notation::ascii_digit;

#[derive(Clone, Debug, Default)]
pub(super) struct Fields(Vec<(String, String)>);

/// A field that spoils a request, and the cause in words.
#[derive(Clone, Debug)]
pub(super) struct BadField {
    pub(super) name: &'static str,
    pub(super) cause: Box<Sentence>,
}

impl BadField {
    pub(super) fn new(name: &'static str, cause: Sentence) -> Self {
        Self { name, cause: Box::new(cause) }
    }
}

impl Fields {
    pub(super) fn parse(encoded: &[u8]) -> Self {
        // Any bytes are some list of pairs, so this cannot fail.
        let mut pairs: Vec<(String, String)> =
            serde_urlencoded::from_bytes(encoded).unwrap_or_default();
        pairs.retain(|(_, value)| !value.trim().is_empty());
        Self(pairs)
    }

    /// Adds the fields that these lack.
    pub(super) fn or(mut self, Self(mut defaults): Self) -> Self {
        let names: std::collections::HashSet<_> = self.0.iter().map(|(name, _)| name).collect();
        defaults.retain(|(name, _)| !names.contains(name));
        self.0.append(&mut defaults);
        self
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(found, _)| found == name)
    }

    /// The value without the spaces around it. An empty field is a missing one.
    pub(super) fn text(&self, name: &'static str) -> Result<Option<&str>, BadField> {
        let mut values = self.pairs().filter(|&(found, _)| found == name);
        match (values.next(), values.next()) {
            (first, None) => Ok(first.map(|(_, value)| value.trim())),
            (_, Some(_)) => Err(BadField::new(name, say!("field-repeated"))),
        }
    }

    pub(super) fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Sentence>,
    ) -> Result<Option<T>, BadField> {
        self.text(name)?.map(parse).transpose().map_err(|cause| BadField::new(name, cause))
    }

    /// One of the given words, in any letter case.
    pub(super) fn choice<T: Copy>(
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

    pub(super) fn number<T: TryFrom<u32>>(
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

pub(super) fn required<T>(name: &'static str, value: Option<T>) -> Result<T, BadField> {
    value.ok_or_else(|| BadField::new(name, say!("field-missing")))
}
