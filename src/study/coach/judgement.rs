//! The one judge of a move. Reviews, hints, drills and the game page all ask here.

use super::critique::{Critique, Flaw, is_suspect, outdoes, passes_among};
use super::effort::Effort;
use super::ranking::{Candidate, Stakes, rank};
use super::reason::{Reason, exception};
use super::standing::{Prospect, is_proven, prospect};
use crate::engine::{Advisor, Assessment, Engine};
use crate::game::{Game, GameEnd};
use crate::rules::{Move, Outcome, Position, Side, Situation, Value};

/// How far back from the end of a game a loss is traced.
const HINDSIGHT_PLIES: usize = 60;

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
                compare(situation, made, Effort::FULL, engine, advisor),
                Effort::FULL,
                advisor,
            )
        })
    }

    /// Whether the move is allowed and gets no mark. A mistake's reason is not worked out.
    pub fn passes(situation: &Situation, made: Move, engine: &Engine) -> bool {
        engine.consult(|advisor| {
            let candidates = compare(situation, made, Effort::FULL, engine, advisor);
            passes_among(situation, &candidates, made, Effort::FULL, advisor)
        })
    }

    pub(super) fn advised(
        game: &Game,
        ply: usize,
        engine: &Engine,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let (situation, made) = (game.situation_at(ply), *game.moves().get(ply)?);
        let mut candidates = compare(&situation, made, Effort::at(game, ply), engine, advisor);
        let is_open = candidates.iter().any(|it| it.made == made && !is_proven(it.after));
        let is_near_loss = situation.bans_repeats()
            && game.moves().len() - ply <= HINDSIGHT_PLIES
            && game.end().and_then(GameEnd::winner) == Some(situation.turn().other());
        if is_near_loss && is_open && is_lost_at(game, ply + 2, engine, advisor) {
            let value = Value::Win(situation.turn().other());
            let lost = Assessment::Proven(Outcome { value, plies: None });
            let known = |it: &Candidate| (it.made, if it.made == made { lost } else { it.after });
            candidates = rank(situation.position(), candidates.iter().map(known).collect());
        }
        Self::among(&situation, made, candidates, Effort::at(game, ply), advisor)
    }

    fn among(
        situation: &Situation,
        made: Move,
        candidates: Vec<Candidate>,
        effort: Effort,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let place = candidates.iter().position(|it| it.made == made)?;
        let (best, played) = (candidates[0], candidates[place]);
        // A value can only fall, though estimates that count as equal may seem to rise.
        let before = if played.holds(&best, situation.turn()) { played.after } else { best.after };
        let critique = Critique::among(situation, &candidates, place, effort, advisor);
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

    /// A bad move that follows the reason's rule of thumb as well as the better move does.
    pub fn exception(&self) -> Option<Move> {
        let &Reason::Rule(rule) = self.reason()? else { return None };
        exception(rule, self.position(), &self.candidates)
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

/// Whether the side to move at `ply` is proved lost. Under the ban a loss can lie just beyond the
/// search, and the game's own course then shows it.
fn is_lost_at(game: &Game, ply: usize, engine: &Engine, advisor: &mut Advisor) -> bool {
    let Some(&made) = game.moves().get(ply) else { return false };
    let situation = game.situation_at(ply);
    let mut open = compare(&situation, made, Effort::at(game, ply), engine, advisor);
    open.retain(|it| {
        !is_proven(it.after) || prospect(it.after, situation.turn()) != Prospect::Loss
    });
    match open[..] {
        [] => true,
        [only] if only.made == made => is_lost_at(game, ply + 2, engine, advisor),
        _ => false,
    }
}

/// `made` and the moves that might be better, ranked, from no more work than it takes to be sure.
fn compare(
    situation: &Situation,
    made: Move,
    effort: Effort,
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
    let candidates = rank(position, advisor.assess(situation, &moves, effort.nodes));
    let place = candidates.iter().position(|it| it.made == made);
    // A move that gives a goat may still be the quickest win, or the longest defence.
    let lacks_length = after.is_some_and(|it| it.value != Value::Draw && it.plies.is_none());
    if lacks_length
        && !situation.bans_repeats()
        && place.is_some_and(|it| is_suspect(&candidates, it, mover))
    {
        return rank(position, engine.analyse(situation).moves);
    }
    candidates
}
