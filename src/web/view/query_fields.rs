//! A game or a position as the fields of a link, a form or a JSON snapshot.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use percent_encoding::percent_decode_str;

use crate::game::{Game, Player, Snapshot};
use crate::notation::{Annotations, Keyword, write_history};
use crate::rules::{GOATS, Setup};
use crate::web::request::{NAME_FIELDS, RequestNotice, escaped};

/// What joins a link's fields in an attribute. Values are percent-encoded, so none has `&` or `;`.
pub(super) const AND: &str = "&amp;";

/// A value may be any text. It is encoded once, since most fields serve several links.
#[derive(Clone, Debug, Default)]
pub(in crate::web) struct QueryFields {
    /// `name=value` and [`AND`] for each field but these two, which end a link.
    pub(super) query: String,
    pub(super) board: String,
    pub(super) history: String,
}

impl QueryFields {
    #[must_use]
    pub(in crate::web) fn with(mut self, name: &str, value: impl Display) -> Self {
        if name == "boardarray" {
            return Self { board: escaped(&value.to_string()).into(), ..self };
        }
        self.query.reserve(if self.query.is_empty() { 160 } else { 0 });
        self.query.extend([name, "="]);
        let start = self.query.len();
        write!(self.query, "{value}").expect("a string takes any text");
        if let Cow::Owned(encoded) = escaped(&self.query[start..]) {
            self.query.replace_range(start.., &encoded);
        }
        self.query.push_str(AND);
        self
    }

    #[must_use]
    pub(in crate::web) fn with_if(
        self,
        is_wanted: bool,
        name: &'static str,
        value: impl Display,
    ) -> Self {
        if is_wanted { self.with(name, value) } else { self }
    }

    /// A default value goes without saying.
    fn with_keyword<T: Keyword + Default>(self, name: &'static str, value: T) -> Self {
        self.with_if(value != T::default(), name, value.word())
    }

    #[must_use]
    pub(in crate::web) fn with_notice(self, notice: RequestNotice) -> Self {
        self.with(notice.word(), 1)
    }

    #[must_use]
    pub(in crate::web) fn with_history(self, game: &Game) -> Self {
        Self { history: write_history(game.moves()), ..self }
    }

    #[must_use]
    pub(in crate::web) fn without(self, name: &str) -> Self {
        let is_named = |field: &str| field.strip_prefix(name).is_some_and(|it| it.starts_with('='));
        let query = self.query.split_inclusive(';').filter(|it| !is_named(it)).collect();
        Self { query, board: if name == "boardarray" { String::new() } else { self.board }, ..self }
    }

    pub(super) fn before_board(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let fields =
            self.query.split_inclusive(';').filter_map(|it| it.strip_suffix(AND)?.split_once('='));
        fields.map(|(name, value)| (name, percent_decode_str(value).decode_utf8_lossy()))
    }

    /// Every field but `history`.
    pub(in crate::web) fn pairs(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let board = (!self.board.is_empty()).then(|| ("boardarray", self.board.as_str().into()));
        self.before_board().chain(board)
    }

    /// A position alone, as the study pages and the pictures take it.
    pub(in crate::web) fn setup(setup: Setup) -> Self {
        let fields =
            Self::default().with("goatstaken", setup.taken).with("turn", setup.turn.word());
        fields.with_keyword("rules", setup.rules).with("boardarray", setup.board)
    }

    /// A position with its moves and settings. It is nobody's game, so its `skill` is `opponent`.
    pub(in crate::web) fn line(game: &Game) -> Self {
        let Snapshot { skill, repeats, is_coached, round, position, .. } = game.snapshot();
        Self::setup(position.setup())
            .with("player", Player::Both.word())
            .with("round", round)
            .with_if(skill != Snapshot::of(position).skill, "opponent", skill)
            .with_keyword("repeats", repeats)
            .with_if(is_coached, "coach", 1)
            .with_history(game)
    }

    /// A game's last position, with its result where the board does not show it.
    pub(in crate::web) fn card(game: &Game) -> Self {
        let end = game.end().filter(|_| game.position().ending().is_none());
        let result = end.map(|it| it.result().word());
        Self::setup(game.position().setup()).with_if(
            end.is_some(),
            "result",
            result.unwrap_or_default(),
        )
    }

    /// What `/new` needs to start a game like this one.
    pub(in crate::web) fn choices(snapshot: Snapshot) -> Self {
        Self::default()
            .with("player", snapshot.player.word())
            .with("skill", snapshot.skill)
            .with_keyword("rules", snapshot.position.rules())
            .with_keyword("repeats", snapshot.repeats)
            .with_if(snapshot.is_coached, "coach", 1)
    }

    pub(in crate::web) fn game(game: &Game) -> Self {
        let Snapshot { player, seed, round, position, .. } = game.snapshot();
        let implied_turn = player.implied_turn(position.in_hand() == GOATS);
        let result = game.agreed_result().map(Keyword::word);
        Self::choices(game.snapshot())
            .with("round", round)
            .with("goatstaken", position.taken())
            .with_if(implied_turn != Some(position.turn()), "turn", position.turn().word())
            .with_if(seed != 0, "seed", seed)
            .with_if(result.is_some(), "result", result.unwrap_or_default())
            .with_if(game.is_draw_proposed(), "offer", 1)
            .with("boardarray", position.board())
            .with_annotations(game.annotations())
            .with_history(game)
    }

    fn with_annotations(self, annotations: &Annotations) -> Self {
        let names = NAME_FIELDS.map(|(field, side)| annotations.name(side).map(|it| (field, it)));
        let notes = annotations.notes_field();
        let texts = names.into_iter().chain([notes.as_deref().map(|it| ("notes", it))]).flatten();
        texts.fold(self, |all, (field, text)| all.with(field, text))
    }
}
