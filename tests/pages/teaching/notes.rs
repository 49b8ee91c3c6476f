use super::*;

const ANNOTATED: &str = "[Goat \"Ram & <Co>\"]\n[Tiger \"सीता\"]\n\
    {A club game} 1. c1 a1b1 2. a1 {यो <b>गल्ती</b> हो: https://example.org} (2. d1 e1d2) b1d1";

fn import(server: &Server, text: &str) -> Reply {
    server.post("/import", &[("text", text)]).follow()
}

fn exported(server: &Server, page: &Reply) -> String {
    server.get(&format!("/export?{}&format=pgn", page.query())).text().to_owned()
}

fn short_link(server: &Server, page: &Reply) -> String {
    server.get(&format!("/play?{}", page.query())).words(".url")
}

#[test]
fn names_and_notes_go_through_import_the_short_link_and_export() {
    let server = Server::start();
    let review = import(&server, ANNOTATED);
    assert_says(&review.words(".imported"), "A variation in round 2 was left out.");
    assert_eq!([review.value("goatname"), review.value("tigername")], ["Ram & <Co>", "सीता"]);
    let pgn = "[Goat \"Ram & <Co>\"]\n[Tiger \"सीता\"]\n\
        {A club game} 1. G13 B1112 2. G11 {यो <b>गल्ती</b> हो: https://example.org} Bx1214";
    assert_eq!(exported(&server, &review), pgn);

    let link = short_link(&server, &review);
    let lines = Vec::from_iter(link.as_bytes().chunks(40).map(String::from_utf8_lossy));
    for page in [
        support::get(&link),
        support::get(&format!("{link}/Review).")).follow(),
        import(&server, &lines.join("\n")),
        import(&server, &review.url),
        import(&server, pgn),
        review.click("Learn").click("Back to the game"),
    ] {
        assert_eq!(exported(&server, &page), pgn, "{}", page.url);
    }
    let plain = import(&server, "c1 a1b1 a1 b1d1");
    assert!(link.starts_with(&format!("{}z", short_link(&server, &plain))));
}

#[test]
fn a_link_that_is_cut_in_its_notes_keeps_its_moves() {
    let server = Server::start();
    let review = import(&server, ANNOTATED);
    let link = short_link(&server, &review);
    let cut = support::get(&link[..link.len() - 20]);
    assert_says(&cut.words(".notice"), "notes in this link are cut short");
    assert_eq!(
        [cut.value("history"), cut.value("notes")],
        [review.value("history"), String::new()]
    );

    let mistyped = support::get(&review.url.replace("notes=", "notes=1"));
    assert_eq!(mistyped.status, 400);
    assert_says(&mistyped.words("main"), "cut short or mistyped");
    assert_eq!(mistyped.value("history"), review.value("history"));
}

#[test]
fn too_much_text_is_refused_and_stays_in_its_box() {
    let server = Server::start();
    for (text, cause) in [
        (format!("1. c1 {{{}}} a1b1", "क".repeat(3007)), "Shorten them by 10."),
        (format!("[Goat \"{}\"] 1. c1 a1b1", "x".repeat(51)), "at most 50 characters"),
    ] {
        let page = import(&server, &text);
        assert_eq!((page.status, page.words("textarea")), (400, text));
        assert_says(&page.words("#fault"), cause);
    }
}

#[test]
fn at_every_limit_no_link_passes_8000_bytes() {
    let server = Server::start();
    let name = "🐐".repeat(50);
    let text = format!(
        "[Goat \"{name}\"] [Tiger \"{name}\"] [Position \"GGGGG/XTGGG/GGGGG/GGXGG/TTTGG g @0 c1\"] {{{}}} {}",
        "क".repeat(3000 - 2 * (3 + 4 * 50) - 3),
        "d4c4 b2a2 c4d4 a2b2 ".repeat(100),
    );
    // A review of so many moves is slow, and the game's own page has the same links.
    let play = |import: &str| {
        let reply = server.post(import, &[("text", &text)]);
        server.get(&reply.header("location").unwrap().replace("/review", "/play"))
    };
    let game = play("/import");
    assert_eq!(game.value("history").len(), 800);
    let learn = game.click("Learn");
    let back = learn.url.split_once('?').unwrap().1;
    let again = play(&format!("/import?{back}"));
    let report = ["1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige"; 50].join(".");
    let from_report = play(&format!("/import?games={report}"));
    for page in [game, learn, again, from_report] {
        let links = page.attributes("a", "href").into_iter().chain([page.url.clone()]);
        let longest = links.map(|link| link.len()).max().unwrap();
        assert!((5000..8000).contains(&longest), "{longest}");
    }
}

