//! Which marks a retry sets, and how far the player has come. It holds no answer.

use crate::game::Game;
use crate::study::report::{GameList, OwnGame};
use crate::study::retry::MOST_TASKS;
use crate::web::i18n::say;
use crate::web::request::{BadField, Fields, FromFields};
use crate::web::view::QueryFields;

#[derive(Clone)]
pub(in crate::web::pages::practice) struct Progress {
    /// One game, or those of the report that the visit carries.
    pub(super) games: Vec<Game>,
    pub(super) is_from_report: bool,
    /// The place of each mark's game, and its ply.
    pub(super) tasks: Vec<(usize, usize)>,
    pub(super) done: usize,
    /// A bit for each task that was not solved at the first try.
    missed: u8,
}

/// The value of the field `tasks`.
pub(in crate::web::pages::practice) fn task_list(tasks: &[(usize, usize)]) -> String {
    Vec::from_iter(tasks.iter().map(|(place, ply)| format!("{place}-{ply}"))).join(".")
}

impl FromFields for Progress {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let game = fields.read("game", |code| match Game::from_code(code) {
            Ok((game, false)) => Ok(vec![game]),
            _ => Err(say!("problem-code-damaged")),
        })?;
        let is_from_report = game.is_none();
        let reported = || fields.text("games").ok().flatten().map(GameList::read);
        let games: Vec<_> = game.unwrap_or_else(|| {
            reported().into_iter().flat_map(|it| it.0).map(|it| it.game).collect()
        });
        let task = |text: &str| {
            let (place, ply) = text.split_once('-')?;
            let (place, ply): (usize, usize) = (place.parse().ok()?, ply.parse().ok()?);
            (ply < games.get(place)?.moves().len()).then_some((place, ply))
        };
        let tasks = fields.read("tasks", |text| {
            let tasks: Option<Vec<_>> = text.split('.').map(task).collect();
            tasks.filter(|it| it.len() <= MOST_TASKS).ok_or(say!("retry-cut"))
        })?;
        let tasks = tasks.unwrap_or_default();
        let done = fields.number("done", 0..=tasks.len() as u32)?.unwrap_or(0);
        let missed = fields.number("missed", 0..=(1 << tasks.len()) - 1)?.unwrap_or(0);
        Ok(Self { games, is_from_report, tasks, done, missed })
    }
}

impl Progress {
    pub(super) fn start(plies: &[usize], game: Game) -> Self {
        let tasks = plies.iter().map(|&ply| (0, ply)).collect();
        Self {
            games: vec![OwnGame::from(game).game],
            is_from_report: false,
            tasks,
            done: 0,
            missed: 0,
        }
    }

    pub(super) fn task(&self, number: usize) -> Option<(&Game, usize)> {
        self.tasks.get(number).map(|&(place, ply)| (&self.games[place], ply))
    }

    pub(super) fn current(&self) -> Option<(&Game, usize)> {
        self.task(self.done)
    }

    pub(super) fn is_missed(&self, number: usize) -> bool {
        self.missed >> number & 1 == 1
    }

    /// The present task no longer counts as found.
    #[must_use]
    pub(super) fn missing(self) -> Self {
        Self { missed: self.missed | 1 << self.done, ..self }
    }

    pub(super) fn fields(&self) -> QueryFields {
        QueryFields::default()
            .with_if(!self.tasks.is_empty(), "tasks", task_list(&self.tasks))
            .with_if(self.done > 0, "done", self.done)
            .with_if(self.missed > 0, "missed", self.missed)
            .with_if(!self.is_from_report, "game", self.games[0].code())
    }

    pub(super) fn next(&self) -> QueryFields {
        Self { done: self.done + 1, ..self.clone() }.fields()
    }
}
