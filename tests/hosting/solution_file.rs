//! What the server and the CGI script do with a solution file that is good, missing or bad.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempDir};

use crate::cgi;
use crate::command_line::failure;
use crate::support::{Server, baghchal, eventually, get};

/// The computer is to move, at skill 4.
const GAME: &str = "player=T&skill=4&round=1&goatstaken=0&boardarray=1000100000000000000010001";
const ADVICE: &str = "baghchal solve";

fn is_exact(analysis: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(analysis).unwrap()["exact"].as_bool().unwrap()
}

pub fn plays_perfectly(root: &str) -> bool {
    is_exact(get(&format!("{root}/api/analysis?{GAME}")).text())
}

fn wait_for_log(server: &Server, words: &str, times: usize) {
    eventually(words, || (server.log().matches(words).count() >= times).then_some(()));
}

fn foreign_file() -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "not a solution\n".repeat(1000)).unwrap();
    file
}

pub fn solved_file() -> PathBuf {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION is not set");
    fs::canonicalize(path).unwrap()
}

pub fn default_path(home: &TempDir) -> PathBuf {
    let cache = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    home.path().join(cache).join("baghchal/solution.bin")
}

/// The binary, for a user who has `file` at the default path.
fn with_default_file(home: &TempDir, file: impl AsRef<Path>) -> Command {
    fs::create_dir_all(default_path(home).parent().unwrap()).unwrap();
    symlink(file, default_path(home)).unwrap();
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
    assert!(!plays_perfectly(&server.root));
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
    assert!(!plays_perfectly(&server.root));
    wait_for_log(&server, "header", 1);
}

#[test]
fn under_cgi_a_bad_file_is_logged_and_skill_3_plays() {
    let file = foreign_file();
    for (path, cause) in
        [(file.path(), "header"), (&file.path().with_extension("x"), "no solution")]
    {
        let (page, log) =
            cgi::run(cgi::script("GET", "/api/analysis", GAME).env("BAGHCHAL_SOLUTION", path), "");
        assert!(!is_exact(&page.expect(200).body));
        assert!(log.contains(cause), "{log}");
    }
}

#[test]
fn under_cgi_the_file_is_sought_beside_the_script_and_then_where_the_variables_say() {
    let (folder, file) = (tempfile::tempdir().unwrap(), foreign_file());
    let log = || {
        let mut command = cgi::script("GET", "", "");
        command.env_remove("HOME").env("XDG_CACHE_HOME", folder.path());
        cgi::run(command.env("SCRIPT_FILENAME", folder.path().join("game.cgi")), "").1
    };
    fs::create_dir(folder.path().join("baghchal")).unwrap();
    for place in ["baghchal/solution.bin", "solution.bin"].map(|it| folder.path().join(it)) {
        symlink(&file, &place).unwrap();
        assert!(log().contains(place.to_str().unwrap()), "{}", log());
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
        assert!(plays_perfectly(&server.root));
    }
    let (by_cgi, log) =
        cgi::run(cgi::script("POST", "/api/play", GAME).env("BAGHCHAL_SOLUTION", file), "");
    assert_eq!(by_cgi.expect(200).body, named.get(&format!("/api/play?{GAME}")).text());
    assert_eq!(log, "");
}

#[test]
#[ignore = "needs a solution file in BAGHCHAL_SOLUTION"]
fn a_file_cut_short_stops_the_start() {
    let copy = NamedTempFile::new().unwrap();
    let length = fs::copy(solved_file(), &copy).unwrap();
    copy.as_file().set_len(length - 1).unwrap();
    assert!(refusal_of(copy.path()).contains("truncated"));
}

#[test]
#[ignore = "needs a solution file in BAGHCHAL_SOLUTION"]
fn a_file_that_appears_is_repaired_or_is_replaced_is_picked_up() {
    let (home, sound) = (tempfile::tempdir().unwrap(), fs::read(solved_file()).unwrap());
    let (path, server) = (default_path(&home), Server::spawn(baghchal().env("HOME", home.path())));
    let becomes_perfect = |how| eventually(how, || plays_perfectly(&server.root).then_some(()));
    let is_found_damaged = |times| {
        eventually("the damage", || {
            (!plays_perfectly(&server.root) && server.log().matches("is damaged").count() >= times)
                .then_some(())
        });
    };
    assert!(!plays_perfectly(&server.root));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, &sound).unwrap();
    becomes_perfect("the new file");

    let file = File::options().write(true).open(&path).unwrap();
    let modified = file.metadata().unwrap().modified().unwrap();
    // The header and the checksums stay, so the file still opens.
    let body = 1 << 20..sound.len() - (1 << 20);
    file.write_all_at(&vec![0xA5; body.len()], body.start as u64).unwrap();
    file.set_modified(modified).unwrap();
    is_found_damaged(1);
    file.write_all_at(&sound, 0).unwrap();
    file.set_modified(modified).unwrap();
    becomes_perfect("the repair");

    file.set_len(0).unwrap();
    is_found_damaged(2);
    fs::write(home.path().join("new"), &sound).unwrap();
    fs::rename(home.path().join("new"), &path).unwrap();
    becomes_perfect("the replacement");

    fs::remove_file(&path).unwrap();
    wait_for_log(&server, "there is no solution file", 2);
    assert!(plays_perfectly(&server.root), "the open file is still good");
}
