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
        assert_eq!(nepali.query().replace("&lang=ne", ""), english.query(), "{route}");
        assert_eq!(nepali.value("lang"), "ne");
        for link in nepali.attributes("a:not([hreflang]):not([href^='#'])", "href") {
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
