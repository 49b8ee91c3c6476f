//! The pages with the full solution.

use super::*;
use crate::engine::Engine;
use crate::fixtures::rows;
use crate::solution::Solution;
use crate::web::snapshot_fields::side_code;

fn solved_client() -> Client {
    let path =
        std::env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION names the solution file");
    let engine = Engine::with_solution(Solution::open(path.as_ref()).unwrap());
    Client::of(router(Settings { engine, ..Settings::default() }))
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn the_json_agrees_with_every_reference_value() {
    let client = solved_client();
    let told = |entry: &serde_json::Value, knows_plies: bool| {
        let plies = entry["plies"].as_u64().filter(|_| knows_plies);
        format!(
            "{}:{}",
            entry["value"].as_str().unwrap(),
            plies.map_or("-".to_owned(), |it| it.to_string())
        )
    };
    for (position, rest) in rows(include_str!("../../../tests/data/values.tsv")) {
        let (board, taken, turn) = (position.board(), position.taken(), side_code(position.turn()));
        let json = client
            .get(&format!("/api/analysis?boardarray={board}&goatstaken={taken}&turn={turn}"))
            .json();
        assert_eq!(json["exact"], true);
        assert_eq!(told(&json, rest[1] != "-"), rest[..2].join(":"), "{position:?}");
        for (name, expected) in rest[2].split(' ').filter_map(|entry| entry.split_once(':')) {
            let entry =
                json["moves"].as_array().unwrap().iter().find(|it| it["move"] == name).unwrap();
            assert_eq!(told(entry, !expected.ends_with('-')), expected, "{name} in {position:?}");
        }
    }
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn the_pages_give_proofs_and_offer_skill_four() {
    let client = solved_client();
    assert!(client.get("/").attributes("[disabled]", "value").is_empty());
    assert_eq!(client.play("/new?skill=4", "c1").words(".notice"), "");
    let start = client.get("/analysis");
    assert_eq!(
        (start.words("h1"), start.words(".notice")),
        ("A draw with best play".into(), "".into())
    );
    let hinted = client
        .get("/play?player=T&skill=4&goatstaken=0&boardarray=2222122222221122120222222&hint=1");
    assert_says(&hinted.words(".news"), "play d3-d4");
    assert_says(&hinted.words(".news"), "the only move that holds the draw");
    assert_says(&client.get("/analysis?rules=all").words("h1"), "Estimate");
}
