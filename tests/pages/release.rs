//! The two promises: what an earlier release answered, this one still answers.
//!
//! Each line of `tests/data/release-*.jsonl` is a request to that release's binary, with no solution file,
//! and what came back after any redirects. Add a file for each release, and never edit one.

use serde::Deserialize;
use serde_json::Value;

use super::Server;

const RELEASES: [&str; 2] =
    [include_str!("../data/release-1.0.0.jsonl"), include_str!("../data/release-1.1.0.jsonl")];

#[derive(Deserialize)]
struct Exchange {
    url: String,
    /// The body of a POST.
    form: Option<String>,
    status: u16,
    #[serde(rename = "type")]
    media_type: String,
    /// Where a page ended up, and the hidden fields of its game.
    path: Option<String>,
    fields: Option<Value>,
    json: Option<Value>,
}

/// A later release may add keys, and the recording may leave out the end of a list.
fn extends(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| extends(now, then)))
        }
        (Value::Array(now), Value::Array(then)) if then.first().is_some_and(Value::is_object) => {
            now.len() >= then.len() && now.iter().zip(then).all(|(now, then)| extends(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_saved_link_answer_and_export_replays() {
    let server = Server::start();
    for line in RELEASES.iter().flat_map(|release| release.lines()) {
        let then: Exchange = serde_json::from_str(line).unwrap();
        let now = match &then.form {
            Some(form) => server.post_form(&then.url, form),
            None => server.get(&then.url),
        };
        // These pages take long to draw, and the way there already holds the whole game.
        if let Some((path, query)) = now.header("location").and_then(|it| it.split_once('?'))
            && ["/review", "/analysis"].contains(&path)
        {
            let sent = Value::Object(serde_urlencoded::from_str(query).unwrap());
            assert_eq!((then.status, then.path.as_deref()), (200, Some(path)), "{line}");
            assert!(then.fields.is_none_or(|it| extends(&sent, &it)), "{sent} from {line}");
            continue;
        }
        let now = now.follow();
        assert_eq!(now.status, then.status, "{line}");
        assert!(now.header("content-type").unwrap().starts_with(&then.media_type), "{line}");
        if let Some(path) = then.path {
            assert_eq!(now.url.split('?').next().unwrap(), server.url(&path), "{line}");
        }
        if let Some(fields) = then.fields {
            let shown = Value::from_iter(now.game_form().1);
            assert!(extends(&shown, &fields), "{shown} from {line}");
        }
        if let Some(json) = then.json {
            assert!(extends(&now.json(), &json), "{} from {line}", now.text());
        }
    }
}
