//! What surrounds every page: its title, its preview, its links and the language switch.

use askama::filters::Safe;

use super::{Link, QueryFields, inference_notice, narration, opponent_name};
use crate::game::Game;
use crate::rules::{Position, Rules};
use crate::web::assets;
use crate::web::i18n::{Language, Sentence, say};
use crate::web::request::{KeptGame, RequestContext, Resend};

/// The width and height of a picture that chat apps show whole.
pub(in crate::web) const PREVIEW_SIZE: (u32, u32) = (1200, 630);

pub(in crate::web) struct Layout<'a> {
    context: &'a RequestContext,
    pub(in crate::web) language: Language,
    pub(in crate::web) title: Vec<Sentence>,
    /// The URL of what is on screen.
    here: Option<Link<'a>>,
    pub(in crate::web) preview: Option<Preview>,
    /// The page is itself the game that its links lead back to.
    is_game: bool,
    /// The id of a form whose unsent text the language switch takes along.
    pub(in crate::web) draft: Option<&'static str>,
}

/// A game that the page offers to open.
pub(in crate::web) struct GameLink<'a> {
    pub(in crate::web) link: Link<'a>,
    pub(in crate::web) label: Sentence,
    /// Its opponent and its round, which tell it from another.
    pub(in crate::web) about: [Sentence; 2],
}

/// What a chat shows for a link to the page.
pub(in crate::web) struct Preview {
    pub(in crate::web) description: Vec<Sentence>,
    pub(in crate::web) image: Safe<String>,
    pub(in crate::web) url: Safe<String>,
}

impl<'a> Layout<'a> {
    pub(in crate::web) fn new(
        context: &'a RequestContext,
        title: impl IntoIterator<Item = Sentence>,
    ) -> Self {
        let (language, title) = (context.language, Vec::from_iter(title));
        Self { context, language, title, here: None, preview: None, is_game: false, draft: None }
    }

    /// For a page that shows a position, and that `here` would show again.
    #[must_use]
    pub(in crate::web) fn showing(self, position: Position, here: Link<'a>) -> Self {
        let words = vec![narration::state(position), narration::counts(position)];
        let shown = self.previewing(words, &QueryFields::setup(position.setup()), &here);
        Self { here: Some(here), ..shown }
    }

    /// The same for a game, which may have ended off the board.
    #[must_use]
    pub(in crate::web) fn showing_game(self, game: &Game, here: Link<'a>) -> Self {
        let shown = self.previewing_game(game, &here);
        Self { here: Some(here), ..shown }
    }

    /// For the game page, which `short` leads to from anywhere. The front page is a new game for each.
    #[must_use]
    pub(in crate::web) fn playing(self, game: &Game, here: Link<'a>, short: &Link<'a>) -> Self {
        let front = (!self.context.names_a_game()).then(|| self.link("/"));
        let shown = self.previewing_game(game, front.as_ref().unwrap_or(short));
        Self { here: Some(here), is_game: true, ..shown }
    }

    /// For a page of text, with a position for its picture or else the start.
    #[must_use]
    pub(in crate::web) fn about(
        self,
        text: Sentence,
        shown: Option<Position>,
        here: &Link<'a>,
    ) -> Self {
        let position = shown.unwrap_or(Position::start(Rules::default()));
        self.previewing(vec![text], &QueryFields::setup(position.setup()), here)
    }

    #[must_use]
    pub(in crate::web) fn drafting(self, form: &'static str) -> Self {
        Self { draft: Some(form), ..self }
    }

    fn previewing_game(self, game: &Game, url: &Link<'a>) -> Self {
        let position = game.position();
        let card = QueryFields::card(game);
        self.previewing(vec![narration::game_state(game), narration::counts(position)], &card, url)
    }

    fn previewing(self, description: Vec<Sentence>, card: &QueryFields, url: &Link<'a>) -> Self {
        let image = self.link("/board.png").made_public(self.context).to(card).html();
        let url = url.made_public(self.context).html();
        Self { preview: Some(Preview { description, image, url }), ..self }
    }

    pub(in crate::web) fn link(&self, route: &'static str) -> Link<'a> {
        self.context.link(route)
    }

    /// The form target that shows this page again.
    pub(in crate::web) fn here(&self) -> Link<'a> {
        self.here.clone().unwrap_or_else(|| self.link("/"))
    }

    /// Where Play in the header leads: to the game in progress, if there is one.
    pub(in crate::web) fn play(&self) -> Link<'a> {
        self.context.link_back().unwrap_or_else(|| self.link("/"))
    }

    /// The game left, and the game on the page if that is another.
    pub(in crate::web) fn ways_back(&self) -> impl Iterator<Item = GameLink<'a>> {
        let context = self.context;
        let offer = |game: &KeptGame, link, label| {
            let snapshot = game.snapshot;
            let against =
                snapshot.player.side().map(|_| opponent_name(snapshot.skill, snapshot.repeats));
            let round = narration::round(snapshot);
            GameLink { link, label, about: [against.unwrap_or(say!("new-friend")), round] }
        };
        let left = context.visit.game.as_ref().filter(|_| !self.is_game).zip(context.link_back());
        let studied = context.studied.as_ref();
        left.map(|(game, link)| offer(game, link, say!("back-to-game")))
            .into_iter()
            .chain(studied.map(|it| offer(it, context.link_to_game(it), say!("open-this-game"))))
    }

    /// The way back to the report that the visit carries. A game offers it at its end.
    pub(in crate::web) fn way_to_report(&self) -> Option<Link<'a>> {
        let has_its_own = self.is_game || self.context.route() == "/report";
        (self.context.visit.games.is_some() && !has_its_own).then(|| self.link("/report"))
    }

    /// What happened on the way here.
    pub(in crate::web) fn arrival_notices(&self) -> Vec<Sentence> {
        let lost = self.context.has_lost_way_back().then(|| say!("way-back-lost"));
        self.context.inferences().map(inference_notice).chain(lost).collect()
    }

    pub(in crate::web) fn asset(&self, name: &str) -> Safe<String> {
        Safe([self.context.base_path(), assets::FOLDER.as_str(), name].concat())
    }

    /// Each other language, with the request that gives this very page in it.
    pub(in crate::web) fn translations(&self) -> impl Iterator<Item = (Language, Resend)> {
        let others = Language::all().filter(|&other| other != self.language);
        others.map(|other| (other, self.context.resend().in_language(other)))
    }

    pub(in crate::web) fn is_indexed(&self) -> bool {
        !self.context.is_personal()
    }
}
