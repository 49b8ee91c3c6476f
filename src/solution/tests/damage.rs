//! A bad file is refused or reported. It never gives a wrong value.

use super::*;
use crate::solution::file::{Corruption, OpenError, ReadError, Unusable};

fn refusal(bytes: &[u8]) -> Unusable {
    match Solution::open(on_disk(bytes).path()) {
        Err(OpenError::Unusable { cause, .. }) => cause,
        _ => panic!("the file was not refused"),
    }
}

fn changed(change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = SMALL_FILE.clone();
    change(&mut bytes);
    bytes
}

/// Changes the header and mends its checksum, as another release might have written it.
fn with_header_byte(place: usize, byte: u8) -> Vec<u8> {
    changed(|bytes| {
        bytes[place] = byte;
        let checksum = crc32fast::hash(&bytes[..2044]);
        bytes[2044..2048].copy_from_slice(&checksum.to_le_bytes());
    })
}

/// Of a sample, how many positions `damaged` values and how many it cannot.
fn answers_and_errors(damaged: &Solution) -> (u32, u32) {
    let (sound, mut random) = (small_solution(), Rng::with_seed(3));
    let (mut answers, mut errors) = (0, 0);
    for _ in 0..500 {
        let position = random_position(&mut random, 2);
        match damaged.probe().outcome(position) {
            Ok(outcome) => {
                assert_eq!(outcome, sound.probe().outcome(position).unwrap());
                answers += 1;
            }
            Err(_) => errors += 1,
        }
    }
    (answers, errors)
}

#[test]
fn a_missing_file_differs_from_an_unusable_or_unreadable_one() {
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(Solution::open(&folder.path().join("none")), Err(OpenError::Missing(_))));
    let opened = Solution::open(folder.path());
    assert!(matches!(opened, Err(OpenError::Unusable { cause: Unusable::NotAFile, .. })));
    let opened = Solution::open(&folder.path().join("no\0name"));
    assert!(matches!(opened, Err(OpenError::Unreadable { .. })));
}

#[test]
fn foreign_and_newer_files_are_refused() {
    assert!(matches!(refusal(b""), Unusable::Foreign));
    assert!(matches!(refusal(&[b'x'; 5000]), Unusable::Foreign));
    assert!(matches!(refusal(&with_header_byte(8, 2)), Unusable::Version(2)));
    assert!(matches!(refusal(&with_header_byte(25, 9)), Unusable::Coding(9)));
    assert!(matches!(refusal(&with_header_byte(20, 3)), Unusable::Incomplete));
    assert!(matches!(refusal(&with_header_byte(26, 200)), Unusable::DamagedHeader));
    assert!(matches!(refusal(&with_header_byte(23, 1)), Unusable::DamagedHeader));
}

#[test]
fn the_wrong_length_is_refused() {
    for length in [12, 2047, 2048, SMALL_FILE.len() / 2, SMALL_FILE.len() - 1] {
        assert!(matches!(refusal(&SMALL_FILE[..length]), Unusable::Truncated { .. }), "{length}");
    }
    assert!(matches!(refusal(&changed(|bytes| bytes.push(0))), Unusable::TooLong { .. }));
}

#[test]
fn damage_to_the_header_or_the_checksums_is_refused() {
    for place in (12..2048).step_by(97) {
        assert!(matches!(refusal(&changed(|bytes| bytes[place] ^= 4)), Unusable::DamagedHeader));
    }
    let last = SMALL_FILE.len() - 1;
    assert!(matches!(refusal(&changed(|bytes| bytes[last] ^= 1)), Unusable::DamagedChecksums));
}

#[test]
fn damage_to_the_body_is_reported_when_it_is_met() {
    let places = (50_000..SMALL_FILE.len() - 100_000).step_by(150_001);
    let file = on_disk(&changed(|bytes| places.for_each(|place| bytes[place] ^= 0x10)));
    let damaged = Solution::open(file.path()).unwrap();
    assert!(matches!(answers_and_errors(&damaged), (1.., 1..)));
    assert!(matches!(
        damaged.verify(|_| {}),
        Err(ReadError::Corrupt(Corruption::Checksum(49_152)))
    ));
}

#[test]
fn a_file_cut_short_while_it_is_open_is_reported() {
    let file = on_disk(&SMALL_FILE);
    let solution = Solution::open(file.path()).unwrap();
    file.as_file().set_len(SMALL_FILE.len() as u64 / 2).unwrap();
    assert!(matches!(answers_and_errors(&solution), (1.., 1..)));
    assert!(matches!(solution.verify(|_| {}), Err(ReadError::Corrupt(Corruption::Truncated))));
}

#[test]
fn a_header_that_points_into_the_wrong_place_is_reported() {
    let file = on_disk(&with_header_byte(30, 1));
    assert!(matches!(
        Solution::open(file.path()).unwrap().verify(|_| {}),
        Err(ReadError::Corrupt(Corruption::Malformed))
    ));
}

#[test]
fn a_failed_read_is_not_damage() {
    struct FailingDisk;
    impl positioned_io::ReadAt for FailingDisk {
        fn read_at(&self, _: u64, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::TimedOut.into())
        }
    }
    let (mut solution, position) = (small_solution(), random_position(&mut Rng::with_seed(1), 0));
    let disk = std::mem::replace(&mut solution.reader.source, Box::new(FailingDisk));
    assert!(matches!(solution.probe().outcome(position), Err(ReadError::Io { .. })));
    assert!(matches!(solution.verify(|_| {}), Err(ReadError::Io { .. })));
    solution.reader.source = disk;
    assert!(solution.probe().outcome(position).is_ok());
}
