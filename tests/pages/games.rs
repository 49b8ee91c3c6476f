use super::*;

const FIVE_FIELDS: [&str; 5] = ["player", "skill", "round", "goatstaken", "boardarray"];

#[test]
fn whole_games_go_by_the_five_fields_alone_between_two_servers() {
    let servers = [Server::start(), Server::start()];
    for (player, seed) in [("G", 1), ("T", 2)] {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut page = servers[0].post_form("/play", &format!("player={player}&skill=2&{START}"));
        for turn in 0..300 {
            if !page.words(".over").is_empty() {
                break;
            }
            let mut fields = page.game_form().1;
            fields.retain(|(name, _)| FIVE_FIELDS.contains(&name.as_str()));
            let form = serde_urlencoded::to_string(fields).unwrap();
            let state = servers[0].post_form("/api/play", &form).json();
            let chosen =
                random.choice(state["moves"].as_array().unwrap()).unwrap().as_str().unwrap();
            let form = format!("{form}&move={chosen}");
            page = servers[turn % 2].post_form("/play", &form);
            assert_eq!(page.status, 200);
            assert_eq!(page.query(), servers[1 - turn % 2].post_form("/play", &form).query());
        }
        assert_says(&page.words(".over .goal"), "win");
        assert_eq!(servers[1].get(&format!("/play?{}", page.query())).status, 200);
    }
}

#[test]
fn the_1999_form_works_as_it_stands() {
    let form = "player=T&skill=1&round=001&boardarray=1020100000000000000010001&goatstaken=00&move=a1%2Cb1";
    let page = Server::start().post_form("/play", form);
    assert_eq!((page.status, page.value("round")), (200, "2".to_owned()));
    assert_eq!(&page.value("boardarray")[1..3], "12");
    assert_eq!(page.value("boardarray").matches('2').count(), 2);
}

#[test]
fn round_zero_begins_a_game_and_ignores_its_move() {
    let opening =
        "skill=1&round=000&goatstaken=00&boardarray=1000100000000000000010001&move=nonsense";
    for (player, goats) in [("G", 0), ("T", 1)] {
        let page = Server::start().post_form("/play", &format!("player={player}&{opening}"));
        assert_eq!((page.status, page.value("round")), (200, "1".to_owned()));
        assert_eq!(page.value("boardarray").matches('2').count(), goats);
    }
}

#[test]
fn spelling_order_and_strangers_among_the_fields_change_nothing() {
    let server = Server::start();
    let plain =
        server.post_form("/api/play", &format!("player=T&skill=2&{THREAT}&move=a1c1")).json();
    assert_eq!(plain["snapshot"]["goatstaken"], 1);
    for moved in ["move=A1xC1", "move=a1+c1", "from=a1&move=c1", "from=e5&move=a1-c1", "move=a१c१"]
    {
        let form = format!(
            "fbclid=x&fbclid=y&{moved}&seed=&{THREAT}&skill=+०2+&player=Tiger&rules=FIVE&turn="
        );
        assert_eq!(server.post_form("/api/play", &form).json(), plain, "{moved}");
    }
}

#[test]
fn the_reply_ignores_the_history_and_varies_with_the_seed() {
    let server = Server::start();
    let reply = |form: &str| server.post_form("/api/play", form).json()["reply"].to_string();
    let game = format!("player=G&skill=2&turn=T&{THREAT}");
    assert_eq!(reply(&game), reply(&format!("{game}&history=zb")));
    let openings: std::collections::HashSet<_> =
        (0..12).map(|seed| reply(&format!("player=T&skill=2&{START}&seed={seed}"))).collect();
    assert!(openings.len() > 2, "{openings:?}");
}

#[test]
fn the_json_has_the_promised_shape() {
    let won = Server::start().get(&format!("/api/play?player=G&skill=3&{TRAP}&move=c5")).json();
    let snapshot = serde_json::json!({"player": "G", "skill": 3, "round": 17, "goatstaken": 0,
        "boardarray": "1222122022202022202212221", "turn": "T"});
    assert_eq!(
        won,
        serde_json::json!({"snapshot": snapshot, "reply": null, "winner": "goat", "result": "goat",
            "draw_offer": null, "moves": []})
    );
}

