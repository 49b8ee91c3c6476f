use rustc_hash::FxHashSet;

use super::*;
use crate::engine::Engine;
use crate::solution::Solution;
use crate::study::puzzle::{Puzzle, audit};

fn puzzles(lesson: Lesson) -> impl Iterator<Item = Puzzle> {
    lesson.boards().into_iter().map(|board| board.puzzle().unwrap())
}

#[test]
fn every_lesson_has_a_diagram_and_three_to_five_boards_with_right_and_wrong_moves() {
    for lesson in Lesson::all() {
        assert!((4..=6).contains(&lesson.boards().len()), "{}", lesson.name);
        for Puzzle { position, goal } in puzzles(lesson) {
            let right = Puzzle::new(position, goal).and_then(Puzzle::right_moves);
            let is_a_choice = |right: &Vec<_>| (1..position.moves().len()).contains(&right.len());
            assert!(right.as_ref().is_ok_and(is_a_choice), "{}: {right:?}", position.board());
        }
    }
    let boards: Vec<_> = Lesson::all().flat_map(Lesson::boards).collect();
    assert_eq!(boards.len(), BOARDS.lines().count());
    let different: FxHashSet<_> = boards.iter().map(|it| (it.position, it.task)).collect();
    assert_eq!(different.len(), boards.len());
}

#[test]
fn going_on_from_the_first_lesson_ends_every_chapter_once() {
    let tour = std::iter::successors(Lesson::named("DROP"), |lesson| lesson.next());
    let ended: Vec<_> = tour.filter_map(|lesson| Some(lesson.ends()?.name)).collect();
    assert_eq!(ended, CHAPTERS.map(|chapter| chapter.name));
}

#[test]
#[ignore = "needs the full solution"]
fn the_solution_bears_out_every_board_and_the_coach_marks_no_right_move() {
    let mut probe = crate::fixtures::solved_for_tests().probe();
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    let engine = Engine::with_solution(Solution::open(path.as_ref()).unwrap());
    let mut flawed = Vec::new();
    for lesson in Lesson::all() {
        for (number, puzzle) in puzzles(lesson).enumerate() {
            let teaches_strategy = lesson.theme.is_some() && number > 0;
            let check = if teaches_strategy { audit::telling } else { audit::sound };
            if let Err(flaw) =
                check(puzzle, &mut probe).and_then(|()| audit::unmarked(puzzle, &engine))
            {
                flawed.push(format!("{}: {flaw}", Exercise::from(puzzle)));
            }
        }
    }
    assert!(flawed.is_empty(), "{flawed:#?}");
}
