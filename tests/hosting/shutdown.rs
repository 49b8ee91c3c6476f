//! SIGTERM and Ctrl-C.

use std::net::TcpStream;

use crate::START;
use crate::raw::{Connection, HEALTH, post_head};
use crate::support::{Server, eventually};

const GAVE_UP: &str = "gave up on the requests";

/// A request that the server has begun, and whose body it is waiting for.
fn in_flight(server: &Server, form: &str) -> Connection {
    let head = post_head("/play", form.len()) + "Expect: 100-continue\r\n\r\n";
    let mut connection = Connection::sending(server, &head);
    assert_eq!(connection.answer().status, 100);
    connection
}

fn stop_listening(server: &Server, signal: &str) {
    server.signal(signal);
    eventually("the port to close", || TcpStream::connect(&server.address).err());
}

#[test]
fn a_signal_finishes_the_request_in_flight_and_waits_for_no_idle_client() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start();
        let form = format!("{START}&move=c1");
        let mut playing = in_flight(&server, &form);
        let (_silent, mut idle) = (Connection::open(&server), Connection::sending(&server, HEALTH));
        idle.answer().expect(200);

        stop_listening(&server, signal);
        playing.send(&form);
        assert_eq!(playing.answer().expect(200).header("connection"), Some("close"));
        assert_eq!(server.wait().code(), Some(0));
        let log = server.log();
        assert!(log.contains("POST /play 200") && !log.contains(GAVE_UP), "{log}");
    }
}

#[test]
fn a_signal_answers_those_who_wait_to_be_accepted() {
    let mut server = Server::with(&["--connections", "1"]);
    let mut connections = [(); 5].map(|()| Connection::sending(&server, HEALTH));
    connections[0].answer().expect(200);
    server.signal("TERM");
    for waiting in &mut connections[1..] {
        waiting.answer().expect(200);
    }
    assert_eq!(server.wait().code(), Some(0));
}

#[test]
#[ignore = "waits 4 s for the queue to be given up"]
fn a_signal_with_a_full_queue_leaves_nobody_unanswered() {
    let mut server = Server::with(&["--searches", "1", "--queue", "400"]);
    let analysis = format!("GET /analysis?{START} HTTP/1.1\r\nHost: test\r\n\r\n");
    let mut queue = Vec::from_iter((0..400).map(|_| Connection::sending(&server, &analysis)));
    server.signal("TERM");
    let answers = queue.iter_mut().map(Connection::answer);
    let (served, refused): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.status == 200);
    assert!(!served.is_empty() && !refused.is_empty(), "{} were served", served.len());
    for answer in refused.into_iter().map(|answer| answer.expect(503)) {
        assert!(answer.body.contains("1000100000000000000010001"), "{}", answer.body);
    }
    assert_eq!(server.wait().code(), Some(0));
    assert!(!server.log().contains(GAVE_UP));
}

#[test]
fn a_second_signal_waits_for_nothing() {
    let mut server = Server::start();
    let _stalled = in_flight(&server, START);
    stop_listening(&server, "INT");
    server.signal("INT");
    assert_eq!(server.wait().code(), Some(0));
    assert!(!server.log().contains(GAVE_UP));
}

#[test]
#[ignore = "waits for the grace period of 8 s"]
fn a_stalled_request_cannot_hold_up_the_exit() {
    let mut server = Server::with(&["--timeout", "600"]);
    let mut stalled = in_flight(&server, START);
    server.signal("TERM");
    stalled.answer().expect(503);
    assert_eq!(server.wait().code(), Some(0));
    assert!(server.log().contains(GAVE_UP));
}
