//! A best move, and what it achieves.

use super::standing::{Prospect, is_proven, prospect};
use crate::engine::{Analysis, Engine};
use crate::rules::{Move, Point, PointSet, Position, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    pub(crate) effect: Option<Effect>,
    pub(crate) worth: Certainty,
}

/// What a move does on the board, for anyone to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    WinsNow,
    Takes(Point),
    Saves(Point),
    Traps(Point),
    Threatens(Point),
    Frees(Point),
    CrampsTigers,
    LeavesNoCapture,
    GainsRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    Estimated,
    /// `only` where there are other moves, and every one is proven worse.
    Proven {
        prospect: Prospect,
        only: bool,
    },
}

impl Hint {
    /// `None` when the game is over.
    pub(crate) fn of(position: Position, engine: &Engine) -> Option<Self> {
        let analysis = engine.analyse(position);
        let &(best, _) = analysis.moves.first()?;
        Some(Self {
            best,
            effect: effect(position, best),
            worth: worth(&analysis, position.turn()),
        })
    }
}

fn worth(analysis: &Analysis, mover: Side) -> Certainty {
    match &analysis.moves[..] {
        [(_, best), others @ ..] if is_proven(*best) && is_proven(analysis.position) => {
            let kept = prospect(*best, mover);
            let is_worse =
                |&(_, other): &(Move, _)| is_proven(other) && prospect(other, mover) < kept;
            Certainty::Proven {
                prospect: kept,
                only: !others.is_empty() && others.iter().all(is_worse),
            }
        }
        _ => Certainty::Estimated,
    }
}

fn tiger_move_count(position: Position) -> Option<usize> {
    let tigers_turn = Setup { turn: Side::Tiger, ..position.setup() }.validate().ok()?;
    Some(tigers_turn.moves().len())
}

fn effect(before: Position, made: Move) -> Option<Effect> {
    let after = before.play(made);
    if after.winner() == Some(before.turn()) {
        return Some(Effect::WinsNow);
    }
    let (was_threatened, threatened) = (before.threatened_goats(), after.threatened_goats());
    let (was_trapped, trapped) = (before.trapped_tigers(), after.trapped_tigers());
    let room = tiger_move_count(before).zip(tiger_move_count(after));
    match before.turn() {
        Side::Goat => {
            // A goat that steps from one threat into another is not saved.
            let fled_in_vain: PointSet =
                made.from().filter(|_| threatened.contains(made.to())).into_iter().collect();
            let is_safe = threatened.is_empty();
            let saved = (was_threatened - threatened - fled_in_vain).next().map(Effect::Saves);
            saved
                .or((trapped - was_trapped).next().map(Effect::Traps))
                .or(room.filter(|(was, now)| now < was).map(|_| Effect::CrampsTigers))
                .or(is_safe.then_some(Effect::LeavesNoCapture))
        }
        Side::Tiger => (made.captured().map(Effect::Takes))
            .or((threatened - was_threatened).next().map(Effect::Threatens))
            .or((was_trapped - trapped).next().map(Effect::Frees))
            .or(room.filter(|(was, now)| now > was).map(|_| Effect::GainsRoom)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Assessment;
    use crate::fixtures::{point, position};
    use crate::rules::{Outcome, Value};

    fn effect_of(board: &str, taken: u8, turn: Side, text: &str) -> Option<Effect> {
        let before = position(board, taken, turn);
        effect(before, before.check(text.parse().unwrap()).unwrap())
    }

    #[test]
    fn each_deed_is_named_where_it_happens() {
        let threat = "12001 00000 00000 00000 10001";
        assert_eq!(effect_of(threat, 0, Side::Goat, "c1"), Some(Effect::Saves(point("b1"))));
        assert_eq!(effect_of(threat, 0, Side::Goat, "c3"), None);
        assert_eq!(effect_of(threat, 0, Side::Tiger, "a1c1"), Some(Effect::Takes(point("b1"))));
        assert_eq!(effect_of(threat, 4, Side::Tiger, "a1c1"), Some(Effect::WinsNow));
        let edge = "00201 00000 00000 00000 10011";
        assert_eq!(effect_of(edge, 0, Side::Tiger, "e1d1"), Some(Effect::Threatens(point("c1"))));
        assert_eq!(effect_of(edge, 0, Side::Goat, "a1"), Some(Effect::LeavesNoCapture));
        let corner = "12201 22000 20000 00000 10001";
        assert_eq!(effect_of(corner, 0, Side::Goat, "c3"), Some(Effect::Saves(point("b2"))));
        let open_corner = "12201 02000 20200 00000 10001";
        assert_eq!(effect_of(open_corner, 0, Side::Goat, "a2"), Some(Effect::Traps(point("a1"))));
    }

    #[test]
    fn a_goat_that_flees_into_another_threat_is_not_called_saved() {
        let effect = effect_of("12022 20222 21222 22222 22121", 1, Side::Goat, "b1b2");
        assert!(!matches!(effect, Some(Effect::Saves(saved)) if saved == point("b1")));
        let effect = effect_of("12022 21022 22222 22222 12221", 1, Side::Goat, "b1c1");
        assert_eq!(effect, Some(Effect::Saves(point("b1"))));
    }

    #[test]
    fn a_move_is_the_only_one_only_where_the_others_are_proven_worse() {
        let proven = |value| Assessment::Proven(Outcome { value, plies: None });
        let any = Move::Drop { to: point("c3") };
        let worth_beside = |other| {
            let moves = vec![(any, proven(Value::Win(Side::Goat))), (any, other)];
            worth(&Analysis { position: moves[0].1, moves }, Side::Goat)
        };
        let winning = |only| Certainty::Proven { prospect: Prospect::Win, only };
        assert_eq!(worth_beside(proven(Value::Draw)), winning(true));
        assert_eq!(worth_beside(Assessment::Estimate(-900)), winning(false));
    }
}
