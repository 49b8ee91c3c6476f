//! Plays a whole game as a browser would: by each page's own form, and the redirect after it.

use super::{Reply, get};

pub struct Played {
    /// The page of every position that the player faced, and the final one.
    pub pages: Vec<Reply>,
    /// `goat` or `tiger`.
    pub winner: String,
}

impl Played {
    pub fn boards(&self) -> Vec<String> {
        self.pages.iter().map(|page| page.field("boardarray").unwrap()).collect()
    }
}

/// `root` is the game's URL without the last slash. The same game is played every time.
pub fn play_to_the_end(root: &str) -> Played {
    play_watched(root, |_| {})
}

/// Calls `before_move` with the number of moves that the player has made.
pub fn play_watched(root: &str, mut before_move: impl FnMut(usize)) -> Played {
    let start = "player=G&skill=2&round=1&goatstaken=0&boardarray=1000100000000000000010001&seed=7";
    let mut page = get(&format!("{root}/play?{start}")).follow();
    let (mut pages, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    loop {
        assert_eq!(page.status, 200, "{}", page.url);
        assert!(page.url.starts_with(root), "{} has left {root}", page.url);
        let (action, fields) = page.game_form();
        let snapshot = serde_urlencoded::to_string(fields).unwrap();
        let state = get(&format!("{root}/api/play?{snapshot}")).json();
        pages.push(page);
        if let Some(winner) = state["winner"].as_str() {
            return Played { pages, winner: winner.to_owned() };
        }
        assert!(pages.len() < 200, "random goats should have lost by now");
        before_move(pages.len() - 1);
        let chosen = random.choice(state["moves"].as_array().unwrap()).unwrap().as_str().unwrap();
        page = get(&format!("{action}?{snapshot}&move={chosen}")).follow();
    }
}
