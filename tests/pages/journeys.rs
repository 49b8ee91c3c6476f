//! What a player takes from one page to the next.

use super::*;

const GAME: &str = "player=G&skill=2&round=5&goatstaken=0&boardarray=0120000010200020101000200\
    &seed=1234567890&history=zcyszkuqzoeizwab";
const CODE: &str = "1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige";

fn tag(page: &Reply, name: &str) -> String {
    page.attributes(&format!("[property='og:{name}']"), "content").concat()
}

#[test]
fn a_game_imported_during_another_can_be_opened_and_both_are_named() {
    let server = Server::start();
    let game = server.get(&format!("/play?{GAME}"));
    let review =
        support::post(&game.click("Import").form("#import").0, &[("text", "c1 a1b2 a3")]).follow();
    assert_eq!(review.words(".way-back small"), "2 · Regular · Round 5 Two people · Round 2");
    assert_eq!(review.click("Back to the game").query(), game.query());
    let opened = review.click("Open the game shown");
    assert_eq!(opened.value("history"), "zcagzk");
    assert_eq!(opened.click("Back to the game").query(), game.query());
}

#[test]
fn a_game_under_way_is_one_tap_away_until_a_move_is_made_in_another() {
    let server = Server::start();
    let game = server.get(&format!("/play?{GAME}"));
    let set_up = game.click("Set up a position").submit("move=c3").submit("action=play");
    let others = [game.click("Bagh Chal"), game.click("Bagh Chal").click("2 · Regular"), set_up];
    for other in others {
        for page in [
            other.click("Analyse"),
            other.click("Hint"),
            other.submit("move=a1"),
            other.click("Rules"),
        ] {
            assert_eq!(page.click("Back to the game").query(), game.query(), "{}", page.url);
        }
        let begun = other.play("c1");
        assert_eq!(begun.click("Rules").click("Back to the game").query(), begun.query());
    }
}

#[test]
fn the_ban_the_coach_and_the_opponent_last_through_analysis_with_no_game_left() {
    let server = Server::start();
    let line = format!("/analysis?turn=G&opponent=1.5&repeats=banned&coach=1&{SLIDING}");
    let analysis = server.play(&line, "d4c4 b2a2 c4d4");
    assert_eq!(analysis.submit("move=a2b2").status, 422);
    let (action, fields) = analysis.form("form[action$=play]");
    let query = serde_urlencoded::to_string(fields).unwrap();
    let game = support::get(&format!("{action}?{query}&player=T")).follow();
    assert_eq!(["skill", "repeats", "coach"].map(|it| game.value(it)), ["1.5", "banned", "1"]);
}

#[test]
fn a_share_link_opens_in_the_language_chosen() {
    let server = Server::start();
    let game = server.play("/new?lang=ne&at=jump", "c1");
    assert!(game.words(".url").ends_with("?lang=ne"));
    assert_eq!(support::get(&game.words(".url")).attributes("html", "lang"), ["ne"]);
}

#[test]
fn a_short_link_opens_with_spaces_in_it_or_words_after_it() {
    let server = Server::start();
    let whole = server.get(&format!("/g/{CODE}")).query();
    for (gap, at) in ["%20", "+", "%0D%0A", "-%20", "%E2%80%8B"].iter().zip([0, 9, 30, 35, 41]) {
        for after in ["", "%20your%20move"] {
            let page = server.open(&format!("/g/{}{gap}{}{after}", &CODE[..at], &CODE[at..]));
            assert_eq!((page.query(), page.words(".notice")), (whole.clone(), String::new()));
        }
    }
}

