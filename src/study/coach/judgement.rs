//! The one judge of a move. Reviews, hints, drills and the game page all ask here.

use super::ranking::{Candidate, Stakes, rank};
use super::reason::{Reason, advise, aims, prove};
use super::standing::{Prospect, is_proven, lead, plies, prospect};
use crate::engine::{Advisor, Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Outcome, Position, Side, Situation, Value};

/// Without the solution each move gets a glance, and a longer look if it seems at fault.
pub const GLANCE_NODES: u32 = 16_000;
const LOOK_GLANCES: u32 = 4;
/// Later moves get less, so that the longest review stays cheap.
const EARLY_PLIES: usize = 64;
const LATE_GLANCE_NODES: u32 = 3_000;
const SUSPICIOUS_LEAD: i16 = 60;

/// The thousandths of the chances that a move must cost before the coach looks for a fault in it:
/// when it gives a goat, when it passes one by, and otherwise.
const COST_OF_GIFT: i16 = -30;
const COST_OF_MISS: i16 = 20;
const COST_ALONE: i16 = 150;

const MOST_BETTER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It changes the value.
    Mistake,
    /// It keeps the value, and a proof or a rule of thumb speaks against it.
    Inaccuracy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Critique {
    pub flaw: Flaw,
    pub reason: Reason,
    /// None of them would be marked. There is at least one, and the reason is about the first.
    pub better: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub situation: Situation,
    pub played: Candidate,
    /// The value that was to be had.
    pub before: Assessment,
    /// The mark, if the move gets one.
    pub critique: Option<Critique>,
    /// Best first. For a marked move they are all that were allowed.
    pub(super) candidates: Vec<Candidate>,
}

impl Judgement {
    /// Of the move after the first `ply`. `None` if there is none.
    pub fn in_game(game: &Game, ply: usize, engine: &Engine) -> Option<Self> {
        engine.consult(|advisor| Self::advised(game, ply, engine, advisor))
    }

    /// `None` unless the move is allowed.
    pub fn of(situation: &Situation, made: Move, engine: &Engine) -> Option<Self> {
        engine.consult(|advisor| {
            Self::among(
                situation,
                made,
                compare(situation, made, GLANCE_NODES, engine, advisor),
                advisor,
            )
        })
    }

    /// Whether the move is allowed and gets no mark. A mistake's reason is not worked out.
    pub fn passes(situation: &Situation, made: Move, engine: &Engine) -> bool {
        engine.consult(|advisor| {
            let candidates = compare(situation, made, GLANCE_NODES, engine, advisor);
            passes_among(situation, &candidates, made, advisor)
        })
    }

    pub(super) fn advised(
        game: &Game,
        ply: usize,
        engine: &Engine,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let (situation, made) = (game.situation_at(ply), *game.moves().get(ply)?);
        let nodes = if ply < EARLY_PLIES { GLANCE_NODES } else { LATE_GLANCE_NODES };
        let mut candidates = compare(&situation, made, nodes, engine, advisor);
        let is_open = candidates.iter().any(|it| it.made == made && !is_proven(it.after));
        if situation.bans_repeats() && is_open && is_lost_at(game, ply + 2, advisor) {
            let value = Value::Win(situation.turn().other());
            let lost = Assessment::Proven(Outcome { value, plies: None });
            let known = |it: &Candidate| (it.made, if it.made == made { lost } else { it.after });
            candidates = rank(situation.position(), candidates.iter().map(known).collect());
        }
        Self::among(&situation, made, candidates, advisor)
    }

    fn among(
        situation: &Situation,
        made: Move,
        candidates: Vec<Candidate>,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let place = candidates.iter().position(|it| it.made == made)?;
        let (best, played) = (candidates[0], candidates[place]);
        // A value can only fall, though estimates that count as equal may seem to rise.
        let before = if played.holds(&best, situation.turn()) { played.after } else { best.after };
        let critique = Critique::among(situation, &candidates, place, advisor);
        Some(Self { situation: situation.clone(), played, before, critique, candidates })
    }

    pub fn position(&self) -> Position {
        self.situation.position()
    }

    pub fn mover(&self) -> Side {
        self.situation.turn()
    }

    pub fn flaw(&self) -> Option<Flaw> {
        self.critique.as_ref().map(|it| it.flaw)
    }

    pub fn reason(&self) -> Option<&Reason> {
        self.critique.as_ref().map(|it| &it.reason)
    }

    pub fn is_exact(&self) -> bool {
        is_proven(self.before) && is_proven(self.played.after)
    }

    /// It gives a goat that could have been kept, and is none the worse for it.
    pub fn is_sacrifice(&self) -> bool {
        let keeps_goats = |it| Stakes::of(self.position(), it) >= Stakes::Quiet;
        self.critique.is_none()
            && self.played.stakes < Stakes::Quiet
            && prospect(self.played.after, self.mover()) != Prospect::Loss
            && self.situation.moves().into_iter().any(keeps_goats)
    }
}

