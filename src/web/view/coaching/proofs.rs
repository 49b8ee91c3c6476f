//! Proofs as sentences. They name no bare point and number every move, so they are true beside any
//! board. `round` is always that of the proof's first move.

use crate::rules::{Move, PointSet, Round, Side, Situation};
use crate::study::tactics::features::{jumps, positions_along, sealed_points};
use crate::study::tactics::fortress::spare_step;
use crate::study::tactics::{Aim, GoalSearch, Pattern, Proof};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{BoardView, Mark, Numbering, written_move};

/// Gives `sentence` the variables of the message `claim`.
pub(in crate::web) fn claiming(sentence: Sentence, proof: &Proof) -> Sentence {
    let (aim, start) = (proof.claim.aim, proof.start);
    let (word, count) = match aim {
        Aim::Take(goats) if goats >= start.rules().captures_to_win() => ("win", 0),
        Aim::Take(_) if proof.pattern().0 == Pattern::NoMove => ("win", 0),
        Aim::Take(goats) => (aim.word(), goats - start.taken()),
        Aim::Trap(tigers) if start.trapped_tigers().len() >= tigers => ("keep-trap", tigers),
        Aim::Seal(points) if sealed_points(start).len() >= points => ("keep-seal", points),
        _ => (aim.word(), aim.count()),
    };
    let sentence = sentence.with("aim", word).with("count", count);
    sentence.with("side", aim.side()).with("moves", proof.moves())
}

pub(super) fn numbered(proof: &Proof, round: Round, ply: usize) -> String {
    Numbering::new(round, proof.start.turn()).name(ply, proof.line[ply])
}

/// All that follows the proof's first move. A later jump alone may look impossible on the board in view.
pub(super) fn continuation(proof: &Proof, round: Round) -> String {
    let mover = proof.start.turn();
    Numbering::new(round.after(mover, 1), mover.other()).line(&proof.line[1..])
}

/// What can be forced after the proof's first move, how soon, and by what pattern.
pub(in crate::web) fn forces(proof: &Proof, round: Round) -> Vec<Sentence> {
    let made = numbered(proof, round, 0);
    let claim = match proof.is_movers() {
        true => say!("proof-with", made = made),
        false => say!("proof-after", made = made),
    };
    let gloss = match proof.claim.aim {
        Aim::Fortress => Some(say!("pattern-fortress")),
        Aim::Seal(_) => Some(say!("pattern-seal")),
        _ => None,
    };
    [claiming(claim, proof)].into_iter().chain(pattern(proof, round)).chain(gloss).collect()
}

/// That the proof's aim is out of reach after `other`.
pub(super) fn contrast(proof: &Proof, round: Round, other: Move) -> Sentence {
    let made = Numbering::new(round, proof.start.turn()).name(0, other);
    say!("proof-not-after", made = made, moves = proof.moves() + 1)
}

pub(super) fn pattern(proof: &Proof, round: Round) -> Option<Sentence> {
    let (pattern, ply) = proof.pattern();
    let by = numbered(proof, round, ply);
    Some(match pattern {
        Pattern::Plain => return None,
        Pattern::Hanging if proof.is_movers() => return None,
        Pattern::Hanging if proof.was_threatened() => say!("pattern-ignored", by = by),
        Pattern::Hanging => say!("pattern-hanging", by = by),
        Pattern::TwoJumps => {
            let positions = positions_along(proof.start, &proof.line);
            let is_old = |jump: &Move| jumps(positions[ply]).any(|it| it == *jump);
            let jump = jumps(positions[ply + 1]).min_by_key(is_old)?;
            let jump = Numbering::new(round, proof.start.turn()).name(ply + 2, jump);
            say!("pattern-two-jumps", by = by, jump = jump)
        }
        Pattern::Fork => fork(proof, round, ply)?,
        Pattern::Threat => threat(proof, round, ply)?,
        Pattern::NoSafeMove => say!("pattern-no-safe-move", by = by),
        Pattern::NoMove => say!("pattern-no-move"),
        Pattern::Sacrifice => say!("pattern-sacrifice", by = by),
    })
}

fn fork(proof: &Proof, round: Round, ply: usize) -> Option<Sentence> {
    let after = positions_along(proof.start, &proof.line)[ply + 1];
    let jump = jumps(after).next()?;
    let other = jumps(after).find(|it| it.captured() != jump.captured())?;
    let [jump, other] =
        [jump, other].map(|it| Numbering::new(round, proof.start.turn()).name(ply + 2, it));
    Some(say!("pattern-fork", by = numbered(proof, round, ply), jump = jump, other = other))
}

