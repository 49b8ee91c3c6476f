//! No link or page loses a game.

use super::*;

/// As release 1.0.0 wrote it.
const GAME: &str = "player=G&skill=2&round=5&goatstaken=0&boardarray=0120000010200020101000200\
    &seed=1234567890&history=zcyszkuqzoeizwab";
const PUZZLE: &str = "goatstaken=0&boardarray=1222122022202022202212021&turn=G&goal=trap1";

#[test]
fn a_long_link_opens_whatever_mail_and_chat_have_done_to_it() {
    let server = Server::start();
    for (route, query) in
        [("play", GAME), ("review", GAME), ("analysis", GAME), ("export", GAME), ("puzzle", PUZZLE)]
    {
        let encoded = query.replace('=', "%3D").replace('&', "%26");
        let escaped = [
            query.replace('&', "&amp;"),
            query.replace('&', "&amp;amp;"),
            query.replace('&', "&amp%3B"),
            query.replace('&', "%26"),
            query.replace('&', "%26amp%3B"),
            query.replace('=', "%3d"),
            encoded.replace('%', "%25"),
            encoded.clone() + ").",
            encoded,
            query.to_uppercase(),
        ];
        let followed = [
            "]",
            "%3E",
            "!",
            "?",
            "%22",
            "'",
            "%E0%A5%A4",
            ").",
            "%E2%80%9D,",
            "*",
            "%20",
            "&gt;",
            "?fbclid=abc",
        ];
        let clean = server.open(&format!("/{route}?{query}"));
        // All routes share one repair, so those that search try only some of the damage.
        let step = if matches!(route, "review" | "analysis") { 6 } else { 1 };
        let all = escaped.into_iter().chain(followed.map(|it| format!("{query}{it}")));
        for damaged in all.step_by(step) {
            let page = server.open(&format!("/{route}?{damaged}"));
            assert_eq!((page.status, page.query()), (200, clean.query()), "{damaged}");
        }
        let all_encoded = format!("/{route}%3F{}", query.replace('=', "%3D").replace('&', "%26"));
        assert_eq!(server.open(&all_encoded).query(), clean.query());
    }
}

#[test]
fn a_bare_path_survives_the_punctuation_after_it() {
    let server = Server::start();
    for path in
        ["/rules.", "/rules/", "/rules%E0%A5%A4", "/Rules).", "/rules&gt;", "/rules.?lang=en"]
    {
        assert_eq!(server.open(path).words("h1"), server.get("/rules").words("h1"), "{path}");
    }
    assert_eq!(server.get("/rulesx").status, 404);
}

#[test]
fn a_pasted_text_keeps_its_last_bracket() {
    assert_eq!(Server::start().open("/import?text=b1+a1c1(b1)").value("history"), "zbac");
}

#[test]
fn our_links_cannot_change_their_meaning_by_being_cut() {
    let server = Server::start();
    let start = format!("/play?player=B&turn=G&rules=all&coach=1&seed=77&lang=ne&{SLIDING}");
    // Each cut of this history after a whole cycle fits the board.
    let game = server.play(&start, &"d4c4 b2a2 c4d4 a2b2 ".repeat(2));
    let resigned = server.open(&game.attributes("[href*=result]", "href")[0]);
    for (game, whole) in
        [(&game, &game.url), (&game, &game.words(".url")), (&resigned, &resigned.url)]
    {
        let whole = whole.trim_end_matches("?lang=ne");
        let without_moves = game.query().split("&history").next().unwrap().replace("lang=ne&", "");
        for length in server.root.len() + "/play?".len()..whole.len() {
            let page = support::get(&whole[..length]).follow();
            if page.status == 200 {
                assert_eq!(
                    page.query().replace("lang=ne&", ""),
                    without_moves,
                    "{}",
                    &whole[..length]
                );
                assert_ne!(page.words(".notice"), "");
            } else {
                assert_eq!(page.status, 400);
            }
        }
    }
}