impl Critique {
    /// Of the move at `place` among `candidates`, which are ranked.
    pub(super) fn among(
        situation: &Situation,
        candidates: &[Candidate],
        place: usize,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let (mover, played) = (situation.turn(), candidates[place]);
        let is_mistake = played.loses_value(&candidates[0], mover);
        let is_better = |&rival: &usize| {
            // A goat is offered only where the best move offers one.
            candidates[rival].stakes >= candidates[0].stakes.min(Stakes::Quiet)
                && (is_mistake || outdoes(&candidates[rival], &played, mover))
                && !is_suspect(candidates, rival, mover)
        };
        let better = (0..place).filter(is_better).map(|it| candidates[it]);
        let mut better = Vec::from_iter(better.take(MOST_BETTER));
        let rivals = Vec::from_iter(better.iter().map(|it| it.made));
        let first = *rivals.first()?;
        let [decisive, lasting @ ..] = aims(situation);
        let mut proof = |aims| prove(situation, played.made, &rivals, aims, advisor);
        // Where a goat is at stake, only the count of goats can show a move that keeps the value to be wrong.
        let is_about_goats =
            played.made.captured().is_some() || better.iter().all(|it| it.stakes != played.stakes);
        let found = proof(&decisive).or_else(|| {
            let other = || {
                lasting.iter().find_map(proof).or_else(|| advise(situation, played.made, &rivals))
            };
            (is_mistake || !is_about_goats).then(other)?
        });
        let (rival, reason) = found.or(is_mistake.then_some((first, Reason::Deep)))?;
        better.sort_by_key(|it| it.made != rival);
        Some(Self {
            flaw: if is_mistake { Flaw::Mistake } else { Flaw::Inaccuracy },
            reason,
            better,
        })
    }
}

/// Whether the side to move at `ply` is proved lost. Under the ban a loss can lie just beyond the
/// search, and the game's own course then shows it.
fn is_lost_at(game: &Game, ply: usize, advisor: &mut Advisor) -> bool {
    if ply > game.moves().len() || game.position_at(ply).in_hand() > 0 {
        return false;
    }
    let situation = game.situation_at(ply);
    let mut open = advisor.assess(&situation, &situation.moves(), LATE_GLANCE_NODES);
    open.retain(|it| !is_proven(it.1) || prospect(it.1, situation.turn()) != Prospect::Loss);
    match open[..] {
        [] => true,
        [(only, Assessment::Estimate(_))] if game.moves().get(ply) == Some(&only) => {
            is_lost_at(game, ply + 2, advisor)
        }
        _ => false,
    }
}

pub(super) fn passes_among(
    situation: &Situation,
    candidates: &[Candidate],
    made: Move,
    advisor: &mut Advisor,
) -> bool {
    candidates.iter().position(|it| it.made == made).is_some_and(|place| {
        !candidates[place].loses_value(&candidates[0], situation.turn())
            && Critique::among(situation, candidates, place, advisor).is_none()
    })
}

/// Whether `rival`, which ranks higher, is so far ahead that the coach should look for a reason.
fn outdoes(rival: &Candidate, played: &Candidate, mover: Side) -> bool {
    let gain = rival.chances.thousandths(mover) - played.chances.thousandths(mover);
    match rival.stakes {
        _ if plies(played.after).is_some() && played.after == rival.after => false,
        stakes if stakes < played.stakes || played.stakes == Stakes::WinsGame => false,
        stakes if stakes == played.stakes => gain >= COST_ALONE,
        Stakes::WinsGame => true,
        Stakes::WinsGoat | Stakes::TakesGoat => gain >= COST_OF_MISS,
        _ => gain >= COST_OF_GIFT,
    }
}

/// Only such a move is ever marked, so any other is safe to suggest.
pub(super) fn is_suspect(candidates: &[Candidate], place: usize, mover: Side) -> bool {
    let played = &candidates[place];
    !played.holds(&candidates[0], mover)
        || candidates[..place].iter().any(|rival| outdoes(rival, played, mover))
}

/// `made` and the moves that might be better, ranked, from no more work than it takes to be sure.
fn compare(
    situation: &Situation,
    made: Move,
    nodes: u32,
    engine: &Engine,
    advisor: &mut Advisor,
) -> Vec<Candidate> {
    let (position, mover, moves) = (situation.position(), situation.turn(), situation.moves());
    let before = advisor.outcome(situation).map(|it| it.value);
    let after = advisor.outcome(&situation.play(made)).filter(|it| Some(it.value) == before);
    if let Some(after) = after.map(Assessment::Proven).filter(|_| moves.contains(&made)) {
        // No move has a better value, so the others need none unless they look better.
        let (played, unknown) = (Candidate::new(position, made, after), Assessment::Estimate(0));
        if !moves.iter().any(|&it| outdoes(&Candidate::new(position, it, unknown), &played, mover))
        {
            return vec![played];
        }
    }
    let glance = rank(position, advisor.assess(situation, &moves, nodes));
    let Some(place) = glance.iter().position(|it| it.made == made) else { return Vec::new() };
    let shortfall = lead(glance[0].after, mover) - lead(glance[place].after, mover);
    if shortfall < SUSPICIOUS_LEAD && !is_suspect(&glance, place, mover) {
        glance
    } else if !glance.iter().all(|it| is_proven(it.after)) {
        rank(position, advisor.assess(situation, &moves, nodes * LOOK_GLANCES))
    } else if after.is_some_and(|it| it.value != Value::Draw && it.plies.is_none()) {
        // A move that gives a goat may still be the quickest win, or the longest defence.
        rank(position, engine.analyse(situation).moves)
    } else {
        glance
    }
}
