//! `baghchal match`, with players that are shell scripts, and the manual's own example.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::support::{Server, baghchal, eventually};
use crate::{python, report, solution};

/// Plays the first of the legal moves, and keeps what it was asked in the file `$0`.
const FIRST_MOVE: &str = r#"while read -r line; do echo "$line" >>"$0"; m=${line#*'"moves":["'}; echo "${m%%\"*}"; done"#;
/// Leaves a child behind, whose process id is in the file `$0`.
const STRAGGLER: &str = r#"sleep 60 2>/dev/null & echo $! >"$0";"#;

fn against_script(flags: &[&str], script: &str, file: &Path) -> Command {
    let mut command = baghchal();
    command.args(["match", "--games", "1"]).args(flags).args(["--", "sh", "-c", script]).arg(file);
    command
}

fn send(signal: &str, process: &Child) {
    let kill = format!("kill -s {signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn assert_straggler_ends(file: &Path) {
    let id = fs::read_to_string(file).unwrap();
    // In a container nothing may be there to reap it, so a zombie has ended too.
    let script = format!(
        "kill -0 {0} 2>/dev/null && ! grep -qs ') Z ' /proc/{0}/stat",
        id.trim().parse::<u32>().unwrap()
    );
    let is_running = || Command::new("sh").args(["-c", &script]).status().unwrap().success();
    eventually("the program's child to end", || (!is_running()).then_some(()));
}

#[test]
fn a_program_is_asked_as_the_api_would_and_a_seed_repeats_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let run = |name: &str, seed| {
        let log = folder.path().join(name);
        let report = report(&mut against_script(&["--json", "--seed", seed], FIRST_MOVE, &log));
        (report, fs::read_to_string(log).unwrap())
    };
    let (first, again, other) = (run("first", "5"), run("again", "5"), run("other", "6"));
    assert!(first == again && first.1 != other.1);

    let (report, asked) = first;
    let ladder = report["ladder"].as_array().unwrap();
    assert_eq!([&ladder[0]["skill"], &ladder.last().unwrap()["skill"]], [1, 3]);
    assert_eq!(ladder.last().unwrap()["goat"]["lost"], 1);
    assert!(report["hard_positions"].is_null() && report["value_lost"].is_null());

    let server = Server::start();
    for line in asked.lines().step_by(20) {
        let request: Value = serde_json::from_str(line).unwrap();
        let query = serde_urlencoded::to_string(&request["snapshot"]).unwrap();
        let served = server.get(&format!("/api/play?{query}")).json();
        assert!(["snapshot", "moves"].iter().all(|key| served[key] == request[key]), "{line}");
    }
}

#[test]
fn a_program_that_fails_is_reported_with_what_it_sent_and_leaves_nothing_behind() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (script, limit, cause, sent) in [
        ("read -r line; echo a1", "60", "an illegal move", "a1"),
        ("echo thinking hard", "60", "no move", "thinking hard"),
        ("while :; do printf zzzzzzzzzz; done", "60", "no move", &"z".repeat(200)),
        ("read -r line; printf c; exit 3", "60", "ended early (exit status: 3)", "c"),
        ("printf c3; wait", "1.5", "no whole line within 1.5 s", "c3"),
    ] {
        let (flags, script) = (["--json", "--timeout", limit], format!("{STRAGGLER} {script}"));
        let output = against_script(&flags, &script, file.path()).output().unwrap();
        let fault: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), fault["sent"].as_str()), (Some(1), Some(sent)));
        let told = String::from_utf8(output.stderr).unwrap();
        for expected in [cause, sent, "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0", "\"moves\""] {
            assert!(told.contains(expected), "{expected} is not in {told}");
        }
        assert_straggler_ends(file.path());
    }
    let missing = baghchal().args(["match", "--", "./no-such-player"]).output().unwrap();
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cannot start ./no-such-player"));
}

