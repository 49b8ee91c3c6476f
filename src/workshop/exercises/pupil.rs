//! A player who follows the course's checklist, and looks as far ahead as its boards ask.

use std::convert::Infallible;

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::matches::{MatchScore, ROUNDS};
use crate::engine::{Engine, Skill};
use crate::game::Contestant;
use crate::rules::{Move, Position, Rules, Side};
use crate::study::puzzle::{Goal, Objective, Puzzle};
use crate::study::tactics::RuleOfThumb::{self, *};

const fn take(goats: u8, moves: u8) -> Objective {
    Objective::Capture { goats, moves }
}

const fn trap(moves: u8) -> Objective {
    Objective::Trap { moves }
}

/// What the pupil looks for, most urgent first. The lessons ask for each of these depths.
const GOALS: [Goal; 14] = [
    Goal::Force(trap(1)),
    Goal::Force(trap(2)),
    Goal::Force(trap(3)),
    Goal::Hold(take(2, 2)),
    Goal::Hold(take(1, 1)),
    Goal::Hold(take(1, 2)),
    Goal::Hold(trap(1)),
    Goal::Hold(trap(2)),
    Goal::Hold(trap(3)),
    Goal::Force(take(2, 2)),
    Goal::Force(take(2, 3)),
    Goal::Force(take(1, 1)),
    Goal::Force(take(1, 2)),
    Goal::Force(take(1, 3)),
];

/// It thinks of traps only when the tigers can step to so few points.
const TRAP_ROOM: u8 = 4;

/// Each rule breaks the ties that the one before it leaves.
const CHECKLIST: [RuleOfThumb; 16] = [
    Seal, Anchor, Herd, Gap, Cut, Hide, Reserve, Cramp, Attack, Guard, Watch, Harass, Contact, Pin,
    Escape, Roam,
];

fn choose(so_far: &[Position], random: &mut Rng) -> Move {
    let position = so_far[so_far.len() - 1];
    let mut moves = position.moves().to_vec();
    let room = (position.tigers().neighbours() & position.vacant()).len();
    let is_in_view = |goal: &Goal| {
        let (Goal::Force(aim) | Goal::Hold(aim)) = goal else { return false };
        goal.side() == Some(position.turn()) && (aim.side() == Side::Tiger || room <= TRAP_ROOM)
    };
    for goal in GOALS.into_iter().filter(is_in_view) {
        match (Puzzle { position, goal }).right_among(&moves) {
            Ok(right) if !right.is_empty() => moves = right,
            _ => {}
        }
    }
    if Breach.is_in_phase(position) {
        keep_best(&mut moves, |made| Breach.merit(position, made));
        // Counts alone would go round in circles, and set the goats no new problem.
        let visits = |made| so_far.iter().filter(|&&it| it == position.play(made)).count() as i32;
        keep_best(&mut moves, |made| -visits(made));
    }
    for rule in CHECKLIST.iter().filter(|rule| rule.is_in_phase(position)) {
        keep_best(&mut moves, |made| rule.merit(position, made));
    }
    moves[random.usize(..moves.len())]
}

fn keep_best(moves: &mut Vec<Move>, merit: impl Fn(Move) -> i32) {
    let best = moves.iter().map(|&made| merit(made)).max();
    moves.retain(|&made| Some(merit(made)) == best);
}

/// The pupil's results as `side`.
pub(crate) fn pupil_score(side: Side, opponent: Skill, games: u32, seed: u64) -> MatchScore {
    let (engine, start) = (Engine::default(), Position::start(Rules::Five));
    let mut random = Rng::with_seed(seed);
    let dice: Vec<_> = (0..games).map(|_| random.fork()).collect();
    let game = |mut random: Rng| {
        let seed = random.u32(..);
        let pupil = |so_far: &[Position]| Ok::<_, Infallible>(choose(so_far, &mut random));
        let Ok(positions) =
            Contestant::Skill(opponent).play_against(&engine, start, side, ROUNDS, seed, pupil);
        MatchScore::of_game(positions[positions.len() - 1], side)
    };
    dice.into_par_iter().map(game).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "plays whole matches"]
    fn the_course_is_enough_to_beat_skill_one_and_a_half_on_each_side() {
        for side in [Side::Goat, Side::Tiger] {
            let score = pupil_score(side, Skill::Lookout, 40, 2);
            assert!(score.percent() > 60.0, "{side:?}: {score:?}");
        }
    }
}
