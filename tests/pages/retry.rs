use super::*;

/// Dropping on b1 hangs a goat.
const HUNG: &str = "player=G&skill=1&round=2&goatstaken=1&history=zbac\
                    &boardarray=0010100000000000000010001";

pub fn legal_moves(server: &Server, page: &Reply) -> Vec<String> {
    let fields = ["boardarray", "goatstaken"].map(|name| format!("{name}={}", page.value(name)));
    let turn = page.field("turn").unwrap_or_else(|| page.value("player"));
    let answer = server.get(&format!("/api/play?player=B&turn={turn}&{}", fields.join("&")));
    serde_json::from_value(answer.json()["moves"].take()).unwrap()
}

/// Asks for every answer and plays it, through every proof, to the score.
pub fn follow_answers(mut page: Reply) -> Reply {
    while !page.words(".exercise").is_empty() {
        assert_eq!(page.status, 200, "{}", page.url);
        assert_ne!(page.words("h1"), "Not that move", "{}", page.url);
        let labels = ["Show the answer", "Hint", "Play it out", "Next position", "Your score"];
        page = match page.attributes(".answer", "value").first() {
            Some(answer) => page.submit(&format!("move={answer}")),
            None => page.click(labels.into_iter().find(|it| page.link(it).is_some()).unwrap()),
        };
    }
    page
}

#[test]
fn every_move_that_the_coach_passes_is_right_and_no_page_names_one_before_the_answer() {
    let server = Server::start();
    let task = server.open(&format!("/retry?{HUNG}"));
    assert_eq!(task.words("h1"), "Find the better move");
    let nudge = task.click("Hint");
    let answer = nudge.click("Show the answer").attributes(".answer", "value").remove(0);
    // The tiger that takes this goat must not land on the answer's point.
    let wrong = task.submit(if answer == "c1" { "move=a2" } else { "move=d1" });
    assert_eq!(
        (wrong.words("h1"), wrong.words(".taken b")),
        ("Not that move".into(), "1/5".into())
    );
    assert_eq!(wrong.click("Try again").value("boardarray"), task.value("boardarray"));
    for page in [&task, &nudge, &wrong] {
        assert!(!page.words(".status, .notice, .advice, title").contains(&answer), "{}", page.url);
        assert_eq!(page.words(".answer"), "");
        assert_eq!(page.attributes(".advised", "class"), [""; 0]);
    }
    for made in legal_moves(&server, &task) {
        let played = server.open(&format!("/play?player=B&turn=G&{START}&move={made}"));
        let mark =
            server.get(&format!("/api/review?{}", played.query())).json()["moves"][0]["mark"]
                .take();
        let verdict = task.submit(&format!("move={made}")).words("h1");
        assert_eq!(verdict == "Well done!", mark.is_null(), "{made}");
    }
}

#[test]
fn a_proof_is_played_out_and_only_a_first_try_scores() {
    let server = Server::start();
    let task = server.open(&format!("/retry?{HUNG}"));
    let proof = task.submit("move=c1").click("Play it out");
    assert_says(&proof.words(".goal"), "You play the tigers");
    let strayed = proof.submit("move=e5e4");
    assert_eq!(strayed.words("h1"), "Not that move");
    let score = strayed.click("Try again").submit("move=a1c1").click("Your score");
    assert_eq!(score.words("h1"), "You found 1 of 1");
    assert_says(&score.words(".focus"), "Loose goats");
    assert_eq!(score.click("Rematch").value("player"), "G");
    let second_try = task.submit("move=b1").click("Try again").submit("move=c1");
    for missed in [second_try.click("Your score"), task.click("Skip"), follow_answers(task)] {
        assert_eq!(missed.words("h1"), "You found 0 of 1");
    }
}

#[test]
fn both_players_of_an_imported_game_retry_their_moves() {
    let server = Server::start();
    // The goat on b1 hangs, and the tigers pass it by.
    let review = server.post("/import", &[("text", "1. b1 e5e4")]).follow();
    let first = review.click("Find the better move");
    let sides = [first.value("turn"), first.click("Skip").value("turn")];
    assert!(sides.contains(&"G".into()) && sides.contains(&"T".into()), "{sides:?}");
    assert_eq!(follow_answers(first).words("h1"), "You found 0 of 2");
}

#[test]
fn a_clean_game_has_nothing_to_retry_and_a_damaged_link_says_so() {
    let server = Server::start();
    let clean = server.play(&format!("/play?player=G&skill=1&{START}"), "c1");
    assert_eq!(server.open(&format!("/retry?{}", clean.query())).words("h1"), "Nothing to retry");
    let task = server.open(&format!("/retry?{HUNG}"));
    let code = task.value("game");
    for damaged in [format!("tasks=0-9&game={code}"), "tasks=0-0".into(), format!("{HUNG}&plies=4")]
    {
        let page = server.open(&format!("/retry?{damaged}"));
        assert_eq!(page.status, 400, "{damaged}");
        assert_says(&page.words("main"), "cut short");
    }
    assert_eq!(task.submit("move=a1").status, 422);
    assert_eq!(task.submit("line=aaaa").words("h1"), "Find the better move");
}

#[test]
fn the_players_own_proof_goes_on_from_the_better_move_against_the_defence() {
    let server = Server::start();
    // The goats can trap in three moves, and step elsewhere.
    let puzzle = "player=B&turn=G&goatstaken=0&boardarray=2222222220222011100222122";
    let start = server.open(&format!("/play?{puzzle}"));
    let proving = legal_moves(&server, &start).into_iter().find_map(|made| {
        let task =
            server.open(&format!("/retry?{}", start.submit(&format!("move={made}")).query()));
        let answer = task.link("Hint").map(|_| task.click("Hint").click("Show the answer"))?;
        let page = task.submit(&format!("move={}", answer.attributes(".answer", "value")[0]));
        (page.words("h1") == "Play it out").then_some(page)
    });
    let proving = proving.unwrap();
    assert_says(&proving.words(".goal"), "You play the goats. 2 moves left.");
    let tries = legal_moves(&server, &proving).into_iter();
    let mut tries = tries.map(|made| proving.submit(&format!("move={made}")));
    let strayed = tries.find(|it| it.words("h1") == "Not that move").unwrap();
    assert_eq!(strayed.click("Try again").query(), proving.query());
    assert_eq!(follow_answers(proving).words("h1"), "You found 1 of 1");
}

#[test]
fn the_coach_names_no_better_move_on_the_page_that_leads_here() {
    let game = "/play?player=G&skill=2&coach=1&goatstaken=4&boardarray=2022202201220112222021222";
    let end = Server::start().play(game, "c1d2");
    assert_eq!(end.words(".primary"), "Find the better move");
    assert_eq!(end.words(".warning p:first-child"), "c1-d2 looks like a mistake.");
}
