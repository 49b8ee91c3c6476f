use super::*;

#[test]
fn the_guide_leads_from_the_course_to_every_opening_and_its_traps_in_both_languages() {
    let server = Server::start();
    assert_eq!(server.open("/learn").click("Openings").words("h1"), "Openings");
    for language in ["en", "ne"] {
        let guide = server.open(&format!("/openings?lang={language}"));
        let openings = guide.attributes("main a[href*='opening=']", "href");
        assert_eq!(openings.len(), 5);
        for link in openings {
            let page = server.open(&link);
            assert_eq!(page.status, 200, "{link}");
            assert!(page.bytes.len() < 20 * 1024, "{link}: {}", page.bytes.len());
            assert!(!page.words("main").contains("opening-"), "{}", page.words("main"));
            let traps = page.attributes("main a[href*='goal=']", "href");
            assert_eq!(traps.len(), page.attributes("main .board", "role").len());
            assert!(traps.iter().all(|trap| server.open(trap).status == 200), "{traps:?}");
            let pieces = |page: &Reply| {
                Vec::from_iter(
                    page.attributes("main .board td[class]", "class")
                        .iter()
                        .map(|it| it[..4].to_owned()),
                )
            };
            let analyses = page.attributes("main a[href^='/analysis']", "href");
            let analysed = analyses.iter().flat_map(|it| pieces(&server.open(it)));
            assert_eq!(Vec::from_iter(analysed), pieces(&page), "{link}");
        }
    }
    assert_says(&server.open("/openings?opening=EDGE").words("main"), "Only one drop of the 20");
    assert_says(&server.open("/openings?opening=x").words("main"), "No opening is called");
}

#[test]
fn a_review_names_the_opening_and_where_it_left_the_guide() {
    let server = Server::start();
    let start = server.open(&format!("/play?player=B&turn=G&{START}"));
    let game = start.play("a3 a5a4 c3");
    let review = server.open(&format!("/review?{}", game.query()));
    assert_says(&review.words(".opening"), "The edge opening · Direct attack");
    assert_says(&review.words(".opening"), "The goats left the guide with 2. c3.");
    assert_eq!(
        server.open(&review.attributes(".opening a", "href")[0]).words("h1"),
        "The edge opening"
    );
}
