//! A game as JSON.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serde_json::{Number, Value};

use crate::game::Game;
use crate::notation::{Keyword, write_history};
use crate::web::view::QueryFields;

/// These stay text even where they are all digits.
const TEXTS: [&str; 4] = ["boardarray", "goatname", "tigername", "notes"];

/// The fields of a link to the game. Sent back, as fields or as JSON, they continue it.
pub(crate) struct SnapshotJson(Vec<(String, Value)>);

impl SnapshotJson {
    pub(crate) fn new(game: &Game, with_history: bool) -> Self {
        let fields = QueryFields::game(game).without("turn");
        let fields = fields.with("turn", game.position().turn().word());
        let typed = |(name, text): (&str, Cow<str>)| match text.parse::<Number>() {
            Ok(number) if !TEXTS.contains(&name) => (name.into(), number.into()),
            _ => (name.into(), text.into()),
        };
        let history = with_history.then(|| ("history".into(), write_history(game.moves()).into()));
        Self(fields.pairs().map(typed).chain(history).collect())
    }
}

impl Serialize for SnapshotJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
