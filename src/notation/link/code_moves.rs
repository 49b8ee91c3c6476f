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
fn start_bits(after: Position, to: Point) -> u32 {
    bits_for(starts(after, to).len() + u8::from(after.turn() == Side::Tiger))
}

fn bits_for(choices: u8) -> u32 {
    choices.next_power_of_two().ilog2()
}

pub(super) fn pack_moves(last: Position, earlier: &[Position], moves: &[Move]) -> Vec<u8> {
    let (mut after, mut bytes, mut length) = (last, Vec::new(), 0);
    let mut push = |among: PointSet, chosen: Option<Point>, bits: u32| {
        let place = among.take_while(|&it| Some(it) != chosen).count();
        for bit in 0..bits {
            bytes.resize(length / 8 + 1, 0);
            bytes[length / 8] |= ((place >> bit & 1) as u8) << (length % 8);
            length += 1;
        }
    };
    for (&before, &made) in earlier.iter().zip(moves).rev() {
        push(ends(after), Some(made.to()), bits_for(ends(after).len()));
        push(starts(after, made.to()), made.from(), start_bits(after, made.to()));
        after = before;
    }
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
        let from = starts(after, to).nth(pop(start_bits(after, to))?);
        history.push(Proposal { from, to });
        after = after.take_back(Proposal { from, to })?.0;
    }
    history.reverse();
    Some(history)
}
