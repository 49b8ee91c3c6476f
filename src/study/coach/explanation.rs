//! Finds a reason by comparing the line that punishes a move with the line of a better one.

use super::reason::Reason;
use super::tactic::Tactic;
use crate::rules::{Move, Position, Side};
use crate::study::tactics::features::{
    FEW_SAFE_MOVES, loose_goats, positions_along, safe_moves, sealed_points, tiger_moves,
};

/// How much of the lines is compared, in turn, until they show a difference that lasts.
const HORIZONS: [usize; 4] = [15, usize::MAX, 4, 2];
/// A goat that falls within so many plies explains a move, even if the other line loses one later.
const SOON: usize = 4;
/// A smaller difference in the tigers' moves explains nothing.
const CLEAR_ROOM: u8 = 2;

/// A reason, and how many moves of the punishing line and of the better one it takes to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    pub plies: usize,
    pub better_plies: usize,
}

impl Explanation {
    /// `line` follows `played`. `better` starts with a move to play in its place, and may be empty.
    /// It needs no search and no solution.
    pub fn of(position: Position, played: Move, line: &[Move], better: &[Move]) -> Self {
        let moves = [&[played], line].concat();
        let compare = |horizon: usize| {
            let (moves, better) =
                (&moves[..horizon.min(moves.len())], &better[..horizon.min(better.len())]);
            Comparison::new(position, moves, better)
        };
        let found = HORIZONS.into_iter().map(compare).find_map(|lines| match position.turn() {
            Side::Goat => lines.against_goats(),
            Side::Tiger => lines.against_tigers(),
        });
        let (reason, ply) =
            found.or_else(|| compare(SOON).at_a_glance()).unwrap_or((Reason::Deep, HORIZONS[0]));
        let is_missed = matches!(reason, Reason::Misses(_) | Reason::MissedTrap { .. });
        let plies = if is_missed { 1 } else { ply.saturating_sub(1).max(1) };
        Self { reason, plies: plies.min(line.len()), better_plies: ply.min(better.len()) }
    }
}

/// Two lines from one position, ply by ply. A line that has run out stays where it ended.
struct Comparison<'a> {
    start: Position,
    /// The move played, and what follows it.
    moves: &'a [Move],
    better_moves: &'a [Move],
    positions: Vec<Position>,
    better_positions: Vec<Position>,
}

/// A reason, and the ply at which it shows.
type Finding = Option<(Reason, usize)>;

impl<'a> Comparison<'a> {
    fn new(start: Position, moves: &'a [Move], better_moves: &'a [Move]) -> Self {
        let positions = positions_along(start, moves);
        let better_positions = positions_along(start, better_moves);
        Self { start, moves, better_moves, positions, better_positions }
    }

    fn at(&self, ply: usize) -> (Position, Position) {
        let pick = |line: &[Position]| line[ply.min(line.len() - 1)];
        (pick(&self.positions), pick(&self.better_positions))
    }

