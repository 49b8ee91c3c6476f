use super::*;

const FIVE_FIELDS: [&str; 5] = ["player", "skill", "round", "goatstaken", "boardarray"];

#[test]
fn whole_games_go_by_the_five_fields_alone_between_two_servers() {
    let servers = [Client::new(), Client::new()];
    for (player, seed) in [("G", 1), ("T", 2)] {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut page = servers[0].post("/play", &format!("player={player}&skill=2&{START}"));
        for turn in 0..300 {
            if !page.words(".over").is_empty() {
                break;
            }
            let mut fields = page.fields();
            fields.retain(|(name, _)| FIVE_FIELDS.contains(&name.as_str()));
            let form = serde_urlencoded::to_string(fields).unwrap();
            let state = servers[0].post("/api/play", &form).json();
            let chosen =
                random.choice(state["moves"].as_array().unwrap()).unwrap().as_str().unwrap();
            let form = format!("{form}&move={chosen}");
            page = servers[turn % 2].post("/play", &form);
            assert_eq!(page.status, 200);
            assert_eq!(page.query(), servers[1 - turn % 2].post("/play", &form).query());
        }
        assert_says(&page.words(".over .goal"), "win");
        assert_eq!(servers[1].get(&format!("/play?{}", page.query())).status, 200);
    }
}

#[test]
fn the_1999_form_works_as_it_stands() {
    let form = "player=T&skill=1&round=001&boardarray=1020100000000000000010001&goatstaken=00&move=a1%2Cb1";
    let page = Client::new().post("/play", form);
    assert_eq!((page.status, page.field("round")), (200, "2".to_owned()));
    assert_eq!(&page.field("boardarray")[1..3], "12");
    assert_eq!(page.field("boardarray").matches('2').count(), 2);
}

#[test]
fn round_zero_begins_a_game_and_ignores_its_move() {
    let opening =
        "skill=1&round=000&goatstaken=00&boardarray=1000100000000000000010001&move=nonsense";
    for (player, goats) in [("G", 0), ("T", 1)] {
        let page = Client::new().post("/play", &format!("player={player}&{opening}"));
        assert_eq!((page.status, page.field("round")), (200, "1".to_owned()));
        assert_eq!(page.field("boardarray").matches('2').count(), goats);
    }
}

#[test]
fn a_move_redirects_to_the_url_of_its_result() {
    let client = Client::new();
    let moved = client.get(&format!("/play?player=G&skill=2&{START}&seed=9&move=c1"));
    let url = moved.header("location");
    assert_eq!(moved.status, 303);
    assert!(url.rsplit('&').next().unwrap().starts_with("history=zc"), "{url}");
    let page = client.get(url);
    assert_eq!(format!("/play?{}", page.query()), url);
    assert_eq!(page.words(".url"), format!("http://example.org{url}"));
}

#[test]
fn a_link_survives_the_punctuation_of_the_sentence_around_it() {
    let client = Client::new();
    let game = client.play("/new?player=B", "c1 a1b2").query();
    assert_eq!(client.get(&format!("/play?{game}).")).query(), game);
}

#[test]
fn spelling_order_and_strangers_among_the_fields_change_nothing() {
    let client = Client::new();
    let plain = client.post("/api/play", &format!("player=T&skill=2&{THREAT}&move=a1c1")).json();
    assert_eq!(plain["snapshot"]["goatstaken"], 1);
    for moved in ["move=A1xC1", "move=a1+c1", "from=a1&move=c1", "from=e5&move=a1-c1", "move=a१c१"]
    {
        let form = format!(
            "fbclid=x&fbclid=y&{moved}&seed=&{THREAT}&skill=+०2+&player=Tiger&rules=FIVE&turn="
        );
        assert_eq!(client.post("/api/play", &form).json(), plain, "{moved}");
    }
}

#[test]
fn the_reply_ignores_the_history_and_varies_with_the_seed() {
    let client = Client::new();
    let reply = |form: &str| client.post("/api/play", form).json()["reply"].to_string();
    let game = format!("player=G&skill=2&turn=T&{THREAT}");
    assert_eq!(reply(&game), reply(&format!("{game}&history=zb")));
    let openings: std::collections::HashSet<_> =
        (0..12).map(|seed| reply(&format!("player=T&skill=2&{START}&seed={seed}"))).collect();
    assert!(openings.len() > 2, "{openings:?}");
}

#[test]
fn the_json_has_the_promised_shape() {
    let won = Client::new().get(&format!("/api/play?player=G&skill=3&{TRAP}&move=c5")).json();
    let snapshot = serde_json::json!({"player": "G", "skill": 3, "round": 17, "goatstaken": 0,
        "boardarray": "1222122022202022202212221", "turn": "T"});
    assert_eq!(
        won,
        serde_json::json!({"snapshot": snapshot, "reply": null, "winner": "goat", "moves": []})
    );
}

#[test]
fn the_end_names_the_winner_and_offers_a_rematch_and_the_other_side() {
    let client = Client::new();
    let end = client.play(&format!("/play?player=G&skill=2&rules=all&{TRAP}"), "c5");
    assert_eq!((end.words("h1"), end.field("turn")), ("You win!".to_owned(), "T".to_owned()));
    assert_says(&end.words(".goal"), "trapped all four tigers");
    for (label, player) in [("Rematch", "G"), ("Change sides", "T")] {
        let next = client.click(&end, label);
        assert_eq!(
            ["player", "skill", "rules", "round"].map(|it| next.field(it)),
            [player, "2", "all", "1"]
        );
        assert_ne!(next.field("seed"), "");
    }
}

