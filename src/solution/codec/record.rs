//! One class's share of a layer: a list of what each block holds, and the mixed blocks' bytes.
//!
//! The list runs forwards from the record's start and the bytes backwards from its end, so that
//! neither needs a length.

use std::iter::repeat_n;
use std::ops::Range;

/// A byte below this is a run of failing blocks, and one below twice this a run of succeeding ones.
const LONGEST_RUN: u8 = 32;
const MIXED: u8 = 2 * LONGEST_RUN;
/// An entry gives a mixed block's length exactly up to here, and beyond it in coarse steps.
const EXACT: usize = 160;
const COARSE_STEP: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::solution) enum BlockContent<Bytes> {
    Uniform(bool),
    Mixed(Bytes),
}

pub(super) fn write(blocks: &[BlockContent<Vec<u8>>]) -> Vec<u8> {
    let mut record = Vec::new();
    let same =
        |a: &BlockContent<_>, b: &BlockContent<_>| matches!(a, BlockContent::Uniform(_)) && a == b;
    for run in blocks.chunk_by(same).flat_map(|run| run.chunks(LONGEST_RUN.into())) {
        record.push(match &run[0] {
            BlockContent::Uniform(bit) => u8::from(*bit) * LONGEST_RUN + run.len() as u8 - 1,
            BlockContent::Mixed(bytes) => entry_for(bytes.len()),
        });
    }
    for block in blocks.iter().rev() {
        if let BlockContent::Mixed(bytes) = block {
            record.extend(bytes);
            // The range decoder takes trailing zeros for granted, so padding changes nothing.
            record.extend((bytes.len()..length_of(entry_for(bytes.len()))).map(|_| 0));
        }
    }
    record
}

/// What each block holds, given the start and the length of their record. It ends early where
/// that makes no sense.
pub(in crate::solution) fn blocks(
    list: &[u8],
    length: usize,
) -> impl Iterator<Item = BlockContent<Range<usize>>> {
    let runs = list.iter().scan(length, |end, &entry| {
        let bytes = end.checked_sub(length_of(entry))?..*end;
        *end = bytes.start;
        let run = repeat_n(
            BlockContent::Uniform(entry >= LONGEST_RUN),
            usize::from(entry % LONGEST_RUN + 1),
        );
        Some(if entry < MIXED { run } else { repeat_n(BlockContent::Mixed(bytes), 1) })
    });
    runs.flatten()
}

/// No bit costs more than two bytes, so the longest block still has an entry.
fn entry_for(length: usize) -> u8 {
    MIXED + (length.min(EXACT) + length.saturating_sub(EXACT).div_ceil(COARSE_STEP)) as u8
}

fn length_of(entry: u8) -> usize {
    let steps = usize::from(entry.saturating_sub(MIXED));
    steps.min(EXACT) + steps.saturating_sub(EXACT) * COARSE_STEP
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_is_found_again_whatever_its_length() {
        let runs = [(false, 70), (true, 32), (false, 1)];
        let uniform = runs.iter().flat_map(|&(bit, run)| vec![BlockContent::Uniform(bit); run]);
        let mixed =
            [0, 0, 1, 159, 160, 161, 3700].map(|length| BlockContent::Mixed(vec![7; length]));
        let blocks: Vec<_> = mixed.iter().cloned().chain(uniform).chain(mixed.clone()).collect();
        let record = write(&blocks);
        for (number, block) in blocks.iter().enumerate() {
            let found = match super::blocks(&record, record.len()).nth(number).unwrap() {
                BlockContent::Uniform(bit) => BlockContent::Uniform(bit),
                BlockContent::Mixed(range) => BlockContent::Mixed(
                    record[range].split(|&byte| byte == 0).next().unwrap().to_vec(),
                ),
            };
            assert_eq!(found, *block);
        }
        assert_eq!(super::blocks(&record[..5], record.len()).nth(20), None);
    }
}
