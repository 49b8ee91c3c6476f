//! `baghchal bench`, as its user runs it.

mod support;

use std::env;
use std::process::Output;

use support::baghchal;

fn stdout(output: &Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
fn without_a_solution_it_times_nine_skills_and_says_what_is_missing() {
    let mut command = baghchal();
    command.args(["bench", "--positions", "1"]).env("BAGHCHAL_PARTS", "speed,accuracy");
    let report = stdout(&command.output().unwrap());
    assert!(report.contains("million nodes a second"), "{report}");
    assert_eq!(report.matches(" ms, p99 ").count(), 9, "{report}");
    assert!(report.contains("Accuracy needs --solution FILE"), "{report}");
    assert!(!report.contains("yardstick"), "{report}");
}

#[test]
fn a_bad_flag_or_file_is_named_before_any_work() {
    for [flag, value, named] in [
        ["--games", "0", "--games"],
        ["--parts", "luck", "luck"],
        ["--solution", "no-such-file", "no-such-file"],
    ] {
        let output = baghchal().args(["bench", flag, value]).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(named), "{output:?}");
    }
}

#[test]
#[ignore = "needs the full solution"]
fn with_a_solution_it_reports_every_part_and_a_seed_repeats_its_games() {
    let solution = env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION names a solved file");
    let bench = |parts: &[&str]| {
        let mut command = baghchal();
        command.args(["bench", "--games", "1", "--positions", "8", "--solution"]).arg(&solution);
        stdout(&command.args(parts).output().unwrap())
    };
    let report = bench(&[]);
    for line in [
        "skill 4: median",
        "skill 4: 100.0% right",
        "skill 4 v yardstick",
        "skill 1.25 v skill 1",
        "skill 2.75 v itself",
        "skill 4 v skill 3",
        "The long game",
        "skill 3 v skill 4",
        "skill 4 v skill 4",
    ] {
        assert!(report.contains(line), "{line} is not in {report}");
    }
    assert!(report.contains(&bench(&["--parts", "yardstick"])), "{report}");
}
