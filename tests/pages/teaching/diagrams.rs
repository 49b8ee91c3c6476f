use super::*;

fn tap(page: Reply, taps: &[&str]) -> Reply {
    taps.iter().fold(page, |page, fields| page.submit(&format!("tool={fields}")))
}

#[test]
fn arrows_and_rings_are_drawn_and_taken_off_by_taps() {
    let server = Server::start();
    let page = tap(server.get("/edit"), &["ring&move=c3", "arrow&move=a1"]);
    assert_says(&page.words(".news"), "the arrow from a1 ends");
    let page = tap(page, &["arrow&move=c1", "arrow&move=e5", "arrow&move=d4", "goat&move=b1"]);
    assert_eq!(page.words("#shapes"), "Arrows and rings: c3, a1c1, e5d4.");
    assert_eq!(page.attributes(".arrows path", "d").len(), 3);
    assert_eq!(page.value("boardarray"), "1200100000000000000010001");

    // An arrow is given up by its own point, or by another tool.
    let page = tap(page, &["arrow&move=b2", "arrow&move=b2", "arrow&move=b3", "ring&move=c3"]);
    assert_eq!([page.value("arrows"), page.value("tail")], ["a1c1,e5d4", ""]);
    let page = tap(page, &["erase&move=d4"]);
    assert_eq!(page.value("arrows"), "a1c1");
    assert_eq!(page.submit("action=clear").field("arrows"), None);
}

#[test]
fn a_full_diagram_refuses_one_more_shape_and_keeps_the_rest() {
    let server = Server::start();
    let arrows = ["a1b1"; 50].join(",");
    let page = server.open(&format!("/edit?arrows={arrows}&tool=ring&move=c3"));
    assert_says(&page.words(".refusal"), "at most 50");
    assert_eq!(page.value("arrows"), arrows);
}

#[test]
fn the_print_view_downloads_what_was_drawn_and_leads_back_to_the_editor() {
    let server = Server::start();
    let editor = server.get(&format!("/edit?{THREAT}&arrows=a1c1,c3"));
    let view = editor.submit("turn=T&goatstaken=2&action=diagram");
    assert_says(&view.words("main"), "To print");
    assert_says(&view.attributes("main img", "alt")[0], "Arrows and rings: a1c1, c3.");
    let downloads = view.attributes("a[download]", "href");
    assert_eq!(downloads.len(), 4);
    for link in downloads {
        assert_says(&link, "arrows=a1c1,c3");
        assert_says(server.get(&link).header("content-type").unwrap(), "image/");
    }
    let back = view.click("Change pieces, arrows and rings");
    assert_eq!(back.query(), editor.query());
    assert_says(&back.words(".news"), "2 taken. Tigers to move.");
}

#[test]
fn the_editor_hands_the_ban_and_the_coach_on() {
    let server = Server::start();
    let editor = server.get(&format!("/edit?{SLIDING}&coach=1"));
    for action in ["analyse", "play"] {
        let next = editor.submit(&format!("goatstaken=1&repeats=banned&action={action}"));
        assert_eq!([next.value("repeats"), next.value("coach")], ["banned", "1"]);
    }
}
