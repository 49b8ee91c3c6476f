//! Clients that stall, and a machine that runs short.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::raw::{Connection, HEALTH, post_head};
use crate::support::{BINARY, Server, eventually};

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
fn running_out_of_file_descriptors_does_not_end_the_server() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -n 32 && exec "$0""#, BINARY]).env_clear().stdin(Stdio::null());
    let server = Server::spawn(&mut shell);
    let mut held: Vec<_> = (0..50).map(|_| Connection::open(&server)).collect();
    eventually("the warning", || server.log().contains("cannot accept").then_some(()));
    held[0].send(HEALTH);
    held[0].answer().expect(200);

    drop(held);
    assert_eq!(server.get("/").status, 200);
}
