use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::language::CATALOGUES;
use super::{Language, say};
use crate::rules::PointSet;
use crate::study::tactics::RuleOfThumb;

/// Each message's id, and the variables that it uses.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source).expect("a catalogue has no syntax error");
    let mut found = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
            body: vec![entry],
        });
        let variables = text
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
        assert!(found.insert(id.clone(), variables.collect()).is_none(), "{id} is defined twice");
    }
    found
}

/// The first argument of each `say` in the code and templates under `folder`.
fn ids_used(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_used(&path, ids);
            continue;
        } else if path.ends_with("tests.rs") {
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        let code: String =
            source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
        for call in ["say!(\"", ".say(\""] {
            ids.extend(
                code.split(call).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()),
            );
        }
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let mut used = BTreeSet::new();
    for folder in ["src/web", "templates"] {
        ids_used(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
    }
    for (code, source) in CATALOGUES {
        let mut defined: BTreeSet<_> = messages(source).into_keys().collect();
        // Some messages are only parts of others.
        defined.retain(|id| used.contains(id) || !source.contains(&format!("{{ {id} }}")));
        // Lessons, rules of thumb and openings name their messages as data, and their tests open every one.
        defined.retain(|id| {
            used.contains(id)
                || !["lesson-", "advice-", "opening-"].iter().any(|it| id.starts_with(it))
        });
        assert_eq!(Vec::from_iter(used.difference(&defined)), [""; 0], "missing from {code}");
        assert_eq!(Vec::from_iter(defined.difference(&used)), [""; 0], "unused in {code}");
    }
}

#[test]
fn every_translation_uses_the_same_variables() {
    let english = messages(CATALOGUES[0].1);
    for (code, source) in &CATALOGUES[1..] {
        let translated = messages(source);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {code}");
        }
    }
}

#[test]
fn a_remembered_wording_is_never_another_sentences_and_text_is_escaped() {
    let told = |sentence| Language::ENGLISH.tell(&sentence).0;
    assert_eq!(&*told(say!("counts", hand = 2_u8, taken = 3_u8)), "2 goats in hand, 3 taken.");
    assert_eq!(&*told(say!("counts", taken = 2_u8, hand = 3_u8)), "3 goats in hand, 2 taken.");
    for (board, points) in [(0b11, "a1, b1"), (0b110, "b1, c1")] {
        let goats = say!("words-goats", count = 2_u8, points = PointSet::from_bits(board));
        assert_eq!(*told(goats), format!("2 goats, on {points}."));
    }
    assert!(
        told(say!("illegal-unreadable-point", text = "<b>")).starts_with("“&#60;b&#62;” is not")
    );
}

/// The words that show a variable before them to be a count.
const COUNTED: &str = "goats tigers moves rounds plies points lines games losses mistakes \
    inaccuracies errors puzzles boards lessons positions characters digits times ways exits pieces";

/// Each variable that `pattern` writes, with the words after it and whether a plural selector on it
/// stands around it.
fn variables<'a>(
    pattern: &Pattern<&'a str>,
    selected: &[&'a str],
) -> Vec<(&'a str, &'a str, bool)> {
    let mut found = Vec::new();
    for (place, element) in pattern.elements.iter().enumerate() {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                let after = match pattern.elements.get(place + 1) {
                    Some(PatternElement::TextElement { value }) => value,
                    _ => "",
                };
                found.push((id.name, after, selected.contains(&id.name)));
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let is_singular = |it: &Variant<&str>| {
                    matches!(
                        it.key,
                        VariantKey::Identifier { name: "one" }
                            | VariantKey::NumberLiteral { value: "1" }
                    )
                };
                let plural = variants.iter().any(is_singular).then_some(id.name);
                let selected = Vec::from_iter(selected.iter().copied().chain(plural));
                found.extend(variants.iter().flat_map(|it| variables(&it.value, &selected)));
            }
            _ => {}
        }
    }
    found
}

#[test]
fn every_count_stands_inside_a_plural_selector_in_every_language() {
    let written = |source| {
        let body = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
        Vec::from_iter(body.flat_map(|entry| {
            let Entry::Message(message) = entry else { return Vec::new() };
            let found = message.value.iter().flat_map(|pattern| variables(pattern, &[]));
            found.map(|variable| (message.id.name, variable)).collect()
        }))
    };
    let is_counted = |after: &str| {
        let clause = after.split(['.', ',', ':', ';', '!', '?']).next().unwrap_or_default();
        let mut words = clause
            .split(' ')
            .take(3)
            .take_while(|&it| !["the", "of", "and", "in", "on", "for"].contains(&it));
        words.any(|word| COUNTED.split(' ').any(|noun| noun == word))
    };
    let english = written(CATALOGUES[0].1);
    let counts = english.iter().filter(|(_, (_, after, _))| is_counted(after));
    let counts = BTreeSet::from_iter(counts.map(|&(id, (name, ..))| (id, name)));
    assert!(counts.contains(&("counts", "hand")));
    let faults = BTreeSet::from_iter(CATALOGUES.iter().flat_map(|&(code, source)| {
        let bare = written(source)
            .into_iter()
            .filter(|&(id, (name, _, is_selected))| !is_selected && counts.contains(&(id, name)));
        bare.map(move |(id, (name, ..))| format!("{code} {id} ${name}"))
    }));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_rule_of_thumb_has_its_five_messages_and_no_other_has_any() {
    let parts = ["", "-counts", "-nudge", "-purpose", "-task"];
    let ids = |rule: RuleOfThumb| parts.map(|part| format!("advice-{}{part}", rule.keyword()));
    let mut defined = messages(CATALOGUES[0].1);
    defined.retain(|id, _| id.starts_with("advice-"));
    let wanted = BTreeSet::from_iter(RuleOfThumb::ALL.into_iter().flat_map(ids));
    assert_eq!(BTreeSet::from_iter(defined.into_keys()), wanted);
}
