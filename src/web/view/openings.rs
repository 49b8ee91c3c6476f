//! The names of openings, and a review's line on the one that was played.

use super::{Numbering, QueryFields};
use crate::game::Game;
use crate::study::openings::{Classification, Opening};
use crate::web::i18n::{Sentence, say};

/// With no `part` it is the name of the opening or variation.
pub(in crate::web) fn words(name: &str, part: &str) -> Sentence {
    Sentence::new(format!("opening-{name}{part}"))
}

/// Those of its page in the guide.
pub(in crate::web) fn fields(opening: Opening) -> QueryFields {
    QueryFields::default().with("opening", opening.name)
}

pub(in crate::web) struct OpeningLine {
    pub(in crate::web) name: Sentence,
    pub(in crate::web) fields: QueryFields,
    pub(in crate::web) variation: Option<Sentence>,
    pub(in crate::web) departure: Sentence,
}

impl OpeningLine {
    pub(in crate::web) fn of(game: &Game) -> Option<Self> {
        let Classification { opening, variation, departure } = Classification::of(game)?;
        let departure = departure.map_or(say!("openings-followed"), |ply| {
            let side = game.position_at(ply).turn();
            let made = Numbering::new(game.round_at(ply), side).name(0, game.moves()[ply]);
            say!("openings-left", side = side, made = made)
        });
        let variation = variation.map(|it| words(it.name, ""));
        Some(Self { name: words(opening.name, ""), fields: fields(opening), variation, departure })
    }
}
