use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::routing::get;

use super::*;
use crate::web::site::Site;
use crate::web::{BODY_LIMIT, URL_LIMIT, gate, pages};

#[track_caller]
fn assert_secured(answer: &Answer, status: u16) {
    assert_eq!(answer.status, status);
    assert_says(answer.header("content-security-policy"), "default-src 'none'");
    assert_eq!(answer.header("x-content-type-options"), "nosniff");
    assert_eq!(answer.header("referrer-policy"), "no-referrer");
}

#[test]
fn every_kind_of_response_has_the_security_headers() {
    let client = Client::new();
    for (url, status) in [
        ("/", 200),
        ("/healthz", 200),
        ("/favicon.ico", 200),
        ("/new", 303),
        ("/play", 400),
        ("/x", 404),
    ] {
        assert_secured(&client.get(url), status);
    }
    let wrong_method = client.post("/rules", "");
    assert_secured(&wrong_method, 405);
    assert_says(wrong_method.header("allow"), "GET");
}

#[test]
fn the_limits_are_exact() {
    let client = Client::new();
    let padded = |start: &str, length: usize| start.to_owned() + &"x".repeat(length - start.len());
    assert_secured(&client.get(&padded("/rules?x=", URL_LIMIT)), 200);
    assert_secured(&client.get(&padded("/rules?x=", URL_LIMIT + 1)), 414);
    let form = format!("player=G&skill=1&{START}&x=");
    assert_secured(&client.post("/play", &padded(&form, BODY_LIMIT)), 200);
    assert_secured(&client.post("/play", &padded(&form, BODY_LIMIT + 1)), 413);
}

#[test]
fn a_panic_gives_one_error_page_and_the_next_request_is_served() {
    async fn broken() -> &'static str {
        panic!("on purpose")
    }
    let routes =
        Router::new().route("/broken", get(broken)).route("/rules", get(pages::rules::show));
    let client = Client::of(gate::guard(routes, Arc::new(Site::from(Settings::default()))));
    let page = client.get("/broken");
    assert_secured(&page, 500);
    assert_says(&page.words("h1"), "went wrong");
    assert_secured(&client.get("/rules"), 200);
}

#[test]
fn a_full_queue_gives_a_page_that_keeps_the_game_while_other_pages_are_served() {
    let site = Arc::new(Site::from(Settings {
        searches: NonZeroUsize::MIN,
        queue: 0,
        ..Settings::default()
    }));
    let client = Client::of(gate::guard(crate::web::routes(""), site.clone()));
    let (has_started, started) = tokio::sync::oneshot::channel();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let job = client.runtime.spawn(async move {
        site.queue.run(move || (has_started.send(()), released.recv())).await.is_ok()
    });
    client.runtime.block_on(started).unwrap();

    let game = format!("player=G&skill=1&{START}");
    let busy = client.get(&format!("/play?{game}&move=c1"));
    assert_secured(&busy, 503);
    assert_eq!(busy.header("retry-after"), "2");
    for route in ["/analysis", "/review", "/board.png", "/api/analysis"] {
        assert_eq!(client.get(&format!("{route}?{game}")).status, 503, "{route}");
    }
    assert_eq!(client.get(&format!("/play?{game}")).status, 200);

    drop(release);
    assert!(client.runtime.block_on(job).unwrap());
    assert!(client.submit(&busy, "").field("history").starts_with("zc"));
}

#[test]
fn assets_are_immutable_at_their_hashed_url_only() {
    let client = Client::new();
    let url = client.get("/").attributes("[rel=stylesheet]", "href").remove(0);
    assert_says(client.get(&url).header("cache-control"), "immutable");
    assert_eq!(client.get("/static/00000000/style.css").status, 404);
}

#[test]
fn every_link_stays_under_the_base_path() {
    let client = Client::of(router(Settings {
        base_path: "games/bc/".parse().unwrap(),
        ..Settings::default()
    }));
    let game = client.play("/games/bc/new?player=B", "c1 a1b2").query();
    for route in [
        "",
        "/",
        "/rules",
        "/play",
        "/analysis",
        "/review",
        "/edit",
        "/import",
        "/export",
        "/puzzle",
        "/missing",
    ] {
        let page = client.open(&format!("/games/bc{route}?{game}"));
        let urls = [page.attributes("[href]", "href"), page.attributes("form", "action")].concat();
        assert!(urls.len() > 5);
        for url in urls {
            assert!(url.starts_with("/games/bc/") || url.starts_with('#'), "{url} on {route}");
        }
    }
    assert_eq!(client.get("/rules").status, 404);
    assert_says(client.get("/games/bc/robots.txt").text(), "Disallow: /games/bc/play");
}

#[test]
fn absolute_links_use_the_public_url_or_else_a_sound_host() {
    let shared = |public_url: Option<&str>, headers: &[(&str, &str)]| {
        let (base_path, public_url) =
            ("/bc".parse().unwrap(), public_url.map(|it| it.parse().unwrap()));
        let client = Client::of(router(Settings { base_path, public_url, ..Settings::default() }));
        client.get_with("/bc/", headers).words(".url").split('?').next().unwrap().to_owned()
    };
    let host = [("host", "[::1]:8080")];
    assert_eq!(shared(None, &host), "http://[::1]:8080/bc/play");
    assert_eq!(
        shared(None, &[("host", "a.example"), ("x-forwarded-proto", "https")]),
        "https://a.example/bc/play"
    );
    assert_eq!(shared(Some("https://b.example/"), &host), "https://b.example/bc/play");
    assert_eq!(shared(Some("https://b.example/outer/"), &host), "https://b.example/outer/play");
    for unsound in ["a.example/x", "user@a.example", "a\"b", "a.example:port", ""] {
        assert_eq!(shared(None, &[("host", unsound)]), "/bc/play", "{unsound}");
    }
}