#[test]
fn undo_takes_back_a_move_and_its_reply_but_one_move_between_people() {
    let server = Server::start();
    for (player, moves, kept) in [("G", "c1 a3", "c1"), ("B&turn=G", "c1 a1b2 a3", "c1 a1b2")] {
        let url = format!("/play?player={player}&skill=2&{START}");
        let undone = server.play(&url, moves).click("Undo");
        assert_eq!(undone.query(), server.play(&url, kept).query());
        assert_says(&undone.words(".news"), "taken back");
        assert!(undone.marked("glide").is_empty());
        assert!(!undone.play("e3").words(".news").contains("taken back"));
    }
    assert_eq!(server.open("/new?player=T").link("Undo"), None);
}

#[test]
fn a_goat_eaten_at_once_stays_as_a_ghost() {
    let page = Server::start().play(&format!("/play?player=G&skill=1&{START}"), "b1");
    assert_eq!(page.marked("ghost"), ["b1"]);
    assert_says(&page.words(".news"), "took the goat on b1");
}

#[test]
fn only_skill_one_marks_goats_in_danger() {
    let danger = |skill| {
        Server::start().get(&format!("/play?player=G&skill={skill}&{THREAT}")).marked("danger")
    };
    assert_eq!(danger(1), ["b1"]);
    assert!(danger(2).is_empty());
}

#[test]
fn from_alone_only_marks_the_piece() {
    let page = Server::start().get(&format!("/play?player=T&skill=1&{THREAT}&from=A1"));
    assert_eq!(page.attributes("[name=from][checked]", "value"), ["a1"]);
    assert_eq!(page.marked("s-a1"), ["a2", "b2"]);
    assert_eq!(page.marked("j-a1"), ["c1"]);
}

#[test]
fn a_move_redirects_to_the_url_of_its_result() {
    let server = Server::start();
    let moved = server.get(&format!("/play?player=G&skill=2&{START}&seed=9&move=c1"));
    let url = moved.header("location").unwrap();
    assert_eq!(moved.status, 303);
    assert!(url.rsplit('&').next().unwrap().starts_with("history=zc"), "{url}");
    assert_eq!(format!("/play?{}", server.get(url).query()), url.replace("plies=2&", ""));
}

#[test]
fn two_people_see_the_round_and_the_turn_in_the_title_and_a_link_to_send() {
    let page = Server::start().play("/new?player=B", "c1 a1b2 a3");
    assert_eq!(
        page.words("title"),
        "A goat was dropped on a3. · Tigers to move. · Round 2 · Bagh Chal"
    );
    assert_says(&page.words(".send .url"), "/g/");
}

#[test]
fn skill_three_stands_in_for_skill_four_and_the_page_tells_one_story() {
    let server = Server::start();
    for (rules, cause) in [("five", "not available"), ("all", "five-capture")] {
        let at = |skill| {
            server.play(&format!("/play?player=G&skill={skill}&rules={rules}&{START}"), "c1")
        };
        let (asked, expert) = (at(4), at(3));
        assert_eq!(asked.value("boardarray"), expert.value("boardarray"));
        assert_says(&asked.words(".notice"), cause);
        assert_eq!(asked.words(".players b"), "3 · Expert");
        assert!(!asked.text().contains("solution"));
        assert_eq!(expert.words(".notice"), "");
    }
    assert_says(&server.get("/").words(".ladder a:not([href])"), "4 · Perfect");
}

#[test]
fn each_choice_on_the_front_page_is_at_once_the_game_on_the_board() {
    let server = Server::start();
    let mut page = server.get("/");
    assert_eq!(page.words(".primary"), "");
    for label in ["2.25 · Tactician", "Banned", "All 20 (long game)"] {
        page = page.click(label);
        assert_says(&page.words("[aria-current]"), label);
    }
    let page = page.play("c1");
    assert_eq!(page.words(".players b"), "2.25 · Tactician");
    let chosen = ["skill", "coach", "repeats", "rules"].map(|name| page.value(name));
    assert_eq!(chosen, ["2.25", "1", "banned", "all"]);
    assert_eq!(page.words(".choices"), "");
    let as_tigers = page.click("New game").click("Tigers");
    assert_eq!(
        [as_tigers.value("skill"), as_tigers.words("h1")],
        ["2.25", "Your turn: move a tiger"]
    );
    assert_eq!(as_tigers.click("Back to the game").query(), page.query());
}

