//! A stand-in between the browser and the server, which changes what comes back.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use crate::support::{Reply, Server, get};

/// Gives the proxy's own root URL. It lives as long as the test process.
pub fn start(server: &Server, change: impl Fn(&mut Reply) + Copy + Send + 'static) -> String {
    let (listener, root) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.root.clone());
    let own_root = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let root = root.clone();
            thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
                let path = head.first()?.split(' ').nth(1)?;
                let mut reply = get(&format!("{root}{path}"));
                change(&mut reply);
                let kept = ["content-type", "location"].map(|name| {
                    reply.header(name).map_or(String::new(), |it| format!("{name}: {it}\r\n"))
                });
                write!(stream, "HTTP/1.0 {} \r\n{}\r\n", reply.status, kept.concat()).ok()?;
                stream.write_all(&reply.bytes).ok()
            });
        }
    });
    own_root
}
