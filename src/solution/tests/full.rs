//! The whole game.

use rayon::prelude::*;

use super::*;
use crate::fixtures::hard_positions;
use crate::fixtures::solved_for_tests;
use crate::solution::file::census::distinct;
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::plane::Plane;
use crate::solution::solver::{Placement, Sliding};

fn count_sliding(sliding: &Sliding, turn: Side, layer: Layer) -> Census {
    let outcomes = (0..CLASS_COUNT).flat_map(|class| {
        let mirrors = Mirrors::new(class);
        let indices = layer.indices().filter(move |&index| mirrors.is_least(index));
        indices.map(move |index| sliding.distance(class, turn, index).outcome(turn))
    });
    let (mut wins, mut longest_plies) = ([0, 0], None);
    for Outcome { value, plies } in outcomes {
        if let Value::Win(side) = value {
            wins[side as usize] += 1;
        }
        longest_plies = longest_plies.max(plies);
    }
    let [goat_wins, tiger_wins] = wins.map(Some);
    Census { goat_wins, tiger_wins, longest_plies, ..Census::new(layer) }
}

fn count_marked(plane: &Plane, class: usize, layer: Layer) -> u64 {
    let in_word = |(number, word): (usize, &u64)| {
        let goats = usize::from(layer.on_board()).wrapping_sub(number.count_ones() as usize);
        crate::solution::index::plane::WITH_GOATS
            .get(goats)
            .map_or(0, |bits| (word & bits).count_ones())
    };
    let sets = || plane.words().iter().enumerate().map(in_word).sum::<u32>() as usize;
    distinct(class, layer, sets, |index| plane.get(index))
}

#[test]
#[ignore = "runs the full solve"]
fn the_solver_matches_every_row_of_the_census() {
    let (sliding, mut published) = (Sliding::solve(), 0);
    for turn in [Side::Goat, Side::Tiger] {
        for row in reference_census(turn).into_iter().filter(|row| row.layer.in_hand == 0) {
            assert_eq!(count_sliding(&sliding, turn, row.layer), row);
            published += row.positions;
        }
    }
    assert_eq!(published, 88_260_972);

    let reference = reference_census(Side::Goat);
    for (aim, reach) in TigerAim::BOTH.into_iter().zip(sliding.into_reached()) {
        let mut placement = Placement::new(Rules::Five, |class, plane| reach.fill(class, plane));
        for in_hand in 1..=GOATS {
            let rows: Vec<_> =
                reference.iter().filter(|row| row.layer.in_hand == in_hand).collect();
            let by_class = placement.step_back(|class, _, goats_to_move| {
                let count = |row: &&Census| count_marked(goats_to_move, class, row.layer);
                rows.iter().map(count).collect::<Vec<_>>()
            });
            for (number, row) in rows.into_iter().enumerate() {
                let marked: u64 = by_class.iter().map(|counts| counts[number]).sum();
                if aim == TigerAim::Win {
                    assert_eq!(Some(marked), row.tiger_wins, "{row:?}");
                    assert_eq!(Census::new(row.layer).positions, row.positions);
                } else {
                    assert_eq!(Some(row.positions - marked), row.goat_wins, "{row:?}");
                }
            }
        }
    }
}

#[cfg(feature = "workshop")]
#[test]
#[ignore = "runs the full solve"]
fn the_long_games_solver_at_five_captures_gives_the_census_and_agrees_with_the_file() {
    let mut random = Rng::with_seed(5);
    let mut positions: Vec<_> = (0..100_000).map(|_| random_position(&mut random, GOATS)).collect();
    positions.extend(reference_values().map(|row| row.0));
    let solver = crate::solution::LongGameSolver::solve(Rules::Five, &positions);
    for turn in [Side::Goat, Side::Tiger] {
        let layers = solver.layers.iter().filter(|((_, side), _)| *side == turn);
        assert_eq!(Vec::from_iter(layers.map(|(_, it)| it.census)), reference_census(turn));
    }
    positions.into_par_iter().zip(solver.outcomes).for_each_init(
        || solved_for_tests().probe(),
        |probe, (position, label)| assert_eq!(probe.outcome(position).unwrap(), label),
    );
}

#[test]
#[ignore = "needs the full solution"]
fn the_start_is_a_draw_and_so_is_every_first_drop() {
    let (mut probe, start) = (solved_for_tests().probe(), Position::start(Rules::Five));
    for position in start.moves().iter().map(|&made| start.play(made)).chain([start]) {
        assert_eq!(probe.outcome(position).unwrap().value, Value::Draw);
    }
}

#[test]
#[ignore = "needs the full solution"]
fn every_reference_value_and_distance_agrees() {
    assert_eq!(check_reference_values(solved_for_tests(), GOATS), reference_values().count());
}

#[test]
#[ignore = "needs the full solution"]
fn just_the_right_moves_keep_the_value_of_a_hard_position() {
    for (position, value, right_moves) in hard_positions() {
        let mut probe = solved_for_tests().probe();
        assert_eq!(probe.outcome(position).unwrap().value, value);
        for made in position.moves() {
            let keeps = probe.outcome(position.play(made)).unwrap().value == value;
            assert_eq!(keeps, right_moves.contains(&made));
        }
    }
}

#[test]
#[ignore = "needs the full solution"]
fn a_value_follows_from_the_children_and_is_the_same_in_every_symmetry() {
    (0..10_000).into_par_iter().for_each(|seed| {
        assert_consistent(solved_for_tests(), random_position(&mut Rng::with_seed(seed), GOATS));
    });
}