#[test]
fn a_short_link_names_a_step_or_a_puzzle() {
    let server = Server::start();
    let review = import(&server, ANNOTATED);
    let step = support::get(&format!("{}/2", review.words(".url"))).follow();
    assert_eq!(step.words(".url"), format!("{}/review/2", short_link(&server, &review)));
    assert_eq!(step.words("h1"), support::get(&format!("{}&ply=2", review.url)).words("h1"));
    assert_ne!(step.words("h1"), review.words("h1"));

    let link = server.get(&format!("/puzzle?goal=trap1&turn=G&{TRAP}")).words(".url");
    assert_says(&link, "/puzzle/trap1");
    for puzzle in [support::get(&link).follow(), import(&server, &format!("Try {link}."))] {
        assert_eq!(puzzle.play("c5").words("h1"), "Well done!");
    }
}

/// Sends the form that `label` leads to.
fn write(page: &Reply, label: &str, boxes: &[(&str, &str)]) -> Reply {
    support::post(&page.click(label).form("form.writing").0, boxes).follow()
}

#[test]
fn a_note_is_shown_as_the_senders_plain_text_at_its_own_step() {
    let server = Server::start();
    let review = import(&server, ANNOTATED);
    assert_eq!(review.words(".players"), "Goats: Ram & <Co> · Tigers: सीता");
    let note = "यो <b>गल्ती</b> हो: https://example.org";
    assert_eq!(review.words("blockquote"), format!("A club game {note}"));
    let first = review.submit("ply=0");
    assert_eq!(first.words(".note"), "");
    let step = first.click("Next note");
    assert_eq!(step.words(".note"), format!("A note from whoever sent this game: {note}"));
    assert_eq!(step.words(".note a, .note b"), "");
    assert_says(&step.words("h1"), "a1");
    assert_eq!(
        exported(&server, &step.click("Analyse").click("Back to the game")),
        exported(&server, &review)
    );
}

#[test]
fn a_teacher_writes_changes_and_removes_notes_and_names() {
    const ON_MOVE: &str = "Write a note on this move";
    const ON_GAME: &str = "Names and introduction";
    let server = Server::start();
    let review = import(&server, "c1 a1b1 d1");
    let review = write(&review, ON_GAME, &[("goat", " Ram "), ("tiger", "Maya"), ("note", "Hi")]);
    let review = write(&review, ON_GAME, &[("goat", "Ram"), ("tiger", ""), ("note", "Hi")]);
    let step = write(&review.submit("ply=1"), ON_MOVE, &[("note", "It attacks\r\nc1 {twice?}")]);
    assert_eq!(step.words("blockquote"), "It attacks c1 {twice?}");
    assert_eq!(step.click(ON_MOVE).words("textarea"), "It attacks c1 {twice?}");
    let pgn = "[Goat \"Ram\"]\n{Hi} 1. G13 B1112 {It attacks c1 (twice?)} 2. G14";
    assert_eq!(exported(&server, &support::get(&step.url.replace("&ply=1", ""))), pgn);

    assert_says(&step.click(ON_MOVE).words("main"), "room for 2986 characters");
    let long = "x".repeat(2987);
    let refused = write(&step, ON_MOVE, &[("note", &long)]);
    assert_eq!((refused.status, refused.words("textarea")), (400, long.clone()));
    assert_says(&refused.words("#fault"), "Shorten them by 1.");
    assert_eq!(write(&step, ON_MOVE, &[("note", &long[1..])]).words("blockquote"), &long[1..]);
    assert_eq!(write(&step, ON_MOVE, &[("note", " ")]).words(".note"), "");
}

#[test]
fn export_adds_the_coachs_marks_when_asked() {
    let server = Server::start();
    let export = import(&server, "1. c1 a1b1 2. a1 {Oops} b1d1").click("Export");
    assert_eq!(export.words("#pgn"), "1. G13 B1112 2. G11 {Oops} Bx1214");
    let marked = export.click("Add the coach’s marks");
    assert_says(&marked.words("#moves"), "2. a1?! {Oops} b1d1");
    assert_eq!(
        marked.click("Download baghchal.pgn").text(),
        " 1. G13 B1112 2. G11?! {Oops} Bx1214"
    );
}
