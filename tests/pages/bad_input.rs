use super::*;

#[test]
fn a_refused_move_keeps_the_board_and_the_turn_and_says_why() {
    let server = Server::start();
    let (goats, tigers) =
        (format!("player=G&skill=1&{THREAT}"), format!("player=T&skill=1&{THREAT}"));
    let sliding = format!("player=G&skill=1&{SLIDING}");
    let over = format!("player=G&skill=1&turn=T&{}", TRAP.replace("12021", "12221"));
    for (game, tap, reason) in [
        (&goats, "move=a1", "The tiger on a1 is the other side’s"),
        (&goats, "move=b1", "Goats cannot move yet"),
        (&goats, "move=b1b2", "Goats cannot move yet"),
        (&goats, "move=z9", "“z9” is not a move"),
        (&tigers, "move=c3", "Pick a tiger first"),
        (&tigers, "from=a1&move=b1", "A goat stands on b1"),
        (&tigers, "from=a1&move=b3", "No line leads from a1 to b3"),
        (&tigers, "from=a1&move=a3", "no goat on a2 to jump"),
        (&tigers, "from=q&move=a2", "“q” is not a point"),
        (&tigers, "move=c3c4", "no piece on c3"),
        (&sliding, "move=c2c4", "Goats cannot jump"),
        (&sliding, "move=c4", "No goat is left in hand"),
        (&over, "move=c2", "The game is over"),
    ] {
        let page = server.get(&format!("/play?{game}&{tap}"));
        assert_eq!(page.status, 422, "{tap}");
        assert_says(&page.words(".refusal"), reason);
        assert_eq!(page.query(), server.get(&format!("/play?{game}")).query());
        let json = server.get(&format!("/api/play?{game}&{tap}"));
        assert_eq!(json.status, 422);
        assert_says(json.json()["error"].as_str().unwrap(), reason);
    }
}

#[test]
fn a_move_on_the_computers_turn_is_refused_and_the_computer_can_still_move() {
    let server = Server::start();
    let page = server.get(&format!("/play?player=T&skill=1&{START}&move=a1a2"));
    assert_eq!(page.status, 422);
    assert_says(&page.click("Let the computer move").words("h1"), "move a tiger");
}

#[test]
fn a_broken_link_names_the_field_and_the_cause() {
    let server = Server::start();
    let good = format!("player=G&skill=1&{START}");
    let board = "1000100000000000000010001";
    for (replaced, by, field, cause) in [
        ("player=G", "", "player", "missing"),
        ("player=G", "player=X", "player", "“X” is not one of"),
        ("player=G", "player=B", "turn", "missing"),
        ("skill=1", "", "skill", "missing"),
        ("skill=1", "skill=5", "skill", "1, 1.25"),
        ("skill=1", "skill=1&skill=1", "skill", "more than once"),
        ("round=1", "round=2", "round", "round 1, not 2"),
        ("round=1", "round=10000", "round", "to 9999"),
        ("round=1", "round=-1", "round", "whole number"),
        ("round=1", "turn=T", "turn", "before a goat is placed"),
        ("round=1", "seed=4294967296", "seed", "whole number"),
        ("round=1", "rules=six", "rules", "five, all"),
        ("round=1", "repeats=never", "repeats", "allowed, banned"),
        ("round=1", "result=win", "result", "draw, goat, tiger"),
        ("round=1", "lang=xx", "lang", "en, ne"),
        ("round=1", "move=a2&move=a3", "move", "more than once"),
        ("goatstaken=0", "", "goatstaken", "missing"),
        ("goatstaken=0", "goatstaken=6", "goatstaken", "from 0 to 5"),
        (board, "10001", "boardarray", "5 characters"),
        (board, "1000100000003000000010001", "boardarray", "“3”"),
        (board, "1000100000001000000010001", "boardarray", "5 tigers"),
        (board, "1222122222222222222212221", "boardarray", "more than twenty"),
        (START, &format!("{SLIDING}&round=20"), "round", "21 or later"),
        (START, &format!("{THREAT}&round=0"), "round", "not 0"),
    ] {
        let query = good.replace(replaced, by);
        let (page, json) =
            (server.get(&format!("/play?{query}")), server.post_form("/api/play", &query));
        assert_eq!((page.status, json.status), (400, 400), "{query}");
        for told in [&page.words("main"), json.json()["error"].as_str().unwrap()] {
            assert_says(told, &format!("“{field}”"));
            assert_says(told, cause);
        }
    }
    for url in ["/play", "/new?skill=9", "/?boardarray=1", "/analysis?turn=G", "/board.svg"] {
        assert_eq!(server.get(url).status, 400, "{url}");
    }
}

#[test]
fn a_history_that_does_not_fit_is_dropped_with_a_notice_even_across_a_move() {
    let server = Server::start();
    for history in ["zc", "z", "z!b", "abzb", &"ab".repeat(401)] {
        let url = format!("/play?player=B&turn=T&{THREAT}&history={history}");
        for (url, kept) in [(url.clone(), ""), (url + "&move=a1c1", "ac")] {
            let page = server.open(&url);
            assert_eq!((page.status, page.value("history")), (200, kept.to_owned()));
            assert_says(&page.words(".notice"), "do not fit");
        }
    }
}

#[test]
fn echoed_text_stays_text() {
    let server = Server::start();
    let markup = "%22%3E%3C/textarea%3E%3C/title%3E%3Cem%20id=planted%3E";
    for url in [
        format!("/play?player=G&skill=1&{START}&move={markup}"),
        format!("/play?player={markup}"),
        format!("/import?text={markup}"),
        format!("/nowhere?{markup}={markup}"),
    ] {
        let page = server.get(&url);
        assert!(page.attributes("em", "id").is_empty(), "{url}");
        assert_says(page.text(), "planted");
    }
    assert_eq!(server.get("//example.com/x").link("नेपाली").unwrap(), "/?lang=ne");
}
