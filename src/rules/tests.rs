use super::*;
use crate::fixtures::{point, position, random_game, rows, set_up};

fn attempt(position: Position, text: &str) -> Result<Move, Illegal> {
    let verdict = position.check(text.parse().unwrap());
    let generated = position.moves().iter().any(|mv| mv.to_string() == text);
    assert_eq!(verdict.is_ok(), generated, "the generator and the check disagree on {text}");
    verdict
}

fn after(position: Position, text: &str) -> Position {
    position.play(attempt(position, text).unwrap())
}

fn perft(position: Position, plies: u32) -> u64 {
    match plies {
        1 => position.moves().len() as u64,
        _ => position.moves().iter().map(|&mv| perft(position.play(mv), plies - 1)).sum(),
    }
}

#[test]
fn perft_matches_the_reference_counts() {
    for (position, rest) in rows(include_str!("../../tests/data/perft.tsv")) {
        assert_eq!(perft(position, rest[0].parse().unwrap()).to_string(), rest[1], "{position:?}");
    }
}

#[test]
fn legal_moves_match_the_reference_lists() {
    for (position, rest) in rows(include_str!("../../tests/data/values.tsv")) {
        let names = rest[2].split(' ').filter_map(|entry| Some(entry.split_once(':')?.0));
        let mut theirs: Vec<_> = names.collect();
        let mut ours: Vec<_> = position.moves().iter().map(Move::to_string).collect();
        theirs.sort_unstable();
        ours.sort_unstable();
        assert_eq!(ours, theirs, "{position:?}");
    }
}

#[test]
fn odd_points_have_no_diagonals() {
    let tigers = position("01001 00000 00000 00000 10021", 0, Side::Tiger);
    assert!(matches!(attempt(tigers, "b1c2"), Err(Illegal::NoLine { .. })));
    assert!(attempt(tigers, "e1d2").is_ok());
    let over_a_goat = position("01001 00200 00000 00000 10001", 0, Side::Tiger);
    assert!(matches!(attempt(over_a_goat, "b1d3"), Err(Illegal::NoLine { .. })));
}

#[test]
fn a_jump_neither_bends_nor_wraps_round_the_edge() {
    let tigers = position("12012 00000 00001 20000 00001", 0, Side::Tiger);
    for text in ["a1c2", "d1a2", "e3b4"] {
        assert!(matches!(attempt(tigers, text), Err(Illegal::NoLine { .. })), "{text}");
    }
    assert_eq!(attempt(tigers, "a1c1").unwrap().captured(), Some(point("b1")));
}

#[test]
fn a_tiger_neither_lands_on_a_goat_nor_jumps_a_tiger() {
    let tigers = position("12200 10000 00000 00000 10001", 0, Side::Tiger);
    assert!(matches!(attempt(tigers, "a1b1"), Err(Illegal::Occupied { .. })));
    assert!(matches!(attempt(tigers, "a1c1"), Err(Illegal::Occupied { .. })));
    assert!(matches!(attempt(tigers, "a1a3"), Err(Illegal::CannotJumpTiger { .. })));
    assert!(matches!(attempt(tigers, "a1c3"), Err(Illegal::NothingToJump { .. })));
}

#[test]
fn goats_step_only_after_the_twentieth_drop_with_or_without_captures() {
    for (board, taken) in
        [("12221 22222 22222 22222 12001", 0), ("12221 22222 22222 02220 10001", 3)]
    {
        let last_in_hand = position(board, taken, Side::Goat);
        assert_eq!(attempt(last_in_hand, "d4d5"), Err(Illegal::GoatsCannotMoveYet { in_hand: 1 }));
        let all_placed = Setup { turn: Side::Goat, ..after(last_in_hand, "c5").setup() };
        let all_placed = all_placed.validate().unwrap();
        assert_eq!(attempt(all_placed, "d5"), Err(Illegal::NoPieceChosen { mover: Side::Goat }));
        assert!(attempt(all_placed, "d4d5").is_ok());
    }
}

#[test]
fn blocked_goats_lose() {
    let goats = position("01222 11222 22222 22222 22221", 0, Side::Goat);
    assert_eq!(goats.ending(), Some(Ending::GoatsBlocked));
    assert_eq!(goats.winner(), Some(Side::Tiger));
    assert_eq!(attempt(goats, "c1a1"), Err(Illegal::GameOver));
}

#[test]
fn tigers_can_be_trapped_while_goats_are_in_hand() {
    let tigers = position("12221 22022 20202 22022 12221", 0, Side::Tiger);
    assert_eq!((tigers.in_hand(), tigers.ending()), (3, Some(Ending::TigersTrapped)));
    assert_eq!(tigers.trapped_tigers(), PointSet::CORNERS);
}

#[test]
fn tigers_win_at_the_fifth_capture_or_in_the_long_game_the_twentieth() {
    let capture = |taken, rules| {
        let setup = Setup { rules, ..set_up("12001 00000 00000 00000 10001", taken, Side::Tiger) };
        after(setup.validate().unwrap(), "a1c1").ending()
    };
    assert_eq!(capture(3, Rules::Five), None);
    assert_eq!(capture(4, Rules::Five), Some(Ending::GoatsTaken));
    assert_eq!(capture(4, Rules::All), None);
    assert_eq!(capture(18, Rules::All), None);
    assert_eq!(capture(19, Rules::All), Some(Ending::GoatsTaken));
}

fn every_proposal() -> impl Iterator<Item = Proposal> {
    let starts = PointSet::ALL.map(Some).chain([None]);
    starts.flat_map(|from| PointSet::ALL.map(move |to| Proposal { from, to }))
}

#[test]
fn the_check_allows_exactly_the_generated_moves_and_each_can_be_taken_back() {
    for seed in 0..40 {
        let rules = [Rules::Five, Rules::All][seed as usize % 2];
        for position in random_game(seed, rules, 120).0 {
            let allowed: MoveList =
                every_proposal().filter_map(|it| position.check(it).ok()).collect();
            assert_eq!(allowed, position.moves());
            assert_eq!(allowed.is_empty(), position.ending().is_some());
            for mv in allowed {
                assert_eq!(position.play(mv).take_back(mv.proposal()), Some((position, mv)));
            }
        }
    }
}

#[test]
fn symmetries_are_distinct_and_keep_the_lines() {
    for symmetry in Symmetry::ALL {
        for point in PointSet::ALL {
            let image = symmetry.point(point);
            assert_eq!(symmetry.points(PointSet::of(point)), PointSet::of(image));
            assert_eq!(symmetry.points(point.neighbours()), image.neighbours());
        }
    }
    let images: PointSet = Symmetry::ALL.iter().map(|it| it.point(point("b1"))).collect();
    assert_eq!(images.len(), 8);
}
