use serde_json::json;

use super::*;

const CYCLE: &str = "d4c4 b2a2 c4d4 a2b2 ";

fn api(server: &Server, page: &Reply) -> serde_json::Value {
    server.get(&format!("/api/play?{}", page.query())).json()
}

#[test]
fn a_win_offers_the_next_opponent_a_rematch_and_the_other_side() {
    let server = Server::start();
    let end = server.play(&format!("/play?player=G&skill=2&rules=all&{TRAP}"), "c5");
    assert_eq!(
        [end.words(".won h1"), end.words(".onward a:nth-child(2)")],
        ["You win!", "Next opponent 2.25 · Tactician"]
    );
    assert_says(&end.words(".goal"), "trapped all four tigers");
    for (label, player, skill) in
        [("Next opponent", "G", "2.25"), ("Rematch", "G", "2"), ("Change sides", "T", "2")]
    {
        let next = end.click(label);
        assert_eq!(
            ["player", "skill", "rules", "round"].map(|it| next.value(it)),
            [player, skill, "all", "17"],
            "a game from a set-up position starts there again"
        );
        assert_ne!(next.value("seed"), "");
    }
    let top = server.play(&format!("/play?player=G&skill=3&{TRAP}"), "c5");
    assert_eq!(top.words(".onward a:nth-child(2)"), "Rematch");
}

#[test]
fn a_resignation_is_a_result_with_its_link_review_and_export_and_can_be_undone() {
    let server = Server::start();
    let game = server.play("/new?skill=2", "c1 a3");
    let end = game.click("Resign");
    assert_eq!(
        [end.words("h1"), end.words(".primary")],
        ["The computer wins", "Find the better move"]
    );
    assert_says(&end.words(".goal"), "The goats resigned");
    assert_eq!(support::get(&end.words(".url")).query(), end.query());
    for label in ["Review", "Export"] {
        assert_eq!(end.click(label).click("Back to the game").query(), end.query());
    }
    assert_eq!(end.submit("move=e3").status, 422);
    let json = api(&server, &end);
    assert_eq!([&json["winner"], &json["result"], &json["snapshot"]["result"]], ["tiger"; 3]);
    assert_eq!(json["moves"], json!([]));
    assert_eq!(end.click("Undo").query(), game.query());
    assert_eq!(end.click("Rematch").value("round"), "1");
}

#[test]
fn an_ending_on_the_board_overrides_a_result_and_no_reply_follows_one() {
    let server = Server::start();
    let won = server.play(&format!("/play?player=G&skill=2&{TRAP}"), "c5");
    assert_eq!(won.submit("result=tiger").words("h1"), "You win!");
    let drawn = server.get(&format!("/api/play?player=T&skill=2&{START}&result=draw")).json();
    assert_eq!(
        [&drawn["reply"], &drawn["winner"], &drawn["result"]],
        [&json!(null), &json!(null), &json!("draw")]
    );
}

#[test]
fn a_third_repetition_offers_a_draw_which_then_stays_without_nagging() {
    let server = Server::start();
    let url = format!("/play?player=B&turn=G&{SLIDING}");
    let second = server.play(&url, CYCLE);
    assert_eq!(
        (second.link("Take the draw"), &api(&server, &second)["draw_offer"]),
        (None, &json!(null))
    );
    let third = second.play(CYCLE);
    assert_says(&third.words(".offer"), "three times");
    assert_eq!(api(&server, &third)["draw_offer"], "repetition");
    let declined = || third.click("Play on");
    let unmoved = [declined(), declined().submit("move=e5"), declined().click("Hint")];
    for later in unmoved.into_iter().chain([third.submit("move=c3c4"), declined().play(CYCLE)]) {
        assert_eq!(later.words(".offer"), "");
        let drawn = later.click("Take the draw");
        assert_eq!(
            [drawn.words("h1"), drawn.value("history")],
            ["A draw".into(), later.value("history")]
        );
        assert!(drawn.link("Rematch").is_some() && drawn.link("Review").is_some());
    }
}

#[test]
fn against_the_computer_the_offer_is_true_of_the_board_shown() {
    let server = Server::start();
    let mut offers = 0;
    for seed in 1..=12 {
        let start = "player=T&skill=2&goatstaken=2&boardarray=2222222222222220001211012&history=";
        let mut state = server.get(&format!("/api/play?{start}&seed={seed}")).json();
        let mut seen = Vec::new();
        while state["draw_offer"].is_null() && state["result"].is_null() {
            seen.push(state["snapshot"]["boardarray"].clone());
            state["move"] = state["moves"][0].clone();
            state = server.post_form("/api/play", &state.to_string()).json();
        }
        if state["draw_offer"] == "repetition" {
            assert_eq!(seen.iter().filter(|&it| *it == state["snapshot"]["boardarray"]).count(), 2);
            offers += 1;
        }
    }
    assert!(offers > 0);
}

#[test]
fn holding_a_strong_opponent_to_a_draw_is_celebrated() {
    let server = Server::start();
    let drawn = |skill| server.get(&format!("/play?player=G&skill={skill}&{SLIDING}&result=draw"));
    assert_eq!(drawn(3).words(".won h1"), "A draw. Well held!");
    assert_eq!(drawn(1).words(".over:not(.won) h1"), "A draw");
}

#[test]
fn two_people_offer_accept_and_decline_a_draw_by_link() {
    let server = Server::start();
    let game = server.play("/new?player=B", "c1 a1b2");
    let sent = game.click("Offer a draw");
    let received = support::get(&sent.words(".url"));
    assert_says(&sent.words(".offer"), "send the link");
    assert_eq!(received.words(".offer > :first-child"), "A draw is offered.");
    assert_eq!(
        support::get(&received.click("Accept the draw").words(".url")).words("h1"),
        "A draw"
    );
    assert!(!received.words("main").contains("send th"));
    assert_eq!(received.play("a3").words(".offer"), "");
    assert_eq!(game.words("a[href*=result]"), "The goats resign The tigers resign");
    assert_eq!(
        support::get(&game.click("The tigers resign").words(".url")).words("h1"),
        "The goats win!"
    );
}

#[test]
fn under_the_ban_a_repeat_is_neither_offered_nor_played_and_the_page_says_why() {
    let server = Server::start();
    let page =
        server.play(&format!("/play?player=B&turn=G&repeats=banned&{SLIDING}"), "d4c4 b2a2 c4d4");
    let refused = page.submit("move=a2b2");
    assert_eq!((refused.status, refused.query()), (422, page.query()));
    assert_says(&refused.words(".refusal"), "bans repeats");
    assert!(!page.marked("s-a2").contains(&"b2".to_owned()));
    assert!(!api(&server, &page)["moves"].as_array().unwrap().contains(&json!("a2b2")));
}

#[test]
fn an_offer_outlasts_its_makers_move_and_the_answer_comes_back_by_link() {
    let server = Server::start();
    let game = server.play("/new?player=B", "c1 a1b2");
    assert!(!game.words("details").contains("Offer a draw"));
    let send = |page: Reply| support::get(&page.words("#controls .url"));
    let offered = send(game.click("Offer a draw").submit("move=a1a2").click("Hint").play("a3"));
    assert_says(&offered.words(".offer"), "A draw is offered.");
    let play_on = || offered.click("Play on");
    for answer in [play_on(), play_on().play("b2a1"), offered.submit("move=b2a1")] {
        let told = send(answer);
        assert_eq!(told.words(".offer"), "");
        assert_says(&told.words(".news"), "The draw was declined.");
    }
    let later = send(send(offered.play("b2a1")).play("e3"));
    assert!(!later.words("main").contains("declined"));
}