#[test]
fn a_bad_field_beside_a_whole_board_is_named_and_the_game_goes_on() {
    let server = Server::start();
    let whole = server.get(&format!("/play?{GAME}"));
    for (right, wrong) in [
        ("skill=2", "skill=9"),
        ("skill=2", "skill="),
        ("player=G", "player=X"),
        ("goatstaken=0", "goatstaken=2"),
        ("goatstaken=0", "goatstaken=none"),
        ("round=5", "round=6"),
    ] {
        let page = server.get(&format!("/play?{}", GAME.replace(right, wrong)));
        let name = wrong.split('=').next().unwrap();
        assert_eq!(page.status, 400);
        assert_says(&page.words(".notice"), &format!("with the field “{name}”"));
        let saved = page.submit("");
        assert_eq!(saved.value("history"), whole.value("history"), "{wrong}");
        assert_eq!([saved.value("player"), saved.value("goatstaken")], ["G", "0"], "{wrong}");
    }
    // With no moves to decide it, either of the two may be wrong.
    let unsure =
        server.get(&format!("/play?player=G&skill=1&round=2&{}", THREAT.replace("=0", "=1")));
    assert_says(&unsure.words(".notice"), "“round” or “goatstaken”");
    assert_eq!(unsure.words("main button"), "Go on from this position Go on with goatstaken 0");
}

#[test]
fn a_way_back_that_was_cut_is_not_offered_unless_it_still_opens() {
    let server = Server::start();
    let dead = server.get(&format!("/rules?back={}", &CODE[..20]));
    assert_eq!((dead.link("Back to the game"), dead.click("Play").status), (None, 200));
    assert_says(&dead.words(".notice"), "cut short");
    let position = server.get(&format!("/rules?back={}", &CODE[..35])).click("Back to the game");
    assert_eq!(position.value("round"), "5");
}

#[test]
fn the_preview_of_a_resigned_game_crowns_the_winner() {
    let server = Server::start();
    let end = server.get(&format!("/play?{GAME}")).click("Resign");
    for page in [end.click("Export"), end] {
        let card = support::get(&tag(&page, "image").replace(".png", ".svg"));
        assert_says(card.text(), "href=\"#tiger\" transform=\"translate(972");
        assert_says(&tag(&page, "description"), "resigned");
    }
}

#[test]
fn a_page_of_text_has_a_preview_whose_address_gives_the_same_preview() {
    let server = Server::start();
    for path in ["/?", "/learn?", "/learn?practice=1", "/learn?lesson=fork", "/rules?"] {
        let page = server.get(&format!("{path}&lang=ne&back={CODE}"));
        let again = support::get(&tag(&page, "url"));
        assert!(again.url.ends_with("lang=ne") && !again.url.contains("/g/"), "{}", again.url);
        for name in ["title", "description", "image", "url"] {
            assert_ne!(tag(&page, name), "", "{name} on {path}");
            assert_eq!(tag(&again, name), tag(&page, name));
        }
    }
}

/// Whether a rule of RFC 9309 covers the path.
fn covers(rule: &str, path: &str) -> bool {
    let mut parts = rule.split('*');
    let rest = path.strip_prefix(parts.next().unwrap());
    rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}

#[test]
fn crawlers_may_read_the_lessons_in_each_language_and_no_game() {
    let server = Server::start();
    let robots = server.get("/robots.txt");
    let mut rules = robots.text().lines().filter_map(|line| line.strip_prefix("Disallow: "));
    let is_open = |path: &str| !rules.clone().any(|rule| covers(rule, path));
    for contents in ["/learn", "/learn?lang=ne"] {
        let page = server.get(contents);
        for link in page.attributes(".lessons a, .language, [href^='/rules']", "href") {
            assert!(is_open(&link) && !server.get(&link).text().contains("noindex"), "{link}");
        }
        assert_eq!(page.attributes(".lessons a, .language", "rel"), [""; 0]);
    }
    let game = server.get(&format!("/play?{GAME}"));
    for link in game.attributes("a[href^='/']", "href") {
        assert!(!is_open(&link), "{link}");
    }
    assert!(rules.next().is_some());
}

#[test]
fn no_cache_may_keep_a_page_or_a_new_game() {
    let server = Server::start();
    for path in ["/", "/new", "/learn", "/missing", &format!("/api/play?{GAME}")] {
        assert_eq!(server.get(path).header("cache-control"), Some("private, no-cache"), "{path}");
    }
}
