use proptest::prelude::*;

use super::*;
use crate::notation::import::read_record;
use crate::notation::link::Excess;
use crate::notation::{Annotations, write_marked_moves, write_marked_pgn, write_moves, write_pgn};
use crate::rules::Side;

fn notes(text: &str) -> String {
    let record = read_record(text).unwrap();
    let notes = record.annotations.notes().map(|(ply, note)| format!("{ply}:{note}"));
    Vec::from_iter(notes).join("|")
}

#[test]
fn a_comment_belongs_to_the_move_before_it() {
    for (text, expected) in [
        (
            "{Club final} 1. c1 {सुरु १} a1b1 {two\r\n lines} {more}",
            "0:Club final|1:सुरु १|2:two lines more",
        ),
        (
            "1. c1 a1b1 ; a quiet move\n2. a1 (takes the corner) b1d1",
            "2:a quiet move|3:takes the corner",
        ),
        ("1. G13 {a} 1... B1112 {} 2. G11 {b}", "1:a|3:b"),
        ("Final (Pokhara)\n(c1) (a1b1) {here} (a1) (b1d1)", "2:here"),
        ("1. c1 a1b1 (1... e1d1 {inside}) {outside} 2. a1", "2:outside"),
        ("2, 0-1 {numbered}, 0, 1-3(2)", "2:numbered"),
        (
            "1. c1 {see https://a.org/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige} a1b1",
            "1:see https://a.org/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige",
        ),
        (
            "https://a.org/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige\n5. d1 {backs it up}",
            "9:backs it up",
        ),
    ] {
        assert_eq!(notes(text), expected, "{text}");
    }
}

#[test]
fn a_link_in_braces_is_the_game_where_the_rest_is_only_talk() {
    let text = "Look at c3 {https://a.org/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige}";
    assert_eq!(read_record(text).unwrap().moves.len(), 8);
}

#[test]
fn names_come_from_our_tags_and_from_those_of_chess() {
    for (tags, goat, tiger) in [
        ("[Goat \"Ram K.\"] [Tiger \"सीता\"]", Some("Ram K."), Some("सीता")),
        ("[White \"A \\\"B\\\"\"]\n[Black \"?\"]", Some("A \"B\""), None),
        ("[tigers Maya]", None, Some("Maya")),
    ] {
        let names = read(&format!("{tags}\n1. c1 a1b1")).unwrap().annotations;
        assert_eq!([names.name(Side::Goat), names.name(Side::Tiger)], [goat, tiger]);
    }
}

#[test]
fn a_variation_is_named_by_its_round_and_a_captured_goat_is_none() {
    let text = "1. c1 a1b1 (1... e1d1 (1... a1a2) 2. e1) 2. a1 b1d1 (c1) 3. c1 (3. c3 is worse)";
    assert_eq!(inferred(text), [1, 3].map(Inference::Variation));
    assert_eq!(inferred("(c1) (a1b1) (a1) (b1d1)"), []);
}

#[test]
fn marks_and_notes_are_written_after_their_moves() {
    let record = read("[Goat \"Ram\"] {Intro} 1. c1 a1b1 2. a1 {Oops} b1d1").unwrap();
    let marks = ["", "", "??"];
    let pgn = "[Goat \"Ram\"]\n{Intro} 1. G13 B1112 2. G11?? {Oops} Bx1214";
    assert_eq!(write_marked_pgn(&record, &marks).unwrap(), pgn);
    assert_eq!(read(pgn).as_ref(), Ok(&record));
    assert_eq!(read(&write_marked_moves(&record, &marks)), Ok(record));
}

#[test]
fn english_and_nepali_have_the_same_room() {
    for letter in ["a", "क"] {
        let mut notes = Annotations::default();
        notes.set_note(1, &letter.repeat(Annotations::LIMIT - 3));
        assert_eq!(notes.room(), Ok(0));
        notes.set_note(2, letter);
        assert_eq!(notes.room(), Err(Excess::Text(4)));
        assert_eq!(Annotations::from_code(&notes.code()), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(25),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_survives_a_link_and_never_changes_an_exported_game(
        name in "(\\PC|[\\[\\]{}\"\\\\]){0,20}",
        note in "(\\PC|[\\[\\]{}()\":;\n]|c3 |1-0|/g/1abcdefgh|boardarray=){0,30}",
        ply in 0..=4_usize,
    ) {
        let mut record = read("c1 a1b1 a1 b1d1").unwrap();
        record.annotations.set_name(Side::Tiger, &name);
        record.annotations.set_note(ply, &note);
        let annotations = &record.annotations;
        prop_assert_eq!(&Annotations::from_code(&annotations.code()).unwrap(), annotations);

        let letters = |it: &Annotations| {
            let texts = [it.name(Side::Tiger), it.note(ply)].into_iter().flatten();
            String::from_iter(texts.flat_map(str::chars).filter(|it| it.is_alphanumeric()))
        };
        for text in [write_moves(&record), write_pgn(&record).unwrap()] {
            let copy = read_record(&text).unwrap();
            prop_assert_eq!((&copy.moves, copy.result), (&record.moves, None));
            prop_assert_eq!(letters(&copy.annotations), letters(annotations));
        }
    }
}
