//! The real `baghchal` 1.0.1 package from PyPI: import and export both ways, and its engine.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use crate::support::{Server, baghchal, play_to_the_end};
use crate::{python, report, solution};

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/peer.py");

/// Each game's PGN and last FEN, as the package writes them.
fn package(arguments: &[&str], input: &str) -> Vec<(String, String)> {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let output = Command::new(python())
        .arg(PEER)
        .args(arguments)
        .stdin(stdin)
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success());
    let games =
        str::from_utf8(&output.stdout).unwrap().lines().map(|it| it.split_once('\t').unwrap());
    games.map(|(pgn, fen)| (pgn.to_owned(), fen.to_owned())).collect()
}

/// A FEN's board as a `boardarray`, read without the code under test.
fn boardarray(fen: &str) -> String {
    let rows = fen.chars().take_while(|it| *it != ' ');
    rows.map(|it| match it {
        'B' => "1".to_owned(),
        'G' => "2".to_owned(),
        _ => "0".repeat(it.to_digit(10).unwrap_or(0) as usize),
    })
    .collect()
}

type Snapshot = Vec<(String, String)>;

/// The snapshot in the URL that the import leads to.
fn import(server: &Server, text: &str) -> Snapshot {
    let redirect = server.post("/import", &[("text", text)]);
    assert_eq!(redirect.status, 303, "{text}");
    let (_, query) = redirect.header("location").unwrap().split_once('?').unwrap();
    serde_urlencoded::from_str(query).unwrap()
}

fn field(snapshot: &Snapshot, name: &str) -> Option<String> {
    snapshot.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
}

fn export(server: &Server, snapshot: &Snapshot, format: &str) -> String {
    let snapshot = serde_urlencoded::to_string(snapshot).unwrap();
    let file = server.get(&format!("/export?{snapshot}&format={format}"));
    assert_eq!(file.status, 200, "{}", file.url);
    file.text().trim().to_owned()
}

#[test]
#[ignore = "needs `pip install baghchal==1.0.1`"]
fn the_packages_games_end_on_the_same_board_here_and_go_back_unchanged() {
    let server = Server::start();
    let games = package(&["play", "100"], "");
    for result in ["# 1-0", "# 0-1", "# 1/2-1/2"] {
        assert!(games.iter().any(|(pgn, _)| pgn.ends_with(result)), "no game ends {result}");
    }
    let mut exported = String::new();
    for (pgn, fen) in &games {
        let (game, position) = (import(&server, pgn), import(&server, fen));
        assert_eq!(field(&game, "boardarray"), Some(boardarray(fen)), "{pgn}");
        assert_eq!(field(&game, "goatstaken").unwrap().parse(), Ok(pgn.matches('x').count()));
        for name in ["boardarray", "goatstaken", "round", "turn"] {
            assert_eq!(field(&position, name), field(&game, name), "{name} of {fen}");
        }
        assert_eq!(&export(&server, &game, "fen"), fen);
        let ours = export(&server, &game, "pgn");
        assert_eq!(ours, pgn.trim());
        exported += &(ours + "\n");
    }
    assert_eq!(package(&["replay"], &exported), games);
}

#[test]
#[ignore = "needs `pip install baghchal==1.0.1`"]
fn the_package_replays_a_game_that_was_played_here() {
    let server = Server::start();
    let last = play_to_the_end(&server.root).pages.pop().unwrap().game_form().1;
    let ours = export(&server, &last, "pgn");
    let (pgn, fen) = package(&["replay"], &ours).pop().unwrap();
    assert_eq!(pgn.trim(), ours);
    assert_eq!(field(&last, "boardarray"), Some(boardarray(&fen)));
}

#[test]
#[ignore = "needs `pip install baghchal==1.0.1`"]
fn the_package_reads_past_our_tags() {
    let server = Server::start();
    let ours = export(&server, &import(&server, "[Rules all] [Repeats banned] b1 a1c1"), "pgn");
    assert!(ours.starts_with("[Rules"), "{ours}");
    assert_eq!(package(&["replay"], &ours.replace('\n', " "))[0].1, "2B1B/5/5/5/B3B G 1");
}

#[test]
#[ignore = "needs `pip install baghchal==1.0.1` and the solution file"]
fn the_packages_engine_is_measured_by_match() {
    let mut command = baghchal();
    command.env("PYTHONHASHSEED", "0").args([
        "match",
        "--json",
        "--games",
        "1",
        "--positions",
        "20",
    ]);
    command.args(["--timeout", "60", "--solution"]).arg(solution());
    let report = report(command.arg("--").arg(python()).args([PEER, "engine", "2"]));
    let ladder = report["ladder"].as_array().unwrap();
    let wins = |side| ladder.iter().map(|row| row[side]["won"].as_u64().unwrap()).sum::<u64>();
    assert!(wins("tiger") > 0, "it takes goats that are left to it: {report}");
    let perfect = ladder.last().unwrap();
    assert!(perfect["goat"]["won"] == 0 && perfect["tiger"]["won"] == 0, "{perfect}");
    assert!(report["hard_positions"]["all"]["of"] == 20 && report["value_lost"]["count"] != 0);
}
