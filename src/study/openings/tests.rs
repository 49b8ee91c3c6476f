use super::*;
use crate::engine::Engine;
use crate::game::Snapshot;
use crate::rules::Value;
use crate::solution::Solution;
use crate::study::coach::Judgement;
use crate::study::puzzle::audit;
use crate::study::tactics::features::forces_capture;
use crate::study::tactics::{Aim, GoalSearch};

fn classified(moves: &str) -> Option<(&'static str, Option<&'static str>, Option<usize>)> {
    let mut game = Game::from(Snapshot::of(START));
    read_line(moves).unwrap().into_iter().for_each(|made| game.push(made));
    Classification::of(&game)
        .map(|it| (it.opening.name, it.variation.map(|it| it.name), it.departure))
}

#[test]
fn a_game_is_named_in_any_mirror_image_up_to_where_it_leaves_the_guide() {
    assert!(START.moves().iter().all(|drop| classified(&drop.to_string()).is_some()));
    assert_eq!(classified(""), None);
    assert_eq!(classified("a3"), Some(("edge", None, None)));
    assert_eq!(classified("e3 e5e4 e2 a1b1"), Some(("edge", Some("edge-attack"), None)));
    assert_eq!(classified("e3 e5e4 c3"), Some(("edge", Some("edge-attack"), Some(2))));
    assert_eq!(classified("d4 a1b1 c1"), Some(("diagonal", None, Some(1))));
    let mut later = Game::from(Snapshot::of(OPENINGS[0].position()));
    later.push(later.position().moves()[0]);
    assert_eq!(Classification::of(&later), None);
}

#[test]
fn a_search_bears_out_every_count() {
    assert_eq!(Variation::all().count(), VARIATIONS.lines().count());
    for opening in OPENINGS {
        let falls_in = |position| (1..=HORIZON).find(|&moves| forces_capture(position, moves));
        assert_eq!(falls_in(opening.position()), opening.costs_a_goat_in, "{opening:?}");
    }
    for variation in Variation::all() {
        let position = variation.position();
        let losing_fewer = |goats| {
            let search = || GoalSearch::new(Aim::Take(position.taken() + goats));
            let holds = |it: &Move| !search().forces(&position.play(*it).into(), HORIZON).unwrap();
            Vec::from_iter(position.moves().into_iter().filter(holds))
        };
        let holding = losing_fewer(variation.cost + 1);
        assert_eq!((holding.len(), losing_fewer(variation.cost)), (variation.holding, vec![]));
        assert!(
            !variation.answers.is_empty()
                && variation.answers.iter().all(|it| holding.contains(it))
        );
        assert_eq!(variation.trap[..2], variation.line);
    }
}

#[test]
#[ignore = "needs the full solution"]
fn the_solution_bears_out_the_guide_and_the_coach_marks_none_of_its_advice() {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    let engine = Engine::with_solution(Solution::open(path.as_ref()).unwrap());
    let mut probe = crate::fixtures::solved_for_tests().probe();
    let later = |at: Position| at.moves().into_iter().map(move |it| at.play(it));
    for reached in OPENINGS.into_iter().flat_map(|it| later(it.position())).flat_map(later) {
        assert_eq!(probe.outcome(reached).unwrap().value, Value::Draw, "{}", reached.board());
    }
    for variation in Variation::all() {
        let position = variation.position();
        for &answer in &variation.answers {
            assert!(Judgement::passes(&position.into(), answer, &engine), "{variation}: {answer}");
        }
        let trap = trap_at(after(&variation.trap));
        let audited = audit::sound(trap, &mut probe).and_then(|()| audit::unmarked(trap, &engine));
        audited.unwrap_or_else(|flaw| panic!("{variation}: {flaw}"));
    }
    for main in OPENINGS.map(|it| it.variations()[0].line) {
        assert!(Judgement::passes(&after(&main[..1]).into(), main[1], &engine), "{main:?}");
    }
}
