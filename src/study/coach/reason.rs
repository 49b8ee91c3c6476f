//! Why a move is bad, read from the line that punishes it and the line of a better move.

use super::idea::Idea;
use super::sight::{loose_goats, positions_along, sealed_points, tiger_moves};
use super::tactic::Tactic;
use crate::rules::{Move, Point, PointSet, Position, Side};

/// A goat that falls within so many plies explains a move, even if the other line loses one later.
const SOON: usize = 4;
/// A smaller difference in the tigers' moves explains nothing.
const CLEAR_ROOM: u8 = 2;

/// Each states a fact of the two lines. A `jump` is the capture that punishes the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The goat just played stands by a tiger with nothing behind it.
    Unbacked {
        jump: Move,
    },
    /// The goat just played was the one behind another.
    Uncovered {
        jump: Move,
    },
    /// The same capture was threatened before the move.
    IgnoredThreat {
        jump: Move,
    },
    Allows(Tactic),
    /// The better line traps every tiger in so many of the goats' moves.
    MissedTrap {
        moves: usize,
    },
    /// This tiger was trapped before the move, and is not after it.
    Freed {
        tiger: Point,
    },
    /// The better line traps a tiger here, and this line traps fewer.
    Escapes {
        tiger: Point,
    },
    /// The better line has these points sealed off, and this line has fewer.
    Unsealed {
        points: PointSet,
    },
    /// The goat just played can be jumped once a tiger comes, which the better move avoids.
    Exposed {
        goat: Point,
    },
    /// The tigers get so many `moves`, where the better line leaves them fewer.
    GivesRoom {
        moves: u8,
        instead: u8,
    },

    /// The better line wins a goat so.
    Misses(Tactic),
    /// Taking this goat leaves the tigers worse off.
    Bait {
        goat: Point,
    },
    /// The tiger just played is trapped where it went.
    Pocket {
        tiger: Point,
    },
    /// Some other tiger is trapped here.
    ShutIn {
        tiger: Point,
    },
    /// The line traps every tiger in so many of the goats' moves.
    AllTrapped {
        moves: usize,
    },
    Sealed {
        points: PointSet,
    },
    /// The tigers are left with so many `moves`, where the better line keeps more.
    Cramped {
        moves: u8,
        instead: u8,
    },

    /// No simple idea tells the two lines apart.
    Deep,
}

/// A reason, and how many moves of the punishing line and of the better one it takes to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) reason: Reason,
    pub(crate) plies: usize,
    pub(crate) better_plies: usize,
}

impl Reason {
    pub(crate) fn idea(self) -> Option<Idea> {
        match self {
            Self::Unbacked { .. } | Self::Uncovered { .. } | Self::Exposed { .. } => {
                Some(Idea::LooseGoat)
            }
            Self::IgnoredThreat { .. } => Some(Idea::Threat),
            Self::Allows(tactic) | Self::Misses(tactic) => tactic.idea(),
            Self::MissedTrap { .. } | Self::AllTrapped { .. } => Some(Idea::Trap),
            Self::Freed { .. } | Self::Escapes { .. } => Some(Idea::Pocket),
            Self::Pocket { .. } | Self::ShutIn { .. } => Some(Idea::Pocket),
            Self::Unsealed { .. } | Self::Sealed { .. } => Some(Idea::SealedSpace),
            Self::GivesRoom { .. } | Self::Cramped { .. } => Some(Idea::Room),
            Self::Bait { .. } => Some(Idea::Sacrifice),
            Self::Deep => None,
        }
    }
}

impl Explanation {
    /// `line` follows `played`. `better` starts with a move to play in its place, and may be empty.
    /// It needs no search and no solution.
    pub(crate) fn of(position: Position, played: Move, line: &[Move], better: &[Move]) -> Self {
        let lines = Comparison::new(position, [&[played], line].concat(), better);
        let found = match position.turn() {
            Side::Goat => lines.against_goats(),
            Side::Tiger => lines.against_tigers(),
        };
        let (reason, ply) = found.unwrap_or((Reason::Deep, line.len() + 1));
        let is_missed = matches!(reason, Reason::Misses(_) | Reason::MissedTrap { .. });
        let plies = if is_missed { 1 } else { ply.saturating_sub(1).max(1) };
        Self { reason, plies: plies.min(line.len()), better_plies: ply.min(better.len()) }
    }
}

/// Two lines from one position, ply by ply. A line that has run out stays where it ended.
struct Comparison<'a> {
    start: Position,
    /// The move played, and what follows it.
    moves: Vec<Move>,
    better_moves: &'a [Move],
    positions: Vec<Position>,
    better_positions: Vec<Position>,
}

/// A reason, and the ply at which it shows.
type Finding = Option<(Reason, usize)>;

impl<'a> Comparison<'a> {
    fn new(start: Position, moves: Vec<Move>, better_moves: &'a [Move]) -> Self {
        let positions = positions_along(start, &moves);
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
            is_missed.then(|| {
                (
                    Reason::MissedTrap { moves: self.better_moves.len().div_ceil(2) },
                    self.better_moves.len(),
                )
            })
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
        let reason = match Tactic::ending(self.positions[1], self.moves.get(1..ply)?)? {
            Tactic::Capture { jump } if jump.captured() == Some(self.moves[0].to()) => {
                Reason::Unbacked { jump }
            }
            Tactic::Capture { jump } if self.moves[0].from() == Some(jump.to()) => {
                Reason::Uncovered { jump }
            }
            Tactic::Capture { jump } => Reason::IgnoredThreat { jump },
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
            is_over.then(|| (Reason::AllTrapped { moves: self.moves.len() / 2 }, self.moves.len()))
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
        if has_stayed && caught.contains(went) {
            return Some((Reason::Pocket { tiger: went }, ply));
        }
        let tiger = (caught - self.start.trapped_tigers()).next()?;
        Some((Reason::ShutIn { tiger }, ply))
    }

    fn sealed_space(&self) -> Finding {
        let ply = self.lasting(Side::Goat, |this, better| sealed(this) > sealed(better))?;
        Some((Reason::Sealed { points: sealed_points(self.at(ply).0) }, ply))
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
