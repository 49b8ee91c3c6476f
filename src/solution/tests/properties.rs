//! Whatever a file holds, decoding it ends in an answer or an error, and never in a panic.

use super::*;
use crate::solution::codec::{BitModel, DecodedRecord, encode};
use crate::solution::file::{ReadError, Reader};
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::plane::Plane;
use crate::solution::probe::block_cache::BlockCache;

const HEADER: usize = 2048;
const PAGE: usize = 1024;

/// Makes every checksum fit, so that the damage reaches the decoder.
fn reseal(bytes: &mut [u8]) {
    let pages = (bytes.len() - HEADER) / (PAGE + 4);
    let (header, rest) = bytes.split_at_mut(HEADER);
    let (body, checksums) = rest.split_at_mut(pages * PAGE);
    for (checksum, page) in checksums.chunks_mut(4).zip(body.chunks(PAGE)) {
        checksum.copy_from_slice(&crc32fast::hash(page).to_le_bytes());
    }
    header[16..20].copy_from_slice(&crc32fast::hash(checksums).to_le_bytes());
    let checksum = crc32fast::hash(&header[..HEADER - 4]);
    header[HEADER - 4..].copy_from_slice(&checksum.to_le_bytes());
}

#[test]
fn a_file_with_sound_checksums_and_unsound_contents_is_survived() {
    let mut random = Rng::with_seed(7);
    let stored = [(0, 0), (0, 1), (4, 5), (4, 9)].map(|(taken, in_hand)| Layer { taken, in_hand });
    let is_stored = |it: &Position| it.turn() == Side::Tiger && stored.contains(&Layer::of(*it));
    let positions = std::iter::repeat_with(|| random_position(&mut random, 9));
    let positions: Vec<_> = positions.filter(is_stored).take(12).collect();
    let (mut refusals, mut answers, mut errors) = (0, 0, 0);
    for _ in 0..200 {
        let mut bytes = VERSION_1_SAMPLE.to_vec();
        let (places, changes) = match random.u8(0..3) {
            0 => (8..96, 1),
            _ => (HEADER..bytes.len(), 1 << random.u8(0..14)),
        };
        (0..changes).for_each(|_| bytes[random.usize(places.clone())] = random.u8(..));
        reseal(&mut bytes);
        let Ok(reader) = Reader::open(on_disk(&bytes).path()) else {
            refusals += 1;
            continue;
        };
        let mut cache = BlockCache::new(&reader, 1 << 20);
        for &position in &positions {
            for (section, stored) in reader.sections().iter().enumerate() {
                let result = match stored.key.kind {
                    _ if stored.key.layer != Layer::of(position) => continue,
                    SectionKind::Distance => cache.distance(section, position).map(drop),
                    SectionKind::Reach(_) => cache
                        .open(section, position.tigers())
                        .and_then(|it| cache.bit(it, position.goats()))
                        .map(drop),
                };
                match result {
                    Ok(()) => answers += 1,
                    Err(ReadError::Corrupt(_)) => errors += 1,
                    Err(error) => panic!("{error}"),
                }
            }
        }
    }
    assert!(refusals > 10 && answers > 100 && errors > 100, "{refusals} {answers} {errors}");
}

#[test]
fn any_plane_comes_back_under_any_model() {
    let mut random = Rng::with_seed(8);
    for goats in 0..=GOATS {
        let (class, mut plane) = (random.usize(..CLASS_COUNT), Plane::empty());
        // Runs of equal words make uniform rows and blocks.
        for run in plane.words_mut().chunks_mut(1 << random.u8(0..9)) {
            let (base, noise) = (u64::from(random.bool()).wrapping_neg(), random.u8(0..4) == 0);
            run.fill_with(|| if noise { random.u64(..) } else { base });
        }
        let model = BitModel(std::array::from_fn(|_| random.u8(..)));
        let record = encode(class, &plane, goats, &model);
        let decoded = DecodedRecord::decode(class, goats, &model, &record).unwrap();
        let (mirrors, layer) = (Mirrors::new(class), Layer { taken: 0, in_hand: GOATS - goats });
        for index in layer.indices().filter(|&index| mirrors.is_least(index)) {
            assert_eq!(decoded.get(index), Some(plane.get(index)), "{class} {index}");
        }
    }
}
