//! Files of format version 1 must open in every later release. Never write the sample again.

use super::*;
use crate::solution::codec::Distances;
use crate::solution::file::Reader;

/// A few small layers, from across the range of goat counts.
fn sample() -> Solution {
    let file = on_disk(VERSION_1_SAMPLE);
    let reader = Reader::open(file.path()).unwrap();
    Solution { reader, cache_bytes: 0 }
}

#[test]
fn version_1_decodes_to_the_same_counts() {
    let census = sample().verify(|_| {}).unwrap();
    assert_eq!(census[0], reference_census(Side::Tiger)[0]);
    let counts = |row: &Census| (row.layer.taken, row.layer.in_hand, row.goat_wins, row.tiger_wins);
    let expected = [
        (0, 1, Some(194_026), Some(480)),
        (4, 5, Some(96_349), None),
        (4, 9, None, Some(183_717_396)),
    ];
    assert_eq!(census[1..].iter().map(counts).collect::<Vec<_>>(), expected);
}

#[test]
fn version_1_puts_each_position_in_the_same_place() {
    let (sample, current) = (sample(), small_solution());
    let (mut old, mut new, mut random) = (sample.probe(), current.probe(), Rng::with_seed(4));
    let positions = std::iter::repeat_with(|| random_position(&mut random, 1));
    let is_stored =
        |it: &Position| it.taken() == 0 && (it.in_hand() == 0 || it.turn() == Side::Tiger);
    for position in positions.filter(is_stored).take(3000) {
        assert_eq!(old.outcome(position).unwrap(), new.outcome(position).unwrap(), "{position:?}");
    }
}

#[test]
fn version_1_ignores_the_stored_distance_where_a_capture_ends_the_game() {
    let layer = Layer { taken: 4, in_hand: 0 };
    let record = zstd::bulk::compress(&vec![9; layer.sets()], 1).unwrap();
    let distances = Distances::decode(0, layer, &record).unwrap();
    let plies = |index| distances.get(index).0;
    // In class 0 the tigers stand on a1 to d1. Slot 0 is e2, 2 is d5, 3 is b5, 4 is a4 and 5 is a2.
    let without =
        |slots: [u32; 5]| slots.iter().fold((1 << 21) - 1, |index, slot| index ^ 1 << slot);
    assert_eq!(plies(without([0, 1, 2, 3, 4])), 9);
    assert_eq!(plies(without([0, 1, 2, 3, 20])), 1);
}
