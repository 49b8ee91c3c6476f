//! The binary as a CGI script, with these tests in the place of the web server.

use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};

use crate::START;
use crate::raw::Answer;
use crate::support::{Server, baghchal};

const SCRIPT: &str = "/cgi-bin/baghchal";

pub fn script(method: &str, path: &str, query: &str) -> Command {
    let mut command = baghchal();
    command.envs([
        ("GATEWAY_INTERFACE", "CGI/1.1"),
        ("HTTP_HOST", "example.org"),
        ("SCRIPT_NAME", SCRIPT),
        ("REQUEST_METHOD", method),
        ("PATH_INFO", path),
        ("QUERY_STRING", query),
        ("CONTENT_TYPE", if method == "POST" { "application/x-www-form-urlencoded" } else { "" }),
    ]);
    command
}

/// The answer and the log. Standard input stays open, as a web server may leave it.
pub fn run(command: &mut Command, input: &str) -> (Answer, String) {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = piped.spawn().unwrap();
    let mut stdin = process.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    (parse(&output.stdout), String::from_utf8(output.stderr).unwrap())
}

fn parse(output: &[u8]) -> Answer {
    assert!(output.starts_with(b"Status: "));
    let mut output = BufReader::new(output);
    let mut answer = Answer::head_from(&mut output);
    assert_eq!(answer.header("connection"), None);
    output.read_to_string(&mut answer.body).unwrap();
    answer
}

fn answer(command: &mut Command) -> Answer {
    run(command, "").0
}

#[test]
fn the_bare_script_name_opens_the_game_and_logs_nothing() {
    let (page, log) = run(&mut script("GET", "", ""), "");
    assert!(page.expect(200).body.contains(&format!(r#"action="{SCRIPT}/play""#)));
    assert_eq!(log, "");
}

#[test]
fn a_script_may_be_the_whole_site_or_have_an_odd_name() {
    for (name, action) in [
        ("", "/play"),
        ("/~ram/bagh chal.cgi", "/~ram/bagh%20chal.cgi/play"),
        ("/cgi-bin/bagh(1).cgi", "/cgi-bin/bagh%281%29.cgi/play"),
        ("/{a}/*'b'&\"<ग>;%", "/%7Ba%7D/%2A%27b%27%26%22%3C%E0%A4%97%3E%3B%25/play"),
    ] {
        let page = answer(script("GET", "", "").env("SCRIPT_NAME", name)).expect(200);
        assert!(page.body.contains(&format!(r#"action="{action}""#)), "{name}");
    }
}

#[test]
fn the_servers_name_stands_in_where_there_is_no_host() {
    for (host, port, https, root) in [
        ("", "80", "", "http://named.example"),
        ("", "443", "on", "https://named.example"),
        ("", "8000", "", "http://named.example:8000"),
        ("example.org", "8000", "", "http://example.org"),
    ] {
        let mut command = script("GET", "/play", START);
        command.envs([("HTTP_HOST", host), ("SERVER_PORT", port), ("HTTPS", https)]);
        let page = answer(command.env("SERVER_NAME", "named.example").env("PORT", "x")).expect(200);
        assert!(page.body.contains(&format!("{root}{SCRIPT}/")), "{root}");
    }
}

#[test]
fn a_query_is_never_read_as_flags() {
    for query in ["solve", "--help", "--version", "health"] {
        assert!(answer(script("GET", "", query).arg(query)).expect(200).body.contains("<html"));
    }
}

#[test]
fn cgi_and_the_listener_give_the_same_page_for_the_same_snapshot() {
    let server = Server::with(&["--base-path", SCRIPT, "--public-url", "https://example.org"]);
    let form = format!("{START}&seed=5&move=c1");
    let mut command = script("POST", "/play", "");
    command.env("CONTENT_LENGTH", form.len().to_string()).env("HTTPS", "on");
    let (page, _) = run(&mut command, &format!("{form}&move=beyond-the-length"));
    let fields: Vec<(&str, &str)> = serde_urlencoded::from_str(&form).unwrap();
    assert_eq!(page.expect(200).body, server.post("/play", &fields).text());
}

#[test]
fn a_redirect_has_its_status_and_stays_under_the_script() {
    let redirect = answer(&mut script("GET", "/play", &format!("{START}&move=c1"))).expect(303);
    assert!(redirect.header("location").unwrap().starts_with(&format!("{SCRIPT}/play?")));
}

#[test]
fn head_has_the_length_but_no_body() {
    let [head, get] = ["HEAD", "GET"].map(|it| answer(&mut script(it, "/rules", "")).expect(200));
    assert_eq!(head.header("content-length"), Some(get.body.len().to_string().as_str()));
    assert_eq!(head.body, "");
}

#[test]
fn characters_that_a_url_cannot_hold_reach_the_pages() {
    answer(&mut script("GET", "/बाघ ?#", "")).expect(404);
    answer(&mut script("GET", "/play", &format!("{START}&move=<c १>"))).expect(303);
}

#[test]
fn too_much_is_refused_without_reading_it() {
    for length in [17_000, 100_000] {
        answer(&mut script("GET", "/play", &"a".repeat(length))).expect(414);
    }
    for length in ["65537", "99999999999999"] {
        answer(script("POST", "/play", "").env("CONTENT_LENGTH", length)).expect(413);
    }
}

#[test]
fn a_length_that_is_no_number_is_refused() {
    answer(script("POST", "/play", START).env("CONTENT_LENGTH", "-1")).expect(400);
}

#[test]
fn a_body_that_stalls_or_ends_early_is_not_played() {
    let mut command = script("POST", "/play", "");
    command.env("CONTENT_LENGTH", "500").env("BAGHCHAL_TIMEOUT", "1");
    run(&mut command, START).0.expect(408);
    parse(&command.stdin(Stdio::null()).output().unwrap().stdout).expect(400);
}

#[test]
fn a_bad_variable_is_a_500_with_the_cause_in_the_log_alone() {
    let (page, log) = run(script("GET", "", "").env("BAGHCHAL_PUBLIC_URL", "secret"), "");
    assert!(!page.expect(500).body.contains("secret"));
    assert!(log.contains("BAGHCHAL_PUBLIC_URL") && log.lines().count() == 1, "{log}");
}