#[test]
fn undo_takes_back_a_move_and_its_reply_but_one_move_between_people() {
    let client = Client::new();
    for (player, moves, kept) in [("G", "c1 a3", "c1"), ("B&turn=G", "c1 a1b2 a3", "c1 a1b2")] {
        let url = format!("/play?player={player}&skill=2&{START}");
        let undone = client.click(&client.play(&url, moves), "Undo");
        assert_eq!(undone.query(), client.play(&url, kept).query());
    }
    assert_eq!(client.open("/new?player=T").link("Undo"), None);
}

#[test]
fn two_people_see_the_round_and_the_turn_in_the_title_and_a_link_to_send() {
    let page = Client::new().play("/new?player=B", "c1 a1b2 a3");
    assert_eq!(
        page.words("title"),
        "A goat was dropped on a3. · Tigers to move. · Round 2 · Bagh Chal"
    );
    assert_eq!(page.words(".send .url"), format!("http://example.org/play?{}", page.query()));
}

#[test]
fn a_goat_eaten_at_once_stays_as_a_ghost() {
    let page = Client::new().play(&format!("/play?player=G&skill=1&{START}"), "b1");
    assert_eq!(page.marked("ghost"), ["b1"]);
    assert_says(&page.words(".news"), "took the goat on b1");
}

#[test]
fn only_skill_one_marks_goats_in_danger() {
    let danger = |skill| {
        Client::new().get(&format!("/play?player=G&skill={skill}&{THREAT}")).marked("danger")
    };
    assert_eq!(danger(1), ["b1"]);
    assert!(danger(2).is_empty());
}

#[test]
fn from_alone_only_marks_the_piece() {
    let page = Client::new().get(&format!("/play?player=T&skill=1&{THREAT}&from=A1"));
    assert_eq!(page.attributes("[name=from][checked]", "value"), ["a1"]);
    assert_eq!(page.marked("s-a1"), ["a2", "b2"]);
    assert_eq!(page.marked("j-a1"), ["c1"]);
}

#[test]
fn a_third_repetition_offers_a_draw_and_the_game_may_go_on() {
    let (client, cycle) = (Client::new(), "d4c4 b2a2 c4d4 a2b2 ");
    let url = format!("/play?player=B&turn=G&{SLIDING}");
    assert_eq!(client.play(&url, cycle).words(".stall"), "");
    let third = client.play(&url, &cycle.repeat(2));
    assert_says(&third.words(".stall"), "three times");
    assert_eq!(client.click(&third, "Call it a draw and start again").field("round"), "1");
    assert_eq!(client.submit(&third, "move=d4c4").status, 200);
}

#[test]
fn skill_three_stands_in_for_skill_four_and_the_page_says_so() {
    let client = Client::new();
    for (rules, cause) in [("five", "solution file"), ("all", "five-capture")] {
        let at = |skill| {
            client.play(&format!("/play?player=G&skill={skill}&rules={rules}&{START}"), "c1")
        };
        assert_eq!(at(4).field("boardarray"), at(3).field("boardarray"));
        assert_says(&at(4).words(".notice"), cause);
        assert_eq!(at(3).words(".notice"), "");
    }
    assert_eq!(client.get("/").attributes("[name=skill][disabled]", "value"), ["4"]);
}

#[test]
fn every_position_in_the_rules_can_be_tried() {
    let client = Client::new();
    let links = client.get("/rules").attributes(".lesson a", "href");
    assert_eq!(links.len(), 5);
    for link in &links {
        assert_says(&client.get(link).words("h1"), "Your turn");
    }
    assert_eq!(client.play(&links[4], "c5").words("h1"), "You win!");
}

#[test]
fn a_page_at_round_thirty_and_its_cold_load_stay_small() {
    let client = Client::new();
    let long_enough = |seed| {
        Some(crate::fixtures::random_game(seed, crate::rules::Rules::All, 58).1)
            .filter(|it| it.len() == 58)
    };
    let moves: Vec<_> =
        (0..).find_map(long_enough).unwrap().iter().map(ToString::to_string).collect();
    let game = client.play("/new?player=B&rules=all&seed=4000000000", &moves.join(" "));
    assert_eq!(game.field("round"), "30");
    for language in ["en", "ne"] {
        let url = format!("/play?{}&lang={language}", game.query());
        let page = client.get(&url);
        assert!(page.bytes.len() <= 20_000, "{} bytes", page.bytes.len());
        let style = page.attributes("[rel=stylesheet]", "href").remove(0);
        let urls = [
            url,
            style.replace("style.css", "tiger.svg"),
            style.replace("style.css", "goat.svg"),
            style,
        ];
        let answers = urls.map(|url| client.get_with(&url, &[("accept-encoding", "gzip")]));
        assert!(
            answers.iter().all(|it| it.status == 200 && it.header("content-encoding") == "gzip")
        );
        assert!(answers.iter().map(|it| it.bytes.len()).sum::<usize>() <= 30_000);
    }
}
