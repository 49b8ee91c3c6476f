//! The solver, the file and the probe, on the layers that take seconds.

use super::*;

#[test]
fn the_sliding_census_matches_the_reference() {
    let mut census = small_solution().verify(|_| {}).unwrap();
    census.retain(|row| row.layer.in_hand == 0);
    assert_eq!(census, reference_census(Side::Tiger));
}

#[test]
fn values_and_distances_match_the_reference() {
    assert!(check_reference_values(&small_solution(), 3) > 300);
}

#[test]
fn a_value_follows_from_the_children_and_is_the_same_in_every_symmetry() {
    let (solution, mut random) = (small_solution(), Rng::with_seed(1));
    for _ in 0..1000 {
        assert_consistent(&solution, random_position(&mut random, 2));
    }
}

#[test]
fn a_probe_whose_caches_have_overflowed_still_answers_alike() {
    let (solution, mut random) = (small_solution().with_cache(100_000), Rng::with_seed(2));
    let mut veteran = solution.probe();
    for number in 0..5_000 {
        let position = random_position(&mut random, 2);
        let outcome = veteran.outcome(position).unwrap();
        if number % 5 == 0 {
            assert_eq!(outcome, solution.probe().outcome(position).unwrap());
        }
    }
}