    /// The plies at which `side` has just moved.
    fn plies_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        let first = if self.start.turn() == side { 1 } else { 2 };
        (first..self.moves.len().max(self.better_moves.len()) + 1).step_by(2)
    }

    /// The first move of `side` from which the lines differ so for good.
    fn lasting(&self, side: Side, differ: impl Fn(Position, Position) -> bool) -> Option<usize> {
        let holds = |&ply: &usize| differ(self.at(ply).0, self.at(ply).1);
        self.plies_of(side).rev().take_while(holds).last()
    }

    fn capture(&self, differ: impl Fn(u8, u8) -> bool) -> Option<usize> {
        let differ = |this: Position, better: Position| differ(this.taken(), better.taken());
        let mut soon = self.plies_of(Side::Tiger).take_while(|&ply| ply <= SOON);
        soon.find(|&ply| differ(self.at(ply).0, self.at(ply).1))
            .or_else(|| self.lasting(Side::Tiger, differ))
    }

    fn against_goats(&self) -> Finding {
        let missed_trap = |within| {
            let is_missed = self.better_moves.len() <= within
                && goats_win(&self.better_positions)
                && (!goats_win(&self.positions) || self.moves.len() > self.better_moves.len());
            let plies = self.better_moves.len();
            is_missed.then_some((Reason::MissedTrap { moves: plies.div_ceil(2) }, plies))
        };
        missed_trap(1)
            .or_else(|| self.lost_goat())
            .or_else(|| missed_trap(usize::MAX))
            .or_else(|| self.freed_tiger())
            .or_else(|| {
                let ply =
                    self.lasting(Side::Goat, |this, better| trapped(this) < trapped(better))?;
                let (this, better) = self.at(ply);
                let tiger = (better.trapped_tigers() - this.trapped_tigers()).next()?;
                Some((Reason::Escapes { tiger }, ply))
            })
            .or_else(|| {
                let ply = self.lasting(Side::Goat, |this, better| sealed(this) < sealed(better))?;
                Some((Reason::Unsealed { points: sealed_points(self.at(ply).1) }, ply))
            })
            .or_else(|| {
                let (goat, (this, better)) = (self.moves[0].to(), self.at(1));
                let (loose, instead) = (loose_goats(this), loose_goats(better));
                let is_exposed = loose.contains(goat) && loose.len() > instead.len();
                is_exposed.then_some((Reason::Exposed { goat }, SOON))
            })
            .or_else(|| {
                let (moves, instead, ply) =
                    self.room(|this, better| this >= better + CLEAR_ROOM)?;
                Some((Reason::GivesRoom { moves, instead }, ply))
            })
    }

    fn lost_goat(&self) -> Finding {
        let ply = self.capture(|this, better| this > better)?;
        let goat = self.moves[0].to();
        let is_loose = loose_goats(self.positions[1]).contains(goat);
        let reason = match Tactic::ending(self.positions[1], self.moves.get(1..ply)?)? {
            Tactic::Capture { jump } if jump.captured() == Some(goat) => Reason::Unbacked { jump },
            Tactic::Capture { jump } if self.moves[0].from() == Some(jump.to()) => {
                Reason::Uncovered { jump }
            }
            Tactic::Capture { jump } => Reason::IgnoredThreat { jump },
            Tactic::Yielded { jump } if jump.captured() == Some(goat) && is_loose => {
                Reason::Exposed { goat }
            }
            Tactic::Unstoppable { by, .. } if by.captured().is_some() => {
                Reason::TwoGoats { jumps: [by, self.moves[ply - 1]] }
            }
            tactic => Reason::Allows(tactic),
        };
        Some((reason, ply))
    }

    fn freed_tiger(&self) -> Finding {
        let (this, better) = self.at(1);
        let kept = self.start.trapped_tigers() & better.trapped_tigers();
        Some((Reason::Freed { tiger: (kept - this.trapped_tigers()).next()? }, 2))
    }

    fn against_tigers(&self) -> Finding {
        let missed_goat = |within| {
            let ply = self.capture(|this, better| this < better).filter(|&ply| ply <= within)?;
            Some((Reason::Misses(Tactic::ending(self.start, self.better_moves.get(..ply)?)?), ply))
        };
        let all_trapped = |within| {
            let is_over = self.moves.len() <= within && goats_win(&self.positions);
            is_over
                .then_some((Reason::AllTrapped { moves: self.moves.len() / 2 }, self.moves.len()))
        };
        let squeeze = || {
            (self.trapped_tiger())
                .or_else(|| all_trapped(usize::MAX))
                .or_else(|| self.sealed_space())
                .or_else(|| {
                    let (moves, instead, ply) =
                        self.room(|this, better| this + CLEAR_ROOM <= better)?;
                    Some((Reason::Cramped { moves, instead }, ply))
                })
        };
        let bait = || {
            let goat =
                self.moves[0].captured().filter(|_| self.at(1).1.taken() == self.start.taken())?;
            squeeze().map(|(_, ply)| (Reason::Bait { goat }, ply))
        };
        missed_goat(SOON)
            .or_else(bait)
            .or_else(|| all_trapped(SOON))
            .or_else(|| missed_goat(usize::MAX))
            .or_else(squeeze)
    }

    fn trapped_tiger(&self) -> Finding {
        let ply = self.lasting(Side::Goat, |this, better| trapped(this) > trapped(better))?;
        let (caught, went) = (self.at(ply).0.trapped_tigers(), self.moves[0].to());
        let has_stayed = self.moves.iter().take(ply).all(|it| it.from() != Some(went));
        let is_avoidable = self.better_moves.first().is_none_or(|it| it.to() != went);
        if has_stayed && is_avoidable && caught.contains(went) {
            return Some((Reason::Pocket { tiger: went }, ply));
        }
        let tiger = (caught - self.start.trapped_tigers()).next()?;
        Some((Reason::ShutIn { tiger }, ply))
    }

    fn sealed_space(&self) -> Finding {
        let ply = self.lasting(Side::Goat, |this, better| sealed(this) > sealed(better))?;
        Some((Reason::Sealed { points: sealed_points(self.at(ply).0) }, ply))
    }

    /// What tells the two moves apart when their lines do not: the goats' safe moves, or one point.
    fn at_a_glance(&self) -> Finding {
        let better = *self.better_moves.first()?;
        let ply = self.plies_of(Side::Tiger).next()?;
        let (this, other) = self.at(ply);
        let [moves, instead] = [this, other].map(|it| safe_moves(it).count());
        let is_short = |few, many| few <= FEW_SAFE_MOVES && few + 2 <= many;
        let is_goats_turn = this.turn() == Side::Goat && other.turn() == Side::Goat;
        match self.start.turn() {
            Side::Goat if is_goats_turn && is_short(moves, instead) => {
                return Some((Reason::FewSafeMoves { moves, instead }, ply));
            }
            Side::Tiger if is_short(instead, moves) => {
                return Some((Reason::NoPressure { moves, instead }, ply + 1));
            }
            _ => {}
        }
        let held = self.start.play(better).pieces(self.start.turn())
            - self.at(1).0.pieces(self.start.turn());
        let mut answers = self.moves.iter().zip(1..).skip(1).step_by(2);
        let (answer, ply) = answers.find(|(answer, _)| held.contains(answer.to()))?;
        Some((Reason::Concedes { point: answer.to() }, ply))
    }

    /// The tigers' moves in each line, and the ply at which they are counted.
    fn room(&self, differ: impl Fn(u8, u8) -> bool) -> Option<(u8, u8, usize)> {
        let ply = self
            .lasting(Side::Goat, |this, better| differ(tiger_moves(this), tiger_moves(better)))?;
        let (this, better) = self.at(ply);
        Some((tiger_moves(this), tiger_moves(better), ply))
    }
}

fn goats_win(positions: &[Position]) -> bool {
    positions.last().and_then(|last| last.winner()) == Some(Side::Goat)
}

fn trapped(position: Position) -> u8 {
    position.trapped_tigers().len()
}

fn sealed(position: Position) -> u8 {
    sealed_points(position).len()
}
