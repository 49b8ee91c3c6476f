//! An HTTP client that follows no redirect by itself and takes any status as an answer.

use std::time::Duration;

use scraper::{Html, Selector};
use ureq::http::{HeaderMap, Response};
use ureq::{Agent, Body};

#[derive(Debug)]
pub struct Reply {
    /// The URL that was asked for.
    pub url: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

pub fn get(url: &str) -> Reply {
    get_with(url, &[])
}

pub fn get_with(url: &str, headers: &[(&str, &str)]) -> Reply {
    let request =
        headers.iter().fold(agent().get(url), |it, (name, value)| it.header(*name, *value));
    Reply::read(url, request.call().unwrap())
}

pub fn post(url: &str, form: &[(&str, &str)]) -> Reply {
    Reply::read(url, agent().post(url).send_form(form.iter().copied()).unwrap())
}

fn agent() -> Agent {
    let config = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    config.timeout_global(Some(Duration::from_secs(120))).build().into()
}

impl Reply {
    fn read(url: &str, response: Response<Body>) -> Self {
        let (head, mut body) = response.into_parts();
        let bytes = body.read_to_vec().unwrap();
        Self { url: url.to_owned(), status: head.status.as_u16(), headers: head.headers, bytes }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    pub fn html(&self) -> Html {
        Html::parse_document(self.text())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// A link on this page as a whole URL, without its fragment.
    pub fn resolve(&self, link: &str) -> String {
        let link = link.split('#').next().unwrap();
        if link.starts_with("http") {
            return link.to_owned();
        }
        assert!(link.starts_with('/'), "{link:?} on {} is a relative link", self.url);
        self.url.splitn(4, '/').take(3).collect::<Vec<_>>().join("/") + link
    }

    /// The page at the end of any redirects.
    pub fn follow(self) -> Self {
        match self.header("location") {
            Some(location) => get(&self.resolve(location)).follow(),
            None => self,
        }
    }

    /// The values of `attribute` on the elements that match `selector`.
    pub fn attributes(&self, selector: &str, attribute: &str) -> Vec<String> {
        let (page, selector) = (self.html(), Selector::parse(selector).unwrap());
        page.select(&selector).filter_map(|it| it.attr(attribute)).map(str::to_owned).collect()
    }

    /// The action and the hidden fields of the first form that has a `boardarray`.
    pub fn game_form(&self) -> (String, Vec<(String, String)>) {
        let page = self.html();
        let form = Selector::parse("form:has(input[name=boardarray])").unwrap();
        let form = page.select(&form).next().unwrap_or_else(|| panic!("no game on {}", self.url));
        let hidden = Selector::parse("input[type=hidden]").unwrap();
        let fields = form
            .select(&hidden)
            .map(|it| ["name", "value"].map(|key| it.attr(key).unwrap().to_owned()).into());
        (self.resolve(form.attr("action").unwrap()), fields.collect())
    }

    /// One hidden field of the game on the page.
    pub fn field(&self, name: &str) -> Option<String> {
        self.game_form().1.into_iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}
