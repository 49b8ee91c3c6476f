//! Uses every link and form that a visitor can reach, and checks what each must keep.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use scraper::{ElementRef, Selector};

use super::*;

/// The pages that show the game, a line from it or a position with its settings.
const KEEP_SETTINGS: [&str; 5] = ["/play", "/analysis", "/review", "/export", "/edit"];
/// A control that leads to one of these from another page acts on the board in view.
const ACT_ON_THE_BOARD: [&str; 5] = ["/analysis", "/export", "/edit", "/board.png", "/diagram.png"];

struct Control {
    /// Tells it from the page's other controls, but not from its like on another board.
    name: String,
    url: String,
    is_in_main: bool,
    /// It is there to change a setting, or to leave for a game or an exercise with its own.
    changes_settings: bool,
}

fn route(url: &str) -> String {
    let first = url.split(['/', '?']).nth(3).unwrap_or_default();
    format!("/{}", if matches!(first, "" | "g") { "play" } else { first })
}

fn field(url: &str, name: &str) -> Option<String> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(url.split_once('?')?.1).ok()?;
    pairs.into_iter().find(|pair| pair.0 == name).map(|pair| pair.1)
}

/// Each link, and each button with what its form would send.
fn controls(page: &Reply) -> Vec<Control> {
    let [choices, lists, main] = [".choices, .chapters", ".lessons, .menu, .ladder", "main"]
        .map(|it| Selector::parse(it).unwrap());
    let inside = |it: ElementRef<'_>, selector: &Selector| {
        it.ancestors().filter_map(ElementRef::wrap).any(|it| selector.matches(&it))
    };
    let sent = Selector::parse("[type=hidden], [checked], [selected]").unwrap();
    let pair = |it: ElementRef| {
        let name = it.attr("name").or_else(|| it.parent()?.value().as_element()?.attr("name"))?;
        Some((name.to_owned(), it.attr("value").map_or_else(|| it.text().collect(), str::to_owned)))
    };
    let usable = "a[href^='/']:not([lang]), form:not([method=post]) button:not([lang])";
    let mut names = HashSet::new();
    page.select(usable, |it| {
        // One point of the board, or one move of a list, stands for the rest.
        if it.attr("name").is_some_and(|name| name != "action" && !names.insert(name.to_owned())) {
            return None;
        }
        let url = it.attr("href").map(str::to_owned).or_else(|| {
            let mut around = it.ancestors().filter_map(ElementRef::wrap);
            let form = around.find(|it| it.value().name() == "form")?;
            let pairs = Vec::from_iter(form.select(&sent).chain([it]).filter_map(pair));
            Some(format!("{}?{}", form.attr("action")?, serde_urlencoded::to_string(pairs).ok()?))
        })?;
        let name = match it.attr("name") {
            Some("action") | None => {
                it.text().next().unwrap_or_default().replace(char::is_numeric, "")
            }
            Some(name) => name.to_owned(),
        };
        let changes_settings =
            inside(it, &choices) || it.attr("class") == Some("brand") || name.contains("प्रशिक्षक");
        let is_like_others = inside(it, &lists);
        let name = if is_like_others { String::new() } else { name };
        Some(Control {
            name,
            url: page.resolve(&url),
            is_in_main: inside(it, &main),
            changes_settings,
        })
    })
}

/// The page's one board, drawn or else pictured. The opening guide has several, each with its own links.
fn board_in_view(page: &Reply) -> Option<String> {
    if route(&page.url) == "/openings" {
        return None;
    }
    let digit =
        |class: &String| ["empty", "tiger", "goat"].iter().position(|it| class.starts_with(it));
    let drawn = page.attributes("main .board td[class]", "class");
    let drawn: String = drawn.iter().filter_map(digit).map(|it| it.to_string()).collect();
    let pictured =
        || field(page.attributes("[property='og:image']", "content").first()?, "boardarray");
    Some(drawn).filter(|it| it.len() == 25).or_else(pictured)
}

fn settings(page: &Reply) -> [String; 4] {
    let checked = |name| page.attributes(&format!("[name={name}][checked]"), "value").pop();
    let value = |name| page.field(name).or_else(|| checked(name)).unwrap_or_default();
    let skill = page.field("opponent").unwrap_or_else(|| value("skill"));
    [
        skill,
        value("repeats").replace("allowed", ""),
        value("coach"),
        value("rules").replace("five", ""),
    ]
}

