//! What the coach marks in the skills' games, how often it has a reason, and how long it takes.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::engine::matches::ROUNDS;
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Move, Position, Rules, Side};
use crate::study::coach::standing::{Prospect, prospect};
use crate::study::coach::{Exploration, Judgement, Review};
use crate::study::tactics::features::costs_a_goat;

/// So many of so many.
pub(crate) type Share = (usize, usize);

/// `count` games from the start, with `goats` and `tigers` at those skills.
pub(crate) fn games([goats, tigers]: [Skill; 2], count: u32, seed: u64) -> Vec<Game> {
    let [player, opponent] = [goats, tigers].map(Contestant::Skill);
    let pairing = Pairing { player, side: Side::Goat, opponent, rounds: ROUNDS };
    let start = Position::start(Rules::Five);
    let play = |number: u32| {
        let mut game = Game::from(Snapshot::of(start));
        let seed = (seed as u32).wrapping_mul(count).wrapping_add(number);
        for &next in &pairing.game(&Engine::default(), start, seed)[1..] {
            let position = game.position();
            let made = position.moves().into_iter().find(|&it| position.play(it) == next);
            game.push(made.expect("a move leads from each position to the next"));
        }
        game
    };
    (0..count).into_par_iter().map(play).collect()
}

pub(crate) fn moves_of(side: Side, games: &[Game]) -> Vec<(Position, Move)> {
    let moves =
        games.iter().flat_map(|game| (0..).map(|ply| game.position_at(ply)).zip(game.moves()));
    moves.filter(|(position, _)| position.turn() == side).map(|(at, &made)| (at, made)).collect()
}

/// Whether the goats, not yet lost, let the tigers force a capture within two moves, when a move of
/// at least the same value would not.
pub(crate) fn is_giveaway(position: Position, played: Move, solved: &Engine) -> bool {
    let value = |after| prospect(after, Side::Goat);
    costs_a_goat(position, played) && {
        let moves = solved.assess_moves(position, 0);
        let kept = moves.iter().find(|it| it.0 == played).map(|it| value(it.1));
        value(moves[0].1) != Prospect::Loss
            && moves.iter().any(|it| Some(value(it.1)) >= kept && !costs_a_goat(position, it.0))
    }
}

pub(crate) fn marked(moves: &[(Position, Move)], engine: &Engine) -> Share {
    let is_marked = |&&(position, played): &&(Position, Move)| {
        let mut game = Game::from(Snapshot::of(position));
        game.push(played);
        Judgement::in_game(&game, 0, engine).is_some_and(|it| it.flaw.is_some())
    };
    (moves.par_iter().filter(is_marked).count(), moves.len())
}

/// The marks that a simple idea explains, and the won games in which a deciding move is found.
pub(crate) fn explained(games: &[Game], engine: &Engine) -> [Share; 2] {
    let reviews: Vec<_> = games.par_iter().map(|game| Review::of(game, engine)).collect();
    let flawed = reviews.par_iter().flat_map(|it| &it.judgements).filter(|it| it.flaw.is_some());
    let ideas: Vec<_> = flawed.map(|it| it.critique(engine)?.reason.idea()).collect();
    let won = || games.iter().zip(&reviews).filter(|(game, _)| game.end().is_some());
    let decided = won().filter(|(_, review)| review.decisive.is_some()).count();
    [(ideas.iter().flatten().count(), ideas.len()), (decided, won().count())]
}

/// The median and the longest time for a review with every mark explained, as the JSON has it.
pub(crate) fn review_times(games: &[Game], engine: &Engine) -> [Duration; 2] {
    times(games, |game| {
        let review = Review::of(game, engine);
        review
            .flawed()
            .into_iter()
            .filter_map(|ply| review.judgements[ply].critique(engine))
            .count()
    })
}

/// The same for an analysis with its best line.
pub(crate) fn analysis_times(positions: &[Position], engine: &Engine) -> [Duration; 2] {
    times(positions, |&position| Exploration::of(position, engine).best_line(engine))
}

fn times<T, R>(inputs: &[T], work: impl Fn(&T) -> R) -> [Duration; 2] {
    let time = |input| {
        let start = Instant::now();
        std::hint::black_box(work(input));
        start.elapsed()
    };
    let mut times: Vec<_> = inputs.iter().map(time).collect();
    times.sort_unstable();
    [times.get(times.len() / 2), times.last()].map(|it| it.copied().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the full solution"]
    fn giveaways_are_marked_and_strong_moves_are_not() {
        let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
        let solved = Engine::with_solution(crate::solution::Solution::open(path.as_ref()).unwrap());
        let mut giveaways = moves_of(Side::Goat, &games([Skill::Newcomer, Skill::Regular], 40, 7));
        giveaways.retain(|&(position, played)| is_giveaway(position, played, &solved));
        let (found, all) = marked(&giveaways, &solved);
        assert!(all > 50 && 100 * found >= 85 * all, "{found} of {all}");

        let as_goats = moves_of(Side::Goat, &games([Skill::Expert, Skill::Regular], 6, 7));
        let as_tigers = moves_of(Side::Tiger, &games([Skill::Regular, Skill::Expert], 6, 7));
        let (found, all) = marked(&[as_goats, as_tigers].concat(), &solved);
        assert!(all > 150 && 100 * found <= 5 * all, "{found} of {all}");
    }
}
