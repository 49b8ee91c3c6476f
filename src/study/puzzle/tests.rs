use rustc_hash::FxHashSet;

use super::collection::{DAILY, DRILLS, THEMED, read};
use super::judge::Ruling;
use super::*;
use crate::engine::Engine;
use crate::fixtures::{position, random_game};
use crate::game::{Game, Snapshot};
use crate::notation::Keyword;
use crate::rules::{Move, Position, Rules, Side};
use crate::study::tactics::{GoalSearch, Idea, Pattern, RuleOfThumb};

fn listed(text: &str) -> Vec<Puzzle> {
    read(text).into_iter().map(|(exercise, _)| exercise.puzzle().unwrap()).collect()
}

fn puzzle(board: &str, taken: u8, goal: &str) -> Result<Puzzle, InvalidExercise> {
    let goal: Goal = goal.parse().unwrap();
    Puzzle::new(position(board, taken, goal.side().unwrap_or(Side::Goat)), goal)
}

/// Plays each move as a page would, with the defence's answers between them.
fn attempt(exercise: impl Into<Exercise>, moves: &str, engine: &Engine) -> Attempt {
    let Exercise { position, task } = exercise.into();
    let mut attempt = Attempt::judge(Game::from(Snapshot::of(position)), task, engine).unwrap();
    for text in moves.split_whitespace() {
        let mut game = attempt.game;
        game.push(game.position().check(text.parse().unwrap()).unwrap());
        attempt = Attempt::judge(game, task, engine).unwrap();
    }
    attempt
}

/// `None` for a right move.
fn refutation(puzzle: Puzzle, text: &str) -> Option<Refutation> {
    match attempt(puzzle, text, &Engine::default()).state {
        AttemptState::Wrong { refutation, .. } => Some(refutation),
        _ => None,
    }
}

/// Plays the shown answers to the end.
fn follow_answers(exercise: Exercise, engine: &Engine) -> Attempt {
    let mut attempt = attempt(exercise, "", engine);
    while let Some(&first) = attempt.answer(engine).unwrap().first() {
        attempt.game.push(first);
        attempt = Attempt::judge(attempt.game, exercise.task, engine).unwrap();
    }
    attempt
}

fn play_out(position: Position, line: &[Move]) -> Position {
    line.iter().fold(position, |at, mv| at.play(at.check(mv.proposal()).unwrap()))
}

/// The definition, with no pruning, ordering or memory.
fn is_forced(position: Position, side: Side, taken: u8, moves: u8) -> bool {
    if position.winner() == Some(side) || position.taken() >= taken {
        return true;
    }
    let mut children = position.moves().into_iter().map(|mv| position.play(mv));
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
    for text in [
        "trap1",
        "trap6",
        "take2in3",
        "hold-trap2",
        "hold-take1in4",
        "reach-c3",
        "herd",
        "win7",
        "draw10",
    ] {
        assert_eq!(text.parse::<Task>().unwrap().to_string(), text);
        assert_eq!(format!(" {} ", text.to_uppercase()).parse::<Task>(), text.parse());
    }
    for text in [
        "",
        "hold",
        "hold-",
        "trap",
        "trap0",
        "trap7",
        "take0in1",
        "take2",
        "take1in999",
        "reach-f1",
        "win0",
        "draw61",
    ] {
        assert!(text.parse::<Task>().is_err(), "{text}");
    }
}

#[test]
fn a_goal_that_makes_no_puzzle_says_why() {
    let start = Position::start(Rules::Five);
    let take = Goal::Force(Objective::Capture { goats: 1, moves: 1 });
    assert_eq!(Puzzle::new(start, take), Err(InvalidExercise::WrongSide));
    assert_eq!(
        puzzle("12221 22022 20202 22022 12221", 0, "take1in1"),
        Err(InvalidExercise::GameOver)
    );
    assert_eq!(
        puzzle("10001 00000 00000 00000 10001", 0, "trap2"),
        Err(InvalidExercise::Impossible)
    );
    assert_eq!(
        puzzle("12001 00000 00000 00000 10001", 4, "take2in2"),
        Err(InvalidExercise::Impossible)
    );
    assert_eq!(puzzle("10001 00000 00000 00000 10001", 0, "trap6"), Err(InvalidExercise::TooDeep));
}

