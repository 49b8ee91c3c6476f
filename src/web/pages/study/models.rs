//! `/models`: the model games, and their notes in the visitor's language.

use askama::Template;
use axum::response::Response;

use crate::game::Game;
use crate::rules::Side;
use crate::study::models::ModelGame;
use crate::web::i18n::{Language, Sentence, say};
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{Layout, QueryFields, render};

/// A model game as a page introduces it.
pub(super) struct ModelView {
    pub(super) name: &'static str,
    pub(super) title: Sentence,
    /// Who played it, and who wrote its notes.
    pub(super) credit: Sentence,
    pub(super) lesson: Option<&'static str>,
    pub(super) fields: QueryFields,
}

impl ModelView {
    pub(super) fn of(model: &ModelGame) -> Self {
        Self {
            name: model.name,
            title: Sentence::new(format!("lesson-{}-game", model.name)),
            credit: say!("model-credit", side = model.winner, skill = model.loser.to_string()),
            lesson: model.lesson().map(|it| it.name),
            fields: QueryFields::line(&model.game),
        }
    }
}

fn note(model: &ModelGame, ply: usize) -> Sentence {
    Sentence::new(format!("lesson-{}-game-{ply}", model.name))
}

/// The model game that `game` is, unless somebody has made it their own with notes.
pub(super) fn model_of(game: &Game) -> Option<&'static ModelGame> {
    ModelGame::matching(game).filter(|_| game.annotations().notes().next().is_none())
}

/// A model game gets its notes. Any other game is left as it is.
pub(in crate::web::pages) fn with_model_notes(game: &Game, language: Language) -> Game {
    let mut annotations = game.annotations().clone();
    if let Some(model) = model_of(game) {
        for &ply in &model.noted {
            annotations.set_note(ply, &language.plain(&note(model, ply)));
        }
    }
    game.clone().annotated(&annotations)
}

type Wins = Vec<(ModelView, Sentence)>;

#[derive(Template)]
#[template(path = "models.html")]
struct ModelsPage<'a> {
    layout: Layout<'a>,
    /// For each side a heading, and its wins with their introductions.
    sides: [(Side, Sentence, Wins); 2],
}

pub(super) async fn list(context: RequestContext) -> Result<Response, Problem> {
    let wins = |side| {
        let won = ModelGame::all().iter().filter(|it| it.winner == side);
        let games = won.map(|it| (ModelView::of(it), note(it, 0))).collect();
        (side, say!("models-won", side = side), games)
    };
    let layout = Layout::new(&context, [say!("models-title")]);
    render(&ModelsPage { layout, sides: [Side::Goat, Side::Tiger].map(wins) })
}
