//! `baghchal analyse`.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::solution;
use crate::support::{Server, baghchal};

/// Goats to move, and c5 traps all four tigers.
const TRAP: &str = "goatstaken=0&turn=G&boardarray=1222122022202022202212021";
const FIVE_TAKEN: &str = "5/3B1/B4/5/2BGB G 6";

fn answers(command: &mut Command, input: &[u8]) -> Vec<Value> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    let output = command.stdin(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn every_line_gets_its_answer_in_order_and_a_bad_one_its_cause() {
    let (link, long) = (format!("https://example.org/analysis?{TRAP}"), "c1 ".repeat(30_000));
    let lines: [(&[u8], &str, &str); 9] = [
        (link.as_bytes(), "value", "goat"),
        (FIVE_TAKEN.as_bytes(), "value", "tiger"),
        (b"", "error", "No move, position or link"),
        (b"c1 a1b9", "error", "a1b9"),
        (b"\xff\x00", "error", "No move, position or link"),
        (long.as_bytes(), "error", "longer than 65536 bytes"),
        (b"1000100000000000000010001", "error", "the side to move"),
        (b"TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0", "value", "goat"),
        (b"XXXXX/XXXTX/TXXXX/XXXXX/XXTGT g c5", "value", "tiger"),
    ];
    let answers = answers(baghchal().arg("analyse"), &lines.map(|it| it.0).join(&b"\r\n"[..]));
    assert_eq!(answers.len(), lines.len());
    for (answer, (_, key, expected)) in answers.iter().zip(lines) {
        assert!(answer[key].as_str().is_some_and(|it| it.contains(expected)), "{answer}");
    }
    let mut served = Server::start().get(&format!("/api/analysis?{TRAP}")).json();
    served.as_object_mut().unwrap().remove("line");
    assert_eq!(answers[0], served);
}

#[test]
fn a_program_can_hold_it_open_and_ask_one_position_at_a_time() {
    let mut command = baghchal();
    command.arg("analyse").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines();
    for (question, key) in [(FIVE_TAKEN, "\"value\""), ("nonsense", "\"error\""), (TRAP, "\"c5\"")]
    {
        writeln!(input, "{question}").unwrap();
        assert!(lines.next().unwrap().unwrap().contains(key), "{question}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "needs the solution file"]
fn with_the_file_it_gives_the_values_of_an_independent_solver() {
    let rows = include_str!("../data/values.tsv").lines().skip(1);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('\t'))));
    let line =
        |row: &Vec<&str>| format!("boardarray={}&goatstaken={}&turn={}\n", row[0], row[1], row[2]);
    let input = String::from_iter(rows.iter().map(line));
    let answers =
        answers(baghchal().args(["analyse", "--solution"]).arg(solution()), input.as_bytes());
    assert_eq!(answers.len(), rows.len());
    for (answer, row) in answers.iter().zip(&rows) {
        assert!(answer["exact"] == true && answer["value"] == row[3], "{row:?}: {answer}");
    }
}
