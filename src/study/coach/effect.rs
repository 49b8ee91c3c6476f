//! What a move achieves on the board, for anyone to check.

use super::tactic::Tactic;
use crate::rules::{Move, Point, PointSet, Position, Setup, Side};
use crate::study::tactics::features::{
    FEW_SAFE_MOVES, best_seal, costs_a_goat, exits, forces_capture, forces_trap, loose_goats,
    safe_moves, sealed_points, tiger_moves,
};

/// A tiger with more ways out than this is not hemmed in.
const FEW_EXITS: u8 = 3;

/// The most telling come first, and a move is given the first that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    WinsNow,

    /// Every tiger is trapped within so many more moves.
    ClosesTrap {
        moves: u8,
    },
    Saves {
        goat: Point,
    },
    Traps {
        tiger: Point,
    },
    /// The tigers threatened to win a goat by this move, and now have no way to.
    Prevents {
        threat: Move,
    },
    /// The tigers cannot force a capture within two moves, as they can after the move it replaces.
    KeepsGoats,
    Seals {
        points: PointSet,
    },
    /// This goat could have been jumped along some line, and now cannot be along any.
    Backs {
        goat: Point,
    },
    /// A step inside sealed space, which stays as large.
    Waits,
    /// The tiger has fewer ways out, and so many are left.
    Hems {
        tiger: Point,
        exits: u8,
    },
    /// The goat just played cannot be jumped from any side.
    Solid {
        goat: Point,
    },
    /// The goat just played can be jumped only along the edge.
    OnEdge {
        goat: Point,
    },
    /// Nothing more than the tigers' moves after it can be said.
    LeavesMoves {
        moves: u8,
    },

    /// It takes a goat, or is sure to with the next move.
    Wins(Tactic),
    Threatens {
        goat: Point,
    },
    Frees {
        tiger: Point,
    },
    Opens {
        points: PointSet,
    },
    /// If the goats did nothing about it, this move would leave them no safe answer.
    Prepares {
        by: Move,
    },
    /// The goats have few safe moves, and fewer than they had.
    Presses {
        safe_moves: usize,
    },
    /// A safe move would have sealed these off, and now none seals as many.
    KeepsOpen {
        points: PointSet,
    },
    /// No tiger stood next to these goats.
    Nears {
        goats: PointSet,
    },
    /// The tiger just played has more ways out than it had.
    GainsRoom {
        tiger: Point,
        exits: u8,
        had: u8,
    },
    /// Wherever the goats answer, the tigers keep so many moves.
    KeepsRoom {
        moves: u8,
    },
}

impl Effect {
    pub fn of(before: Position, made: Move) -> Self {
        let after = before.play(made);
        match before.turn() {
            mover if after.winner() == Some(mover) => Self::WinsNow,
            Side::Goat => Self::for_goats(before, made, after),
            Side::Tiger => Self::for_tigers(before, made, after),
        }
    }

    /// What `better` achieves that `played` does not.
    pub(super) fn instead_of(before: Position, better: Move, played: Move) -> Self {
        let effect = Self::of(before, better);
        let keeps_goats = before.turn() == Side::Goat
            && costs_a_goat(before, played)
            && !costs_a_goat(before, better);
        if keeps_goats && !effect.is_concrete() { Self::KeepsGoats } else { effect }
    }

    /// Whether it wins or saves something, rather than only stands well.
    pub fn is_concrete(self) -> bool {
        matches!(
            self,
            Self::WinsNow
                | Self::ClosesTrap { .. }
                | Self::Saves { .. }
                | Self::Traps { .. }
                | Self::Prevents { .. }
                | Self::KeepsGoats
                | Self::Seals { .. }
                | Self::Wins(_)
                | Self::Threatens { .. }
                | Self::Frees { .. }
                | Self::Opens { .. }
        )
    }