#[test]
fn stopping_a_match_stops_the_program() {
    for signal in ["TERM", "KILL"] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut command =
            against_script(&["--timeout", "60"], &format!("{STRAGGLER} wait"), file.path());
        let mut running = command.stderr(Stdio::null()).spawn().unwrap();
        eventually("the program", || fs::read(&file).unwrap().ends_with(b"\n").then_some(()));
        send(signal, &running);
        assert!(!running.wait().unwrap().success());
        assert_straggler_ends(file.path());
    }
}

#[test]
fn a_program_that_answers_twice_is_told_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for between in ["", "sleep 0.2;"] {
        let script =
            FIRST_MOVE.replace("; done", &format!(r#"; {between} echo "${{m%%\"*}}"; done"#));
        let output = against_script(&[], &script, file.path()).output().unwrap();
        let told = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && told.contains("print each move once"), "{told}");
    }
}

/// The program makes its first move once the file is gone, and then ends.
#[test]
fn a_match_outlives_a_logout_under_nohup_and_its_clock_stops_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("asked");
    let script = r#"read -r line; : >"$0"; while [ -e "$0" ]; do sleep 0.1; done; echo c3"#;
    let plain = against_script(&["--timeout", "3"], script, &file);
    let mut nohup = Command::new("nohup");
    nohup.arg(plain.get_program()).args(plain.get_args()).env_remove("BAGHCHAL_SOLUTION");
    nohup.env("HOME", folder.path()).stdin(Stdio::null()).stdout(Stdio::null());
    let running = nohup.stderr(Stdio::piped()).spawn().unwrap();
    eventually("the question", || file.exists().then_some(()));
    send("HUP", &running);
    send("STOP", &running);
    std::thread::sleep(std::time::Duration::from_millis(3100));
    send("CONT", &running);
    fs::remove_file(file).unwrap();
    let told = String::from_utf8(running.wait_with_output().unwrap().stderr).unwrap();
    assert!(told.contains("ended early"), "{told}");
}

#[test]
#[ignore = "needs Python and the solution file"]
fn the_manuals_agent_gets_a_report_whose_links_bear_it_out() {
    let (_, example) = include_str!("../../docs/programs.md").split_once("```python\n").unwrap();
    let agent = tempfile::NamedTempFile::new().unwrap();
    fs::write(&agent, example.split_once("```").unwrap().0).unwrap();
    let server = Server::solved();
    let mut command = baghchal();
    command.args([
        "match",
        "--json",
        "--games",
        "1",
        "--positions",
        "20",
        "--public-url",
        &server.root,
    ]);
    let report =
        report(command.arg("--solution").arg(solution()).arg("--").arg(python()).arg(agent.path()));

    let hard = &report["hard_positions"];
    assert!(hard["all"]["of"] == 20 && hard["all"]["count"].as_u64() < Some(15), "{hard}");
    assert_eq!(hard["tiger"]["sliding"]["of"], 5);
    let perfect = report["ladder"].as_array().unwrap().last().unwrap();
    assert!(perfect["skill"] == 4 && perfect["score"].as_f64() < Some(0.5), "{perfect}");
    assert!(report["value_lost"]["count"].as_u64() >= Some(5));

    let worst = report["worst_moves"].as_array().unwrap();
    assert_eq!(worst.len(), 5);
    for losing in worst {
        let path = losing["link"].as_str().unwrap().strip_prefix(&server.root).unwrap();
        assert_eq!(server.get(path).status, 200);
        let truth = server.get(&format!("/api{path}")).json();
        let after = |name: &Value| {
            &truth["moves"].as_array().unwrap().iter().find(|it| it["move"] == *name).unwrap()["value"]
        };
        assert_eq!([&truth["value"], after(&losing["better"][0])], [&losing["before"]; 2]);
        assert!(*after(&losing["move"]) == losing["after"] && losing["after"] != losing["before"]);
    }
}
