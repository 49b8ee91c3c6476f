//! One marked move on the exercise page.

use axum::response::Response;

use super::super::exercise::ExercisePage;
use super::super::setting::Action;
use super::super::status::ExerciseStatus;
use super::progress::Progress;
use crate::game::{Game, Turn};
use crate::notation::{read_history, write_history};
use crate::rules::{Move, Proposal, Round};
use crate::study::coach::{Judgement, Reason};
use crate::study::retry::{RetryAttempt, RetryState, Role};
use crate::study::tactics::Proof;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, MoveInput, Problem, RequestContext};
use crate::web::view::{
    BoardView, Layout, Mark, QueryFields, TurnView, coaching, narration, render, written_move,
};

pub(in crate::web::pages::practice) struct TaskRequest {
    role: Role,
    line: Vec<Proposal>,
    input: MoveInput,
    wants_nudge: bool,
    wants_answer: bool,
}

impl FromFields for TaskRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Ok(Self {
            role: if fields.is_on("punish") { Role::Punish } else { Role::Mend },
            line: fields.text("line")?.and_then(read_history).unwrap_or_default(),
            input: fields.move_input()?,
            wants_nudge: fields.is_on("nudge"),
            wants_answer: fields.is_on("answer"),
        })
    }
}

pub(super) async fn show(
    context: RequestContext,
    progress: Progress,
    TaskRequest { role, line, input, wants_nudge, wants_answer }: TaskRequest,
) -> Result<Response, Problem> {
    let (source, ply) = progress.current().ok_or(Problem::Internal)?;
    let (start, made) = (source.rewound(ply).for_study(), source.moves()[ply]);
    let along = |line: &[Move]| {
        let mut game = start.clone();
        line.iter().for_each(|&next| game.push(next));
        game
    };
    // A damaged line counts as far as it can be played.
    let mut sent = Vec::from_iter((role == Role::Punish).then_some(made));
    let mut game = along(&sent);
    for proposal in line.into_iter().skip(sent.len()) {
        let turn = Turn::by_person(game.clone(), Some(Ok(proposal)));
        let Some(Ok(next)) = turn.played else { break };
        sent.push(next);
        game = turn.game;
    }
    let input = input.on(&game);
    let turn = Turn::by_person(game, input.proposal.clone());
    sent.extend(turn.played.clone().and_then(Result::ok));

    let (source, round) = (source.clone(), start.snapshot().round);
    let judged = context.run_on_pool(Priority::Study, move |engine| {
        let retry = RetryAttempt::judge(&source, ply, role, sent, engine)?;
        let answer = wants_answer.then(|| retry.answer(engine)).flatten();
        Some((retry, answer))
    });
    // The solution may have arrived since the tasks were chosen, and cleared this move.
    let Some((retry, answer)) = judged.await? else {
        return Ok(context.link("/retry").to(&progress.next()).redirect());
    };

    let is_missed = match retry.state {
        RetryState::Finding => answer.is_some(),
        RetryState::Marked(..) => true,
        _ => false,
    };
    let progress = if is_missed { progress.missing() } else { progress };
    let (game, picked) = (along(&retry.line), answer.and_then(Move::from).or(input.picked));
    let input = MoveInput { picked, ..input };
    let mut view = TurnView::new(&Turn { game: game.clone(), ..turn }, &input, &[]);
    let scene = TaskView { progress: &progress, retry: &retry, role, game: &game, round };
    let told = std::mem::take(&mut view.news);
    let mut status = scene.status(&mut view);
    if input.is_picking {
        view.news = told;
    }
    scene.help(&mut view, &mut status, wants_nudge, answer);

    let (here, position) = (scene.at(role, &retry.line), game.position());
    let setup = QueryFields::setup(position.setup());
    let here = setup.pairs().fold(here, |all, (name, value)| all.with(name, value));
    let title = view.refusal.iter().chain([&status.heading]).cloned();
    let page = ExercisePage {
        layout: Layout::new(&context, title),
        position,
        turn: &view,
        status,
        answer,
        target: context.link("/retry").to(&here),
        reminder: None,
        elsewhere: Vec::new(),
        short_link: None,
        share: None,
    };
    Ok(view.with_status(render(&page)?))
}

struct TaskView<'a> {
    progress: &'a Progress,
    retry: &'a RetryAttempt,
    role: Role,
    /// The board in view.
    game: &'a Game,
    /// That of the marked move.
    round: Round,
}

