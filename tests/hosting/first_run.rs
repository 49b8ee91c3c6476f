//! A server that has no solution file, and makes one.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;
use std::thread;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::solution_file::{default_path, plays_perfectly, solved_file};
use crate::support::{Server, baghchal, eventually};
use crate::{START, cgi};

const SOLVING: &str = "Solving the game";
const WAITING: &str = "Waiting for another solve";

/// As a new user runs it.
fn first_run(mut command: Command, home: &TempDir) -> Server {
    Server::spawn(command.env("HOME", home.path()).env_remove("BAGHCHAL_SOLVE"))
}

fn line_with(server: &Server, words: &str) -> String {
    eventually(words, || server.log().lines().find(|it| it.contains(words)).map(str::to_owned))
}

fn lock_file(home: &TempDir) -> File {
    fs::create_dir_all(default_path(home).parent().unwrap()).unwrap();
    File::create(default_path(home).with_added_extension("lock")).unwrap()
}

/// The page of a game at skill 4, which says how perfect play stands.
fn page(server: &Server) -> String {
    let game = START.replace("skill=3", "skill=4");
    let page = server.get(&format!("/play?{game}&seed=1")).text().replace(&server.address, "");
    assert!(!page.contains("solution file"), "players cannot mend that");
    page
}

#[test]
fn replicas_solve_one_at_a_time_and_a_solve_ends_with_its_server() {
    let home = tempdir().unwrap();
    let lock = lock_file(&home);
    lock.lock().unwrap();
    let mut replicas = [(); 2].map(|()| first_run(baghchal(), &home));
    for replica in &replicas {
        line_with(replica, WAITING);
        assert!(!replica.log().contains(SOLVING) && !replica.greeting.contains("baghchal solve"));
    }

    lock.unlock().unwrap();
    let is_solving = |replica: &Server| replica.log().contains(SOLVING);
    let first = eventually("a solve", || replicas.iter().position(is_solving));
    assert!(line_with(&replicas[first], SOLVING).contains("--solve never"));
    assert!(line_with(&replicas[first], "MB of memory").contains("MB of disk"));
    assert!(!is_solving(&replicas[1 - first]));

    replicas[first].signal("KILL");
    line_with(&replicas[1 - first], SOLVING);
    replicas[1 - first].signal("INT");
    assert_eq!(replicas[1 - first].wait().code(), Some(0));
    eventually("the solve to end", || lock.try_lock().ok());
    assert!(!default_path(&home).exists());
}

#[test]
fn a_damaged_file_is_made_again_unless_the_operator_named_it() {
    let home = tempdir().unwrap();
    let (lock, path) = (lock_file(&home), default_path(&home));
    lock.lock().unwrap();
    fs::write(&path, "cut short").unwrap();
    let server = first_run(baghchal(), &home);
    line_with(&server, "cannot use");
    line_with(&server, WAITING);

    let mut named = baghchal();
    named.args(["--listen", "127.0.0.1:0", "--solve", "auto", "--solution"]).arg(&path);
    assert!(crate::command_line::failure(named.env("HOME", home.path())).contains("cannot use"));
    assert_eq!(fs::read(path).unwrap(), b"cut short");
}

#[test]
#[ignore = "needs a solution file in BAGHCHAL_SOLUTION"]
fn a_file_that_fails_in_use_is_made_again_unless_the_operator_named_it() {
    let home = tempdir().unwrap();
    let (lock, path) = (lock_file(&home), default_path(&home));
    lock.lock().unwrap();
    let mut bytes = fs::read(solved_file()).unwrap();
    let body = 1 << 20..bytes.len() - (1 << 20);
    bytes[body].fill(0xA5);
    fs::write(&path, bytes).unwrap();

    let mut command = baghchal();
    command.arg("--solution").arg(&path);
    let named = first_run(command, &home);
    assert!(!plays_perfectly(&named.root));
    line_with(&named, "is damaged");
    let server = first_run(baghchal(), &home);
    assert!(path.exists() && !plays_perfectly(&server.root));
    line_with(&server, WAITING);
    assert!(!named.log().contains(WAITING));

    // This test stands in for the solve that holds the lock.
    fs::copy(solved_file(), &path).unwrap();
    lock.unlock().unwrap();
    line_with(&server, "Another solve wrote");
    eventually("perfect play", || plays_perfectly(&server.root).then_some(()));
}

#[test]
fn pages_change_while_anyone_solves() {
    let home = tempdir().unwrap();
    let (lock, server) = (lock_file(&home), Server::spawn(baghchal().env("HOME", home.path())));
    let usual = page(&server);
    lock.lock().unwrap();
    eventually("word of the solve", || (page(&server) != usual).then_some(()));
    lock.unlock().unwrap();
    eventually("the usual page", || (page(&server) == usual).then_some(()));
}

#[test]
#[cfg(target_os = "linux")] // macOS refuses or ignores this limit.
fn short_of_memory_one_line_says_why_and_nothing_is_tried() {
    use crate::command_line::{failure, under_limit};

    let (home, limit) = (tempdir().unwrap(), "-d 200000");
    let said = failure(under_limit(limit).arg("solve").env("HOME", home.path()));
    assert!(said.contains("MB of memory") && said.contains("ulimit"), "{said}");

    let server = first_run(under_limit(limit), &home);
    assert!(line_with(&server, "no perfect play").contains("another machine"));
    assert_eq!(server.log().lines().count(), 1, "{}", server.log());
    assert_eq!(page(&server), page(&Server::start()));
    assert_eq!(fs::read_dir(default_path(&home).parent().unwrap()).unwrap().count(), 0);
}

#[test]
fn with_nowhere_to_write_one_line_says_why() {
    let home = tempdir().unwrap();
    // Permissions would not stop root.
    for cache in [".cache", "Library"] {
        symlink("nowhere", home.path().join(cache)).unwrap();
    }
    let server = first_run(baghchal(), &home);
    assert!(line_with(&server, "cannot write").contains("--solution"));
    assert_eq!(server.log().lines().count(), 1, "{}", server.log());
    assert_eq!(page(&server), page(&Server::start()));
}

#[test]
fn nothing_is_solved_when_told_never_or_under_cgi() {
    let (home, mut command) = (tempdir().unwrap(), baghchal());
    command.args(["--solve", "never"]);
    let server = first_run(command, &home);
    line_with(&server, "`baghchal solve` writes one");
    let mut script = cgi::script("GET", "", "");
    cgi::run(script.env("HOME", home.path()).env("BAGHCHAL_SOLVE", "auto"), "").0.expect(200);
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
#[ignore = "runs the full solve"]
fn two_replicas_make_one_solve_whose_file_is_the_same_for_any_number_of_threads() {
    let home = tempdir().unwrap();
    let replicas = [(); 2].map(|()| {
        let mut command = baghchal();
        command.env("RAYON_NUM_THREADS", "5");
        first_run(command, &home)
    });
    let logs = || replicas.iter().map(Server::log).collect::<String>();
    assert!(!replicas.iter().any(|replica| plays_perfectly(&replica.root)));
    while !default_path(&home).exists() {
        assert!(!logs().contains("WARN"), "{}", logs());
        thread::sleep(Duration::from_millis(200));
    }
    for replica in &replicas {
        line_with(replica, "perfect play is on");
        assert!(plays_perfectly(&replica.root));
    }
    eventually("the second to stand down", || logs().contains("Another solve wrote").then_some(()));
    assert_eq!([SOLVING, " 50%, "].map(|words| logs().matches(words).count()), [1, 1]);
    assert!(fs::read(default_path(&home)).unwrap() == fs::read(solved_file()).unwrap());
}
