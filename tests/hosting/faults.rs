//! Clients that stall, and a machine that runs short.

use std::io::{ErrorKind, Write};
use std::thread;
use std::time::Duration;

use crate::START;
use crate::raw::{Connection, HEALTH, post_head};
use crate::support::{Server, eventually};

fn impatient_server() -> Server {
    Server::with(&["--timeout", "1"])
}

fn check_that_stalled_clients_are_dropped(server: &Server) {
    let mut silent = Connection::open(server);
    let mut in_headers = Connection::sending(server, "GET / HTTP/1.1\r\nHost: te");
    let mut in_body = Connection::sending(server, &(post_head("/play", 100) + "\r\nplayer=G"));
    let mut idle = Connection::sending(server, HEALTH);
    idle.answer().expect(200);

    assert!(silent.is_dropped());
    assert!(in_headers.is_dropped());
    assert!(idle.is_dropped());
    in_body.answer().expect(408);
    assert!(in_body.is_dropped());
}

#[test]
fn a_client_that_stalls_or_idles_is_dropped() {
    check_that_stalled_clients_are_dropped(&impatient_server());
}

#[test]
#[ignore = "waits for the default timeout of 20 s"]
fn a_client_that_stalls_or_idles_is_dropped_by_default() {
    check_that_stalled_clients_are_dropped(&Server::start());
}

#[test]
fn a_client_cannot_buy_time_by_dripping_its_request() {
    let server = impatient_server();
    for start in ["GET / HTTP/1.1\r\nX-Slow: ".to_owned(), post_head("/play", 60_000) + "\r\n"] {
        let mut connection = Connection::sending(&server, &start);
        eventually("the drop", || connection.0.get_mut().write_all(b"a").err());
    }
}

#[test]
fn stalled_large_requests_make_way_for_a_new_one_and_spare_the_small() {
    let server = Server::with(&["--timeout", "600"]);
    let mut small = Connection::sending(&server, &(post_head("/play", START.len()) + "\r\n"));
    let form = format!("{START}&pad={}", "a".repeat(60_000));
    let upload = post_head("/play", form.len()) + "\r\n" + &form;
    let mut oldest = Connection::sending(&server, &upload[..50_000]);
    let unfinished_head = format!("GET /?{}", "a".repeat(10_000));
    let stalled = [&upload[..10_000], &unfinished_head].into_iter().cycle().take(320);
    let _stalled = Vec::from_iter(stalled.map(|start| Connection::sending(&server, start)));

    oldest.answer().expect(408);
    let answer = Connection::sending(&server, &upload).answer().expect(200);
    assert_eq!(answer.header("connection"), Some("close"));
    small.send(START);
    assert_eq!(small.answer().expect(200).header("connection"), None);
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let server = impatient_server();
    let mut connection = Connection::open(&server);
    let requests = "GET / HTTP/1.1\r\nHost: test\r\n\r\n".repeat(5000);
    let cause =
        eventually("the drop", || connection.0.get_mut().write_all(requests.as_bytes()).err());
    assert!(matches!(cause.kind(), ErrorKind::ConnectionReset | ErrorKind::BrokenPipe), "{cause}");
}

#[test]
fn a_busy_connection_outlives_the_timeout() {
    let server = Server::with(&["--timeout", "2"]);
    let mut connection = Connection::open(&server);
    for _ in 0..25 {
        connection.send(HEALTH);
        connection.answer().expect(200);
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
#[cfg(unix)]
fn running_out_of_file_descriptors_does_not_end_the_server() {
    let server = Server::spawn(&mut crate::command_line::under_limit("-n 32"));
    let mut held: Vec<_> = (0..50).map(|_| Connection::open(&server)).collect();
    eventually("the warning", || server.log().contains("cannot accept").then_some(()));
    held[0].send(HEALTH);
    held[0].answer().expect(200);

    drop(held);
    assert_eq!(server.get("/").status, 200);
}
