//! Our own links, pasted into Import.

use super::{Server, assert_says, import};

/// As release 1.0.0 wrote it, with nothing to tell that its moves are all there.
const OLD_LINK: &str = "https://example.org/play?player=G&skill=2&round=5&goatstaken=0\
    &boardarray=0120000010200020101000200&seed=1234567890&history=zcyszkuqzoeizwab";

fn location(server: &Server, text: &str) -> String {
    let reply = import(server, text);
    assert_eq!(reply.status, 303, "{text}: {}", reply.words("#fault"));
    reply.header("location").unwrap().to_owned()
}

#[test]
fn a_link_imports_whole_however_a_chat_or_a_mail_leaves_it() {
    let server = Server::start();
    let game = server.open(OLD_LINK.strip_prefix("https://example.org").unwrap());
    let expected = location(&server, OLD_LINK);
    assert!(expected.starts_with("/review?") && expected.ends_with("&history=zcyszkuqzoeizwab"));
    for link in [OLD_LINK.to_owned(), game.words(".url"), server.url(&expected)] {
        let narrow = link.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap());
        let texts = [
            format!("Your move! <{link}>."),
            format!("[{link}]({link})"),
            format!("My game\r\n\r\n{}\r\nThanks and bye, 2+2=4", link.replace('&', "&amp;")),
            format!("{link}। हेर्नुहोस्"),
            link.to_uppercase(),
            Vec::from_iter(narrow).join("\r\n> "),
        ];
        let wrapped = (1..link.len()).map(|at| format!("{}\n{}\nRam", &link[..at], &link[at..]));
        for text in texts.into_iter().chain(wrapped) {
            assert_eq!(location(&server, &text), expected, "{text}");
        }
    }
}

#[test]
fn a_cut_link_or_a_second_one_is_refused() {
    let server = Server::start();
    let short = server.play("/new?player=B", "c1 a1b1 c3 e1d1").words(".url");
    for (text, cause) in [
        (OLD_LINK[..OLD_LINK.len() - 3].to_owned(), "cut short"),
        (short[..short.len() - 3].to_owned(), "cut short"),
        (short[..short.find("/g/").unwrap() + 14].to_owned(), "cut short"),
    ] {
        assert_says(&import(&server, &text).words("#fault"), cause);
    }
}

#[test]
fn a_puzzles_link_opens_that_puzzle() {
    let server = Server::start();
    let puzzle = server.open("/puzzle?grade=easy");
    let imported = import(&server, &format!("Try this: {}!\nGood luck", puzzle.url)).follow();
    assert!(imported.url.starts_with(&server.url("/puzzle?")), "{}", imported.url);
    assert_eq!((imported.query(), imported.words("h1")), (puzzle.query(), puzzle.words("h1")));
}

#[test]
fn a_wrapped_link_keeps_its_players_and_goes_on_with_the_moves_after_it() {
    let server = Server::start();
    let query = serde_urlencoded::to_string([("url", OLD_LINK), ("data", "05")]).unwrap();
    let wrapped = format!("https://safelinks.example/?{query}");
    assert_eq!(location(&server, &wrapped), location(&server, OLD_LINK));
    let longer = import(&server, &format!("{wrapped}\n5. a1 b1d1")).follow();
    let fields = ["history", "skill", "seed"].map(|name| longer.value(name));
    assert_eq!(fields, ["zcyszkuqzoeizwabzabd", "2", "1234567890"]);
    let talk = import(&server, &format!("{OLD_LINK} and later I tried a1")).follow();
    assert_says(&talk.words(".imported"), "Only the link was read");
    assert_says(&import(&server, &format!("{OLD_LINK} a1 b1e4")).words("#fault"), "“b1e4”");
}