#[test]
fn any_move_that_meets_the_goal_counts() {
    let two_ways = puzzle("12021 00000 00000 00000 10001", 0, "take1in1").unwrap();
    assert_eq!(refutation(two_ways, "a1c1"), None);
    assert_eq!(refutation(two_ways, "e1c1"), None);
    let anchor = puzzle("10001 00000 00000 00000 10001", 0, "anchor").unwrap();
    let right = anchor.right_moves().unwrap();
    assert_eq!(Vec::from_iter(right.iter().map(Move::to_string)), ["c1", "a3", "e3", "c5"]);
}

#[test]
fn a_missed_capture_does_not_blame_the_reply() {
    let hanging = puzzle("12000 00000 00001 00000 10001", 0, "take1in1").unwrap();
    assert_eq!(refutation(hanging, "a1a2"), Some(Refutation::MissedCapture));
}

#[test]
fn a_move_that_gets_there_more_slowly_is_told_so() {
    let fork = puzzle("12000 20000 00001 00000 10001", 0, "take1in1").unwrap();
    assert_eq!(refutation(fork, "e3d3"), Some(Refutation::Slower(2)));
}

#[test]
fn a_rule_is_missed_by_a_count_or_by_a_goat() {
    let herd = puzzle("10200 00001 00000 00000 10001", 0, "herd").unwrap();
    assert_eq!(refutation(herd, "d1"), None);
    let outdone = Refutation::Outdone { rule: RuleOfThumb::Herd, count: 2 };
    assert_eq!(refutation(herd, "c5").unwrap(), outdone);
    let hanging = refutation(herd, "a2").unwrap();
    assert!(
        matches!(&hanging, Refutation::Allows(it) if it.pattern().0 == Pattern::Hanging),
        "{hanging:?}"
    );
}

#[test]
fn the_proof_agrees_with_a_plain_search() {
    let played = (0..30).flat_map(|seed| random_game(seed, Rules::Five, 70).0);
    for position in played.chain(listed(DAILY).into_iter().map(|puzzle| puzzle.position)) {
        for moves in 1..=2 {
            let captures = (1..=2).map(|goats| (Objective::Capture { goats, moves }, goats));
            for (objective, goats) in captures.chain([(Objective::Trap { moves }, 99)]) {
                let expected =
                    is_forced(position, objective.side(), position.taken() + goats, moves);
                let found =
                    GoalSearch::new(objective.aim(position)).forces(&position.into(), moves);
                assert_eq!(found, Ok(expected), "{objective:?} in {position:?}");
            }
        }
    }
}

#[test]
fn every_listed_puzzle_has_its_theme_and_is_solved_by_following_its_answers() {
    for (exercise, theme) in read(DAILY).into_iter().chain(read(THEMED)) {
        let (puzzle, end) =
            (exercise.puzzle().unwrap(), follow_answers(exercise, &Engine::default()));
        // The best defence makes the player use every move allowed.
        let allowed = if let Goal::Force(aim) = puzzle.goal { aim.moves() } else { 1 };
        assert_eq!(
            (end.moves_made(), end.state),
            (allowed.into(), AttemptState::Solved),
            "{exercise}"
        );
        assert_eq!(puzzle.theme(), Ok(theme), "{exercise}");
    }
}

#[test]
fn a_refutation_shows_what_it_claims() {
    for puzzle in listed(DAILY).into_iter().filter(|puzzle| puzzle.goal.grade() == Grade::Easy) {
        let (start, Goal::Force(aim) | Goal::Hold(aim)) = (puzzle.position, puzzle.goal) else {
            panic!("{puzzle:?} has no objective")
        };
        let goats = if let Objective::Capture { goats, .. } = aim { goats } else { 99 };
        let forced =
            |position, moves| is_forced(position, aim.side(), start.taken() + goats, moves);
        let mut refuted = 0;
        for mv in start.moves().into_iter().filter(|&it| puzzle.judge(it) == Ok(Ruling::Wrong)) {
            let line = Refutation::of(puzzle, mv).unwrap().line().to_vec();
            let end = play_out(start.play(mv), &line);
            match puzzle.goal {
                Goal::Force(_) => assert!(!forced(end, aim.moves() - 1)),
                _ => assert!(forced(end, 0)),
            }
            assert!(line.len() < 2 * usize::from(aim.moves()));
            refuted += 1;
        }
        assert_eq!(refuted, start.moves().len() - 1, "{puzzle:?}");
    }
}