impl TaskView<'_> {
    /// Also puts the attempt's news and marks into `view`.
    fn status(&self, view: &mut TurnView) -> ExerciseStatus {
        let (RetryAttempt { marked, line, state }, game) = (self.retry, self.game);
        let latest = game.moves().len().saturating_sub(line.len().clamp(1, 2));
        let still = BoardView::still(game.position()).after(game, latest, true);
        let (number, count) = (self.progress.done + 1, self.progress.tasks.len());
        let mut subheading = vec![say!("retry-place", number = number, count = count)];
        let again = |plies| Some(self.to(say!("try-again"), self.role, &line[..plies]));
        let onward = if number < count { say!("retry-next") } else { say!("retry-score") };
        let next = Action::new(onward, "/retry", self.progress.next());
        let skip = |progress: Progress| Action::new(say!("course-skip"), "/retry", progress.next());
        view.news = narration::news(game, latest);

        let (mood, heading, next_step, actions) = match state {
            RetryState::Finding => {
                view.news = vec![say!("retry-you-played", made = written_move(marked.played.made))];
                subheading.insert(0, say!("puzzle-you-play", side = marked.mover()));
                ("", say!("retry-title"), None, vec![skip(self.progress.clone().missing())])
            }
            RetryState::Marked(tried, refutation) => {
                view.board = still.marking(game.position().threatened_goats(), Mark::Danger);
                view.notices = self.refutation(tried);
                let further = refutation.get(..refutation.len().min(line.len() + 2));
                let further = further.filter(|it| it.len() > line.len());
                let go_on = further.map(|it| self.to(say!("puzzle-play-on"), self.role, it));
                let actions = go_on.into_iter().chain([self.asking("nudge", say!("hint"), &[])]);
                ("mistaken", say!("puzzle-wrong"), again(0), actions.collect())
            }
            &RetryState::Proving(left) => {
                let claim =
                    self.retry.proof().map(|it| coaching::claiming(say!("retry-claim"), it));
                view.notices = Vec::from_iter(claim);
                if line.len() <= 2 && self.role == Role::Mend {
                    view.news.splice(..1, [say!("puzzle-right-so-far")]);
                }
                let side = say!("puzzle-you-play", side = game.position().turn());
                subheading = vec![side, say!("retry-moves-left", moves = left)];
                ("", say!("retry-play-out"), None, vec![skip(self.progress.clone())])
            }
            RetryState::Strayed => {
                (view.board, view.notices) = (still, vec![say!("retry-strayed")]);
                let before =
                    line.len() - 1 - (line.len() + usize::from(self.role == Role::Mend)) % 2;
                ("mistaken", say!("puzzle-wrong"), again(before), vec![skip(self.progress.clone())])
            }
            RetryState::Proved => {
                if let Some(proof) = self.retry.proof() {
                    let played = Proof { line: line.clone(), ..proof.clone() };
                    let (board, reached) = coaching::reached(&played, still);
                    (view.board, view.notices) = (board, vec![reached]);
                }
                ("solved", say!("puzzle-solved"), Some(next), Vec::new())
            }
            RetryState::Found => {
                view.board = still;
                view.news = vec![say!("retry-found", made = written_move(line[0]))];
                let (next_step, actions) = match self.retry.proof().filter(|it| !it.is_movers()) {
                    Some(_) => {
                        let made = written_move(marked.played.made);
                        view.notices = vec![say!("retry-punish", made = made)];
                        (self.to(say!("retry-play-out"), Role::Punish, &[]), vec![next])
                    }
                    None => {
                        view.notices = vec![coaching::mark(marked)];
                        view.notices.extend(coaching::reason(marked, self.round, false));
                        (next, Vec::new())
                    }
                };
                ("solved", say!("puzzle-solved"), Some(next_step), actions)
            }
        };
        ExerciseStatus { mood, heading, subheading, next_step, actions }
    }

    /// Offers a nudge and then the answer, and shows the one asked for.
    fn help(
        &self,
        view: &mut TurnView,
        status: &mut ExerciseStatus,
        wants_nudge: bool,
        answer: Option<Move>,
    ) {
        let RetryAttempt { marked, line, state } = self.retry;
        let show_answer = self.asking("answer", say!("puzzle-show-answer"), line);
        match (state, answer) {
            (_, Some(right)) => {
                let board =
                    std::mem::replace(&mut view.board, BoardView::still(self.game.position()));
                view.board = board.pointing(right, Mark::Advised);
                view.news = vec![say!("puzzle-answer", moves = written_move(right))];
                if *state == RetryState::Finding {
                    // After the move's name comes any goat that it gives up.
                    view.notices
                        .extend(coaching::better(marked, self.round, false).into_iter().skip(1));
                }
                status.mood = "hinted";
            }
            (RetryState::Finding, _) if !wants_nudge => {
                status.actions.insert(0, self.asking("nudge", say!("hint"), line));
            }
            (RetryState::Finding, _) => {
                view.notices.extend(coaching::tip(marked));
                status.actions.insert(0, show_answer);
            }
            (RetryState::Proving(_), _) => status.actions.insert(0, show_answer),
            _ => {}
        }
    }

    /// Why the move tried is no better, in words that name no right move.
    fn refutation(&self, tried: &Judgement) -> Vec<Sentence> {
        let why = match tried.reason() {
            Some(Reason::Proof(proof)) if !proof.is_movers() => coaching::forces(proof, self.round),
            Some(Reason::Proof(proof)) => vec![coaching::claiming(say!("nudge-chance"), proof)],
            _ => coaching::tip(tried).into_iter().collect(),
        };
        [vec![coaching::mark(tried)], why].concat()
    }

    fn at(&self, role: Role, line: &[Move]) -> QueryFields {
        let fields = self.progress.fields().with_if(role == Role::Punish, "punish", 1);
        fields.with_if(!line.is_empty(), "line", write_history(line))
    }

    fn to(&self, label: Sentence, role: Role, line: &[Move]) -> Action {
        Action::new(label, "/retry", self.at(role, line))
    }

    fn asking(&self, help: &'static str, label: Sentence, line: &[Move]) -> Action {
        Action::new(label, "/retry", self.at(self.role, line).with(help, 1))
    }
}
