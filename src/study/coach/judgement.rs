//! How well one move was played. The summary, its steps and the game page all ask here.

use super::chances::Chances;
use super::effect::Effect;
use super::explanation::Explanation;
use super::line::direct_line;
use super::ranking::{Candidate, rank};
use super::reason::Reason;
use super::standing::{Prospect, is_proven, lead, prospect};
use crate::engine::{Advisor, Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Position, Side, Value};
use crate::study::tactics::features::costs_a_goat;

/// Without the solution each move gets a glance, and a longer look if it falls so far short.
pub const GLANCE_NODES: u32 = 16_000;
const LOOK_NODES: u32 = 100_000;
const SUSPICIOUS_LEAD: i16 = 60;

/// The thousandths of the chances that a move must cost to be an inaccuracy: when it gives or
/// misses a goat, and otherwise.
const COST_WITH_GOAT: i16 = 20;
const COST_ALONE: i16 = 100;

const MOST_BETTER: usize = 3;
/// How far the lines are followed in search of a reason.
const MISTAKE_PLIES: usize = 24;
const INACCURACY_PLIES: usize = 8;

/// A mistake changes the value. The others keep it, and are inaccuracies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Mistake,
    GivesGoat,
    MissesGoat,
    MissesWin,
    CostsChances,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub position: Position,
    pub played: Candidate,
    /// The value that was to be had.
    pub before: Assessment,
    pub flaw: Option<Flaw>,
    /// It gives a goat that could have been kept, and is none the worse for it.
    pub is_sacrifice: bool,
    /// Best first. A flawed move has at least one.
    pub better: Vec<Candidate>,
}

/// Why a move is worse than another, with a line for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Critique {
    pub reason: Reason,
    /// What follows the move played.
    pub line: Vec<Move>,
    /// The better move, and what follows it.
    pub better_line: Vec<Move>,
    pub better_effect: Effect,
}

impl Judgement {
    /// Of the move after the first `ply`, among those that the game's rules allowed.
    pub fn in_game(game: &Game, ply: usize, engine: &Engine) -> Option<Self> {
        engine.consult(|advisor| Self::advised(game, ply, advisor))
    }

    pub(super) fn advised(game: &Game, ply: usize, advisor: &mut Advisor) -> Option<Self> {
        let (position, played) = (game.position_at(ply), *game.moves().get(ply)?);
        let (mover, allowed) = (position.turn(), game.rewound(ply).allowed_moves());
        let mut value = |position: Position| advisor.outcome(&position.into()).map(|it| it.value);
        let keeps_draw =
            [position, position.play(played)].map(&mut value) == [Some(Value::Draw); 2];
        // Only better chances can outrank a move that keeps a draw, so the others need no value.
        let chances = |legal| Chances::of(position.play(legal)).thousandths(mover);
        let least = if keeps_draw { chances(played) + 1 } else { 0 };
        let mut rivals = position.moves();
        rivals.retain(|&mut it| it == played || (allowed.contains(&it) && chances(it) >= least));
        let mut look = |nodes| {
            let candidates = rank(position, advisor.assess(&position.into(), &rivals, nodes));
            Some((candidates.iter().position(|it| it.legal == played)?, candidates))
        };
        let (mut place, mut candidates) = look(GLANCE_NODES)?;
        let shortfall = lead(candidates[0].after, mover) - lead(candidates[place].after, mover);
        if shortfall >= SUSPICIOUS_LEAD && !candidates.iter().all(|it| is_proven(it.after)) {
            (place, candidates) = look(LOOK_NODES)?;
        }
        let (best, played) = (candidates[0], candidates[place]);
        let ahead: Vec<_> =
            candidates[..place].iter().copied().filter(|it| it.holds(&best, mover)).collect();
        let (flaw, mut better) = find_flaw(position, played, &ahead, advisor);
        better.truncate(MOST_BETTER);
        let is_sacrifice = mover == Side::Goat
            && flaw.is_none()
            && prospect(played.after, mover) != Prospect::Loss
            && costs_a_goat(position, played.legal)
            && allowed.iter().any(|&it| !costs_a_goat(position, it));
        // A value can only fall, though estimates that count as equal may seem to rise.
        let before = if played.holds(&best, mover) { played.after } else { best.after };
        Some(Self { position, played, before, flaw, is_sacrifice, better })
    }

