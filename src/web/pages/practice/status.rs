//! What the page says of an attempt, and what it offers to do next.

use super::setting::{Action, Run, Setting};
use super::words;
use crate::game::Game;
use crate::rules::Move;
use crate::study::puzzle::{Attempt, AttemptState, Exercise, Refutation, Task};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{BoardView, Mark, Numbering, QueryFields, TurnView, narration};

pub(super) struct ExerciseStatus {
    /// Its class, if any.
    pub(super) mood: &'static str,
    pub(super) heading: Sentence,
    pub(super) subheading: Vec<Sentence>,
    /// Stands beside the heading, so that it is on a phone's first screen.
    pub(super) next_step: Option<Action>,
    pub(super) actions: Vec<Action>,
}

pub(super) struct AttemptView<'a> {
    pub(super) setting: Setting<'a>,
    pub(super) exercise: Exercise,
    pub(super) attempt: &'a Attempt,
}

impl AttemptView<'_> {
    /// Also puts the exercise's own news and marks into `view`.
    pub(super) fn status(
        &self,
        view: &mut TurnView,
        answer: &[Move],
        is_picking: bool,
    ) -> ExerciseStatus {
        if let Setting::Run(Run { ending: (heading, again), .. }) = self.setting {
            match self.attempt.state {
                AttemptState::Solved => {}
                AttemptState::Going(left) => {
                    let status = self.going(view, left, answer, is_picking);
                    return ExerciseStatus { actions: Vec::new(), ..status };
                }
                // The run is over, and what is left is an ordinary puzzle.
                AttemptState::Wrong { .. } => {
                    let puzzle = Self { setting: Setting::Practice { theme: None }, ..*self };
                    let status = puzzle.status(view, answer, is_picking);
                    let (heading, next_step) = (heading.clone(), Some(again.clone()));
                    return ExerciseStatus { heading, next_step, ..status };
                }
            }
        }
        let game = &self.attempt.game;
        match &self.attempt.state {
            &AttemptState::Going(left) => self.going(view, left, answer, is_picking),
            AttemptState::Solved => {
                let ply = 2 * (self.attempt.moves_made() - 1);
                view.board = still(game, ply);
                view.news = words::achievement(self.exercise.task, game, ply);
                let mut actions = self.setting.onward(self.exercise);
                let next_step = Some(actions.remove(0));
                actions.extend(self.analysis());
                let (heading, mut subheading) = (say!("puzzle-solved"), self.setting.milestone());
                if subheading.is_empty() {
                    subheading.push(words::task(self.exercise.task));
                }
                ExerciseStatus { mood: "solved", heading, subheading, next_step, actions }
            }
            &AttemptState::Wrong { ply, ref refutation } => {
                let (before, shown) = (game.rewound(ply), game.moves().len() - (ply + 1));
                let latest = game.moves().len().saturating_sub(2).max(ply);
                let rest = refutation.line().get(shown..).unwrap_or_default();
                view.board =
                    still(game, latest).marking(game.position().threatened_goats(), Mark::Danger);
                view.news = match latest == ply {
                    true => words::refutation(refutation, self.exercise, game.round_at(ply)),
                    false => narration::news(game, latest),
                };
                let mut further = game.clone();
                rest.iter().take(2).for_each(|&next| further.push(next));
                let go_on = (!rest.is_empty()).then(|| self.to(say!("puzzle-play-on"), &further));
                let actions = go_on.into_iter().chain([self.to_answer(&before)]);
                // With no move left, only a fresh start can do better.
                let retry =
                    if *refutation == Refutation::OutOfMoves { game.rewound(0) } else { before };
                ExerciseStatus {
                    mood: "mistaken",
                    heading: say!("puzzle-wrong"),
                    subheading: vec![words::task(self.exercise.task)],
                    next_step: Some(self.to(say!("try-again"), &retry)),
                    actions: actions.chain(self.analysis()).collect(),
                }
            }
        }
    }

    fn going(
        &self,
        view: &mut TurnView,
        left: Task,
        answer: &[Move],
        is_picking: bool,
    ) -> ExerciseStatus {
        let (game, position) = (&self.attempt.game, self.attempt.game.position());
        let mut mood = "";
        if let Some(&first) = answer.first() {
            let board = std::mem::replace(&mut view.board, BoardView::still(position));
            view.board = board.pointing(first, Mark::Advised);
            let round = game.snapshot().round;
            let moves = Numbering::new(round, position.turn()).line(answer);
            view.news = vec![say!("puzzle-answer", moves = moves)];
            view.news.extend(match left {
                Task::Puzzle(goal) => words::merit(goal, position, round, first),
                Task::Drill(_) => Vec::from_iter(words::plan(position, answer)),
            });
            mood = "hinted";
        } else if is_picking {
        } else if game.moves().is_empty() {
            view.news = self.setting.introduction(self.exercise);
        } else if matches!(left, Task::Puzzle(_)) {
            view.news = vec![say!("puzzle-right-so-far")];
            view.news.extend(narration::news(game, game.moves().len() - 1));
            mood = "hinted";
        } else {
            view.news = narration::news(game, game.moves().len() - 1);
        }
        let mut subheading = vec![say!("puzzle-you-play", side = position.turn())];
        subheading.extend(words::terms(left, self.attempt.moves_made()));
        let mut actions = Vec::from_iter(answer.is_empty().then(|| self.to_answer(game)));
        if let Setting::Course { lesson, board } = self.setting {
            subheading.push(say!(
                "course-board",
                number = board,
                count = lesson.boards().len() - 1
            ));
        }
        actions.push(self.setting.skip(self.exercise));
        ExerciseStatus { mood, heading: words::task(left), subheading, next_step: None, actions }
    }

    fn to(&self, label: Sentence, game: &Game) -> Action {
        Action::new(label, self.setting.route(), self.setting.under_way(game, self.exercise.task))
    }

    fn to_answer(&self, game: &Game) -> Action {
        let action = self.to(say!("puzzle-show-answer"), game);
        Action { fields: action.fields.with("answer", 1), ..action }
    }

    fn analysis(&self) -> Option<Action> {
        let line = QueryFields::line(&self.attempt.game);
        matches!(self.setting, Setting::Practice { .. })
            .then(|| Action::new(say!("analyse"), "/analysis", line))
    }
}

fn still(game: &Game, first_new_ply: usize) -> BoardView {
    BoardView::still(game.position()).after(game, first_new_ply, true)
}
