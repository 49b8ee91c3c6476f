//! Checks a whole file, and counts what it stores.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Aim;
use super::census::{self, Census};
use super::classes::CLASS_COUNT;
use super::coding::{Bits, Distances};
use super::file::{Damaged, Reader, Section};
use super::layer::{Layer, SectionKind};
use super::mirrors::Mirrors;
use crate::rules::Side;
use crate::rules::{Outcome, Value};

/// Checks every checksum and decodes every record. Tells `report` the share of the work done.
pub(super) fn verify(reader: &Reader, report: impl Fn(f64)) -> Result<Vec<Census>, Damaged> {
    reader.check_every_page()?;
    let effort = |section: &Section| section.topic.layer.sets();
    let (mut done, total) = (0, reader.sections().iter().map(effort).sum::<usize>());
    let mut rows = BTreeMap::new();
    for &section in reader.sections() {
        let layer = section.topic.layer;
        let row = rows.entry(layer).or_insert_with(|| Census::new(layer));
        let directory = reader.directory(section)?;
        let tally = |buffer: &mut Vec<u8>, class| {
            let record = reader.read(directory.record(class), buffer)?;
            let tally = match section.topic.fact {
                SectionKind::Distance => Distances::decode(class, layer, record)
                    .map(|distances| Tally::of_distances(class, layer, &distances)),
                SectionKind::Reach(aim) => {
                    Bits::decode(class, layer.on_board(), directory.model()?, record)
                        .map(|bits| Tally::of_bits(class, layer, aim, &bits))
                }
            };
            tally.ok_or(Damaged::Malformed)
        };
        let tallies = (0..CLASS_COUNT).into_par_iter().map_init(Vec::new, tally);
        let tallies: Vec<_> = tallies.collect::<Result<_, _>>()?;
        agree(&mut row.goat_wins, tallies.iter().map(|tally| tally.goat_wins).sum())?;
        agree(&mut row.tiger_wins, tallies.iter().map(|tally| tally.tiger_wins).sum())?;
        let longest = tallies.iter().map(|tally| tally.longest_plies);
        row.longest_plies = longest.fold(row.longest_plies, Option::max);
        done += effort(&section);
        report(done as f64 / total as f64);
    }
    Ok(rows.into_values().collect())
}

/// The sliding layers are stored both as distances and as bits, which must give the same counts.
fn agree(known: &mut Option<u64>, counted: Option<u64>) -> Result<(), Damaged> {
    let Some(counted) = counted else { return Ok(()) };
    if *known.get_or_insert(counted) == counted { Ok(()) } else { Err(Damaged::Malformed) }
}

/// What one record tells.
#[derive(Default)]
struct Tally {
    goat_wins: Option<u64>,
    tiger_wins: Option<u64>,
    longest_plies: Option<u16>,
}

impl Tally {
    fn of_distances(class: usize, layer: Layer, distances: &Distances) -> Self {
        let mirrors = Mirrors::new(class);
        let (mut goat_wins, mut tiger_wins, mut longest_plies) = (0, 0, None);
        for index in layer.indices().filter(|&index| mirrors.is_least(index)) {
            let Outcome { value, plies } = distances.get(index).outcome(Side::Tiger);
            goat_wins += u64::from(value == Value::Win(Side::Goat));
            tiger_wins += u64::from(value == Value::Win(Side::Tiger));
            longest_plies = longest_plies.max(plies);
        }
        Self { goat_wins: Some(goat_wins), tiger_wins: Some(tiger_wins), longest_plies }
    }

    fn of_bits(class: usize, layer: Layer, aim: Aim, bits: &Bits) -> Self {
        let count = |bit, sets| {
            Some(census::distinct(class, layer, || sets, |index| bits.get(index) == Some(bit)))
        };
        match aim {
            Aim::Win => Self { tiger_wins: count(true, bits.ones()), ..Self::default() },
            Aim::Survive => {
                Self { goat_wins: count(false, layer.sets() - bits.ones()), ..Self::default() }
            }
        }
    }
}
