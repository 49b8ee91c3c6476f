//! `baghchal analyse`.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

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
    let (value, error) = ("\"value\"", "\"error\"");
    for (question, key) in [(FIVE_TAKEN, value), ("nonsense", error), ("", error), (TRAP, "c5")] {
        writeln!(input, "{question}").unwrap();
        assert!(lines.next().unwrap().unwrap().contains(key), "{question}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn utf_16_with_a_byte_order_mark_reads_as_utf_8_does() {
    let text = format!("\u{feff}{TRAP}\r\n{FIVE_TAKEN}\r\n");
    let expected = answers(baghchal().arg("analyse"), text.as_bytes());
    assert_eq!(Vec::from_iter(expected.iter().map(|it| &it["value"])), ["goat", "tiger"]);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(order));
        assert_eq!(answers(baghchal().arg("analyse"), &bytes), expected);
    }
}

#[test]
fn blank_lines_at_the_end_get_no_answer() {
    let text = format!("{FIVE_TAKEN}\n{}", "\n \t\r\n".repeat(300));
    assert_eq!(answers(baghchal().arg("analyse"), text.as_bytes()).len(), 1);
    assert_eq!(answers(baghchal().arg("analyse"), b"\n").len(), 0);
}

#[test]
fn it_reads_a_line_that_match_sends_and_a_row_of_the_table_of_values() {
    let board = "1222122022202022202212021";
    let snapshot = json!({ "player": "G", "skill": 1, "round": 17, "goatstaken": 0, "boardarray": board, "turn": "G" });
    let sent = json!({ "snapshot": snapshot, "moves": ["c5"] });
    let text = format!("{TRAP}\n{sent}\n{board}\t0\tgoat\n{board}\t0\tgoat\tgoat\t-\tc5:goat:-\n");
    let answers = answers(baghchal().args(["analyse", "--values"]), text.as_bytes());
    assert_eq!(answers[0]["moves"][0], json!({ "move": "c5", "value": "goat" }));
    assert_eq!(answers, vec![answers[0].clone(); 4]);
}

#[test]
fn values_alone_keep_their_order_and_are_null_where_nothing_is_proved() {
    let text = format!("c1\nnonsense\n{FIVE_TAKEN}\n");
    let answers = answers(baghchal().args(["analyse", "--values"]), text.as_bytes());
    assert!(answers[0]["exact"] == false && answers[0]["value"].is_null(), "{}", answers[0]);
    assert!(answers[1]["error"].is_string());
    assert_eq!(answers[2], json!({ "exact": true, "value": "tiger", "moves": [] }));
}

#[test]
#[ignore = "needs the solution file"]
fn with_the_file_it_gives_the_values_of_an_independent_solver() {
    let (_, table) = include_str!("../data/values.tsv").split_once('\n').unwrap();
    for flags in [&["analyse"][..], &["analyse", "--values"]] {
        let answers =
            answers(baghchal().args(flags).arg("--solution").arg(solution()), table.as_bytes());
        assert_eq!(answers.len(), table.lines().count());
        for (answer, row) in answers.iter().zip(table.lines()) {
            let cells = Vec::from_iter(row.split('\t'));
            assert!(answer["exact"] == true && answer["value"] == cells[3], "{row}: {answer}");
            let moves = answer["moves"].as_array().unwrap();
            assert_eq!(moves.len(), cells[5].matches(':').count() / 2, "{row}");
            for after in moves {
                let [name, value] = ["move", "value"].map(|key| after[key].as_str().unwrap());
                assert!(cells[5].contains(&format!("{name}:{value}:")), "{row}: {after}");
            }
            assert!(moves.first().is_none_or(|best| best["value"] == cells[3]), "{answer}");
        }
    }
}
