use super::*;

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
fn our_own_links_import_however_a_chat_wraps_them() {
    let server = Server::start();
    let game = server.play("/new?player=G&skill=2", "c1 a3");
    let link = game.words(".url");
    for text in [
        link.clone(),
        format!("Your move! <{link}>."),
        format!("[{link}]({link})"),
        format!("My game\r\n\r\n{}", link.replace('&', "&amp;")),
        link.to_uppercase(),
    ] {
        assert_eq!(
            import(&server, &text).header("location").unwrap(),
            format!("/review?{}", game.query()),
            "{text}"
        );
    }
    for (text, cause) in [
        (link[..link.len() - 3].to_owned(), "cut short"),
        (format!("{link} {link}ab"), "more than one link"),
    ] {
        assert_says(&import(&server, &text).words("#fault"), cause);
    }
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