/// Walks out from a game under way, using each kind of control once on each kind of page.
fn walk(game: Reply) {
    let (kept, way_back) = (settings(&game), game.words(".url").replace("?lang=ne", ""));
    let code = way_back.rsplit('/').next().unwrap().to_owned();
    let (mut used, mut faults, mut routes) = (HashSet::new(), Vec::new(), HashSet::new());
    let mut pages = VecDeque::from([(Rc::new(game), true)]);
    let (mut opened, mut queued) = (HashMap::new(), HashSet::new());
    while let Some((page, has_settings)) = pages.pop_front() {
        let (from, in_view) = (route(&page.url), board_in_view(&page));
        let is_the_game = page.words(".url").contains(&code);
        let kind = (
            from.clone(),
            is_the_game,
            has_settings,
            field(&page.url, "ply").is_some(),
            page.words(".exercise").is_empty(),
        );
        for control in controls(&page) {
            let to = route(&control.url);
            // The header and the footer are built alike on every page, so each of their links is used once.
            let source = control.is_in_main.then(|| kind.clone());
            if !used.insert((source, to.clone(), control.name.clone())) {
                continue;
            }
            let mut check = |holds: bool, what: &str| {
                let (name, url) = (&control.name, &control.url);
                faults
                    .extend((!holds).then(|| format!("{what}: {name:?} on {from} leads to {url}")));
            };
            let acts_on_board = in_view.is_some()
                && control.is_in_main
                && to != from
                && ACT_ON_THE_BOARD.contains(&&*to);
            if to.contains('.') || field(&control.url, "format").is_some() {
                check(
                    !acts_on_board || field(&control.url, "boardarray") == in_view,
                    "another board",
                );
                continue;
            }
            let open = || Rc::new(support::get(&control.url).follow());
            let next = opened.entry(control.url.clone()).or_insert_with(open).clone();
            let (to, is_game) = (route(&next.url), !next.words(".players").is_empty());
            check(matches!(next.status, 200 | 422), "an error");
            check(next.attributes("html", "lang") == ["ne"], "the language is lost");
            check(
                next.attributes("header [href^='/learn'][href*='at=']:not([lang])", "href").len()
                    == 1,
                "the place is lost",
            );
            check(!acts_on_board || board_in_view(&next) == in_view, "another board");
            let public =
                [next.words(".url"), next.attributes("[property='og:url']", "content").concat()];
            let is_private =
                |url: &String| ["back", "at", "games"].iter().any(|it| field(url, it).is_some());
            check(!public.iter().any(is_private), "a shared link holds the visit");

            let has_settings = match KEEP_SETTINGS.contains(&&*to) {
                true => has_settings && !control.changes_settings,
                // An exercise has rules of its own, but the header still leads to the game's.
                false => false,
            } || (!control.is_in_main
                && !control.changes_settings
                && !is_game
                && KEEP_SETTINGS.contains(&&*to));
            let shows_a_game = !next.attributes("[name=boardarray]", "name").is_empty();
            check(!has_settings || !shows_a_game || settings(&next) == kept, "a setting is lost");

            // A move makes another game the player's own, and so does any change to this one.
            let has_moved = from == "/play"
                && is_game
                && (field(&control.url, "move").is_some()
                    || is_the_game && field(&control.url, "boardarray").is_some());
            let offers_game = next.text().contains(&format!("/g/{code}"));
            check(offers_game || has_moved, "the game is lost");
            routes.insert(to);
            if offers_game && queued.insert(next.url.clone()) {
                pages.push_back((next, has_settings));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for route in PAGES {
        assert!(routes.contains(route), "the walk never reached {route}");
    }
}

#[test]
fn every_link_keeps_the_game_its_settings_the_language_the_place_and_the_board_in_view() {
    let settings = "skill=1.25&repeats=banned&coach=1&seed=3&lang=ne&at=jump";
    let server = Server::start();
    walk(server.play(&format!("/new?{settings}"), "b1"));
}

#[test]
#[ignore = "searches the long game on many pages"]
fn so_it_does_in_a_long_game_between_two_people() {
    let settings = "player=B&skill=1.5&rules=all&coach=1&lang=ne&at=jump";
    let server = Server::start();
    walk(server.play(&format!("/new?{settings}"), "b1 a1c1 c3"));
}
