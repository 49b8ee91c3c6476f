//! A client that sends exactly the bytes that it is given, however wrong or unfinished.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::Server;

pub const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";

/// The head of a form's POST, but for the blank line that ends it.
pub fn post_head(path: &str, length: usize) -> String {
    format!(
        "POST {path} HTTP/1.1\r\nHost: test\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}\r\n"
    )
}

pub struct Connection(pub BufReader<TcpStream>);

impl Connection {
    pub fn open(server: &Server) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        // The longest that the server may keep a stalled client.
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.set_write_timeout(Some(Duration::from_secs(30))).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn sending(server: &Server, text: &str) -> Self {
        let mut connection = Self::open(server);
        connection.send(text);
        connection
    }

    pub fn send(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    pub fn answer(&mut self) -> Answer {
        let mut answer = Answer::head_from(&mut self.0);
        let length = answer.header("content-length").map_or(0, |it| it.parse().unwrap());
        self.0.by_ref().take(length).read_to_string(&mut answer.body).unwrap();
        answer
    }

    /// Waits to see whether the server closes the connection without another word.
    pub fn is_dropped(&mut self) -> bool {
        match self.0.read(&mut [0]) {
            Ok(bytes) => bytes == 0,
            Err(cause) => cause.kind() == ErrorKind::ConnectionReset,
        }
    }
}

/// An HTTP or CGI response.
#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: Vec<String>,
    pub body: String,
}

impl Answer {
    pub fn head_from(input: &mut impl BufRead) -> Self {
        let mut lines = input.lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let status = lines.next().expect("no answer").split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, headers: lines.collect(), body: String::new() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// Checks the status, and the headers that every response must have.
    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        let policy = self.header("content-security-policy").unwrap_or_default();
        assert!(policy.contains("default-src 'none'") && !policy.contains("script"), "{self:?}");
        assert_eq!(self.header("x-content-type-options"), Some("nosniff"));
        assert!(self.header("referrer-policy").is_some());
        self
    }
}
