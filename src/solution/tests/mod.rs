//! What the solution's tests share.

mod damage;
mod format;
mod full;
mod properties;
mod small;

use std::fs;
use std::sync::LazyLock;

use fastrand::Rng;
use tempfile::NamedTempFile;

use super::plan::Plan;
use super::{Census, Probe, Solution, Solver, outcome_from_children};
use crate::fixtures::{self, reference_values};
use crate::rules::{Board, GOATS, PointSet, Position, Rules, Setup, Side, Symmetry};
use crate::rules::{Outcome, Value};
use crate::solution::index::layer::{Layer, SectionKey, SectionKind, TigerAim};

/// A real file with the sliding layers and one of placement. It can value any position, but
/// quickly only those with few goats in hand.
static SMALL_FILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut keys = Plan::full().0;
    keys.retain(|key| key.layer.in_hand == 0);
    keys.push(SectionKey {
        layer: Layer { taken: 2, in_hand: 1 },
        kind: SectionKind::Reach(TigerAim::Win),
    });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.bin");
    Solver::with_plan(&path, Plan(keys)).unwrap().run(|_| {}).unwrap();
    fs::read(path).unwrap()
});

const VERSION_1_SAMPLE: &[u8] = include_bytes!("../../../tests/data/solution-v1.bin");

fn on_disk(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn small_solution() -> Solution {
    Solution::open(on_disk(&SMALL_FILE).path()).unwrap()
}

/// Any well-formed position with at most so many goats in hand, reachable or not.
fn random_position(random: &mut Rng, most_in_hand: u8) -> Position {
    let mut points: Vec<_> = PointSet::ALL.collect();
    random.shuffle(&mut points);
    let taken = random.u8(0..=4);
    let goats = GOATS - taken - random.u8(0..=most_in_hand.min(GOATS - taken));
    let set = |skipped, count| points.iter().copied().skip(skipped).take(count).collect();
    let board = Board::new(set(0, 4), set(4, goats.into()));
    let turn = if goats + taken == 0 || random.bool() { Side::Goat } else { Side::Tiger };
    Setup { board, taken, turn, rules: Rules::Five }.validate().unwrap()
}

fn assert_outcome(probe: &mut Probe, position: Position, reference: Outcome) {
    let plies = position.ending().map(|_| 0).or(reference.plies);
    assert_eq!(probe.outcome(position).unwrap(), Outcome { plies, ..reference }, "{position:?}");
}

/// Checks each such position and each of its moves. Gives how many positions there were.
fn check_reference_values(solution: &Solution, most_in_hand: u8) -> usize {
    let rows: Vec<_> = reference_values().filter(|row| row.0.in_hand() <= most_in_hand).collect();
    for &(position, outcome, ref children) in &rows {
        let mut probe = solution.probe();
        assert_outcome(&mut probe, position, outcome);
        for &(made, outcome) in children {
            assert_outcome(&mut probe, position.play(made), outcome);
        }
    }
    rows.len()
}

fn reference_census(turn: Side) -> Vec<Census> {
    let lines = include_str!("../../../tests/data/census.tsv").lines().skip(1);
    let rows = lines.map(|line| line.split('\t').collect::<Vec<_>>());
    let census = |cells: Vec<&str>| Census {
        layer: Layer { taken: cells[0].parse().unwrap(), in_hand: cells[1].parse().unwrap() },
        positions: cells[3].parse().unwrap(),
        goat_wins: cells[4].parse().ok(),
        tiger_wins: cells[6].parse().ok(),
        longest_plies: cells[7].parse().ok(),
    };
    rows.filter(|cells| fixtures::value(cells[2]) == Value::Win(turn)).map(census).collect()
}

/// The position gets a probe of its own, so that it cannot lean on its children's proofs.
fn assert_consistent(solution: &Solution, position: Position) {
    let outcome = solution.probe().outcome(position).unwrap();
    let mut probe = solution.probe();
    assert_eq!(
        outcome,
        outcome_from_children(position, |child| probe.outcome(child).unwrap()),
        "{position:?}"
    );
    for image in Symmetry::ALL.map(|symmetry| symmetry.position(position)) {
        assert_eq!(outcome, probe.outcome(image).unwrap(), "{image:?}");
    }
}