#[test]
fn a_skill_is_a_number_in_json_and_a_whole_one_is_an_integer() {
    let server = Server::start();
    for (sent, expected) in
        [("02", "2"), ("2.0", "2"), ("1.5", "1.5"), ("1,50", "1.5"), ("2.75", "2.75")]
    {
        let json = server.get(&format!("/api/play?player=G&skill={sent}&{START}")).json();
        assert_eq!(json["snapshot"]["skill"].to_string(), expected);
    }
}

#[test]
fn a_picked_piece_goes_where_it_is_typed_and_a_tap_overrides_the_box() {
    let server = Server::start();
    let page = server.get(&format!("/play?player=B&turn=T&{THREAT}"));
    assert_eq!(page.attributes("form:has([name=from]) #typed", "name"), ["typed"]);
    for fields in ["from=a1&typed=c1&enter=1", "typed=A1+C1", "from=a1&typed=a2&move=c1"] {
        assert_eq!(page.submit(fields).value("history"), "ac", "{fields}");
    }
}

#[test]
fn enter_on_the_board_says_what_to_do_next_and_keeps_the_focus() {
    let server = Server::start();
    let page = server.get(&format!("/play?player=T&skill=1&{THREAT}"));
    for (fields, news, focus) in
        [("enter=1", "Space", "a1"), ("enter=1&from=e1", "e1 is picked up", "e1")]
    {
        let next = page.submit(fields);
        assert_says(&next.words(".news"), news);
        assert_eq!(next.attributes("[autofocus]", "value"), [focus]);
    }
}

#[test]
fn a_piece_that_cannot_move_says_why_when_tapped() {
    let server = Server::start();
    for (turn, point, reason) in [("G", "e1", "e1 cannot move"), ("T", "a5", "a5 is trapped")] {
        let page = server.get(&format!("/play?player=B&turn={turn}&{SLIDING}"));
        assert!(page.attributes("[name=pick]", "value").contains(&point.to_owned()));
        assert_says(&page.submit(&format!("from=d4&pick={point}")).words(".news"), reason);
    }
}

#[test]
fn only_the_point_just_tapped_is_guarded() {
    let server = Server::start();
    assert_eq!(server.play("/?seed=5", "b1").marked("guarded"), ["b1"]);
    assert!(server.open("/new?player=T").marked("guarded").is_empty());
}

#[test]
fn every_move_in_the_list_leads_to_its_position() {
    let (server, moves) = (Server::start(), ["b1", "a1c1", "c3"]);
    let game = server.play("/new?player=B", &moves.join(" "));
    let (action, fields) = game.form("form:has(.moves)");
    let plies = game.attributes(".moves button", "value");
    assert_eq!(game.words(".moves button"), "b1 a1×c1 c3");
    for (ply, made) in plies.iter().zip(1..) {
        let query = serde_urlencoded::to_string(&fields).unwrap();
        let shown = support::get(&format!("{action}?{query}&ply={ply}"));
        let expected = server.play("/new?player=B", &moves[..made].join(" "));
        let picture = |page: &Reply| page.attributes("[property='og:image']", "content");
        assert_eq!(picture(&shown), picture(&expected));
    }
}