/// The jump that the move at `ply` threatens, and why the natural way to stop it does not help.
fn threat(proof: &Proof, round: Round, ply: usize) -> Option<Sentence> {
    let after = positions_along(proof.start, &proof.line)[ply + 1];
    let (threatened, numbering) = (jumps(after).next()?, Numbering::new(round, proof.start.turn()));
    let stops = |&it: &Move| jumps(after.play(it)).all(|jump| jump != threatened);
    let parry = proof.line[ply + 1..=ply + 1].iter().chain(&after.moves()).copied().find(stops);
    let (by, jump) = (numbered(proof, round, ply), numbering.name(ply + 2, threatened));
    let Some(parry) = parry else { return Some(say!("pattern-threat", by = by, jump = jump)) };
    let then = jumps(after.play(parry)).min_by_key(|&it| it != proof.line[ply + 2])?;
    let then = numbering.name(ply + 2, then);
    Some(say!(
        "pattern-threat-moved",
        by = by,
        jump = jump,
        answer = numbering.name(ply + 1, parry),
        then = then
    ))
}

/// The proof's moves, for a page that has no other way to show them.
pub(super) fn moves(proof: &Proof, round: Round) -> Option<Sentence> {
    let line = Numbering::new(round, proof.start.turn()).line(&proof.line);
    (proof.line.len() > 2).then(|| say!("coach-line", moves = line))
}

/// Where the line reaches its aim. Points are named only if they stand so before its first move too.
pub(super) fn places(proof: &Proof, round: Round) -> Option<Sentence> {
    let (start, end, last) = (proof.start, proof.end(), proof.line.len() - 1);
    let by = numbered(proof, round, last);
    let named = |points: PointSet, standing, sentence: Sentence| {
        let is_in_view = (points - standing).is_empty();
        is_in_view.then(|| sentence.with("points", points).with("count", points.len()))
    };
    match proof.claim.aim {
        Aim::Take(_) | Aim::Win => None,
        _ if end.ending().is_some() => Some(say!("place-won", by = by)),
        Aim::Seal(_) => named(sealed_points(end), start.vacant(), say!("place-seal"))
            .or_else(|| Some(say!("place-wall", by = by))),
        Aim::Trap(_) => named(end.trapped_tigers(), start.tigers(), say!("place-trap")),
        Aim::Fortress => {
            let made = Numbering::new(round, start.turn()).name(last + 2, spare_step(end)?);
            Some(say!("place-fortress", by = by, made = made))
        }
    }
}

/// The few words beside a move in a list: the game or the goat that it wins or gives.
pub(in crate::web) fn stakes(situation: &Situation, made: Move) -> Option<Sentence> {
    let mover = situation.turn();
    if situation.play(made).winner() == Some(mover) {
        return Some(say!("purpose-wins"));
    }
    let mut search = GoalSearch::new(Aim::Take(situation.position().taken() + 1));
    let moves = if mover == Side::Goat { 2 } else { 1 };
    let proof = Proof::find(&mut search, situation, made, moves, |_, _| true)?;
    let reply = || written_move(proof.line[1]);
    Some(match (mover, proof.pattern().0) {
        (_, Pattern::NoMove) => return None,
        (Side::Tiger, Pattern::Hanging) => say!("stakes-takes"),
        (Side::Tiger, _) => say!("stakes-wins-goat"),
        (Side::Goat, Pattern::Fork) => say!("stakes-fork", by = reply()),
        (Side::Goat, _) => say!("stakes-loses-goat", by = reply()),
    })
}

/// Points out what has been reached, on the board at the end of the proof's line.
pub(in crate::web) fn reached(proof: &Proof, board: BoardView) -> (BoardView, Sentence) {
    let end = proof.end();
    match (proof.claim.aim, spare_step(end)) {
        (aim, _) if end.ending().is_some() => (board, say!("line-won", side = aim.side())),
        (Aim::Fortress, Some(step)) => (
            board.pointing(step, Mark::Advised),
            say!("reached-fortress", made = written_move(step)),
        ),
        (Aim::Seal(_), _) => {
            let points = sealed_points(end);
            (board.marking(points, Mark::Advised), say!("reached-seal", points = points))
        }
        (Aim::Trap(_), _) => (board, say!("reached-trap", points = end.trapped_tigers())),
        (Aim::Take(_), _) if end.taken() > proof.start.taken() => {
            (board, say!("reached-take", count = end.taken() - proof.start.taken()))
        }
        (aim, _) => (board, say!("line-won", side = aim.side())),
    }
}
