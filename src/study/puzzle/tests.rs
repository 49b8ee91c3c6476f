use rustc_hash::FxHashSet;

use super::collection::{ALL, TEXT};
use super::*;
use crate::fixtures::{position, random_game};
use crate::rules::{Rules, Side};

fn puzzle(board: &str, taken: u8, goal: &str) -> Result<Puzzle, Unsound> {
    let goal: Goal = goal.parse().unwrap();
    Puzzle::new(position(board, taken, goal.side()), goal)
}

fn judge(puzzle: Puzzle, text: &str) -> Verdict {
    puzzle.judge(puzzle.position.check(text.parse().unwrap()).unwrap()).unwrap()
}

fn play_out(position: Position, line: &[Move]) -> Position {
    line.iter().fold(position, |at, legal| at.play(at.check(legal.proposal()).unwrap()))
}

/// The definition, with no pruning, ordering or memory.
fn is_forced(position: Position, side: Side, taken: u8, moves: u8) -> bool {
    if position.winner() == Some(side) || position.taken() >= taken {
        return true;
    }
    let mut children = position.moves().into_iter().map(|legal| position.play(legal));
    if moves == 0 || position.ending().is_some() {
        false
    } else if position.turn() == side {
        children.any(|child| is_forced(child, side, taken, moves - 1))
    } else {
        children.all(|child| is_forced(child, side, taken, moves))
    }
}

#[test]
fn goals_survive_a_url_and_nonsense_is_refused() {
    for text in ["trap1", "trap6", "take2in3", "hold-trap2", "hold-take1in4"] {
        assert_eq!(text.parse::<Goal>().unwrap().to_string(), text);
        assert_eq!(format!(" {} ", text.to_uppercase()).parse::<Goal>(), text.parse());
    }
    for text in ["", "hold", "hold-", "trap", "trap0", "trap7", "take0in1", "take2", "take1in999"] {
        assert!(text.parse::<Goal>().is_err(), "{text}");
    }
}

#[test]
fn a_goal_that_makes_no_puzzle_says_why() {
    let start = Position::start(Rules::Five);
    let take = Goal::Force(Objective::Capture { goats: 1, moves: 1 });
    assert_eq!(Puzzle::new(start, take), Err(Unsound::WrongSide));
    assert_eq!(puzzle("12221 22022 20202 22022 12221", 0, "take1in1"), Err(Unsound::GameOver));
    assert_eq!(puzzle("10001 00000 00000 00000 10001", 0, "trap2"), Err(Unsound::Impossible));
    assert_eq!(puzzle("12001 00000 00000 00000 10001", 4, "take2in2"), Err(Unsound::Impossible));
    assert_eq!(puzzle("10001 00000 00000 00000 10001", 0, "trap6"), Err(Unsound::TooDeep));
}

#[test]
fn any_move_that_meets_the_goal_counts() {
    let two_ways = puzzle("12021 00000 00000 00000 10001", 0, "take1in1").unwrap();
    assert_eq!(judge(two_ways, "a1c1"), Verdict::Solved);
    assert_eq!(judge(two_ways, "e1c1"), Verdict::Solved);
    let Verdict::Wrong { refutation } = judge(two_ways, "a5b5") else { panic!("it took nothing") };
    assert_eq!(refutation.iter().map(Move::to_string).collect::<Vec<_>>(), ["c1"]);
}

#[test]
fn the_proof_agrees_with_a_plain_search() {
    let played = (0..30).flat_map(|seed| random_game(seed, Rules::Five, 70).0);
    for position in played.chain(ALL.iter().map(|puzzle| puzzle.position)) {
        for moves in 1..=2 {
            let captures = (1..=2).map(|goats| (Objective::Capture { goats, moves }, goats));
            for (objective, goats) in captures.chain([(Objective::Trap { moves }, 99)]) {
                let expected =
                    is_forced(position, objective.side(), position.taken() + goats, moves);
                let found = GoalSearch::new(position, objective).forces(position, moves);
                assert_eq!(found, Ok(expected), "{objective:?} in {position:?}");
            }
        }
    }
}

