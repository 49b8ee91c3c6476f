//! Tests of the pages through the real router.

mod bad_input;
mod catalogues;
mod games;
mod gate;
mod languages;
mod pictures;
mod properties;
mod puzzles;
mod solved;
mod study;
mod transfer;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request};
use http_body_util::BodyExt;
use scraper::{Html, Selector};
use tower::ServiceExt;

use super::{Settings, router};

const START: &str = "round=1&goatstaken=0&boardarray=1000100000000000000010001";
/// The goats have dropped on b1, where the tiger on a1 can take it.
const THREAT: &str = "goatstaken=0&boardarray=1200100000000000000010001";
/// Goats to move, and c5 traps all four tigers.
const TRAP: &str = "goatstaken=0&boardarray=1222122022202022202212021";
/// Every goat is placed, and d4c4 b2a2 c4d4 a2b2 comes back here.
const SLIDING: &str = "goatstaken=1&boardarray=2222201222222222202211122";

struct Client {
    router: Router,
    runtime: tokio::runtime::Runtime,
}

struct Answer {
    status: u16,
    headers: HeaderMap,
    bytes: Vec<u8>,
}

impl Client {
    fn new() -> Self {
        Self::of(router(Settings::default()))
    }

    fn of(router: Router) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        Self { router, runtime }
    }

    fn send(&self, request: Request<Body>) -> Answer {
        self.runtime.block_on(async {
            let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
            let bytes = body.collect().await.unwrap().to_bytes().into();
            Answer { status: head.status.as_u16(), headers: head.headers, bytes }
        })
    }

    fn get_with(&self, url: &str, headers: &[(&str, &str)]) -> Answer {
        let request =
            headers.iter().fold(Request::get(url), |it, (name, value)| it.header(*name, *value));
        self.send(request.body(Body::empty()).unwrap())
    }

    fn get(&self, url: &str) -> Answer {
        self.get_with(url, &[("host", "example.org")])
    }

    /// The page at the end of any redirects.
    fn open(&self, url: &str) -> Answer {
        self.follow(self.get(url))
    }

    fn follow(&self, answer: Answer) -> Answer {
        if answer.status == 303 { self.open(answer.header("location")) } else { answer }
    }

    fn post(&self, url: &str, form: &str) -> Answer {
        self.send(Request::post(url).body(form.to_owned().into()).unwrap())
    }

    /// Sends the page's own form with these fields added.
    fn submit(&self, page: &Answer, fields: &str) -> Answer {
        let action = &page.attributes("form:has([name=boardarray])", "action")[0];
        self.open(&format!("{action}?{}&{fields}", page.query()))
    }

    /// Plays the moves, each through the page that the last one gave.
    fn play(&self, url: &str, moves: &str) -> Answer {
        moves.split_whitespace().fold(self.open(url), |page, made| {
            let next = self.submit(&page, &format!("move={made}"));
            assert_eq!(next.status, 200, "{made}: {}", next.words(".news"));
            next
        })
    }

    fn click(&self, page: &Answer, label: &str) -> Answer {
        self.open(&page.link(label).unwrap_or_else(|| panic!("no link is called {label}")))
    }
}

impl Answer {
    fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    fn select<T>(
        &self,
        selector: &str,
        read: impl FnMut(scraper::ElementRef) -> Option<T>,
    ) -> Vec<T> {
        Html::parse_document(self.text())
            .select(&Selector::parse(selector).unwrap())
            .filter_map(read)
            .collect()
    }

    fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.select(selector, |element| element.attr(name).map(str::to_owned))
    }

    /// The text of the matching elements.
    fn words(&self, selector: &str) -> String {
        self.select(selector, |element| Some(element.text().collect::<String>()))
            .join(" ")
            .trim()
            .to_owned()
    }

    fn link(&self, label: &str) -> Option<String> {
        let href = |link: scraper::ElementRef| {
            link.attr("href")
                .filter(|_| link.text().collect::<String>() == label)
                .map(str::to_owned)
        };
        self.select("a", href).into_iter().next()
    }

    /// The points whose cells have this class.
    fn marked(&self, class: &str) -> Vec<String> {
        self.attributes(&format!("td.{class} [value]"), "value")
    }

    /// The hidden fields of the first form that has a `boardarray`.
    fn fields(&self) -> Vec<(String, String)> {
        let hidden = Selector::parse("input[type=hidden]").unwrap();
        let read = |input: scraper::ElementRef| {
            ["name", "value"].map(|it| input.attr(it).unwrap().to_owned()).into()
        };
        let forms = self.select("form:has([name=boardarray])", |form| {
            Some(form.select(&hidden).map(read).collect())
        });
        forms.into_iter().next().expect("the page holds a position")
    }

    fn field(&self, name: &str) -> String {
        self.fields().into_iter().find(|(key, _)| key == name).unwrap_or_default().1
    }

    fn query(&self) -> String {
        serde_urlencoded::to_string(self.fields()).unwrap()
    }
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in {text:?}");
}
