//! A sentence written out in one language.
//!
//! A game page has some ninety sentences, and formatting them all with Fluent would cost more
//! than the rest of the request. So each thread remembers a message's wording, with gaps for the
//! arguments that cannot change it.

use std::fmt;
use std::rc::Rc;

use askama::filters::{Escaper, Html, HtmlSafe, Text};
use askama::{FastWritable, Values};
use fluent_bundle::FluentArgs;

use super::sentence::{Argument, MOST_ARGUMENTS};
use super::{Language, Sentence, side_name};

use crate::web::memo::Memo;

/// Stands for the argument with the same index while Fluent formats. No catalogue has these.
const GAPS: [&str; MOST_ARGUMENTS] = ["\u{1}", "\u{2}", "\u{3}"];

/// Writes itself as HTML.
pub(in crate::web) struct Told<'a> {
    language: Language,
    id: &'static str,
    variables: &'static [&'static str],
    arguments: &'a [Argument],
}

/// Runs of text, each followed by the index of an argument or by nothing.
type Wording = [(Box<str>, Option<usize>)];

impl Language {
    pub(in crate::web) fn tell(self, sentence: &Sentence) -> Told<'_> {
        let Sentence { message, arguments } = sentence;
        Told { language: self, id: message.id, variables: message.variables, arguments }
    }

    pub(in crate::web) fn say(self, id: &'static str) -> Told<'static> {
        Told { language: self, id, variables: &[], arguments: &[] }
    }

    /// The sentence as text rather than HTML.
    pub(in crate::web) fn plain(self, sentence: &Sentence) -> String {
        let told = self.tell(sentence);
        fmt::from_fn(|out| told.fill(&told.wording(Text), Text, out)).to_string()
    }
}

impl Told<'_> {
    fn wording(&self, escaper: impl Escaper) -> Rc<Wording> {
        let mut values = FluentArgs::new();
        for ((&variable, argument), gap) in self.variables.iter().zip(self.arguments).zip(GAPS) {
            match argument {
                Argument::Number(number) => values.set(variable, number),
                Argument::Side(side) => values.set(variable, side_name(*side)),
                Argument::Points(_) | Argument::Text(_) => values.set(variable, gap),
            }
        }
        let formatted = self.language.format(self.id, &values);
        let escaped = fmt::from_fn(|out| escaper.write_escaped_str(out, &formatted)).to_string();
        let runs = escaped.split_inclusive(|it| GAPS.iter().any(|gap| gap.starts_with(it)));
        let run_and_gap = |run: &str| {
            let gap = GAPS.iter().position(|gap| run.ends_with(gap));
            (gap.map_or(run, |gap| run.trim_end_matches(GAPS[gap])).into(), gap)
        };
        runs.map(run_and_gap).collect()
    }

    fn fill(
        &self,
        wording: &Wording,
        escaper: impl Escaper,
        out: &mut dyn fmt::Write,
    ) -> fmt::Result {
        for (run, gap) in wording {
            if !run.is_empty() {
                out.write_str(run)?;
            }
            match gap.map(|gap| &self.arguments[gap]) {
                Some(Argument::Text(text)) => escaper.write_escaped_str(&mut *out, text)?,
                Some(&Argument::Points(mut points)) => {
                    points.next().map_or(Ok(()), |first| out.write_str(first.name()))?;
                    points.try_for_each(|point| {
                        out.write_str(", ").and(out.write_str(point.name()))
                    })?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        // An id is a literal, so its address and length name it without hashing its text.
        type Key = (Language, (*const u8, usize), [u32; MOST_ARGUMENTS]);
        thread_local!(static WORDED: Memo<Key, Wording> = Memo::new());

        let selectors = std::array::from_fn(|index| match self.arguments.get(index) {
            Some(&Argument::Number(number)) => number,
            Some(&Argument::Side(side)) => side as u32,
            _ => 0,
        });
        let key = (self.language, (self.id.as_ptr(), self.id.len()), selectors);
        let word = || Ok::<_, fmt::Error>(self.wording(Html));
        self.fill(&WORDED.with(|worded| worded.recall(key, word))?, Html, out)
    }
}

impl fmt::Display for Told<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out)
    }
}

impl FastWritable for Told<'_> {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.write(out)?)
    }
}

impl HtmlSafe for Told<'_> {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::point;
    use crate::rules::PointSet;
    use crate::web::words::say;

    #[test]
    fn a_remembered_wording_takes_new_arguments_and_escapes_them() {
        let told = |sentence| Language::ENGLISH.tell(&sentence).to_string();
        let goats = |names: &[&str]| {
            let points: PointSet = names.iter().map(|name| point(name)).collect();
            told(say!("words-goats", count = points.len(), points = points))
        };
        assert_eq!(goats(&["a1"]), "One goat, on a1.");
        assert_eq!(goats(&["b2"]), "One goat, on b2.");
        assert_eq!(goats(&["a1", "e5"]), "2 goats, on a1, e5.");
        let quoted = say!("illegal-unreadable-point", text = "<b>\u{1}");
        assert!(Language::ENGLISH.plain(&quoted).starts_with("“<b> ” is not"));
        assert!(told(quoted).starts_with("“&#60;b&#62; ” is not"));
    }
}
