//! The moves in a short link: last first, each as a choice among the few that could have been made.

use crate::rules::{Move, Point, PointSet, Position, Proposal, Side};

/// Where the last move may have ended.
fn ends(after: Position) -> PointSet {
    after.pieces(after.turn().other())
}

/// Where a move that ended on `to` may have begun, beside the hand.
fn starts(after: Position, to: Point) -> PointSet {
    let vacant = after.vacant();
    match after.turn().other() {
        Side::Goat if after.in_hand() > 0 => PointSet::EMPTY,
        Side::Goat => to.neighbours() & vacant,
        Side::Tiger => {
            let jumps = to.landings().filter(|&from| vacant.contains(from.halfway_to(to)));
            (to.neighbours() | jumps.collect()) & vacant
        }
    }
}

/// The bits that a choice among the starts takes. For a goat, the hand comes after the points.
fn start_bits(after: Position, starts: PointSet) -> u32 {
    bits_for(starts.len() + u8::from(after.turn() == Side::Tiger))
}

fn bits_for(choices: u8) -> u32 {
    choices.next_power_of_two().ilog2()
}

pub(super) fn pack_moves(last: Position, earlier: &[Position], moves: &[Move]) -> Vec<u8> {
    let (mut after, mut bytes, mut length) = (last, vec![0; 2 * moves.len() + 2], 0_usize);
    let mut push = |among: PointSet, chosen: Option<Point>, bits: u32| {
        let earlier = chosen.map_or(u32::MAX, |it| PointSet::of(it).bits() - 1);
        let [low, high] =
            (((among.bits() & earlier).count_ones() as u16) << (length % 8)).to_le_bytes();
        bytes[length / 8] |= low;
        bytes[length / 8 + 1] |= high;
        length += bits as usize;
    };
    for (&before, &made) in earlier.iter().zip(moves).rev() {
        push(ends(after), Some(made.to()), bits_for(ends(after).len()));
        let starts = starts(after, made.to());
        push(starts, made.from(), start_bits(after, starts));
        after = before;
    }
    bytes.truncate(length.div_ceil(8));
    bytes
}

/// Oldest first.
pub(super) fn unpack_moves(last: Position, plies: usize, bytes: &[u8]) -> Option<Vec<Proposal>> {
    let mut bits = bytes.iter().flat_map(|&byte| (0..8).map(move |bit| byte >> bit & 1));
    let mut pop = |count: u32| {
        (0..count).try_fold(0, |place, bit| Some(place | usize::from(bits.next()?) << bit))
    };
    let (mut after, mut history) = (last, Vec::with_capacity(plies));
    for _ in 0..plies {
        let to = ends(after).nth(pop(bits_for(ends(after).len()))?)?;
        let mut starts = starts(after, to);
        let from = starts.nth(pop(start_bits(after, starts))?);
        history.push(Proposal { from, to });
        after = after.take_back(Proposal { from, to })?.0;
    }
    history.reverse();
    Some(history)
}