#[test]
fn the_lists_are_large_varied_and_free_of_mirror_images() {
    let daily = listed(DAILY);
    assert_eq!((daily.len(), DAILY.lines().count()), (600, 600));
    let kind = |&Puzzle { position, goal }: &Puzzle| {
        (goal.side(), matches!(goal, Goal::Hold(_)), position.in_hand() > 0, goal.grade())
    };
    assert_eq!(daily.iter().map(kind).collect::<FxHashSet<_>>().len(), 2 * 2 * 2 * 3);
    let all = [DAILY, THEMED, DRILLS].concat();
    let different: FxHashSet<_> = read(&all).iter().map(|it| it.0.position.canonical()).collect();
    assert_eq!(different.len(), all.lines().count());
    for &(word, idea) in Idea::WORDS {
        for side in [Side::Goat, Side::Tiger] {
            let exercises = Selection::Theme(idea, Some(side)).exercises();
            assert!(exercises.iter().all(|it| it.position.turn() == side), "{word} {side:?}");
        }
        assert!(Selection::Theme(idea, None).exercises().len() >= 20, "{word}");
        assert_eq!(
            Selection::Theme(idea, None).first(0).puzzle().unwrap().goal.grade(),
            Grade::Easy
        );
    }
}

#[test]
fn going_on_visits_every_exercise_of_a_selection_and_each_day_has_its_own() {
    for selection in
        [Selection::Grade(Grade::Hard), Selection::Theme(Idea::Fork, None), Selection::Drills]
    {
        let all = selection.exercises();
        let next = |exercise: &Exercise| Some(selection.after(exercise.position));
        let tour = std::iter::successors(Some(all[0]), next);
        assert_eq!(Vec::from_iter(tour.take(all.len() + 1)), [&all[..], &all[..1]].concat());
    }
    let first = |number| Selection::Grade(Grade::Easy).first(number).puzzle().unwrap();
    assert!((0..50).all(|number| first(number).goal.lookahead() == 1));
    let year: FxHashSet<_> = (20_000..20_365).map(|day| of_the_day(day).position).collect();
    assert_eq!(year.len(), 365);
    assert_eq!(of_the_day(1).to_string(), "2221222010200012212222222 4 T take1in4");
}

#[test]
fn a_drill_ends_without_the_solution_too() {
    let drill = |task: &str| Exercise {
        position: position("12221 22022 20202 22022 12021", 0, Side::Goat),
        task: task.parse().unwrap(),
    };
    let engine = Engine::default();
    assert_eq!(attempt(drill("win1"), "c5", &engine).state, AttemptState::Solved);
    assert_eq!(attempt(drill("draw1"), "c2", &engine).state, AttemptState::Solved);
    let slow = attempt(drill("win1"), "c2", &engine).state;
    assert!(matches!(slow, AttemptState::Going(_) | AttemptState::Wrong { .. }), "{slow:?}");
}

#[test]
fn a_drill_has_its_true_par() {
    let start = position("22222 22222 22011 11222 22222", 0, Side::Goat);
    let asked = Task::Drill(Drill::Win { par: 7 });
    assert_eq!(with_true_par(asked, start, &Engine::default()), Task::Drill(Drill::Win { par: 1 }));
}

#[test]
#[ignore = "needs the full solution"]
fn the_solution_bears_out_every_listed_puzzle() {
    let mut probe = crate::fixtures::solved_for_tests().probe();
    for puzzle in listed(DAILY) {
        audit::daily(puzzle, &mut probe).unwrap_or_else(|flaw| panic!("{flaw} in {puzzle:?}"));
    }
    for puzzle in listed(THEMED) {
        audit::telling(puzzle, &mut probe).unwrap_or_else(|flaw| panic!("{flaw} in {puzzle:?}"));
    }
}

#[test]
#[ignore = "needs the full solution"]
fn every_drill_is_met_in_par_and_ended_by_a_slip() {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    let engine = Engine::with_solution(crate::solution::Solution::open(path.as_ref()).unwrap());
    let mut probe = crate::fixtures::solved_for_tests().probe();
    for exercise in drills() {
        let (position, Task::Drill(drill)) = (exercise.position, exercise.task) else {
            panic!("{exercise} is no drill")
        };
        audit::drill(position, drill, &mut probe).unwrap();
        let (Drill::Win { par: moves } | Drill::Draw { moves }) = drill;
        let end = follow_answers(exercise, &engine);
        assert_eq!(
            (end.moves_made(), end.state),
            (moves.into(), AttemptState::Solved),
            "{exercise}"
        );
        let value = |position| engine.outcome(position).unwrap().value;
        for mv in position.moves() {
            let state = attempt(exercise, &mv.to_string(), &engine).state;
            let has_slipped = matches!(state, AttemptState::Wrong { .. });
            assert_eq!(has_slipped, value(position.play(mv)) != value(position), "{exercise}");
        }
    }
}
