//! Requests that are too large, malformed or too many.

use std::io::BufRead;
use std::time::Duration;

use crate::START;
use crate::raw::{Connection, HEALTH, post_head};
use crate::support::Server;

const KB: usize = 1024;
const CHUNKED: &str = "POST /play HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\
    Content-Type: application/x-www-form-urlencoded\r\n\r\n";

fn padded(start: &str, length: usize) -> String {
    format!("{start}&pad={}", "a".repeat(length - start.len() - "&pad=".len()))
}

fn get_of_length(length: usize) -> String {
    format!("GET {} HTTP/1.1\r\nHost: test\r\n\r\n", padded(&format!("/play?{START}"), length))
}

#[test]
fn a_url_over_16_kb_gets_414_however_long() {
    let server = Server::start();
    Connection::sending(&server, &get_of_length(16 * KB)).answer().expect(200);
    for length in [16 * KB + 1, 50 * KB, 70 * KB, 4096 * KB] {
        let answer = Connection::sending(&server, &get_of_length(length)).answer().expect(414);
        assert!(answer.body.contains("<html"), "{length}: {answer:?}");
    }
}

#[test]
fn an_endless_url_gets_414_before_its_end_on_a_used_connection_too() {
    let server = Server::start();
    let mut connection = Connection::sending(&server, HEALTH);
    connection.answer().expect(200);
    connection.send(&get_of_length(100 * KB)[..64 * KB]);
    connection.answer().expect(414);
    assert!(connection.is_dropped());
}

#[test]
fn a_body_over_64_kb_gets_413_before_any_of_it_is_sent() {
    let server = Server::start();
    let post = |length| post_head("/play", length) + "\r\n";
    Connection::sending(&server, &(post(64 * KB) + &padded(START, 64 * KB))).answer().expect(200);
    Connection::sending(&server, &post(64 * KB + 1)).answer().expect(413);
}

#[test]
fn a_client_that_sends_all_of_a_huge_body_first_still_reads_the_413() {
    let server = Server::start();
    let request = post_head("/play", 8192 * KB) + "\r\n" + &padded(START, 8192 * KB);
    Connection::sending(&server, &request).answer().expect(413);
}

#[test]
fn a_chunked_body_gets_413_as_it_passes_the_limit() {
    let server = Server::start();
    let unfinished = format!("{CHUNKED}{:x}\r\n{}", 100 * KB, padded(START, 65 * KB));
    Connection::sending(&server, &unfinished).answer().expect(413);
}

#[test]
fn a_head_over_48_kb_gets_431() {
    let server = Server::start();
    let head = |length: usize| {
        let start = "GET / HTTP/1.1\r\nCookie: ";
        format!("{start}{}\r\n\r\n", "a".repeat(length - start.len() - 4))
    };
    Connection::sending(&server, &head(48 * KB)).answer().expect(200);
    for length in [48 * KB + 1, 200 * KB] {
        Connection::sending(&server, &head(length)).answer().expect(431);
    }
}

#[test]
fn a_good_request_is_answered_before_what_is_not_http_behind_it() {
    let server = Server::start();
    let mut connection = Connection::sending(&server, &format!("{HEALTH}hello\r\n\r\n"));
    connection.answer().expect(200);
    assert_eq!(connection.answer().status, 400);
}

#[test]
fn small_requests_sent_together_do_not_count_as_a_large_one() {
    let server = Server::start();
    let mut connection = Connection::sending(&server, &HEALTH.repeat(2000));
    for _ in 0..2000 {
        connection.answer().expect(200);
    }
}

#[test]
fn a_malformed_chunk_gets_400() {
    let server = Server::start();
    for chunks in ["zz\r\nplayer\r\n", "2\r\nplayer\r\n"] {
        Connection::sending(&server, &format!("{CHUNKED}{chunks}")).answer().expect(400);
    }
}

#[test]
fn a_connection_beyond_the_cap_waits_for_a_place() {
    let server = Server::with(&["--connections", "2"]);
    let [mut first, mut second, mut third] = [(); 3].map(|()| Connection::sending(&server, HEALTH));
    first.answer().expect(200);
    second.answer().expect(200);
    third.0.get_ref().set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    assert!(third.0.fill_buf().is_err(), "a third connection was served");

    drop(first);
    third.0.get_ref().set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    third.answer().expect(200);
}

#[test]
#[ignore = "needs `ulimit -n` of 2048 or more"]
fn a_thousand_connections_are_served_at_once_by_default() {
    let server = Server::with(&["--timeout", "600"]);
    let mut held: Vec<_> = (0..1000).map(|_| Connection::sending(&server, HEALTH)).collect();
    for connection in &mut held {
        connection.answer().expect(200);
    }
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn a_flood_of_searches_gets_503_with_the_game_kept_while_other_pages_go_on() {
    let server = Server::with(&["--searches", "1", "--queue", "2"]);
    let form = format!("{START}&move=c1");
    let search = post_head("/play", form.len()) + "\r\n" + &form;
    let mut flood: Vec<_> = (0..40).map(|_| Connection::open(&server)).collect();
    flood.iter_mut().for_each(|connection| connection.send(&search));
    assert_eq!(server.get(&format!("/play?{START}")).status, 200);

    let answers = flood.iter_mut().map(Connection::answer);
    let (served, refused): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.status == 200);
    assert!(served.len() >= 3 && !refused.is_empty(), "{} were served", served.len());
    for answer in refused.into_iter().map(|answer| answer.expect(503)) {
        assert!(answer.header("retry-after").is_some());
        assert!(answer.body.contains(r#"name="boardarray""#), "{}", answer.body);
    }
    Connection::sending(&server, &search).answer().expect(200);
}
