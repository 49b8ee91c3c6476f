//! No request, however odd, gets a server error or goes unanswered.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

const NAMES: &str = "player skill round goatstaken boardarray turn rules seed history lang move from \
    pick typed enter ply plies tool action format text goal grade theme lesson board answer result \
    repeats offer coach back arrows size undone playon nudge games game tasks done missed line punish \
    side open remove solved count key note notes goatname opening at opponent step better score tail";
const OTHER_ROUTES: &str = "/ /new /api/play /api/analysis /api/review /board.svg /board.png /diagram.svg \
    /diagram.png /g/1 /healthz /robots.txt /favicon.ico /static/0/style.css /missing /retry /report \
    /api/report /streak /worksheet /openings /models /guess /note /diagram";
const HEADERS: &str =
    "accept-language accept-encoding x-forwarded-proto content-type content-encoding origin";

fn words(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(Vec::from_iter(list.split_whitespace()))
}

fn value() -> impl Strategy<Value = String> {
    prop_oneof![
        "[a-e][1-5]([a-e][1-5])?",
        "[0-9]{1,2}",
        "[GTB]|all|ne|pgn|play|draw|banned|1\\.25|(hold-)?trap[1-3]",
        "[012]{25}",
        "[a-z]{0,8}",
        "1[0-9a-v]{29,40}",
        ".{0,12}"
    ]
}

fn header_value() -> impl Strategy<Value = String> {
    prop_oneof![
        "((ne|en|\\*|x)(;q=(NaN|inf|-1|0|0\\.[0-9]|))?,){0,30}",
        "application/json|gzip|https, http",
        "[ -~]{0,20}"
    ]
}

/// Starting from a sound form lets most cases get past the first check.
#[test]
fn no_form_route_or_header_causes_a_server_error() {
    let server = Server::start();
    let requests = (
        words("GET GET GET POST HEAD"),
        prop_oneof![select(&PAGES), words(OTHER_ROUTES)],
        select(&[START, THREAT, TRAP, SLIDING, ""]),
        prop::collection::vec((words(NAMES), value()), 0..4),
        prop::collection::vec((words(HEADERS), header_value()), 0..3),
    );
    let config = ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1999),
        failure_persistence: None,
        ..Default::default()
    };
    let outcome =
        TestRunner::new(config).run(&requests, |(method, route, position, changes, headers)| {
            let mut form: Vec<(String, String)> =
                serde_urlencoded::from_str(&format!("player=G&skill=1&{position}")).unwrap();
            form.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
            form.extend(changes.into_iter().map(|(name, value)| (name.to_owned(), value)));
            let form = serde_urlencoded::to_string(form).unwrap();
            let (query, body) =
                if method == "POST" { ("", form.as_str()) } else { (form.as_str(), "") };
            let headers =
                Vec::from_iter(headers.iter().map(|(name, value)| (*name, value.as_str())));
            let reply = support::send(
                method,
                &server.url(&format!("{route}?{query}")),
                &headers,
                body.as_bytes(),
            );
            prop_assert!(reply.status < 500, "{}", reply.status);
            Ok(())
        });
    outcome.unwrap();
}

#[test]
fn every_game_that_we_write_reads_back_as_itself() {
    let (server, mut random) = (Server::start(), fastrand::Rng::with_seed(1999));
    for choices in [
        "player=G&skill=1.5",
        "player=T&skill=2&rules=all",
        "player=B&repeats=banned",
        "player=B&rules=all",
    ] {
        let mut page = server.open(&format!("/new?{choices}&seed={}", random.u32(..)));
        for _ in 0..30 {
            let state = server.get(&format!("/api/play?{}", page.query())).json();
            let from_json = serde_urlencoded::to_string(&state["snapshot"]).unwrap();
            for url in [page.words(".url"), server.url(&format!("/play?{from_json}"))] {
                assert_eq!(support::get(&url).query(), page.query());
            }
            let Some(chosen) = random.choice(state["moves"].as_array().unwrap()) else { break };
            page = page.play(chosen.as_str().unwrap());
        }
    }
}
