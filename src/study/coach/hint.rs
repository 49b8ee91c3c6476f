//! A best move, what it is for, and how much hangs on it.

use super::critique::is_suspect;
use super::exploration::Exploration;
use super::judgement::Judgement;
use super::purpose::{Price, Purpose};
use super::ranking::Candidate;
use super::reason::{exception, sound_rules};
use super::standing::{Prospect, is_proven, plies, prospect, winners_moves};
use crate::engine::{Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Side, Value};
use crate::study::tactics::RuleOfThumb;

/// With so many good moves, a danger in some other is not the point.
const WIDE_CHOICE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub after: Assessment,
    pub purpose: Purpose,
    /// A bad move that follows the purpose's rule of thumb as well.
    pub exception: Option<Move>,
    pub price: Option<Price>,
    pub certainty: Certainty,
    /// In a lost game, the ply of the move that is proved to have lost it.
    pub lost_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Estimated,
    /// `moves` counts the winner's, this one included. `only` where every other is proven worse.
    Wins {
        moves: Option<u16>,
        only: bool,
    },
    /// So many moves hold the draw, and the others lose.
    Holds {
        moves: usize,
    },
    AllHold,
    Lost,
}

impl Hint {
    /// `None` when no move is allowed.
    pub fn of(game: &Game, engine: &Engine) -> Option<Self> {
        let (situation, mover) = (game.situation(), game.position().turn());
        let exploration = Exploration::of(&situation, engine);
        let is_exact = exploration.is_exact();
        let mut candidates = exploration.candidates;
        let first = *candidates.first()?;
        // Puts in front the first move that is wanted, and that the coach would not mark.
        let prefer = |candidates: &mut [Candidate], is_wanted: &dyn Fn(&Candidate) -> bool| {
            let place = (0..candidates.len()).find(|&place| {
                is_wanted(&candidates[place])
                    && !is_suspect(candidates, place, mover)
                    && (is_exact || Judgement::passes(&situation, candidates[place].made, engine))
            });
            place.map(|place| candidates[..=place].rotate_right(1))
        };
        // With no length to count down, only new positions bring a win nearer.
        if prospect(first.after, mover) == Prospect::Win && plies(first.after).is_none() {
            let earlier = Vec::from_iter((0..game.moves().len()).map(|ply| game.position_at(ply)));
            prefer(&mut candidates, &|it| !earlier.contains(&game.position().play(it.made)));
        }
        let mut purpose = engine.consult(|advisor| Purpose::of(&situation, &candidates, advisor));
        // Of equal moves, one that a rule of thumb picks out teaches more.
        let choices = (0..candidates.len()).filter(|&it| !is_suspect(&candidates, it, mover));
        let is_remote = matches!(purpose, Purpose::Prevents(_)) && choices.count() >= WIDE_CHOICE;
        if is_remote || matches!(purpose, Purpose::Waits | Purpose::Deep) {
            let (best, position) = (candidates[0], game.position());
            let is_free = prospect(best.after, mover) == Prospect::Draw || position.in_hand() > 0;
            let is_equal = |it: &Candidate| {
                it.made == best.made
                    || (is_free && it.stakes == best.stakes && plies(it.after) == plies(best.after))
            };
            let mut rules = sound_rules(&situation, &candidates);
            rules.retain(|(rule, chosen)| 2 * chosen.len() <= rule.choices(position).len());
            let followed = rules.into_iter().find(|(_, chosen)| {
                prefer(&mut candidates, &|it| is_equal(it) && chosen.contains(&it.made)).is_some()
            });
            purpose = followed.map_or(purpose, |(rule, _)| Purpose::Follows(rule));
        }
        let best = candidates[0];
        let (price, certainty) =
            (Price::of_advice(&situation, best.made), certainty(&best, &candidates, mover));
        // The other rules speak of safe moves, so none of them explains giving a goat.
        if price.is_some() && matches!(purpose, Purpose::Follows(it) if it != RuleOfThumb::Gambit) {
            let has_errors = candidates.iter().any(|it| it.loses_value(&best, mover));
            purpose = if has_errors { Purpose::Deep } else { Purpose::Waits };
        }
        let rule = if let Purpose::Follows(rule) = purpose { Some(rule) } else { None };
        Some(Self {
            exception: rule.and_then(|it| exception(it, game.position(), &candidates)),
            best: best.made,
            after: best.after,
            purpose,
            price,
            certainty,
            lost_at: (certainty == Certainty::Lost).then(|| losing_ply(game, engine)).flatten(),
        })
    }
}

/// The side to move is lost, and was not before its move at this ply.
fn losing_ply(game: &Game, engine: &Engine) -> Option<usize> {
    let lost = Value::Win(game.position().turn().other());
    engine.consult(|advisor| {
        let own_plies = (0..game.moves().len()).rev().skip(1).step_by(2);
        let mut values =
            own_plies.map_while(|ply| Some((ply, advisor.outcome(&game.situation_at(ply))?.value)));
        values.find(|&(_, value)| value != lost).map(|(ply, _)| ply)
    })
}

fn certainty(best: &Candidate, candidates: &[Candidate], mover: Side) -> Certainty {
    let kept = prospect(best.after, mover);
    let is_worse = |it: &&Candidate| is_proven(it.after) && prospect(it.after, mover) < kept;
    let worse = candidates.iter().filter(is_worse).count();
    match kept {
        _ if !is_proven(best.after) => Certainty::Estimated,
        Prospect::Win => Certainty::Wins {
            moves: plies(best.after).map(|plies| winners_moves(plies + 1)),
            only: worse > 0 && worse + 1 == candidates.len(),
        },
        Prospect::Draw | Prospect::Loss if !candidates.iter().all(|it| is_proven(it.after)) => {
            Certainty::Estimated
        }
        Prospect::Draw if worse == 0 => Certainty::AllHold,
        Prospect::Draw => Certainty::Holds { moves: candidates.len() - worse },
        Prospect::Loss => Certainty::Lost,
    }
}