    fn for_goats(before: Position, made: Move, after: Position) -> Self {
        let goat = made.to();
        let (was_sealed, sealed) = (sealed_points(before), sealed_points(after));
        let closes = || (1..=2).find(|&moves| forces_trap(after, moves));
        let saves = || {
            let is_safe = after.threatened_goats().is_empty();
            before.threatened_goats().next().filter(|_| is_safe).map(|goat| Self::Saves { goat })
        };
        let prevents = || {
            let threat = Tactic::open_to_tigers(passed(before)?)?.key_move();
            (!forces_capture(after, 2)).then_some(Self::Prevents { threat })
        };
        let hems = || {
            let left = |tiger| exits(after, tiger).len();
            let hemmed = before.tigers().filter(|&tiger| left(tiger) < exits(before, tiger).len());
            let tiger = hemmed.min_by_key(|&it| left(it)).filter(|&it| left(it) <= FEW_EXITS)?;
            Some(Self::Hems { tiger, exits: left(tiger) })
        };
        let backed = (loose_goats(before) & after.goats()) - loose_goats(after);
        let waits =
            made.from().is_some() && was_sealed.contains(goat) && sealed.len() == was_sealed.len();
        let is_on_edge = goat.column().is_multiple_of(4) || goat.row().is_multiple_of(4);
        (closes().map(|moves| Self::ClosesTrap { moves }))
            .or_else(saves)
            .or((after.trapped_tigers() - before.trapped_tigers())
                .next()
                .map(|tiger| Self::Traps { tiger }))
            .or_else(prevents)
            .or((sealed.len() > was_sealed.len())
                .then_some(Self::Seals { points: sealed - was_sealed }))
            .or(backed.into_iter().next().map(|goat| Self::Backs { goat }))
            .or(waits.then_some(Self::Waits))
            .or_else(hems)
            .or((!loose_goats(after).contains(goat)).then_some(Self::Solid { goat }))
            .or(is_on_edge.then_some(Self::OnEdge { goat }))
            .unwrap_or(Self::LeavesMoves { moves: tiger_moves(after) })
    }

    fn for_tigers(before: Position, made: Move, after: Position) -> Self {
        let (tiger, left) = (made.to(), PointSet::from_iter(made.from()));
        let opened = sealed_points(before) - sealed_points(after);
        let had = left.map(|from| exits(before, from).len()).sum();
        let exits = exits(after, tiger).len();
        let kept = after.moves().into_iter().map(|answer| tiger_moves(after.play(answer))).min();
        let prepares = || {
            let by = Tactic::open_to_tigers(passed(after)?)?.key_move();
            (by.from() == Some(tiger)).then_some(Self::Prepares { by })
        };
        let presses = || {
            let [had, left] = [passed(before)?, after].map(|it| safe_moves(it).count());
            (left < had && left <= FEW_SAFE_MOVES).then_some(Self::Presses { safe_moves: left })
        };
        let keeps_open = || {
            let sealable = |it: Position| Some(sealed_points(it.play(best_seal(it)?)));
            let [was, is] = [sealable(passed(before)?)?, sealable(after)?];
            let points = was - is - sealed_points(before);
            (is.len() < was.len() && !points.is_empty()).then_some(Self::KeepsOpen { points })
        };
        let neared = (tiger.neighbours() & after.goats()) - before.tigers().neighbours();
        (made.captured().map(|_| Tactic::Capture { jump: made }))
            .or_else(|| Tactic::of(before, made))
            .map(Self::Wins)
            .or((after.threatened_goats() - before.threatened_goats())
                .next()
                .map(|goat| Self::Threatens { goat }))
            .or((before.trapped_tigers() - after.trapped_tigers())
                .next()
                .map(|tiger| Self::Frees { tiger }))
            .or((!opened.is_empty()).then_some(Self::Opens { points: opened }))
            .or_else(presses)
            .or_else(keeps_open)
            .or_else(prepares)
            .or((!neared.is_empty()).then_some(Self::Nears { goats: neared }))
            .or((exits > had).then_some(Self::GainsRoom { tiger, exits, had }))
            .unwrap_or(Self::KeepsRoom { moves: kept.unwrap_or_default() })
    }
}

/// The same board with the other side to move, to see what that side threatens.
fn passed(position: Position) -> Option<Position> {
    Setup { turn: position.turn().other(), ..position.setup() }.validate().ok()
}
