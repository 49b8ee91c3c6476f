//! Works out the answers to each variation of the opening guide, and its commonest trap.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Pairing, Snapshot};
use crate::rules::{Move, Position, Side};
use crate::solution::{ReadError, Solution};
use crate::study::coach::Judgement;
use crate::study::openings::{HORIZON, Variation, trap_at};
use crate::study::puzzle::audit;
use crate::study::tactics::features::forces_capture;
use crate::study::tactics::{Aim, GoalSearch};

const GAMES: usize = 250;
/// Goats who see a threat and nothing further, in the five rounds after an advised answer.
const PAIRING: Pairing = Pairing {
    player: Contestant::Skill(Skill::Learner),
    side: Side::Goat,
    opponent: Contestant::Skill(Skill::Regular),
    rounds: 5,
};

/// The lines of `variations.txt`, from the names and moves that it has.
pub(crate) fn draw_openings(
    solution: &Solution,
    engine: &Engine,
    seed: u64,
) -> Result<Vec<String>, ReadError> {
    let (mut probe, mut random) = (solution.probe(), fastrand::Rng::with_seed(seed));
    let drawn = Variation::all().filter_map(|variation| {
        let position = variation.position();
        let (cost, mut answers) =
            (0..HORIZON).map(|it| (it, holding(position, it))).find(|it| !it.1.is_empty())?;
        let holding = answers.len();
        let passes = |drop, engine| Judgement::passes(&position.into(), drop, engine);
        let unsolved = Engine::default();
        answers.retain(|&drop| passes(drop, engine) && passes(drop, &unsolved));
        let (_, trap) = traps(position, &answers, &mut random).into_iter().find(|&(at, _)| {
            audit::sound(trap_at(at), &mut probe)
                .and_then(|()| audit::unmarked(trap_at(at), engine))
                .is_ok()
        })?;
        let trap = [&variation.line[..], &trap].concat();
        Some(Variation { cost, holding, answers, trap, ..variation }.to_string())
    });
    Ok(drawn.collect())
}

/// The drops after which the tigers can take no more than `goats` within the horizon.
fn holding(position: Position, goats: u8) -> Vec<Move> {
    let search = || GoalSearch::new(Aim::Take(position.taken() + goats + 1));
    let holds = |it: &Move| search().forces(&position.play(*it).into(), HORIZON) == Ok(false);
    position.moves().into_iter().filter(holds).collect()
}

/// Where a drop that looked safe lost a goat, commonest first, each with the moves that lead there.
fn traps(
    start: Position,
    answers: &[Move],
    random: &mut fastrand::Rng,
) -> Vec<(Position, Vec<Move>)> {
    let mut falls = BTreeMap::new();
    for &answer in answers.iter().cycle().take(GAMES) {
        let begun = Snapshot { seed: random.u32(..), ..Snapshot::of(start.play(answer)) };
        let game = PAIRING.play(&Engine::default(), begun);
        for ply in (1..game.moves().len()).step_by(2) {
            let (before, after) = (game.position_at(ply), game.position_at(ply + 1));
            if after.threatened_goats().is_empty()
                && forces_capture(after, 2)
                && !forces_capture(before, 2)
            {
                let first = (0, before, [&[answer], &game.moves()[..ply]].concat());
                falls.entry(before.canonical()).or_insert(first).0 += 1;
            }
        }
    }
    let mut falls = Vec::from_iter(falls.into_values());
    falls.sort_by_key(|it| Reverse(it.0));
    falls.into_iter().map(|(_, position, line)| (position, line)).collect()
}
