//! The pages with the full solution.

use super::*;

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn the_json_agrees_with_every_reference_value() {
    let server = Server::solved();
    let told = |entry: &serde_json::Value, knows_plies: bool| {
        let plies = entry["plies"].as_u64().filter(|_| knows_plies);
        format!(
            "{}:{}",
            entry["value"].as_str().unwrap(),
            plies.map_or("-".to_owned(), |it| it.to_string())
        )
    };
    for row in include_str!("../data/values.tsv").lines().skip(1) {
        let [board, taken, turn, ref rest @ ..] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let json = server
            .get(&format!("/api/analysis?boardarray={board}&goatstaken={taken}&turn={turn}"))
            .json();
        assert_eq!(json["exact"], true);
        assert_eq!(told(&json, rest[1] != "-"), rest[..2].join(":"), "{row}");
        for (name, expected) in rest[2].split(' ').filter_map(|entry| entry.split_once(':')) {
            let entry =
                json["moves"].as_array().unwrap().iter().find(|it| it["move"] == name).unwrap();
            assert_eq!(told(entry, !expected.ends_with('-')), expected, "{name} in {row}");
        }
    }
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn the_pages_give_proofs_and_offer_skill_four() {
    let server = Server::solved();
    assert!(server.get("/").link("4 · Perfect").is_some());
    assert_eq!(server.play("/new?skill=4", "c1").words(".notice"), "");
    let start = server.get("/analysis");
    assert_eq!(
        (start.words("h1"), start.words(".notice")),
        ("A draw with best play".into(), "".into())
    );
    let hinted = server
        .get("/play?player=T&skill=4&goatstaken=0&boardarray=2222122222221122120222222&hint=1");
    assert_says(&hinted.words(".news"), "play d3-d4");
    assert_says(&hinted.words(".news"), "the only move that holds the draw");
    assert_says(&start.words(".line"), "From here it repeats.");
    let opening = server.get(&format!("/play?player=G&skill=2&{START}&hint=1"));
    assert!(!opening.words(".news").contains("draw"), "every first drop holds it");
    assert_says(&server.get("/analysis?rules=all").words("h1"), "Estimate");
}
