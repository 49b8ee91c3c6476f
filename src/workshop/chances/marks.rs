//! What the coach marks in the skills' games, and on what grounds.

use rayon::prelude::*;

use crate::engine::{Assessment, Engine, Skill};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Move, Position, Rules, Side};
use crate::study::coach::standing::{Prospect, prospect};
use crate::study::coach::{Judgement, Reason, Review};
use crate::study::tactics::features::costs_a_goat;

/// So many of so many.
pub(crate) type Share = (usize, usize);

/// The skills that learners are like.
const LEARNERS: [Skill; 6] = [
    Skill::Learner,
    Skill::Lookout,
    Skill::Improver,
    Skill::Regular,
    Skill::Tactician,
    Skill::Planner,
];
const ROUNDS: u32 = 60;

/// `count` games between `player`, or else a learner, on `side` and a learner on the other.
fn games(player: Option<Skill>, side: Side, count: u32, seed: u64) -> Vec<Game> {
    let learner = |number: u32| LEARNERS[number as usize % LEARNERS.len()];
    let play = |number: u32| {
        let player = Contestant::Skill(player.unwrap_or(learner(number + number / 6)));
        let opponent = Contestant::Skill(learner(number));
        let seed = (seed as u32).wrapping_mul(10_000).wrapping_add(number);
        let start = Snapshot { seed, ..Snapshot::of(Position::start(Rules::Five)) };
        Pairing { player, side, opponent, rounds: ROUNDS }.play(&Engine::default(), start)
    };
    (0..count).into_par_iter().map(play).collect()
}

fn moves_of(side: Side, games: &[Game]) -> Vec<(Position, Move)> {
    let moves =
        games.iter().flat_map(|game| (0..).map(|ply| game.position_at(ply)).zip(game.moves()));
    moves.filter(|(position, _)| position.turn() == side).map(|(at, &made)| (at, made)).collect()
}

/// Skill 1's moves that let the tigers force a capture within two moves, when the goats were not
/// lost and a move of at least the same value would not.
pub(crate) fn giveaways(count: u32, seed: u64, solved: &Engine) -> Vec<(Position, Move)> {
    let mut moves = moves_of(Side::Goat, &games(Some(Skill::Newcomer), Side::Goat, count, seed));
    let value = |it| solved.outcome(it).map(|it| prospect(Assessment::Proven(it), Side::Goat));
    moves.retain(|&(position, played)| {
        let keeps_goats = |&it: &Move| {
            !costs_a_goat(position, it) && value(position.play(it)) >= value(position.play(played))
        };
        costs_a_goat(position, played)
            && value(position) != Some(Prospect::Loss)
            && position.moves().iter().any(keeps_goats)
    });
    moves
}

/// Skill 3's moves in `count` games on each side.
pub(crate) fn expert_moves(count: u32, seed: u64) -> Vec<(Position, Move)> {
    let moves = |side| moves_of(side, &games(Some(Skill::Expert), side, count, seed));
    [Side::Goat, Side::Tiger].map(moves).concat()
}

pub(crate) fn marked(moves: &[(Position, Move)], engine: &Engine) -> Share {
    let is_marked = |it: &&(Position, Move)| !Judgement::passes(&it.0.into(), it.1, engine);
    (moves.par_iter().filter(is_marked).count(), moves.len())
}

pub(crate) fn learners_games(count: u32, seed: u64) -> Vec<Game> {
    games(None, Side::Goat, count, seed)
}

/// The marks that rest on a proof, those on a rule of thumb, and those that are deep.
pub(crate) fn grounds(games: &[Game], engine: &Engine) -> [Share; 3] {
    let reviews: Vec<_> = games.par_iter().map(|game| Review::of(game, engine)).collect();
    let reasons = reviews.iter().flat_map(|it| &it.judgements).filter_map(Judgement::reason);
    let mut counts = [0; 3];
    reasons.for_each(|reason| match reason {
        Reason::Proof(_) => counts[0] += 1,
        Reason::Rule(_) => counts[1] += 1,
        Reason::Deep => counts[2] += 1,
    });
    counts.map(|it| (it, counts.iter().sum()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the full solution"]
    fn giveaways_are_marked_strong_moves_are_not_and_few_marks_are_deep() {
        let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
        let solved = Engine::with_solution(crate::solution::Solution::open(path.as_ref()).unwrap());
        let (found, all) = marked(&giveaways(60, 7, &solved), &solved);
        assert!(all > 50 && 100 * found >= 95 * all, "{found} of {all}");
        let (found, all) = marked(&expert_moves(6, 7), &solved);
        assert!(all > 150 && 100 * found <= 4 * all, "{found} of {all}");
        let [(proofs, all), _, (deep, _)] = grounds(&learners_games(36, 7), &solved);
        assert!(100 * proofs >= 45 * all && 4 * deep < all, "{proofs} and {deep} of {all}");
    }
}
