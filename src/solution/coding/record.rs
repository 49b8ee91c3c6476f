//! One class's share of a layer: a list of what each block holds, and the mixed blocks' bytes.
//!
//! The list runs forwards from the record's start and the bytes backwards from its end, so that
//! neither needs a length.

use std::ops::Range;

use super::BLOCKS;

/// A byte below this is a run of failing blocks, and one below twice this a run of succeeding ones.
const LONGEST_RUN: u8 = 32;
const MIXED: u8 = 2 * LONGEST_RUN;
/// Two bytes follow that give a mixed block's length.
const LONG: u8 = u8::MAX;

/// No list is longer.
pub(in crate::solution) const LIST_BYTES: usize = 3 * BLOCKS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::solution) enum Content<Bytes> {
    Uniform(bool),
    Mixed(Bytes),
}

pub(super) fn write(blocks: &[Content<Vec<u8>>]) -> Vec<u8> {
    let mut record = Vec::new();
    let same = |a: &Content<_>, b: &Content<_>| matches!(a, Content::Uniform(_)) && a == b;
    for run in blocks.chunk_by(same).flat_map(|run| run.chunks(LONGEST_RUN.into())) {
        match &run[0] {
            Content::Uniform(bit) => {
                record.push(u8::from(*bit) * LONGEST_RUN + run.len() as u8 - 1)
            }
            Content::Mixed(bytes) => match u8::try_from(bytes.len() + usize::from(MIXED)) {
                Ok(short) if short < LONG => record.push(short),
                _ => record.extend([LONG, bytes.len() as u8, (bytes.len() >> 8) as u8]),
            },
        }
    }
    for block in blocks.iter().rev() {
        if let Content::Mixed(bytes) = block {
            record.extend(bytes);
        }
    }
    record
}

/// What `block` holds, given the start and the length of its record. `None` if that makes no sense.
pub(in crate::solution) fn find(
    mut list: &[u8],
    length: usize,
    block: usize,
) -> Option<Content<Range<usize>>> {
    let (mut passed, mut end) = (0, length);
    loop {
        let entry = *list.split_off_first()?;
        let (blocks, bytes) = match entry {
            ..MIXED => (entry % LONGEST_RUN + 1, 0),
            MIXED..LONG => (1, u16::from(entry - MIXED)),
            LONG => (1, u16::from_le_bytes(list.split_off(..2)?.try_into().ok()?)),
        };
        let start = end.checked_sub(bytes.into())?;
        passed += usize::from(blocks);
        if passed > block {
            let uniform = Content::Uniform(entry >= LONGEST_RUN);
            return Some(if entry < MIXED { uniform } else { Content::Mixed(start..end) });
        }
        end = start;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_is_found_again_whatever_its_length() {
        let runs = [(false, 70), (true, 32), (false, 1)];
        let uniform = runs.iter().flat_map(|&(bit, run)| vec![Content::Uniform(bit); run]);
        let mixed = [0, 0, 1, 190, 191, 192, 700].map(|length| Content::Mixed(vec![7; length]));
        let blocks: Vec<_> = mixed.iter().cloned().chain(uniform).chain(mixed.clone()).collect();
        let record = write(&blocks);
        for (number, block) in blocks.iter().enumerate() {
            let found = match find(&record, record.len(), number).unwrap() {
                Content::Uniform(bit) => Content::Uniform(bit),
                Content::Mixed(range) => Content::Mixed(record[range].to_vec()),
            };
            assert_eq!(found, *block);
        }
        assert_eq!(find(&record[..5], record.len(), 20), None);
    }
}
