//! Marks and their reasons as sentences. The wording shows whether a reason is proved, advice or deep.

use super::proofs::{continuation, contrast, forces, numbered, pattern, places};
use crate::engine::{Assessment, Skill};
use crate::notation::Keyword;
use crate::rules::{Move, Position, Round, Side};
use crate::study::coach::standing::{Prospect, is_proven, leader, plies, prospect, winners_moves};
use crate::study::coach::{Flaw, Judgement, Price, Reason};
use crate::study::tactics::{Idea, RuleOfThumb};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{Numbering, written_move, written_moves};

pub(in crate::web) fn idea(idea: Idea) -> Sentence {
    say!("idea", idea = idea.word())
}

/// With no `part` it is the rule itself. The others are `-counts`, `-nudge` and `-purpose`.
pub(in crate::web) fn advice(rule: RuleOfThumb, part: &str) -> Sentence {
    Sentence::new(format!("advice-{}{part}", rule.word()))
}

pub(in crate::web) fn look_for(idea: Idea, side: Side) -> Sentence {
    match side {
        Side::Goat => say!("tip-goat", idea = idea.word()),
        Side::Tiger => say!("tip-tiger", idea = idea.word()),
    }
}

/// What the mover should have looked for to avoid the mark. It names no move.
pub(in crate::web) fn tip(judgement: &Judgement) -> Option<Sentence> {
    let critique = judgement.critique.as_ref()?;
    let lets_go = critique.better[0].hangs_goat();
    Some(match &critique.reason {
        // The usual tips would lead to saving the goat, which here is the mistake.
        Reason::Proof(_) if lets_go => say!("tip-let-go"),
        Reason::Proof(proof) => look_for(proof.idea(), judgement.mover()),
        Reason::Rule(rule) => advice(*rule, "-nudge"),
        Reason::Deep => say!("nudge-deep"),
    })
}

/// A move with its mark, such as "b1 is an inaccuracy."
pub(in crate::web) fn mark(judgement: &Judgement) -> Sentence {
    let made = written_move(judgement.played.made);
    match judgement.flaw() {
        Some(Flaw::Mistake) if judgement.is_exact() => say!("mark-mistake", made = made),
        Some(Flaw::Mistake) => say!("mark-likely-mistake", made = made),
        Some(Flaw::Inaccuracy) => say!("mark-inaccuracy", made = made),
        None if !judgement.is_sacrifice() => say!("mark-none", made = made),
        None if judgement.is_exact() => say!("mark-sacrifice", made = made),
        None => say!("mark-likely-sacrifice", made = made),
    }
}

/// Why the move, made in `round`, is marked. A rule's counts are given only where its board is in view.
pub(in crate::web) fn reason(
    judgement: &Judgement,
    round: Round,
    is_in_view: bool,
) -> Vec<Sentence> {
    let Some(critique) = &judgement.critique else { return Vec::new() };
    let (position, played, better) =
        (judgement.position(), judgement.played.made, critique.better[0].made);
    match &critique.reason {
        Reason::Proof(proof) => {
            let mut sentences = forces(proof, round);
            let other = if proof.is_movers() { played } else { better };
            // "That" must follow the claim, unless a move of its line comes between.
            let place = 1 + usize::from(pattern(proof, round).is_some());
            sentences.insert(place, contrast(proof, round, other));
            sentences.extend(places(proof, round).filter(|_| is_in_view));
            sentences
        }
        &Reason::Rule(rule) => {
            let counts = advice(rule, "-counts")
                .with("played", written_move(played))
                .with("better", written_move(better))
                .with("playedCount", rule.count(position, played))
                .with("betterCount", rule.count(position, better));
            let shown = [
                Some(counts),
                attacked(rule, position, better),
                judgement.exception().map(|it| exception(rule, position, it)),
            ];
            [say!("reason-unproved"), say!("reason-advice"), advice(rule, "")]
                .into_iter()
                .chain(shown.into_iter().flatten().filter(|_| is_in_view))
                .collect()
        }
        Reason::Deep => {
            let after = judgement.played.after;
            let end = leader(after).zip(plies(after)).filter(|it| it.0 != judgement.mover());
            let end = end.map(|(side, plies)| {
                say!("reason-deep-loss", side = side, moves = winners_moves(plies))
            });
            let is_hanging = judgement.played.hangs_goat();
            let jump = is_hanging.then(|| say!("reason-deep-jump", made = written_move(played)));
            jump.into_iter().chain([say!("reason-deep")]).chain(end).collect()
        }
    }
}