#[test]
fn one_bad_field_gives_its_cause_and_a_button_to_go_on() {
    let server = Server::start();
    let whole = server.get(&format!("/play?{GAME}")).query();
    for (damaged, field) in
        [(GAME.replace("round=5", "round=7"), "round"), (format!("{GAME}&lang=n"), "lang")]
    {
        let page = server.get(&format!("/play?{damaged}"));
        assert_eq!(
            (page.status, page.words("main button")),
            (400, "Go on from this position".into())
        );
        assert_says(&page.words(".notice"), field);
        assert_eq!(page.submit("").query(), whole);
    }
    assert_eq!(server.get("/play?player=G&skill=2&boardarray=01").words("main button"), "");
}

#[test]
fn the_short_link_holds_the_game_and_is_its_own_preview() {
    let server = Server::start();
    let game = server.get(&format!("/play?{GAME}"));
    let short = game.words(".url");
    let code = short.strip_prefix(&server.url("/g/")).unwrap();
    assert!(code.len() <= 45 && code.bytes().all(|it| it.is_ascii_alphanumeric()), "{code}");
    let followed = ["", ").", "%E0%A5%A4", "/", "&gt;"].map(|it| format!("/g/{code}{it}"));
    let capitals = code.to_uppercase();
    assert_eq!(server.open(&format!("/G/{capitals}")).query(), game.query());
    for sent in followed.into_iter().chain([format!("/g/{capitals}")]) {
        let page = server.get(&sent);
        assert_eq!((page.query(), page.words(".notice")), (game.query(), String::new()));
        assert_eq!(page.attributes("[property='og:url']", "content"), [short.as_str()]);
    }
    assert!(
        !support::eventually("the log", || Some(server.log()).filter(|it| it.contains("/g/")))
            .contains(code)
    );
}

/// The example in `docs/links.md`, which every later release must read.
#[test]
fn a_code_of_version_one_opens() {
    let server = Server::start();
    assert_eq!(
        server.get("/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige").query(),
        server.get(&format!("/play?{GAME}")).query()
    );
}

#[test]
fn every_page_reached_from_a_game_offers_that_game_again() {
    let server = Server::start();
    let game = server.get(&format!("/play?{GAME}"));
    let journeys: [&[&str]; 12] = [
        &["Analyse", "Review"],
        &["Analyse", "Export"],
        &["Review", "Export"],
        &["Export", "Analysis"],
        &["Rules", "Learn", "Rules"],
        &["Learn"],
        &["Puzzles", "Rules"],
        &["Import"],
        &["Set up a position"],
        &["Analysis", "Learn", "Import"],
        &["Hint", "Puzzles"],
        &["Bagh Chal", "2 · Regular"],
    ];
    for journey in journeys {
        let last =
            journey[1..].iter().fold(game.click(journey[0]), |page, label| page.click(label));
        assert_eq!(last.click("Back to the game").query(), game.query(), "{journey:?}");
    }
    let explored = game.click("Analyse").play("e5 b1a1").click("Review");
    let edited = game.click("Set up a position").submit("move=c3").submit("action=analyse");
    let retried = server.get(&format!("/review?{GAME}&ply=2")).submit("");
    assert_eq!(retried.click("Back to the game").query(), game.query());
    for page in [explored, edited, game.click("Rules")] {
        let again = page.click("Back to the game");
        assert_eq!([again.query(), page.click("Play").query()], [game.query(), game.query()]);
        assert_eq!(again.play("e5").value("round"), "6", "the computer replies");
    }
}

#[test]
fn the_editor_and_analysis_know_the_rules_of_the_game_left() {
    let server = Server::start();
    let game = server
        .play(&format!("/play?player=B&skill=2&turn=G&repeats=banned&{SLIDING}"), "d4c4 b2a2 c4d4");
    let analysis = game.click("Analyse");
    let listed = analysis.attributes(".values button", "value");
    assert!(!listed.is_empty() && !listed.contains(&"a2b2".into()), "{listed:?}");
    let editor = analysis.click("Edit");
    assert_eq!(editor.attributes("details [checked]", "value"), ["2", "five", "banned"]);
    assert_eq!(editor.submit("action=play").value("repeats"), "banned");
}