    pub fn mover(&self) -> Side {
        self.position.turn()
    }

    pub fn is_exact(&self) -> bool {
        is_proven(self.before) && is_proven(self.played.after)
    }

    /// The thousandths of its side's chances that the move gave up.
    pub fn cost(&self) -> i16 {
        self.better.first().map_or(0, |better| gain(better, &self.played, self.mover()))
    }

    /// `None` where no move is better.
    pub fn critique(&self, engine: &Engine) -> Option<Critique> {
        let (position, played, better) =
            (self.position, self.played.legal, self.better.first()?.legal);
        let plies = if self.flaw == Some(Flaw::Mistake) { MISTAKE_PLIES } else { INACCURACY_PLIES };
        let [mut line, mut better_line] = engine.consult(|advisor| {
            [played, better].map(|first| direct_line(position.play(first), plies, advisor))
        });
        better_line.insert(0, better);
        let explanation = Explanation::of(position, played, &line, &better_line);
        line.truncate(explanation.plies);
        better_line.truncate(explanation.better_plies);
        let better_effect = Effect::instead_of(position, better, played);
        Some(Critique { reason: explanation.reason, line, better_line, better_effect })
    }
}

fn gain(better: &Candidate, played: &Candidate, mover: Side) -> i16 {
    better.chances.thousandths(mover) - played.chances.thousandths(mover)
}

/// The flaw in `played` and the moves that are free of it. `ahead` are the best that outrank it.
/// With no flaw, they are those that would still have given better chances.
fn find_flaw(
    position: Position,
    played: Candidate,
    ahead: &[Candidate],
    advisor: &mut Advisor,
) -> (Option<Flaw>, Vec<Candidate>) {
    let mover = position.turn();
    let Some(best) = ahead.first() else { return (None, Vec::new()) };
    let those = |is_wanted: &dyn Fn(&Candidate) -> bool| -> Vec<_> {
        ahead.iter().copied().filter(is_wanted).collect()
    };
    let gains = |it: &Candidate, least| gain(it, &played, mover) >= least;
    let keeps_more = those(&|it| prospect(it.after, mover) > prospect(played.after, mover));
    if !played.holds(best, mover) && !keeps_more.is_empty() {
        return (Some(Flaw::Mistake), keeps_more);
    }
    let wins_now = |it: &Candidate| position.play(it.legal).ending().is_some();
    if wins_now(best) && !wins_now(&played) {
        return (Some(Flaw::MissesWin), those(&wins_now));
    }
    let goes_wrong = |it: &Candidate| costs_a_goat(position, it.legal) == (mover == Side::Goat);
    let goes_right = those(&|it| !goes_wrong(it) && gains(it, COST_WITH_GOAT));
    if goes_wrong(&played) && !goes_right.is_empty() {
        return match mover {
            Side::Tiger => (Some(Flaw::MissesGoat), goes_right),
            Side::Goat if is_poisoned(position.play(played.legal), advisor) => (None, Vec::new()),
            Side::Goat => (Some(Flaw::GivesGoat), goes_right),
        };
    }
    match those(&|it| gains(it, COST_ALONE)) {
        much_better if !much_better.is_empty() => (Some(Flaw::CostsChances), much_better),
        _ => (None, those(&|it| gains(it, COST_WITH_GOAT))),
    }
}

/// Whether every way to win a goat here would cost the tigers the value.
fn is_poisoned(position: Position, advisor: &mut Advisor) -> bool {
    let answers = rank(position, advisor.assess(&position.into(), &position.moves(), GLANCE_NODES));
    let mut holding = answers.iter().filter(|it| it.holds(&answers[0], Side::Tiger));
    holding.all(|it| !costs_a_goat(position, it.legal))
}
