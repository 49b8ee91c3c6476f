use super::*;

mod links;

fn import(server: &Server, text: &str) -> Reply {
    server.post_form("/import", &serde_urlencoded::to_string([("text", text)]).unwrap())
}

fn essentials(page: &Reply) -> [String; 3] {
    ["boardarray", "goatstaken", "round"].map(|name| page.value(name))
}

#[test]
fn every_export_is_the_same_copied_or_downloaded_and_imports_again() {
    let server = Server::start();
    let game = server.play("/new?player=B", "b1 a1c1 c3 e1d1");
    let page = game.click("Export");
    for (format, history) in [("moves", "zbaczmed"), ("pgn", "zbaczmed"), ("fen", ""), ("obx", "")]
    {
        let file = server.get(&format!("/export?{}&format={format}", game.query()));
        assert_says(file.header("content-disposition").unwrap(), "attachment");
        assert_eq!(file.text().trim(), page.words(&format!("#{format}")));
        let imported = import(&server, file.text()).follow();
        assert_eq!(essentials(&imported), essentials(&game), "{format}");
        assert_eq!(imported.value("history"), history);
    }
}

#[test]
fn a_game_without_its_beginning_has_no_pgn_and_its_move_list_still_imports() {
    let server = Server::start();
    let game = server.play(&format!("/play?player=B&turn=G&round=40&{SLIDING}"), "d4c4 b2a2 c4d4");
    let page = game.click("Export");
    assert_says(&page.words("main"), "There is no PGN");
    assert_eq!(server.get(&format!("/export?{}&format=pgn", game.query())).status, 400);
    let imported = import(&server, &page.words("#moves")).follow();
    assert_eq!(
        (essentials(&imported), imported.value("history")),
        (essentials(&game), game.value("history"))
    );
}

#[test]
fn a_bad_text_comes_back_in_its_box_with_the_moves_number_and_the_reason() {
    let server = Server::start();
    for (text, cause) in [
        ("1. c1 a1b1\n2. b1 e1d1", "Move 2 for the goats, “b1”, cannot be played. The tiger on b1"),
        ("TXXXT/XXXXX/XXTXX/XXXXX/TXXXT g c0 -", "5 tigers"),
        ("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c1 mC3", "do not add up to twenty"),
        ("hello", "No move, position or link"),
        ("", "No move, position or link"),
    ] {
        let page = import(&server, text);
        assert_eq!((page.status, page.words("textarea")), (400, text.to_owned()));
        assert_says(&page.words("#fault"), cause);
    }
    assert_eq!(server.get("/import").status, 200);
}

#[test]
fn a_game_longer_than_a_history_says_so() {
    let server = Server::start();
    let start = server.get(&format!("/export?turn=G&{SLIDING}&format=moves"));
    let text = format!("{}\n{}", start.text(), "d4c4 b2a2 c4d4 a2b2 ".repeat(101));
    let page = import(&server, &text).follow();
    assert_eq!((page.value("history").len(), page.value("round")), (800, "223".to_owned()));
    assert_says(&page.words(".notice"), "longer than the 400 moves");
}

#[test]
fn an_error_shows_the_line_at_fault() {
    let server = Server::start();
    for (text, cause, place, culprit) in [
        ("cl a1b1\nc3 e1d1\nc5 a5a4", "Move 1 for the goats, “cl”", "Line 1: cl a1b1", "cl"),
        ("1. c1 a1b1\r\n2. c3 e1d1\r\n4. c5 <b>", "Move 3 is missing", "Line 3: 4. c5 <b>", "4"),
        ("1. c1 a1b1\n2. 11 1214", "Move 2 for the goats, “11”", "Line 2: 2. 11 1214", "11"),
        ("3, 4-2, 3, 2-9", "numbered 0 to 24", "Line 1: 3, 4-2, 3, 2-9", "2-9"),
    ] {
        let page = import(&server, text);
        assert_says(&page.words("#fault"), cause);
        assert_eq!([page.words("#place"), page.words("#place mark")], [place, culprit]);
    }
    let page = server.open("/import?text=b1+a1c1(b1)");
    assert_eq!(page.value("history"), "zbac");
}

