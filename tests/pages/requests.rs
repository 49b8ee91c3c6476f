use serde_json::json;

use super::*;
use crate::support::send;

const URL_LIMIT: usize = 16 * 1024;
const BODY_LIMIT: usize = 64 * 1024;

#[track_caller]
fn assert_secured(answer: &Reply, status: u16) {
    assert_eq!(answer.status, status);
    assert_says(answer.header("content-security-policy").unwrap(), "default-src 'none'");
    assert_eq!(answer.header("x-content-type-options").unwrap(), "nosniff");
    assert_eq!(answer.header("referrer-policy").unwrap(), "no-referrer");
}

#[test]
fn every_kind_of_response_has_the_security_headers() {
    let server = Server::start();
    for (url, status) in [
        ("/", 200),
        ("/healthz", 200),
        ("/favicon.ico", 200),
        ("/new", 303),
        ("/play", 400),
        ("/x", 404),
    ] {
        assert_secured(&server.get(url), status);
    }
    let wrong_method = server.post_form("/rules", "");
    assert_secured(&wrong_method, 405);
    assert_says(wrong_method.header("allow").unwrap(), "GET");
}

#[test]
fn the_limits_are_exact() {
    let server = Server::start();
    let padded = |start: &str, length: usize| start.to_owned() + &"x".repeat(length - start.len());
    assert_secured(&server.get(&padded("/rules?x=", URL_LIMIT)), 200);
    assert_secured(&server.get(&padded("/rules?x=", URL_LIMIT + 1)), 414);
    let form = format!("player=G&skill=1&{START}&x=");
    assert_secured(&server.post_form("/play", &padded(&form, BODY_LIMIT)), 200);
    assert_secured(&server.post_form("/play", &padded(&form, BODY_LIMIT + 1)), 413);
}

#[test]
fn assets_are_immutable_at_their_own_url_and_still_served_at_another_versions() {
    let server = Server::start();
    let url = server.get("/").attributes("[rel=stylesheet]", "href").remove(0);
    assert_says(server.get(&url).header("cache-control").unwrap(), "immutable");
    let other = server.get("/static/00000000/style.css");
    assert_eq!((other.status, other.header("cache-control")), (200, Some("no-store")));
    assert_eq!(server.get("/static/00000000/other.css").status, 404);
}

#[test]
fn every_link_stays_under_the_base_path() {
    let server = Server::with(&["--base-path", "games/bc/"]);
    let game = server.play("/new?player=B", "c1 a1b2").query();
    for route in ["", "/"].into_iter().chain(PAGES).chain(["/missing"]) {
        let page = server.open(&format!("{route}?{game}"));
        let urls = [page.attributes("[href]", "href"), page.attributes("form", "action")].concat();
        assert!(urls.len() > 5);
        for url in urls {
            let is_under = url.starts_with("/games/bc/") || url.starts_with(&server.root);
            assert!(is_under || url.starts_with('#'), "{url} on {route}");
        }
    }
    assert_eq!(support::get(&format!("http://{}/rules", server.address)).status, 404);
    assert_says(server.get("/robots.txt").text(), "Disallow: /games/bc/play");
}

#[test]
fn absolute_links_use_the_public_url_or_else_a_sound_host() {
    let with = |flags: &[&str]| Server::with(&[&["--base-path", "/bc"], flags].concat());
    let root = |server: &Server, headers: &[(&str, &str)]| {
        server.get_with("/", headers).words(".url").split("/g/").next().unwrap().to_owned()
    };
    let (plain, host) = (with(&[]), [("host", "[::1]:8080")]);
    assert_eq!(root(&plain, &host), "http://[::1]:8080/bc");
    for (sent, scheme) in
        [("https", "https"), ("HTTPS", "https"), ("https, http", "https"), ("http, https", "http")]
    {
        let headers = [("host", "a.example"), ("x-forwarded-proto", sent)];
        assert_eq!(root(&plain, &headers), format!("{scheme}://a.example/bc"));
    }
    assert_eq!(root(&with(&["--public-url", "https://b.example/"]), &host), "https://b.example/bc");
    for unsound in ["a.example/x", "user@a.example", "a\"b", "a.example:port"] {
        assert_eq!(root(&plain, &[("host", unsound)]), "/bc", "{unsound}");
    }
}

#[test]
fn a_json_body_plays_under_the_api_and_a_body_that_is_not_read_says_so() {
    let server = Server::start();
    let form = format!("player=G&skill=2&{START}&move=c1");
    let played = server.post_form("/api/play", &form).json();
    let snapshot =
        server.get(&format!("/api/play?player=G&skill=2&{START}")).json()["snapshot"].clone();
    let (nested, mut flat) = (json!({"snapshot": snapshot, "move": "c1", "hint": null}), snapshot);
    flat["move"] = "c1".into();
    let post =
        |route, header, body: &str| send("POST", &server.url(route), &[header], body.as_bytes());
    let as_json = ("content-type", "Application/JSON; charset=utf-8");
    for body in [flat.to_string(), nested.to_string()] {
        assert_eq!(post("/api/play", as_json, &body).json(), played);
        assert_eq!(post("/play", as_json, &body).status, 415);
    }
    assert_eq!(post("/api/play", ("content-type", "text/plain"), &form).json(), played);
    for broken in ["{\"move\":", "[1]"] {
        assert_eq!(post("/api/play", as_json, broken).status, 400);
    }
    for (name, value) in [("content-type", "multipart/form-data"), ("content-encoding", "gzip")] {
        for route in ["/play", "/api/play"] {
            let refused = post(route, (name, value), &form);
            assert_eq!(refused.status, 415);
            assert_says(refused.text(), value);
        }
    }
}

#[test]
fn an_empty_history_asks_for_one_and_zero_turns_a_switch_off() {
    let server = Server::start();
    let game = format!("player=B&turn=G&{START}");
    let history = |more| {
        server.get(&format!("/api/play?{game}&move=c1{more}")).json()["snapshot"]["history"].clone()
    };
    assert_eq!([history(""), history("&history=")], [json!(null), json!("zc")]);
    for url in [format!("/play?{game}&hint"), format!("/puzzle?turn=G&goal=trap1&{TRAP}&answer")] {
        let advised = |value| server.get(&format!("{url}={value}")).marked("advised").len();
        assert_eq!([advised(0), advised(1)], [0, 1], "{url}");
    }
}

#[test]
fn the_api_alone_may_be_read_from_any_site() {
    let server = Server::start();
    let origin = |reply: Reply| reply.header("access-control-allow-origin").map(str::to_owned);
    for url in
        [format!("/api/play?player=B&turn=G&{START}"), "/api/play".into(), "/api/nothing".into()]
    {
        assert_eq!(origin(server.get(&url)).as_deref(), Some("*"));
    }
    assert_eq!(origin(server.get("/")), None);
    let preflight = send("OPTIONS", &server.url("/api/play"), &[], b"");
    assert_eq!(
        (preflight.status, preflight.header("access-control-allow-headers")),
        (204, Some("content-type"))
    );
}

#[test]
fn a_character_that_html_forbids_never_reaches_a_page() {
    let server = Server::start();
    for url in ["/import?text=%00x%7F%EF%BF%BF", "/play?player=%00&%00=1"] {
        assert!(!server.get(url).text().contains(['\0', '\u{7f}', '\u{ffff}']), "{url}");
    }
}