#[test]
fn every_listed_puzzle_is_solved_by_following_its_answers() {
    for &listed in ALL.iter() {
        let mut puzzle = Puzzle::new(listed.position, listed.goal).unwrap();
        let mut moves = 1;
        loop {
            match puzzle.judge(puzzle.answer().unwrap()[0]).unwrap() {
                Verdict::Solved => break,
                Verdict::Continue { next, .. } => (puzzle, moves) = (next, moves + 1),
                Verdict::Wrong { .. } => panic!("the answer to {puzzle:?} is wrong"),
            }
        }
        // The best defence makes the player use every move allowed.
        let allowed = if let Goal::Force(objective) = listed.goal { objective.moves() } else { 1 };
        assert_eq!(moves, allowed, "{listed:?}");
    }
}

#[test]
fn a_refutation_shows_what_it_claims() {
    for puzzle in ALL.iter().filter(|puzzle| puzzle.goal.grade() == Grade::Easy) {
        let (start, objective) = (puzzle.position, puzzle.goal.objective());
        let goats = if let Objective::Capture { goats, .. } = objective { goats } else { 99 };
        let forced =
            |position, moves| is_forced(position, objective.side(), start.taken() + goats, moves);
        let mut refuted = 0;
        for legal in start.moves() {
            let Verdict::Wrong { refutation } = puzzle.judge(legal).unwrap() else { continue };
            let end = play_out(start.play(legal), &refutation);
            match puzzle.goal {
                Goal::Force(_) => assert!(!forced(end, objective.moves() - 1)),
                Goal::Hold(_) => assert!(forced(end, 0)),
            }
            assert!((1..2 * usize::from(objective.moves())).contains(&refutation.len()));
            refuted += 1;
        }
        assert_eq!(refuted, start.moves().len() - 1, "{puzzle:?}");
    }
}

#[test]
fn the_collection_is_large_varied_and_free_of_mirror_images() {
    assert_eq!(ALL.len(), TEXT.lines().count());
    assert!(ALL.len() >= 500);
    let different: FxHashSet<_> = ALL.iter().map(|puzzle| puzzle.position.canonical()).collect();
    assert_eq!(different.len(), ALL.len());
    let kind = |&Puzzle { position, goal }: &Puzzle| {
        (goal.side(), matches!(goal, Goal::Hold(_)), position.in_hand() > 0, goal.grade())
    };
    assert_eq!(ALL.iter().map(kind).collect::<FxHashSet<_>>().len(), 2 * 2 * 2 * 3);
}

#[test]
fn going_on_visits_every_puzzle_of_a_grade_and_each_day_has_its_own() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let next = |puzzle: &Puzzle| Some(Puzzle::after(puzzle.position, grade));
        let tour = std::iter::successors(Some(Puzzle::pick(grade, u64::MAX)), next).take(ALL.len());
        let visited: FxHashSet<_> = tour.map(|puzzle| puzzle.position).collect();
        let graded = ALL.iter().filter(|puzzle| puzzle.goal.grade() == grade);
        assert_eq!(visited, graded.map(|puzzle| puzzle.position).collect());
    }
    let year: FxHashSet<_> = (20_000..20_365).map(|day| Puzzle::of_the_day(day).position).collect();
    assert_eq!(year.len(), 365);
}

#[test]
#[ignore = "needs the full solution"]
fn the_solution_bears_out_every_listed_puzzle() {
    let mut probe = crate::solution::solved_for_tests().probe();
    for &puzzle in ALL.iter() {
        if let Err(flaw) = audit::audit(puzzle, &mut probe) {
            panic!("{flaw} in {puzzle:?}");
        }
    }
}

#[cfg(feature = "workshop")]
#[test]
#[ignore = "needs the full solution"]
fn a_seed_always_draws_the_same_puzzles() {
    let drawn =
        || crate::workshop::exercises::draw(crate::solution::solved_for_tests(), 7, 1).unwrap();
    let first = drawn();
    assert_eq!(first.len(), 24);
    assert_eq!(first, drawn());
}