#[test]
fn what_was_inferred_is_said_on_the_next_page() {
    let server = Server::start();
    let five_taken = "e2 e1e3 b5 a5c5 e4 e5d4 a2 e3e5 d3 a1a3 d5 d4d2";
    for (text, route, notice) in [
        (&*format!("{five_taken} c3"), "/review", "read as the long game"),
        (&format!("{five_taken} 1-0"), "/review", "another result than the board"),
        ("3, 4-2, 3, 2-4, 2, 0-1", "/review", "numbered 0 to 24"),
        ("4, 5-3", "/review", "numbered 1 to 25"),
        ("B3B/5/2G2/5/B3B", "/edit", "Set the goats taken and the side to move"),
    ] {
        let page = import(&server, text).follow();
        assert!(page.url.starts_with(&server.url(route)), "{}", page.url);
        assert_says(&page.words(".imported"), notice);
    }
    assert_eq!(import(&server, five_taken).follow().words(".imported"), "");
}

#[test]
fn our_own_board_as_text_opens_in_the_editor() {
    let server = Server::start();
    let game = server.play("/new?player=B", "b1 a1c1 c3");
    let row =
        |row: scraper::ElementRef| Some(Vec::from_iter(row.text()).join(" ").replace('\n', ""));
    let editor = import(&server, &game.select(".board tr", row).join("\n")).follow();
    assert!(editor.url.starts_with(&server.url("/edit?")), "{}", editor.url);
    assert_eq!(editor.value("boardarray"), game.value("boardarray"));
}

#[test]
fn every_export_comes_back_with_its_rules_and_result_or_says_what_it_loses() {
    let server = Server::start();
    let begun = "turn=T&round=1&goatstaken=0&boardarray=1020100000000000000010001&history=zc";
    let goats_won = "turn=T&round=42&goatstaken=5&boardarray=0221202020212220221202212&rules=all";
    for (game, lost_in_a_position) in [
        (goats_won.to_owned(), &[][..]),
        (format!("{begun}&rules=all"), &["how many goats"]),
        (format!("{begun}&repeats=banned&result=draw"), &["the ban", "result"]),
        (format!("{begun}&result=tiger"), &["result"]),
    ] {
        let state = |query: &str| {
            let answer = server.get(&format!("/api/play?{query}")).json();
            let snapshot = &answer["snapshot"];
            [&snapshot["rules"], &snapshot["repeats"], &answer["result"]].map(Clone::clone)
        };
        let page = server.get(&format!("/export?player=B&{game}"));
        for format in page.attributes("textarea", "id") {
            let (text, losses) =
                (page.words(&format!("#{format}")), page.words(&format!("#{format}-losses")));
            let is_position = ["fen", "obx"].contains(&&*format);
            let lost = if is_position { lost_in_a_position } else { &[] };
            assert_eq!(losses.matches("cannot hold").count(), lost.len(), "{text}");
            lost.iter().for_each(|loss| assert_says(&losses, loss));

            let [rules, repeats, result] = state(&format!("player=B&{game}"));
            let chosen = |value: &serde_json::Value| {
                value.as_str().filter(|_| !lost.is_empty()).unwrap_or_default().to_owned()
            };
            let form =
                [("text", &*text), ("rules", &chosen(&rules)), ("repeats", &chosen(&repeats))];
            let imported = server.post("/import", &form);
            let (_, query) = imported.header("location").unwrap().split_once('?').unwrap();
            let back = state(&format!("player=B&{}", query.replace("player=B&", "")));
            let result = if lost.contains(&"result") { serde_json::Value::Null } else { result };
            assert_eq!(back, [rules, repeats, result], "{text}");
        }
    }
}
