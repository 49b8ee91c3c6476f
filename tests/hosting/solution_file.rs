//! What the server and the CGI script do with a solution file that is good, missing or bad.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempDir};

use crate::cgi;
use crate::command_line::failure;
use crate::support::{Server, baghchal, eventually};

/// The computer is to move, at skill 4.
const GAME: &str = "player=T&skill=4&round=1&goatstaken=0&boardarray=1000100000000000000010001";
const NOTICE: &str = "skill 3 is playing";
const ADVICE: &str = "baghchal solve";

fn page(server: &Server) -> String {
    let page = server.post(&format!("/play?{GAME}"), &[]);
    assert_eq!(page.status, 200);
    page.text().to_owned()
}

fn foreign_file() -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "not a solution\n".repeat(1000)).unwrap();
    file
}

fn solved_file() -> PathBuf {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION is not set");
    fs::canonicalize(path).unwrap()
}

/// The binary, for a user who has `file` at the default path.
fn with_default_file(home: &TempDir, file: impl AsRef<Path>) -> Command {
    let cache = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let folder = home.path().join(cache).join("baghchal");
    fs::create_dir_all(&folder).unwrap();
    symlink(file, folder.join("solution.bin")).unwrap();
    let mut command = baghchal();
    command.env("HOME", home.path());
    command
}

fn refusal_of(file: impl AsRef<Path>) -> String {
    let said =
        failure(baghchal().args(["--listen", "127.0.0.1:0", "--solution"]).arg(file.as_ref()));
    assert!(
        said.contains("--solution") && said.contains(file.as_ref().to_str().unwrap()),
        "{said}"
    );
    said
}

#[test]
fn without_a_file_the_start_up_line_says_what_to_run_and_skill_3_plays() {
    let server = Server::start();
    assert!(server.greeting.contains(ADVICE), "{}", server.greeting);
    assert!(page(&server).contains(NOTICE));
}

#[test]
fn a_named_file_that_is_missing_or_foreign_stops_the_start() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal_of(folder.path().join("none")).contains("no solution file"));
    assert!(refusal_of(folder.path()).contains("not a regular file"));
    assert!(refusal_of(foreign_file().path()).contains("header"));
}

#[test]
fn a_bad_file_at_the_default_path_is_logged_and_skill_3_plays() {
    let (home, file) = (tempfile::tempdir().unwrap(), foreign_file());
    let server = Server::spawn(with_default_file(&home, &file).args(["--log", "warn"]));
    assert!(page(&server).contains(NOTICE));
    eventually("the cause", || server.log().contains("header").then_some(()));
}

#[test]
fn under_cgi_a_bad_file_is_logged_and_skill_3_plays() {
    let file = foreign_file();
    for (path, cause) in
        [(file.path(), "header"), (&file.path().with_extension("x"), "no solution")]
    {
        let (page, log) =
            cgi::run(cgi::script("POST", "/play", GAME).env("BAGHCHAL_SOLUTION", path), "");
        assert!(page.expect(200).body.contains(NOTICE));
        assert!(log.contains(cause), "{log}");
    }
}

#[test]
#[ignore = "needs a solution file in BAGHCHAL_SOLUTION"]
fn a_good_file_plays_skill_4_by_name_from_the_default_path_and_under_cgi() {
    let (home, file) = (tempfile::tempdir().unwrap(), solved_file());
    let named = Server::spawn(baghchal().arg("--solution").arg(&file));
    let found = Server::spawn(&mut with_default_file(&home, &file));
    for server in [&named, &found] {
        assert!(!server.greeting.contains(ADVICE), "{}", server.greeting);
        assert!(!page(server).contains(NOTICE));
    }
    let (by_cgi, log) =
        cgi::run(cgi::script("POST", "/api/play", GAME).env("BAGHCHAL_SOLUTION", file), "");
    assert_eq!(by_cgi.expect(200).body, named.get(&format!("/api/play?{GAME}")).text());
    assert_eq!(log, "");
}

#[test]
#[ignore = "needs a solution file in BAGHCHAL_SOLUTION"]
fn a_file_cut_short_stops_the_start_and_damage_found_later_is_logged() {
    let copy = NamedTempFile::new().unwrap();
    let length = fs::copy(solved_file(), &copy).unwrap();
    let server = Server::spawn(baghchal().arg("--solution").arg(copy.path()));
    let file = File::options().write(true).open(&copy).unwrap();
    file.write_all_at(&vec![0xA5; length.try_into().unwrap()], 0).unwrap();
    assert!(page(&server).contains(NOTICE));
    eventually("the cause", || server.log().contains("damaged").then_some(()));

    fs::copy(solved_file(), &copy).unwrap();
    file.set_len(length - 1).unwrap();
    assert!(refusal_of(copy.path()).contains("truncated"));
}
