use super::*;

fn language(page: &Reply) -> String {
    page.attributes("html", "lang").remove(0)
}

#[test]
fn accept_language_chooses_and_lang_overrides_it() {
    let server = Server::start();
    for (url, accepted, expected) in [
        ("/", "ne-NP,ne;q=0.9,en;q=0.8", "ne"),
        ("/", "en;q=0.4, ne;q=0.8", "ne"),
        ("/", "fr, NE;q=0.5", "ne"),
        ("/", "ne;q=0", "en"),
        ("/", "fr,*;q=nonsense", "en"),
        ("/", &("de;q=NaN,fr;q=0.3,ne;q=0.5,en;q=NaN,".repeat(6)), "ne"),
        ("/?lang=en", "ne", "en"),
        ("/missing?lang=NE", "en", "ne"),
    ] {
        let page = server.get_with(url, &[("accept-language", accepted)]);
        assert_eq!(language(&page), expected, "{url} with {accepted}");
        assert!(page.headers.get_all("vary").iter().any(|it| it == "accept-language"));
    }
}

#[test]
fn the_switch_keeps_the_game_on_every_page_and_the_choice_follows_every_link() {
    let server = Server::start();
    let game = server.play("/new?player=B", "c1 a1b2 a3").query();
    for route in ["/play?", "/analysis?", "/review?", "/review?ply=1&", "/export?", "/edit?"] {
        let english = server.get(&format!("{route}{game}"));
        let nepali = english.click("नेपाली");
        assert_eq!(language(&nepali), "ne");
        assert_says(&nepali.words("title"), "बाघचाल");
        assert_eq!(
            nepali.query().replace("&lang=ne", "").replace("lang=ne&", ""),
            english.query(),
            "{route}"
        );
        assert_eq!(nepali.value("lang"), "ne");
        for link in nepali.attributes("a:not([hreflang]):not([href^='#'], .url a)", "href") {
            assert_says(&link, "lang=ne");
        }
    }
    assert_eq!(language(&server.play("/new?lang=ne", "c1")), "ne");
}

#[test]
fn errors_are_in_nepali_on_pages_and_unchanged_in_json() {
    let server = Server::start();
    assert_says(&server.get("/play?lang=ne").words(".notice"), "“player” फिल्डमा समस्या छ");
    assert_eq!(server.get("/api/play?lang=ne").json(), server.get("/api/play").json());
}

#[test]
fn the_switch_keeps_a_hint_an_answer_a_notice_and_a_refusal() {
    let server = Server::start();
    let game = format!("/play?player=G&skill=1&{TRAP}");
    for (url, part) in [
        (format!("{game}&hint=1"), ".hinted .news"),
        (format!("{game}&history=ab"), ".notice"),
        (format!("{game}&move=a1"), ".refusal"),
        (format!("{game}&undone=1"), ".news"),
        (format!("/puzzle?turn=G&goal=trap1&{TRAP}&answer=1"), ".news"),
    ] {
        let (english, nepali) = (server.get(&url), server.get(&url).click("नेपाली"));
        assert_ne!(english.words(part), "");
        assert_eq!(nepali.words(part), server.get(&format!("{url}&lang=ne")).words(part));
        assert_eq!(nepali.click("English").words(part), english.words(part));
    }
}

/// lighttpd refuses `%0A` in a query, and every web server a long one.
#[test]
fn a_pasted_text_changes_language_by_post() {
    let server = Server::start();
    for text in ["1. c1 a1b1\n2. b1".to_owned(), "x".repeat(9000)] {
        let page = server.post("/import", &[("text", &text)]);
        assert!(!page.text().contains("%0A"));
        let (action, fields) = page.form("header form[method=post]");
        let nepali =
            support::post(&action, &Vec::from_iter(fields.iter().map(|(a, b)| (&**a, &**b))));
        assert_eq!((language(&nepali), nepali.words("textarea")), ("ne".into(), text));
    }
}

#[test]
fn a_request_that_is_too_large_is_refused_in_its_language() {
    let (server, padding) = (Server::start(), "x".repeat(20_000));
    let too_large = server.post_form("/import?lang=ne", &padding.repeat(4));
    let too_long = server.get(&format!("/import?text={padding}&lang=ne"));
    assert_eq!([too_large.status, too_long.status], [413, 414]);
    assert_eq!([language(&too_large), language(&too_long)], ["ne", "ne"]);
}

#[test]
fn the_switch_takes_along_a_text_that_was_never_sent() {
    let server = Server::start();
    let switch = server.get("/import").select(".language", |it| {
        Some(["form", "name", "value"].map(|name| it.attr(name).unwrap().to_owned()))
    });
    let [form, name, value] = &switch[0];
    let action = server.get("/import?lang=en").form(&format!("#{form}")).0;
    let nepali = support::post(&action, &[("text", "1. c1 a1b1"), (name, value)]);
    assert_eq!((language(&nepali), nepali.words("textarea")), ("ne".into(), "1. c1 a1b1".into()));
}
