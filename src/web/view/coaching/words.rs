//! Reasons, effects and ideas as sentences.

use crate::notation::Keyword;
use crate::rules::{Move, PointSet, Side};
use crate::study::coach::{Effect, Reason, Tactic};
use crate::study::tactics::Idea;
use crate::web::i18n::{Sentence, say};
use crate::web::view::written_move;

pub(in crate::web) fn idea(idea: Idea) -> Sentence {
    say!("idea", idea = idea.word())
}

/// What a player of `side` should look for next time.
pub(in crate::web) fn tip(idea: Idea, side: Side) -> Sentence {
    match side {
        Side::Goat => say!("tip-goat", idea = idea.word()),
        Side::Tiger => say!("tip-tiger", idea = idea.word()),
    }
}

pub(in crate::web) fn reason(reason: Reason) -> Sentence {
    match reason {
        Reason::Unbacked { jump } => about_jump(say!("reason-unbacked"), jump),
        Reason::Uncovered { jump } => about_jump(say!("reason-uncovered"), jump),
        Reason::IgnoredThreat { jump } => about_jump(say!("reason-ignored"), jump),
        Reason::Allows(tactic) => about_tactic(say!("reason-allows"), tactic),
        Reason::TwoGoats { jumps: [first, second] } => {
            say!("reason-two-goats", first = written_move(first), second = written_move(second))
        }
        Reason::MissedTrap { moves } => say!("reason-missed-trap", moves = moves),
        Reason::Freed { tiger } => say!("reason-freed", tiger = tiger),
        Reason::Escapes { tiger } => say!("reason-escapes", tiger = tiger),
        Reason::Unsealed { points } => say!("reason-unsealed", points = points),
        Reason::Exposed { goat } => say!("reason-exposed", goat = goat),
        Reason::GivesRoom { moves, instead } => {
            say!("reason-gives-room", moves = moves, instead = instead)
        }
        Reason::Misses(tactic) => about_tactic(say!("reason-misses"), tactic),
        Reason::Bait { goat } => say!("reason-bait", goat = goat),
        Reason::Pocket { tiger } => say!("reason-pocket", tiger = tiger),
        Reason::ShutIn { tiger } => say!("reason-shut-in", tiger = tiger),
        Reason::AllTrapped { moves } => say!("reason-all-trapped", moves = moves),
        Reason::Sealed { points } => say!("reason-sealed", points = points),
        Reason::Cramped { moves, instead } => {
            say!("reason-cramped", moves = moves, instead = instead)
        }
        Reason::FewSafeMoves { moves, instead } => {
            say!("reason-few-safe", moves = moves, instead = instead)
        }
        Reason::NoPressure { moves, instead } => {
            say!("reason-no-pressure", moves = moves, instead = instead)
        }
        Reason::Concedes { point } => say!("reason-concedes", point = point),
        Reason::Deep => say!("reason-deep"),
    }
}

pub(in crate::web) fn effect(effect: Effect) -> Sentence {
    match effect {
        Effect::WinsNow => say!("effect-wins-now"),
        Effect::ClosesTrap { moves } => say!("effect-closes-trap", moves = moves),
        Effect::Saves { goat } => say!("effect-saves", goat = goat),
        Effect::Traps { tiger } => say!("effect-traps", tiger = tiger),
        Effect::Prevents { threat } => say!("effect-prevents", by = written_move(threat)),
        Effect::KeepsGoats => say!("effect-keeps-goats"),
        Effect::Seals { points } => say!("effect-seals", points = points),
        Effect::Backs { goat } => say!("effect-backs", goat = goat),
        Effect::Waits => say!("effect-waits"),
        Effect::Hems { tiger, exits } => say!("effect-hems", tiger = tiger, exits = exits),
        Effect::Solid { goat } => say!("effect-solid", goat = goat),
        Effect::OnEdge { goat } => say!("effect-on-edge", goat = goat),
        Effect::LeavesMoves { moves } => say!("effect-leaves-moves", moves = moves),
        Effect::Wins(tactic) => about_tactic(say!("effect-wins"), tactic),
        Effect::Threatens { goat } => say!("effect-threatens", goat = goat),
        Effect::Frees { tiger } => say!("effect-frees", tiger = tiger),
        Effect::Opens { points } => say!("effect-opens", points = points),
        Effect::Prepares { by } => say!("effect-prepares", by = written_move(by)),
        Effect::Presses { safe_moves } => say!("effect-presses", moves = safe_moves),
        Effect::KeepsOpen { points } => say!("effect-keeps-open", points = points),
        Effect::Nears { goats } => say!("effect-nears", goats = goats, count = goats.len()),
        Effect::GainsRoom { tiger, exits, had } => {
            say!("effect-gains-room", tiger = tiger, exits = exits, had = had)
        }
        Effect::KeepsRoom { moves } => say!("effect-keeps-room", moves = moves),
    }
}

/// What a goat's move gives away, in few words.
pub(in crate::web) fn allowed(tactic: Tactic) -> Sentence {
    about_tactic(say!("effect-allows"), tactic)
}

fn about_jump(sentence: Sentence, jump: Move) -> Sentence {
    let [tiger, goat] = [jump.from(), jump.captured()].map(PointSet::from_iter);
    sentence.with("tiger", tiger).with("goat", goat).with("landing", jump.to())
}

/// Such a message has a variant for each `tactic`.
fn about_tactic(sentence: Sentence, tactic: Tactic) -> Sentence {
    let (variant, goat, other) = match tactic {
        Tactic::Capture { jump } => ("capture", jump.captured(), None),
        Tactic::Fork { goats: [first, second], .. } => ("fork", Some(first), Some(second)),
        Tactic::Unstoppable { goat, .. } => ("unstoppable", Some(goat), None),
        Tactic::NoSafeMove { .. } => ("no-safe-move", None, None),
        Tactic::Yielded { jump } => ("yielded", jump.captured(), None),
    };
    let [goat, other] = [goat, other].map(PointSet::from_iter);
    let sentence = sentence.with("tactic", variant).with("by", written_move(tactic.key_move()));
    sentence.with("goat", goat).with("other", other)
}
