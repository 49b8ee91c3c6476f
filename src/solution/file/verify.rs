//! Checks a whole file, and counts what it stores.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::census::{self, Census};
use super::{ReadError, Reader, Section};
use crate::rules::Side;
use crate::rules::{Outcome, Value};
use crate::solution::codec::{DecodedRecord, Distances};
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::TigerAim;
use crate::solution::index::layer::{Layer, SectionKind};
use crate::solution::index::mirrors::Mirrors;

/// Checks every checksum and decodes every record. Tells `report` the share of the work done.
pub(in crate::solution) fn verify(
    reader: &Reader,
    report: impl Fn(f64),
) -> Result<Vec<Census>, ReadError> {
    reader.check_every_page()?;
    let effort = |section: &Section| section.key.layer.sets();
    let (mut done, total) = (0, reader.sections().iter().map(effort).sum::<usize>());
    let mut rows = BTreeMap::new();
    for (place, &section) in reader.sections().iter().enumerate() {
        let layer = section.key.layer;
        let row = rows.entry(layer).or_insert_with(|| Census::new(layer));
        let directory = reader.directory(place)?;
        let count = |buffer: &mut Vec<u8>, class| {
            let record = reader.read(directory.record(class), buffer)?;
            let count = match section.key.kind {
                SectionKind::Distance => Distances::decode(class, layer, record)
                    .map(|distances| RecordCounts::of_distances(class, layer, &distances)),
                SectionKind::Reach(aim) => {
                    DecodedRecord::decode(class, layer.on_board(), directory.model()?, record)
                        .map(|bits| RecordCounts::of_bits(class, layer, aim, &bits))
                }
            };
            count.ok_or(ReadError::MALFORMED)
        };
        let counts = (0..CLASS_COUNT).into_par_iter().map_init(Vec::new, count);
        let counts: Vec<_> = counts.collect::<Result<_, _>>()?;
        agree(&mut row.goat_wins, counts.iter().map(|count| count.goat_wins).sum())?;
        agree(&mut row.tiger_wins, counts.iter().map(|count| count.tiger_wins).sum())?;
        let longest = counts.iter().map(|count| count.longest_plies);
        row.longest_plies = longest.fold(row.longest_plies, Option::max);
        done += effort(&section);
        report(done as f64 / total as f64);
    }
    Ok(rows.into_values().collect())
}

/// The sliding layers are stored both as distances and as bits, which must give the same counts.
fn agree(known: &mut Option<u64>, counted: Option<u64>) -> Result<(), ReadError> {
    let Some(counted) = counted else { return Ok(()) };
    if *known.get_or_insert(counted) == counted { Ok(()) } else { Err(ReadError::MALFORMED) }
}

/// What one record tells.
#[derive(Default)]
struct RecordCounts {
    goat_wins: Option<u64>,
    tiger_wins: Option<u64>,
    longest_plies: Option<u16>,
}

impl RecordCounts {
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

    fn of_bits(class: usize, layer: Layer, aim: TigerAim, bits: &DecodedRecord) -> Self {
        let count = |bit, sets| {
            Some(census::distinct(class, layer, || sets, |index| bits.get(index) == Some(bit)))
        };
        match aim {
            TigerAim::Win => Self { tiger_wins: count(true, bits.ones()), ..Self::default() },
            TigerAim::Survive => {
                Self { goat_wins: count(false, layer.sets() - bits.ones()), ..Self::default() }
            }
        }
    }
}
