//! Flags, variables, the log and the health check.

use std::process::Command;

use crate::cgi;
use crate::support::{Server, baghchal, play_to_the_end};

/// The one line that a command fails with.
#[track_caller]
pub fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{said}");
    assert_eq!((said.lines().count(), output.stdout.len()), (1, 0), "{said}");
    said
}

/// The binary after `ulimit LIMIT`.
#[cfg(unix)]
pub fn under_limit(limit: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit {limit} && exec "$0" "$@""#), crate::support::BINARY]);
    shell.env_clear().env("BAGHCHAL_SOLVE", "never");
    shell
}

fn printed(flags: &[&str]) -> String {
    printed_by(baghchal().args(flags))
}

fn printed_by(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn with_no_command_it_serves_a_whole_game_from_any_folder() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::spawn(baghchal().current_dir(&folder));
    assert_eq!(play_to_the_end(&server.root).winner, "tiger");
}

#[test]
fn the_version_is_the_crates() {
    assert_eq!(printed(&["--version"]), format!("baghchal {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_flag_has_its_variable_and_stands_in_the_manual() {
    let manual = include_str!("../../docs/command-line.md");
    for command in ["serve", "health", "solve", "verify", "bench"] {
        let help = printed(&[command, "--help"]);
        let flags =
            help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
        let flags: Vec<_> = flags.collect();
        assert!(!flags.is_empty(), "{help}");
        for flag in flags {
            let variable = format!("BAGHCHAL_{}", flag.to_uppercase().replace('-', "_"));
            assert!(help.contains(&variable), "{command} --{flag}");
            assert!(manual.contains(&format!("--{flag}")) && manual.contains(&variable), "{flag}");
        }
    }
}

#[test]
fn a_bad_flag_or_variable_is_one_line_that_names_it() {
    for (flag, variable, value) in [
        ("--listen", "BAGHCHAL_LISTEN", "127.0.0.1"),
        ("--base-path", "BAGHCHAL_BASE_PATH", "/a b"),
        ("--public-url", "BAGHCHAL_PUBLIC_URL", "example.org"),
        ("--solve", "BAGHCHAL_SOLVE", "sometimes"),
        ("--log", "BAGHCHAL_LOG", "loud"),
        ("--connections", "BAGHCHAL_CONNECTIONS", "0"),
        ("--searches", "BAGHCHAL_SEARCHES", "0"),
        ("--queue", "BAGHCHAL_QUEUE", "many"),
        ("--timeout", "BAGHCHAL_TIMEOUT", "0"),
    ] {
        let said = failure(baghchal().args(["serve", flag, value]));
        assert!(said.contains(flag) && said.contains(value), "{said}");
        let said = failure(baghchal().env(variable, value));
        assert!(said.contains(variable) && said.contains(value), "{said}");
    }
    assert!(failure(baghchal().arg("--lisen")).contains("--listen"));
    assert!(failure(baghchal().arg("sevre")).contains("sevre"));
}

#[test]
fn a_flag_beats_its_variable_and_an_empty_variable_is_unset() {
    let mut command = baghchal();
    command.args(["--base-path", "/flag/"]).env("BAGHCHAL_BASE_PATH", "/variable");
    let server = Server::spawn(command.env("BAGHCHAL_PUBLIC_URL", "").env("BAGHCHAL_QUEUE", ""));
    assert_eq!(server.root, format!("http://{}/flag", server.address));
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn a_variable_is_read_only_by_a_command_that_uses_it_and_has_no_flag_for_it() {
    let server = Server::spawn(baghchal().args(["serve", "--log", "off"]).env("BAGHCHAL_LOG", "x"));
    let mut health = baghchal();
    health.args(["health", "--listen", &server.address]);
    printed_by(health.env("BAGHCHAL_LISTEN", "9362").env("BAGHCHAL_QUEUE", "many"));
    printed_by(baghchal().arg("analyse").env("BAGHCHAL_LOG", "trace").env("PORT", "x"));
    let mut script = cgi::script("GET", "", "");
    let unused = ["LISTEN", "BASE_PATH", "SOLVE", "CONNECTIONS", "SEARCHES", "QUEUE"];
    script.envs(unused.map(|name| (format!("BAGHCHAL_{name}"), "no such")));
    cgi::run(&mut script, "").0.expect(200);
}

#[test]
fn the_public_urls_path_is_the_base_path_and_another_is_refused() {
    let public = ["--public-url", "https://example.org/bc/"];
    let server = Server::with(&public);
    assert_eq!(server.root, format!("http://{}/bc", server.address));
    assert!(server.get("/new").header("location").unwrap().starts_with("/bc/play?"));
    assert!(server.get("/").text().contains("https://example.org/bc/g/"));
    printed_by(baghchal().args(["health", "--listen", &server.address]).args(public));
    for other in ["/", "/game"] {
        let said = failure(baghchal().args(public).env("BAGHCHAL_BASE_PATH", other));
        assert!(said.contains("BAGHCHAL_BASE_PATH") && said.contains("--public-url"), "{said}");
    }
}

#[test]
fn port_gives_every_interface_unless_our_own_flag_or_variable_is_set() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    printed_by(baghchal().arg("health").env("PORT", port));
    printed_by(baghchal().arg("health").env("PORT", "x").env("BAGHCHAL_LISTEN", &server.address));
    printed_by(baghchal().args(["health", "--listen", &server.address]).env("PORT", "x"));
    assert!(failure(baghchal().env("PORT", "x")).contains("PORT"));
    // Elsewhere the wildcard could share the port, and a server would start.
    if cfg!(target_os = "linux") {
        assert!(failure(baghchal().env("PORT", port)).contains(&format!("0.0.0.0:{port}")));
    }
}

#[test]
fn a_port_in_use_is_one_line_that_names_the_setting() {
    let server = Server::start();
    let said = failure(baghchal().args(["--listen", &server.address]));
    assert!(said.contains("--listen") && said.contains(&server.address), "{said}");
}

#[test]
#[cfg(unix)]
fn each_request_is_logged_unless_the_operator_asks_for_quiet() {
    for (level, lines) in [("info", 3), ("warn", 0)] {
        let mut server = Server::with(&["--log", level]);
        for _ in 0..3 {
            server.get("/nowhere");
        }
        server.signal("TERM");
        server.wait();
        assert_eq!(server.log().matches("GET /nowhere 404").count(), lines);
    }
}

#[test]
fn the_health_check_passes_only_for_a_server_that_answers() {
    let server = Server::with(&["--base-path", "/game"]);
    let address = server.address.clone();
    let health = |base_path| {
        let mut command = baghchal();
        command.args(["health", "--listen", &address, "--base-path", base_path]);
        command
    };
    assert!(health("/game").status().unwrap().success());
    assert!(failure(&mut health("/other")).contains("404"));
    drop(server);
    assert!(failure(&mut health("/game")).contains(&address));
}
