//! lynx and w3m, each in a terminal that tmux provides.

use std::process::Command;

use tempfile::TempDir;

use crate::support::{Server, eventually};

struct Terminal {
    /// Holds the socket of a tmux server of our own, and serves as the browser's home.
    folder: TempDir,
}

impl Terminal {
    fn running(command: &[&str]) -> Self {
        let terminal = Self { folder: TempDir::new().unwrap() };
        terminal.tmux(&[&["new-session", "-d", "-x", "80", "-y", "70"], command].concat());
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.env("HOME", self.folder.path())
            .env("LANG", "C.UTF-8")
            .arg("-S")
            .arg(self.folder.path().join("socket"));
        String::from_utf8(tmux.args(arguments).output().expect("tmux is on PATH").stdout).unwrap()
    }

    /// `keys` are tmux's names for them, with spaces between.
    fn press(&self, keys: &str) {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split_whitespace())));
    }

    fn wait_for(&self, text: &str) {
        eventually(text, || self.tmux(&["capture-pane", "-p"]).contains(text).then_some(()));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

const START: &str = "/play?player=B&turn=G&goatstaken=0&boardarray=1000100000000000000010001";

#[test]
#[ignore = "needs lynx and tmux"]
fn lynx_drops_a_goat_and_takes_it() {
    let server = Server::start();
    let lynx = Terminal::running(&["lynx", &server.url(START)]);
    lynx.wait_for("drop a goat");
    // Past the link to the course, the skip links, Enter and a1.
    lynx.press("Down Down Down Down Down Enter");
    lynx.wait_for("A goat was dropped on b1.");
    // lynx has picked up the first tiger by itself. Past the skip links, Enter, a1 and b1.
    lynx.press("Down Down Down Down Down Enter");
    lynx.wait_for("took the goat on b1");
}

#[test]
#[ignore = "needs w3m and tmux"]
fn w3m_drops_a_goat_and_takes_it() {
    let server = Server::start();
    let w3m = Terminal::running(&["w3m", &server.url(START)]);
    w3m.wait_for("drop a goat");
    w3m.press("Tab Tab Tab Tab Tab Tab Enter");
    w3m.wait_for("A goat was dropped on b1.");
    w3m.press("Tab Tab Tab Tab Enter Tab Tab Enter");
    w3m.wait_for("took the goat on b1");
}
