//! `baghchal solve` and `baghchal verify`, as an operator meets them.
#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::{env, fs};

use support::baghchal;
use tempfile::TempDir;

fn run(command: &str, file: &Path) -> Output {
    baghchal().args([command, "--solution"]).arg(file).output().unwrap()
}

/// The one line that a failed command printed.
fn complaint(output: Output) -> String {
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), text.lines().count()), (Some(1), 1), "{text}");
    text
}

fn folder_with_an_old_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.bin");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn assert_untouched(folder: &TempDir, path: &Path) {
    let is_empty_lock =
        |it: &PathBuf| it.ends_with("solution.bin.lock") && fs::read(it).unwrap().is_empty();
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(Vec::from_iter(files.filter(|it| !is_empty_lock(it))), [path]);
    assert_eq!(fs::read(path).unwrap(), b"old");
}

fn full_solution() -> PathBuf {
    env::var_os("BAGHCHAL_SOLUTION").expect("set BAGHCHAL_SOLUTION to a solved file").into()
}

#[test]
fn an_unwritable_path_fails_before_the_work_begins() {
    let (folder, old) = folder_with_an_old_file();
    let too_long = folder.path().join("x".repeat(300));
    for path in [folder.path(), &old.join("below-a-file"), &folder.path().join("new/"), &too_long] {
        assert!(complaint(run("solve", path)).contains("cannot write"));
    }
    assert_untouched(&folder, &old);
}

#[test]
fn a_solve_says_what_it_needs_and_leaves_the_old_file_when_killed() {
    let (folder, path) = folder_with_an_old_file();
    let mut command = baghchal();
    command.arg("solve").env("BAGHCHAL_SOLUTION", &path).stderr(Stdio::piped());
    let mut solve = command.spawn().unwrap();
    let first = BufReader::new(solve.stderr.take().unwrap()).lines().next();
    solve.kill().unwrap();
    solve.wait().unwrap();
    let first = first.unwrap().unwrap();
    assert!(first.contains("MB of memory") && first.contains("MB of disk"), "{first}");
    assert_untouched(&folder, &path);
}

#[test]
fn a_solve_waits_for_another_and_takes_over_if_that_wrote_nothing_sound() {
    let (_folder, path) = folder_with_an_old_file();
    let other = fs::File::create(path.with_added_extension("lock")).unwrap();
    other.lock().unwrap();
    let mut command = baghchal();
    let mut solve =
        command.args(["solve", "--solution"]).arg(&path).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(solve.stderr.take().unwrap()).lines().map(Result::unwrap);
    let first = said.next();
    fs::write(&path, "unsound").unwrap();
    drop(other);
    let second = said.next();
    solve.kill().unwrap();
    solve.wait().unwrap();
    assert!(first.unwrap().contains("Waiting for another solve"));
    assert!(second.unwrap().contains("Solving takes"));
}

#[test]
fn verify_names_what_is_wrong() {
    let (folder, foreign) = folder_with_an_old_file();
    assert!(complaint(run("verify", &foreign)).contains("header"));
    assert!(complaint(run("verify", &folder.path().join("none"))).contains("baghchal solve"));
}

#[test]
#[cfg(unix)]
#[ignore = "solves the sliding phase"]
fn a_disk_that_fills_leaves_the_old_file() {
    let (folder, path) = folder_with_an_old_file();
    let script = r#"trap '' XFSZ; ulimit -f 100; exec "$0" solve --solution "$1""#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, support::BINARY]).arg(&path).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write"));
    assert_untouched(&folder, &path);
}

#[test]
#[ignore = "needs the full solution"]
fn verify_prints_the_census_and_finds_one_wrong_bit() {
    let output = run("verify", &full_solution());
    assert!(output.status.success());
    let said = String::from_utf8(output.stderr).unwrap();
    let hash = said.split_once("SHA-256 is ").unwrap().1.trim_end_matches(['.', '\n']);
    assert!(hash.len() == 64 && include_str!("../docs/solution.md").contains(hash), "{said}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let reference = include_str!("data/census.tsv").lines().filter(|row| !row.contains("\tgoat\t"));
    assert_eq!(reference.filter(|row| printed.lines().any(|line| line == *row)).count(), 6);

    let (_folder, path) = folder_with_an_old_file();
    let mut bytes = fs::read(full_solution()).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(&path, bytes).unwrap();
    assert!(complaint(run("verify", &path)).contains("checksum"));
}