#[test]
fn a_page_at_round_thirty_and_its_cold_load_stay_small() {
    let server = Server::start();
    let game = server.get(&format!("/play?{}", random_game(&server, 58)));
    assert_eq!(game.value("round"), "30");
    for url in [game.url.clone(), server.url("/?")] {
        let page = support::get(&format!("{url}&lang=ne"));
        assert!(page.bytes.len() <= 20_000, "{} bytes", page.bytes.len());
        let style = page.resolve(&page.attributes("[rel=stylesheet]", "href")[0]);
        let art = ["tiger.svg", "goat.svg", "lock.svg", "plate.svg"]
            .map(|it| style.replace("style.css", it));
        let loaded = [page.url, style].into_iter().chain(art);
        let answers = Vec::from_iter(
            loaded.map(|url| support::get_with(&url, &[("accept-encoding", "gzip")])),
        );
        assert!(
            answers
                .iter()
                .all(|it| it.status == 200 && it.header("content-encoding") == Some("gzip"))
        );
        assert!(answers.iter().map(|it| it.bytes.len()).sum::<usize>() <= 30_000);
    }
}

/// The fields of a long game between two people, after so many random moves.
fn random_game(server: &Server, plies: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut state = server
        .get(&format!("/api/play?player=B&turn=G&rules=all&seed=4000000000&{START}&history="))
        .json();
    for _ in 0..plies {
        state["move"] = random.choice(state["moves"].as_array().unwrap()).unwrap().clone();
        state = server.post_form("/api/play", &state.to_string()).json();
    }
    serde_urlencoded::to_string(&state["snapshot"]).unwrap()
}

#[test]
fn a_point_typed_alone_picks_a_piece_up_or_plays_the_one_move_that_ends_there() {
    let server = Server::start();
    let page = server.get(&format!("/play?player=B&turn=T&{THREAT}"));
    for fields in ["typed=a1", "from=e5&typed=+A१&enter=1"] {
        let picked = page.submit(fields);
        assert_eq!(
            (picked.status, picked.attributes("[checked]", "value")),
            (200, vec!["a1".into()])
        );
        assert_eq!(picked.submit("from=a1&typed=b2").value("history"), "ag");
    }
    assert_eq!(page.submit("typed=c1").value("history"), "ac");
    let either =
        server.get("/play?player=B&turn=T&goatstaken=0&boardarray=1010000000002000000010001");
    assert_says(&either.submit("typed=b1").words(".refusal"), "Pick a tiger first");
}

#[test]
fn one_goat_in_hand_is_singular() {
    let last = "/play?player=G&skill=1&goatstaken=3&boardarray=2220222102210122002212222";
    assert_eq!(Server::start().get(last).words(".hand"), "1 goat in hand");
}

#[test]
fn the_coach_is_on_in_the_first_game_and_switches_at_any_move() {
    let server = Server::start();
    let coached = server.play("/?seed=5", "b1");
    assert_says(&coached.words(".warning"), "b1");
    let alone = coached.click("Turn the coach off");
    assert_eq!([alone.words(".warning"), alone.value("coach")], ["", ""]);
    assert_eq!(alone.click("Turn the coach on").words(".warning"), coached.words(".warning"));
    assert_eq!(server.get("/?coach=0").value("coach"), "");
}

#[test]
fn four_opponents_are_offered_and_the_rest_are_a_tap_away() {
    let server = Server::start();
    let page = server.get("/");
    let count = |page: &Reply, selector| page.select(selector, |_| Some(())).len();
    assert_eq!([count(&page, ".side > .ladder li"), count(&page, "details .ladder li")], [4, 6]);
    assert_eq!(count(&page, "[open] .ladder"), 0);
    assert_says(&page.click("1.5 · Lookout").words("[open] [aria-current]"), "Lookout");
}

#[test]
fn nobody_is_called_perfect_under_the_ban() {
    let server = Server::start();
    let words = |repeats| server.open(&format!("/new?skill=4&repeats={repeats}")).words("body");
    assert_says(&words("allowed"), "Perfect");
    assert!(!words("banned").to_lowercase().contains("perfect"));
}

#[test]
fn a_hint_first_says_what_to_look_for_and_then_shows_the_move() {
    let server = Server::start();
    let nudged = server.get(&format!("/play?player=G&skill=1&{TRAP}")).click("Hint");
    assert!(!nudged.words(".hinted").is_empty() && !nudged.words(".hinted").contains("c5"));
    assert_eq!(nudged.marked("advised"), [""; 0]);
    assert_eq!(nudged.click("Show the move").marked("advised"), ["c5"]);
}
