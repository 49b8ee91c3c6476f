use super::*;

/// Solves the puzzle by the answers that `/puzzle` gives to it.
fn solve(server: &Server, mut page: Reply) -> Reply {
    while !page.words(".typed").is_empty() {
        let answer = server.open(&format!("/puzzle?{}&answer=1", page.query()));
        page = page.play(&answer.attributes(".answer", "value")[0]);
    }
    assert_eq!(page.words("h1"), "Well done!");
    page
}

#[test]
fn a_streak_goes_on_until_a_miss_and_a_friend_gets_it_from_the_start() {
    let server = Server::start();
    assert_eq!(server.get("/streak").status, 303);
    assert_says(&server.open("/puzzle").click("Streak").words(".news"), "first miss");
    let first = server.open("/streak?seed=7");
    let mut page = server.open("/streak?seed=7");
    for _ in 0..3 {
        assert_eq!((page.link("Show the answer"), page.link("Next puzzle")), (None, None));
        assert_eq!(page.submit("answer=1").words(".answer"), "");
        page = solve(&server, page).click("Next puzzle");
    }
    assert_says(&page.words(".news"), "Your streak: 3.");
    let moves = server.get(&format!("/api/play?player=B&{}", page.query())).json()["moves"].take();
    let mut tries = moves.as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let is_over = |it: &Reply| it.words("h1") == "Your streak ends at 3";
    let over = tries.find_map(|it| Some(page.submit(&format!("move={it}"))).filter(is_over));
    let over = over.unwrap();
    assert_eq!((over.link("Try again"), over.link("Next puzzle")), (None, None));
    assert!(over.click("Show the answer").url.contains("/puzzle?"));
    assert_ne!(over.click("New streak").value("seed"), "7");
    assert_eq!(support::get(&over.words(".url")).query(), first.query());
}

#[test]
fn the_last_puzzle_ends_the_streak() {
    let server = Server::start();
    let last = solve(&server, server.open("/streak?seed=7&solved=49"));
    assert_says(&last.words(".goal"), "50 of 50");
    assert_eq!(last.click("New streak").value("solved"), "0");
    assert_eq!(server.get("/streak?seed=7&solved=50").status, 400);
}
