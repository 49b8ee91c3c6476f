use super::*;

fn import(client: &Client, text: &str) -> Answer {
    client.post("/import", &serde_urlencoded::to_string([("text", text)]).unwrap())
}

fn essentials(page: &Answer) -> [String; 3] {
    ["boardarray", "goatstaken", "round"].map(|name| page.field(name))
}

#[test]
fn every_export_is_the_same_copied_or_downloaded_and_imports_again() {
    let client = Client::new();
    let game = client.play("/new?player=B", "b1 a1c1 c3 e1d1");
    let page = client.click(&game, "Export");
    for (format, history) in [("moves", "zbaczmed"), ("pgn", "zbaczmed"), ("fen", ""), ("obx", "")]
    {
        let file = client.get(&format!("/export?{}&format={format}", game.query()));
        assert_says(file.header("content-disposition"), "attachment");
        assert_eq!(file.text().trim(), page.words(&format!("#{format}")));
        let imported = client.follow(import(&client, file.text()));
        assert_eq!(essentials(&imported), essentials(&game), "{format}");
        assert_eq!(imported.field("history"), history);
    }
}

#[test]
fn a_game_without_its_beginning_has_no_pgn_and_its_move_list_still_imports() {
    let client = Client::new();
    let game = client.play(&format!("/play?player=B&turn=G&round=40&{SLIDING}"), "d4c4 b2a2 c4d4");
    let page = client.click(&game, "Export");
    assert_says(&page.words("main"), "There is no PGN");
    assert_eq!(client.get(&format!("/export?{}&format=pgn", game.query())).status, 400);
    let imported = client.follow(import(&client, &page.words("#moves")));
    assert_eq!(
        (essentials(&imported), imported.field("history")),
        (essentials(&game), game.field("history"))
    );
}

#[test]
fn our_own_links_import_however_a_chat_wraps_them() {
    let client = Client::new();
    let game = client.play("/new?player=G&skill=2", "c1 a3");
    let link = game.words(".url");
    for text in [
        link.clone(),
        format!("Your move! <{link}>."),
        format!("[{link}]({link})"),
        format!("My game\r\n\r\n{}", link.replace('&', "&amp;")),
        link.to_uppercase(),
    ] {
        assert_eq!(
            import(&client, &text).header("location"),
            format!("/review?{}", game.query()),
            "{text}"
        );
    }
    for (text, cause) in [
        (link[..link.len() - 3].to_owned(), "cut short"),
        (format!("{link} {link}ab"), "more than one link"),
    ] {
        assert_says(&import(&client, &text).words("#fault"), cause);
    }
}

#[test]
fn a_bad_text_comes_back_in_its_box_with_the_moves_number_and_the_reason() {
    let client = Client::new();
    for (text, cause) in [
        ("1. c1 a1b1\n2. b1 e1d1", "Move 2 for the goats, “b1”, cannot be played. The tiger on b1"),
        ("TXXXT/XXXXX/XXTXX/XXXXX/TXXXT g c0 -", "5 tigers"),
        ("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c1 mC3", "do not add up to twenty"),
        ("hello", "No move, position or link"),
        ("", "No move, position or link"),
    ] {
        let page = import(&client, text);
        assert_eq!((page.status, page.words("textarea")), (400, text.to_owned()));
        assert_says(&page.words("#fault"), cause);
    }
    assert_eq!(client.get("/import").status, 200);
}

#[test]
fn a_game_longer_than_a_history_says_so() {
    let client = Client::new();
    let start = client.get(&format!("/export?turn=G&{SLIDING}&format=moves"));
    let text = format!("{}\n{}", start.text(), "d4c4 b2a2 c4d4 a2b2 ".repeat(101));
    let page = client.follow(import(&client, &text));
    assert_eq!((page.field("history").len(), page.field("round")), (800, "223".to_owned()));
    assert_says(&page.words(".notice"), "longer than the 400 moves");
}
