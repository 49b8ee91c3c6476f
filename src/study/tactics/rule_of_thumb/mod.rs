//! The rules of thumb. Each is a count that a player can make by eye, and has passed the workshop's
//! `measure-rules` in the part of the game where it applies.

mod counts;

use std::ops::RangeInclusive;

use super::features::{forces_capture, loose_goats, safe_moves, tiger_moves};
use super::idea::Idea;
use crate::notation::Keyword;
use crate::rules::{Move, PointSet, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleOfThumb {
    /// Goats go to a corner, or else to the middle of an edge.
    Anchor,
    /// Goats seal off empty points.
    Seal,
    /// Goats leave single gaps in the edge.
    Gap,
    /// Goats drop on the nine inner points.
    Inside,
    /// Goats keep the empty points out of the tigers' sight.
    Hide,
    /// Goats leave the tigers few moves.
    Cramp,
    /// Goats leave few open lines.
    Herd,
    /// Goats leave few of their number with an empty point behind.
    Huddle,
    /// Goats cut the lines of three points that have no goat.
    Cut,
    /// Goats keep many safe moves, whatever the reply.
    Reserve,
    /// Goats who must lose one give it so as to seal off points.
    Gambit,
    /// Tigers attack a goat.
    Attack,
    /// Tigers leave few safe drops on the nine inner points.
    Guard,
    /// Tigers leave the goats few safe steps.
    Pin,
    /// Tigers let the goats seal off few points with their reply.
    Breach,
    /// Tigers let the goats trap few of them with their reply.
    Escape,
    /// Tigers keep the empty points in sight.
    Watch,
    /// Tigers stand next to many goats.
    Contact,
    /// Tigers keep the corners from the goats.
    Corner,
    /// Tigers keep many moves, whatever the reply.
    Roam,
    /// Tigers leave the goats few steps that allow no capture in two moves.
    Harass,
}

impl Keyword for RuleOfThumb {
    const WORDS: &[(&str, Self)] = &[
        ("anchor", Self::Anchor),
        ("seal", Self::Seal),
        ("gap", Self::Gap),
        ("inside", Self::Inside),
        ("hide", Self::Hide),
        ("cramp", Self::Cramp),
        ("herd", Self::Herd),
        ("huddle", Self::Huddle),
        ("cut", Self::Cut),
        ("reserve", Self::Reserve),
        ("gambit", Self::Gambit),
        ("attack", Self::Attack),
        ("guard", Self::Guard),
        ("pin", Self::Pin),
        ("breach", Self::Breach),
        ("escape", Self::Escape),
        ("watch", Self::Watch),
        ("contact", Self::Contact),
        ("corner", Self::Corner),
        ("roam", Self::Roam),
        ("harass", Self::Harass),
    ];
}

const MOST: i32 = 1;
const FEWEST: i32 = -1;

impl RuleOfThumb {
    /// The plainest first.
    pub const ALL: [Self; Self::WORDS.len()] = {
        let (mut all, mut index) = ([Self::Anchor; Self::WORDS.len()], 0);
        while index < all.len() {
            all[index] = Self::WORDS[index].1;
            index += 1;
        }
        all
    };

    /// Whose it is, the goats in hand for which it holds, which way it counts, and its idea.
    fn terms(self) -> (Side, RangeInclusive<u8>, i32, Idea) {
        match self {
            Self::Anchor => (Side::Goat, 13..=20, MOST, Idea::LooseGoat),
            Self::Seal => (Side::Goat, 0..=20, MOST, Idea::SealedSpace),
            Self::Gap => (Side::Goat, 1..=12, MOST, Idea::LastHole),
            Self::Inside => (Side::Goat, 1..=10, MOST, Idea::Centre),
            Self::Hide => (Side::Goat, 0..=6, MOST, Idea::LastHole),
            Self::Cramp => (Side::Goat, 0..=12, FEWEST, Idea::Room),
            Self::Herd => (Side::Goat, 11..=20, FEWEST, Idea::LooseGoat),
            Self::Huddle => (Side::Goat, 0..=10, FEWEST, Idea::LooseGoat),
            Self::Cut => (Side::Goat, 1..=12, MOST, Idea::Centre),
            Self::Reserve => (Side::Goat, 0..=6, MOST, Idea::NoSafeMove),
            Self::Gambit => (Side::Goat, 0..=6, MOST, Idea::Sacrifice),
            Self::Attack => (Side::Tiger, 1..=20, MOST, Idea::Threat),
            Self::Guard => (Side::Tiger, 1..=20, FEWEST, Idea::Centre),
            Self::Pin | Self::Harass => (Side::Tiger, 0..=0, FEWEST, Idea::NoSafeMove),
            Self::Breach => (Side::Tiger, 0..=20, FEWEST, Idea::SealedSpace),
            Self::Escape => (Side::Tiger, 0..=20, FEWEST, Idea::Pocket),
            Self::Watch => (Side::Tiger, 0..=12, FEWEST, Idea::LastHole),
            Self::Contact => (Side::Tiger, 0..=0, MOST, Idea::Room),
            Self::Corner => (Side::Tiger, 1..=12, MOST, Idea::LastHole),
            Self::Roam => (Side::Tiger, 0..=12, MOST, Idea::Room),
        }
    }

    pub fn keyword(self) -> &'static str {
        self.word()
    }

    pub fn side(self) -> Side {
        self.terms().0
    }

    pub fn idea(self) -> Idea {
        self.terms().3
    }

    /// Whether it is for the side to move, in this part of the game.
    pub fn is_in_phase(self, position: Position) -> bool {
        let (side, in_hand, ..) = self.terms();
        position.turn() == side && in_hand.contains(&position.in_hand())
    }

    /// Whether it was measured in such positions. That leaves out tigers who can take a goat, and
    /// goats who would give one by choice, which proved worse than a safe move.
    pub fn applies(self, position: Position) -> bool {
        self.is_in_phase(position)
            && match self {
                Self::Gambit => safe_moves(position).next().is_none(),
                _ => self.side() == Side::Goat || position.threatened_goats().is_empty(),
            }
    }

    /// What the rule counts, once `played` is made.
    pub fn count(self, position: Position, played: Move) -> u8 {
        let after = position.play(played);
        match self {
            Self::Anchor => counts::anchorage(played.to()),
            Self::Seal => counts::sealed(after),
            Self::Gap => counts::gaps(after),
            Self::Inside => counts::is_inside(played.to()).into(),
            Self::Hide | Self::Watch => counts::hidden_points(after),
            Self::Cramp => tiger_moves(after),
            Self::Herd => counts::open_lines(after),
            Self::Huddle => loose_goats(after).len(),
            Self::Cut => counts::lanes(position).saturating_sub(counts::lanes(after)),
            Self::Reserve => counts::spare_moves(after),
            Self::Gambit => counts::sealed_after_capture(after),
            Self::Attack => after.threatened_goats().len(),
            Self::Guard => counts::safe_drops_inside(after),
            Self::Pin => counts::safe_count(after),
            Self::Breach => counts::after_safe_move(after, counts::sealed),
            Self::Escape => counts::after_safe_move(after, counts::trapped),
            Self::Contact => (after.tigers().neighbours() & after.goats()).len(),
            Self::Corner => (after.tigers() & PointSet::CORNERS).len(),
            Self::Harass => counts::lasting_steps(after),
            Self::Roam => counts::lasting_moves(after),
        }
    }

    /// The higher, the better `played` follows the rule.
    pub fn merit(self, position: Position, played: Move) -> i32 {
        self.terms().2 * i32::from(self.count(position, played))
    }

    /// The moves that it chooses among. Safety comes before any count, so while they can the goats
    /// allow no capture in two moves, or at least none at once.
    pub fn choices(self, position: Position) -> Vec<Move> {
        let lasting = |ahead| {
            let moves = position.moves().into_iter();
            Vec::from_iter(moves.filter(|&it| !forces_capture(position.play(it), ahead)))
        };
        let horizons: &[u8] = if self.side() == Side::Goat { &[2, 1] } else { &[] };
        let careful = horizons.iter().copied().map(lasting).find(|moves| !moves.is_empty());
        careful.unwrap_or_else(|| position.moves().to_vec())
    }

    /// Whether the rule has a say between the two moves, and puts `better` above `played`.
    pub fn prefers(self, position: Position, better: Move, played: Move) -> bool {
        self.applies(position)
            && self.merit(position, better) > self.merit(position, played)
            && [better, played].iter().all(|it| self.choices(position).contains(it))
    }

    /// Those of its choices that follow it best.
    pub fn best_moves(self, position: Position) -> Vec<Move> {
        let mut moves = self.choices(position);
        let best = moves.iter().map(|&it| self.merit(position, it)).max();
        moves.retain(|&it| Some(self.merit(position, it)) == best);
        moves
    }
}
