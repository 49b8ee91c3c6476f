use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::language::CATALOGUES;
use super::{Language, say};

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
        // The lessons name their messages as data, and the course's tests open every one.
        defined.retain(|id| used.contains(id) || !id.starts_with("lesson-"));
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
    assert!(
        told(say!("illegal-unreadable-point", text = "<b>")).starts_with("“&#60;b&#62;” is not")
    );
}
