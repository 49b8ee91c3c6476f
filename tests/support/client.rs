//! An HTTP client that follows no redirect by itself and takes any status as an answer.

use std::time::Duration;

use ureq::http::{HeaderMap, Request, Response};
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

/// Any method, with just these headers and this body.
pub fn send(method: &str, url: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
    let request = Request::builder().method(method).uri(url);
    let request = headers.iter().fold(request, |it, (name, value)| it.header(*name, *value));
    Reply::read(url, agent().run(request.body(body).unwrap()).unwrap())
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
}