/// The goats that `made` attacks, if that is what the rule counts. The jump may be another tiger's.
pub(super) fn attacked(rule: RuleOfThumb, position: Position, made: Move) -> Option<Sentence> {
    let goats = position.play(made).threatened_goats();
    (rule == RuleOfThumb::Attack && !goats.is_empty()).then(|| {
        say!("reason-attacks", made = written_move(made), goats = goats, count = goats.len())
    })
}

pub(super) fn exception(rule: RuleOfThumb, position: Position, made: Move) -> Sentence {
    match rule.choices(position).contains(&made) {
        true => say!("reason-exception", made = written_move(made)),
        false => say!("reason-unsafe", made = written_move(made)),
    }
}

/// The better move, and any goat that it gives up. With `others`, those that are as good.
pub(in crate::web) fn better(judgement: &Judgement, round: Round, others: bool) -> Vec<Sentence> {
    let Some((first, rest)) = judgement.critique.as_ref().and_then(|it| it.better.split_first())
    else {
        return Vec::new();
    };
    let made = Numbering::new(round, judgement.mover()).name(0, first.made);
    let mut sentences = vec![say!("coach-better", made = made)];
    let cost = |made| Price::of_advice(&judgement.situation, made);
    if let Some(cost_of_better) = cost(first.made) {
        let is_either_way = cost(judgement.played.made).is_some();
        sentences.extend(price(&cost_of_better, round, first.after, is_either_way));
    }
    let free = Vec::from_iter(rest.iter().map(|it| it.made).filter(|&it| cost(it).is_none()));
    if others && !free.is_empty() {
        sentences.push(say!("coach-also", moves = written_moves(&free)));
    }
    sentences
}

/// The goat that a suggested move gives up, and what for. `after` is the move's worth.
pub(super) fn price(
    price: &Price,
    round: Round,
    after: Assessment,
    is_either_way: bool,
) -> impl Iterator<Item = Sentence> + use<> {
    let (made, by) = (numbered(&price.proof, round, 0), continuation(&price.proof, round));
    let what_for = match prospect(after, Side::Goat) {
        _ if !price.is_avoidable => say!("gift-unavoidable", moves = price.moves),
        _ if !is_proven(after) => say!("price-estimate"),
        Prospect::Win => say!("price-win"),
        Prospect::Draw if price.moves > Price::RANKED_MOVES => say!("price-still-draw"),
        Prospect::Draw => say!("price-draw"),
        Prospect::Loss => say!("price-loss"),
    };
    let cost = match is_either_way {
        true => say!("price-either-way", made = made, by = by),
        false => say!("price", made = made, by = by),
    };
    let in_all = (price.goats > 1).then(|| say!("price-in-all", count = price.goats));
    [cost, what_for].into_iter().chain(in_all)
}

/// Why a move that loses a goat has no mark. Empty for any other move. `jump` is the answer, if it was one.
pub(in crate::web) fn unmarked(
    judgement: &Judgement,
    round: Round,
    jump: Option<Move>,
) -> Vec<Sentence> {
    let price = Price::of(&judgement.situation, judgement.played.made);
    let Some(Price { proof, moves, is_avoidable, .. }) =
        price.filter(|_| judgement.critique.is_none())
    else {
        return Vec::new();
    };
    let played = jump.map(|it| Numbering::new(round, Side::Goat).name(1, it));
    let (made, by) =
        (numbered(&proof, round, 0), played.unwrap_or_else(|| continuation(&proof, round)));
    let excuse = match prospect(judgement.before, Side::Goat) {
        _ if !is_avoidable => say!("gift-unavoidable", moves = moves),
        _ if !judgement.is_exact() => say!("gift-estimate"),
        Prospect::Loss => say!("gift-lost"),
        Prospect::Draw => say!("gift-draw"),
        Prospect::Win => say!("gift-win"),
    };
    vec![say!("gift", made = made, by = by), excuse]
}

pub(in crate::web) fn level(level: Skill) -> Sentence {
    match level {
        Skill::Newcomer => say!("level-lowest"),
        Skill::Expert => say!("level-expert"),
        Skill::Perfect => say!("level-perfect"),
        _ => say!("level-from", skill = level.to_string()),
    }
}
