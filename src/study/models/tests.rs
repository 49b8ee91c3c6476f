use std::collections::BTreeSet;

use super::*;
use crate::engine::Engine;
use crate::fixtures::point;
use crate::rules::{Move, PointSet, Value};
use crate::solution::Solution;
use crate::study::coach::Review;
use crate::study::tactics::features::{forces_capture, safe_moves, sealed_points, tiger_moves};

/// The facts that only the solution can check.
const VALUES: [&str; 5] = ["mistake", "draw", "holds", "also", "replies"];

/// Each fact of each note: the game up to the note, the fact's word and what follows that.
fn facts() -> Vec<(Game, &'static str, &'static str)> {
    let mut all = Vec::new();
    for (model, paragraph) in ModelGame::all().iter().zip(GAMES.split("\n\n")) {
        for (ply, facts) in paragraph.lines().skip(1).filter_map(|line| line.split_once(' ')) {
            // An introduction speaks of the whole game.
            let ply = ply.parse().ok().filter(|&it| it > 0).unwrap_or(usize::MAX);
            for fact in facts.split("; ") {
                let (word, stated) = fact.split_once(' ').unwrap_or((fact, ""));
                all.push((model.game.rewound(ply), word, stated));
            }
        }
    }
    all
}

fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> BTreeSet<String> {
    items.into_iter().map(|it| it.to_string()).filter(|it| it != "-").collect()
}

#[test]
fn each_side_wins_four_games_and_each_game_has_its_lesson() {
    let winners = Vec::from_iter(ModelGame::all().iter().map(|it| it.winner));
    assert_eq!(winners, [[Side::Goat; 4], [Side::Tiger; 4]].concat());
    for model in ModelGame::all() {
        assert!(model.lesson().is_some(), "{}", model.name);
    }
}

#[test]
fn the_notes_are_true_of_the_board() {
    let inside = PointSet::from_iter("b2 c2 d2 b3 c3 d3 b4 c4 d4".split(' ').map(point));
    for (game, word, stated) in facts().into_iter().filter(|it| !VALUES.contains(&it.1)) {
        let (before, after) = (game.position_at(game.moves().len() - 1), game.position());
        let (listed, number) = (names(stated.split(',')), stated.parse().unwrap_or(u8::MAX));
        let is_on_edge = |made: &&Move| !inside.contains(made.to());
        let is_true = match word {
            "attacks" => names(after.threatened_goats()) == listed,
            "saves" => {
                names(before.threatened_goats()) == listed && after.threatened_goats().is_empty()
            }
            "safe" => names(safe_moves(after)) == listed,
            "sealed" => names(sealed_points(after)) == listed,
            "trapped" => names(after.trapped_tigers()) == listed,
            "goats" => names(after.goats()).is_superset(&listed),
            "moves" => tiger_moves(after) == number,
            "choices" => before.moves().len() == number.into(),
            "taken" => after.taken() == number,
            "hand" => after.in_hand() == number,
            "inside" => (after.goats() & inside).len() == number,
            "edge" => {
                game.moves().iter().step_by(2).take_while(is_on_edge).count() == number.into()
            }
            "forces" => forces_capture(after, number),
            _ => false,
        };
        assert!(is_true, "{word} {stated} in {after:?}");
    }
}

#[test]
#[ignore = "needs the full solution"]
fn the_notes_are_true_of_the_solution_and_the_coach_marks_only_the_loser() {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    let engine = Engine::with_solution(Solution::open(path.as_ref()).unwrap());
    let value = |position| engine.outcome(position).unwrap().value;
    let holding = |position: Position| {
        let kept = value(position);
        names(position.moves().into_iter().filter(|&it| value(position.play(it)) == kept))
    };
    for (game, word, stated) in facts().into_iter().filter(|it| VALUES.contains(&it.1)) {
        let (before, after) = (game.position_at(game.moves().len() - 1), game.position());
        let is_true = match word {
            "mistake" => [value(before), value(after)] == [Value::Draw, Value::Win(after.turn())],
            "draw" => value(after) == Value::Draw,
            "holds" => holding(before) == names(stated.split(',')),
            "also" => holding(before).contains(stated),
            _ => format!("{}/{}", holding(after).len(), after.moves().len()) == stated,
        };
        assert!(is_true, "{word} {stated} in {after:?}");
    }
    for model in ModelGame::all() {
        let review = Review::of(&model.game, &engine);
        assert!(
            model.winners_plies().all(|ply| review.judgements[ply].critique.is_none()),
            "{}",
            model.name
        );
        assert!(model.noted.contains(&(review.decisive.unwrap() + 1)), "{}", model.name);
    }
}
