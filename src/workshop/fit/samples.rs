//! Labelled positions, and a file that keeps them from one fit to the next.

use std::io::{self, BufRead, Write};

use fastrand::Rng;

use super::positions;
use crate::rules::{Board, Outcome, PointSet, Position, Rules, Setup, Side, Value};
use crate::solution::LongGameSolver;

pub(crate) type Sample = (Position, Outcome);

const SIDES: [Side; 2] = [Side::Goat, Side::Tiger];
const VALUES: [Value; 3] = [Value::Win(Side::Goat), Value::Win(Side::Tiger), Value::Draw];

/// Plays `games` and solves the game.
pub(crate) fn gather(rules: Rules, games: u32, seed: u64) -> Vec<Sample> {
    let positions = positions::gather(rules, games, &mut Rng::with_seed(seed));
    let outcomes = LongGameSolver::solve(rules, &positions).outcomes;
    positions.into_iter().zip(outcomes).collect()
}

/// A byte for the capture target, and then three little-endian words for each sample.
pub(crate) fn write(rules: Rules, samples: &[Sample], mut file: impl Write) -> io::Result<()> {
    file.write_all(&[rules.captures_to_win()])?;
    for (position, Outcome { value, plies }) in samples {
        let value = VALUES.iter().take_while(|&it| it != value).count() as u32;
        let words = [
            position.tigers().bits() | u32::from(position.taken()) << 25,
            position.goats().bits() | (position.turn() as u32) << 25,
            u32::from(plies.map_or(0, |plies| plies + 1)) | value << 16,
        ];
        file.write_all(words.map(u32::to_le_bytes).as_flattened())?;
    }
    file.flush()
}

pub(crate) fn read(rules: Rules, mut file: impl BufRead) -> io::Result<Vec<Sample>> {
    let (mut target, mut words, mut samples) = ([0], [[0; 4]; 3], Vec::new());
    file.read_exact(&mut target)?;
    if target != [rules.captures_to_win()] {
        return Err(io::Error::other("it does not hold samples of these rules"));
    }
    while !file.fill_buf()?.is_empty() {
        file.read_exact(words.as_flattened_mut())?;
        let sample = unpack(rules, words.map(u32::from_le_bytes));
        samples.push(sample.ok_or_else(|| io::Error::other("a sample is malformed"))?);
    }
    Ok(samples)
}

fn unpack(rules: Rules, [tigers, goats, outcome]: [u32; 3]) -> Option<Sample> {
    let points = |word| PointSet::from_bits(word & PointSet::ALL.bits());
    let board = Board::new(points(tigers), points(goats & !tigers));
    let (taken, turn) = ((tigers >> 25) as u8, *SIDES.get(goats as usize >> 25)?);
    let (value, plies) = (*VALUES.get(outcome as usize >> 16)?, (outcome as u16).checked_sub(1));
    Some((Setup { board, taken, turn, rules }.validate().ok()?, Outcome { value, plies }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::reference_values;

    #[test]
    #[ignore = "needs the workshop feature"]
    fn samples_come_back_whole_or_not_at_all() {
        let samples = Vec::from_iter(reference_values().map(|row| (row.0, row.1)));
        let mut file = Vec::new();
        write(Rules::Five, &samples, &mut file).unwrap();
        assert_eq!(read(Rules::Five, &file[..]).unwrap(), samples);
        assert!(read(Rules::All, &file[..]).is_err());
        assert!(read(Rules::Five, &file[..file.len() - 1]).is_err());
        assert!(read(Rules::Five, &[5; 13][..]).is_err());
    }
}
