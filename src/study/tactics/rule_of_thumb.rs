//! The rules of thumb that a puzzle can ask for. Each is a count that a player can make by eye.

use super::features::{best_seal, safe_moves, sealed_points, tiger_moves};
use crate::notation::Keyword;
use crate::rules::{Direction, Move, Point, PointSet, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleOfThumb {
    /// Goats go to a corner, or else to the middle of an edge.
    Anchor,
    /// Goats leave few open lines.
    Herd,
    /// Goats seal off empty points.
    Seal,
    /// Goats leave the tigers few moves.
    Cramp,
    /// Tigers stand next to many goats.
    Contact,
    /// Tigers let the goats seal off few points with their reply.
    Breach,
}

impl Keyword for RuleOfThumb {
    const WORDS: &[(&str, Self)] = &[
        ("anchor", Self::Anchor),
        ("herd", Self::Herd),
        ("seal", Self::Seal),
        ("cramp", Self::Cramp),
        ("contact", Self::Contact),
        ("breach", Self::Breach),
    ];
}

impl RuleOfThumb {
    pub fn side(self) -> Side {
        match self {
            Self::Anchor | Self::Herd | Self::Seal | Self::Cramp => Side::Goat,
            Self::Contact | Self::Breach => Side::Tiger,
        }
    }

    /// What the maxim counts, once `played` is made.
    pub fn count(self, position: Position, played: Move) -> u8 {
        let after = position.play(played);
        match self {
            Self::Anchor => anchorage(played.to()),
            Self::Herd => open_lines(after),
            Self::Seal => sealed_points(after).len(),
            Self::Cramp => tiger_moves(after),
            Self::Contact => (after.tigers().neighbours() & after.goats()).len(),
            Self::Breach => {
                best_seal(after).map_or(0, |reply| sealed_points(after.play(reply)).len())
            }
        }
    }

    /// The higher, the better `played` follows the maxim.
    pub fn merit(self, position: Position, played: Move) -> i32 {
        let count = i32::from(self.count(position, played));
        match self {
            Self::Anchor | Self::Seal | Self::Contact => count,
            Self::Herd | Self::Cramp | Self::Breach => -count,
        }
    }

    /// No maxim is worth a goat, so the goats choose among their safe moves.
    pub fn best_moves(self, position: Position) -> Vec<Move> {
        let mut moves = match self.side() {
            Side::Goat => safe_moves(position).collect(),
            Side::Tiger => position.moves().to_vec(),
        };
        let best = moves.iter().map(|&legal| self.merit(position, legal)).max();
        moves.retain(|&legal| Some(self.merit(position, legal)) == best);
        moves
    }
}

fn anchorage(point: Point) -> u8 {
    let is_middle_of_edge = point.neighbours().len() == 5;
    if PointSet::CORNERS.contains(point) { 2 } else { is_middle_of_edge.into() }
}

/// The lines through a goat that have no goat on either side of it.
fn open_lines(position: Position) -> u8 {
    let goats = position.goats();
    let open = |way: &Direction| goats & way.shift(!goats) & way.reversed().shift(!goats);
    Direction::ALL[..4].iter().map(|way| open(way).len()).sum()
}
