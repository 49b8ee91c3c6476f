//! A player's own marked move as an exercise: find a better one, then play out the proof.

use rustc_hash::FxHashSet;

use super::coach::{Flaw, Judgement, Reason, Review, Variations, reach};
use super::tactics::{GoalSearch, Proof};
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::{Move, Situation};

pub const MOST_TASKS: usize = 5;
/// Only so many marks are asked for their level, which takes a search by every skill.
const MOST_WEIGHED: usize = 7;

/// The plies of the player's marks, or of both people's. Those within reach come first, and of
/// them the mistakes, the plainest first.
pub fn tasks(game: &Game, engine: &Engine) -> Vec<usize> {
    let (mut seen, reach) = (FxHashSet::default(), reach(game.snapshot()));
    let mut marks = Review::of_moves(game, game.snapshot().player.side(), engine);
    marks.retain(|(_, it)| it.critique.is_some() && seen.insert(it.position()));
    marks.sort_by_key(|(_, it)| (it.flaw() != Some(Flaw::Mistake), depth(it)));
    marks.truncate(MOST_WEIGHED);
    marks.sort_by_cached_key(|(ply, it)| it.level(game, *ply, engine).max(reach));
    marks.into_iter().take(MOST_TASKS).map(|(ply, _)| ply).collect()
}

/// The moves of a mark's proof. A mark with none counts as the deepest.
pub(super) fn depth(judgement: &Judgement) -> u8 {
    if let Some(Reason::Proof(proof)) = judgement.reason() { proof.moves() } else { u8::MAX }
}

/// What the player is asked to do with a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Mend,
    /// Take the other side, and force what the marked move allowed.
    Punish,
}

#[derive(Debug, PartialEq, Eq)]
pub enum RetryState {
    Finding,
    /// The move tried is marked too. Its line begins with it.
    Marked(Box<Judgement>, Vec<Move>),
    /// The move tried has no mark, and leaves no proof to go on with.
    Found,
    /// The proof's aim is to be met within so many more moves.
    Proving(u8),
    /// After the player's last move it cannot be forced in time.
    Strayed,
    Proved,
}

/// An attempt, judged afresh from its moves.
pub struct RetryAttempt {
    /// Of the move in the game.
    pub marked: Judgement,
    /// The moves from the marked move's position, with the defence's latest answer.
    pub line: Vec<Move>,
    pub state: RetryState,
}

impl RetryAttempt {
    /// `line` must be allowed after the first `ply` moves. To punish, it begins with the marked
    /// move. `None` if the game's move there has no mark.
    pub fn judge(
        game: &Game,
        ply: usize,
        role: Role,
        line: Vec<Move>,
        engine: &Engine,
    ) -> Option<Self> {
        let marked = Judgement::in_game(game, ply, engine).filter(|it| it.critique.is_some())?;
        let mut retry = Self { marked, line, state: RetryState::Finding };
        let Some(&first) = retry.line.first() else { return Some(retry) };
        let mut mended = game.rewound(ply);
        mended.push(first);
        let tried = match role {
            Role::Punish => None,
            Role::Mend if first == retry.marked.played.made => Some(retry.marked.clone()),
            Role::Mend => Judgement::in_game(&mended, ply, engine),
        };
        retry.state = match tried.filter(|it| it.critique.is_some()) {
            Some(tried) => {
                let refutation = Variations::of(&tried, engine).map_or(Vec::new(), |it| it.played);
                retry.line = refutation.iter().copied().take(retry.line.len().max(2)).collect();
                RetryState::Marked(Box::new(tried), refutation)
            }
            None => retry.play_out(role).unwrap_or_else(|| {
                retry.line.truncate(1);
                RetryState::Found
            }),
        };
        Some(retry)
    }

    pub fn proof(&self) -> Option<&Proof> {
        let Reason::Proof(proof) = self.marked.reason()? else { return None };
        Some(proof)
    }

    /// A right move now, if one is wanted.
    pub fn answer(&self, engine: &Engine) -> Option<Move> {
        let RetryState::Proving(left) = self.state else {
            let better = self.marked.critique.as_ref()?.better[0].made;
            return (self.state == RetryState::Finding).then_some(better);
        };
        let (now, mut search) =
            (self.after(self.line.len()), GoalSearch::new(self.proof()?.claim.aim));
        let mut right = Vec::from_iter(self.as_proved().into_iter().chain(now.moves()));
        right.retain(|&it| search.forces(&now.play(it), left - 1) == Ok(true));
        right.iter().find(|&&it| Judgement::passes(&now, it, engine)).or(right.first()).copied()
    }

    /// `None` unless the first move leaves the player a proof to play out.
    fn play_out(&mut self, role: Role) -> Option<RetryState> {
        let claim = self.proof().filter(|it| it.is_movers() == (role == Role::Mend))?.claim;
        let (mut search, mut left, mut plies) = (GoalSearch::new(claim.aim), claim.within, 1);
        loop {
            let now = self.after(plies);
            let is_players_turn = now.turn() == claim.aim.side();
            if claim.aim.is_met(&now) {
                self.line.truncate(plies);
                return Some(RetryState::Proved);
            }
            // A search that runs out proves nothing against the player.
            if search.forces(&now, left) == Ok(false) {
                self.line.truncate(plies);
                let is_over = now.winner().is_some() || is_players_turn;
                let escape = search.best_defence(&now, left).ok().flatten().filter(|_| !is_over);
                self.line.extend(escape);
                return (plies > 1).then_some(RetryState::Strayed);
            }
            if plies == self.line.len() {
                if is_players_turn {
                    return Some(RetryState::Proving(left));
                }
                let longest = || search.best_defence(&now, left).ok().flatten();
                self.line.push(self.as_proved().or_else(longest).or(now.moves().first().copied())?);
            }
            left = left.checked_sub(is_players_turn.into())?;
            plies += 1;
        }
    }

    /// The proof's next move, if the attempt has kept to its line.
    fn as_proved(&self) -> Option<Move> {
        self.proof()?.line.strip_prefix(&self.line[..])?.first().copied()
    }

    fn after(&self, plies: usize) -> Situation {
        self.line[..plies].iter().fold(self.marked.situation.clone(), |at, &next| at.play(next))
    }
}
