//! Reads a page and uses its controls, as a browser would.

use std::cell::RefCell;
use std::rc::Rc;

use scraper::{ElementRef, Html, Selector};

use super::{Reply, Server, get};

impl Reply {
    /// Parsing is most of a test's time, so the last page is kept.
    pub fn html(&self) -> Rc<Html> {
        thread_local!(static LAST: RefCell<Option<(Vec<u8>, Rc<Html>)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|(bytes, _)| *bytes != self.bytes);
            let parse = || (self.bytes.clone(), Rc::new(Html::parse_document(self.text())));
            last.get_or_insert_with(parse).1.clone()
        })
    }

    pub fn select<T>(&self, selector: &str, read: impl FnMut(ElementRef) -> Option<T>) -> Vec<T> {
        self.html().select(&Selector::parse(selector).unwrap()).filter_map(read).collect()
    }

    /// The values of `attribute` on the elements that match `selector`.
    pub fn attributes(&self, selector: &str, attribute: &str) -> Vec<String> {
        self.select(selector, |element| element.attr(attribute).map(str::to_owned))
    }

    /// The text of the elements that match `selector`.
    pub fn words(&self, selector: &str) -> String {
        self.select(selector, |it| Some(it.text().collect::<String>())).join(" ").trim().to_owned()
    }

    /// Where the first link with this label leads. Small print after the label is left out.
    pub fn link(&self, label: &str) -> Option<String> {
        let is_labelled = |it: &ElementRef| {
            it.text().collect::<String>() == label || it.text().next().map(str::trim) == Some(label)
        };
        let url =
            |link: ElementRef| Some(link).filter(is_labelled)?.attr("href").map(str::to_owned);
        self.select("a", url).into_iter().next()
    }

    /// The points whose cells have this class.
    pub fn marked(&self, class: &str) -> Vec<String> {
        self.attributes(&format!("td.{class} [value]"), "value")
    }

    /// The action and the hidden fields of the first form that matches `selector`.
    pub fn form(&self, selector: &str) -> (String, Vec<(String, String)>) {
        let hidden = Selector::parse("input[type=hidden]").unwrap();
        let pair =
            |it: ElementRef| ["name", "value"].map(|key| it.attr(key).unwrap().to_owned()).into();
        let read = |form: ElementRef| {
            Some((self.resolve(form.attr("action")?), form.select(&hidden).map(pair).collect()))
        };
        self.select(selector, read)
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("no {selector} on {}", self.url))
    }

    /// The first form that has a `boardarray`, which holds the page's game.
    pub fn game_form(&self) -> (String, Vec<(String, String)>) {
        self.form("form:has(input[name=boardarray])")
    }

    /// One hidden field of the game on the page.
    pub fn field(&self, name: &str) -> Option<String> {
        self.game_form().1.into_iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Like [`Self::field`], but empty where there is none.
    pub fn value(&self, name: &str) -> String {
        self.field(name).unwrap_or_default()
    }

    /// The game on the page, as a query.
    pub fn query(&self) -> String {
        serde_urlencoded::to_string(self.game_form().1).unwrap()
    }

    /// Sends the game's form with these fields added, and follows any redirect.
    pub fn submit(&self, fields: &str) -> Self {
        get(&format!("{}?{}&{fields}", self.game_form().0, self.query())).follow()
    }

    pub fn click(&self, label: &str) -> Self {
        let link =
            self.link(label).unwrap_or_else(|| panic!("no link is called {label} on {}", self.url));
        get(&self.resolve(&link)).follow()
    }

    /// Plays the moves, each through the page that the last one gave.
    pub fn play(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |page, made| {
            let next = page.submit(&format!("move={made}"));
            assert_eq!(next.status, 200, "{made}: {}", next.words(".news"));
            next
        })
    }
}

impl Server {
    /// The page at the end of any redirects.
    pub fn open(&self, path: &str) -> Reply {
        self.get(path).follow()
    }

    pub fn play(&self, path: &str, moves: &str) -> Reply {
        self.open(path).play(moves)
    }
}
