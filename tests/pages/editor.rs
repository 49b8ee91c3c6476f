use super::*;

#[test]
fn the_editor_says_what_a_position_lacks_and_plays_it_once_it_is_whole() {
    let server = Server::start();
    let tap = |page: &Reply, fields: &str| page.submit(&format!("goatstaken=1&turn=T&{fields}"));
    let mut page = tap(&server.get("/edit"), "action=clear");
    assert_says(&page.words(".news"), "needs 4 more tigers");
    assert_says(&tap(&page, "action=play").words(".refusal"), "needs 4 more tigers");
    for fields in [
        "tiger&move=a1",
        "tiger&move=b2",
        "tiger&move=c3",
        "tiger&move=d4",
        "goat&move=e1",
        "goat&move=e2",
        "goat&move=e2",
        "goat&move=a5",
        "erase&move=a5",
    ] {
        page = tap(&page, &format!("tool={fields}"));
    }
    assert_says(&page.words(".news"), "18 goats in hand, 1 taken. Tigers to move.");
    assert_eq!(page.attributes("[name=tool][checked]", "value"), ["erase"]);
    for action in ["play", "analyse"] {
        let next = tap(&page, &format!("action={action}"));
        assert_eq!(next.value("boardarray"), "1000201000001000001000000");
        assert_eq!(next.value("goatstaken"), "1");
        assert_says(&next.words("title"), "Tigers to move");
    }
}

#[test]
fn the_count_and_the_side_come_before_play_and_can_be_checked() {
    let server = Server::start();
    let page = server.get("/edit?boardarray=1222122222222220000012221");
    let place = |text| page.text().find(text).unwrap();
    assert!(place("name=\"goatstaken\"").max(place("name=\"turn\"")) < place("value=\"play\""));
    assert_eq!(page.words(".count button"), "Check");
    assert_says(&page.submit("goatstaken=4&turn=G").words(".news"), "0 goats in hand, 4 taken");
}
