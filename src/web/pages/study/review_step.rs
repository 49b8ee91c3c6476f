//! One move of a review: its mark and reason, and its lines a step at a time.

use askama::Template;
use axum::response::Response;

use super::request::{caveats, choices, step};
use crate::engine::Engine;
use crate::game::{Game, Player};
use crate::notation::Keyword;
use crate::rules::{Move, Position};
use crate::study::coach::standing::{Prospect, prospect};
use crate::study::coach::{Candidate, Critique, Effect, Judgement, Squeeze};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, Problem, RequestContext};
use crate::web::view::{
    BoardView, Layout, Link, Mark, QueryFields, coaching, narration, render, verdict, written_move,
    written_moves,
};

/// Which line is on the board, and how many of its moves have been played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variation {
    is_better: bool,
    plies: usize,
}

impl Variation {
    const NONE: Self = Self { is_better: false, plies: 0 };

    fn field(self) -> &'static str {
        if self.is_better { "better" } else { "step" }
    }
}

impl FromFields for Variation {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let (played, better) = (step(fields, "step")?, step(fields, "better")?);
        Ok(Self { is_better: better.is_some(), plies: better.or(played).unwrap_or(0) })
    }
}

#[derive(Template)]
#[template(path = "review_step.html")]
struct ReviewStepPage<'a> {
    layout: Layout<'a>,
    position: Position,
    /// The summary of the whole game, and this step's place in it.
    summary: Link<'a>,
    analysis: Link<'a>,
    ply: usize,
    is_last: bool,
    board: BoardView,
    is_flawed: bool,
    news: Vec<Sentence>,
    heading: Sentence,
    subheading: Vec<Sentence>,
    lines: Vec<LineView>,
    /// The next step of the lines.
    onward: Option<(Sentence, Link<'a>)>,
    /// What to look for next time, and the puzzles that practise it.
    tip: Option<(Sentence, Sentence, Link<'a>)>,
    /// The game as far as the board shown, to play on against the computer.
    shown: QueryFields,
    retry: Option<Retry>,
    notices: Vec<Sentence>,
}

struct LineView {
    about: Vec<Sentence>,
    field: &'static str,
    /// Each move, and whether the board points it out.
    moves: Vec<(String, bool)>,
}

struct Retry {
    label: Sentence,
    warnings: Vec<Sentence>,
}

pub(super) async fn show(
    context: &RequestContext,
    game: &Game,
    ply: usize,
    variation: Variation,
) -> Result<Response, Problem> {
    let judged = game.clone();
    let judge = move |engine: &Engine| {
        let judgement = Judgement::in_game(&judged, ply, engine);
        (judgement.as_ref().and_then(|it| it.critique(engine)), judgement)
    };
    let (critique, judgement) = context.run_on_pool(Priority::Study, judge).await?;
    let (start, fields) = (game.position_at(ply), QueryFields::game(game));
    let summary = context.link("/review").to(&fields);
    let link = |to: Variation| summary.and("ply", ply).and(to.field(), to.plies);

    let played = Vec::from_iter(game.moves().get(ply).copied());
    let lines =
        critique.as_ref().map(|it| [[&played[..], &it.line].concat(), it.better_line.clone()]);
    let variation = if lines.is_some() { variation } else { Variation::NONE };
    let line = lines.as_ref().map_or(&played, |lines| &lines[usize::from(variation.is_better)]);
    let variation = Variation { plies: variation.plies.min(line.len()), ..variation };
    let mut shown = game.rewound(ply);
    line[..variation.plies].iter().for_each(|&made| shown.push(made));
    let (position, choices) = (shown.position(), choices(context, game));
    let coming = line.get(variation.plies).copied();

    let onward = match variation {
        _ if lines.is_none() => None,
        Variation::NONE => Some((say!("review-show-why"), Variation { plies: 1, ..variation })),
        Variation { plies, .. } if coming.is_some() => {
            Some((say!("review-line-next"), Variation { plies: plies + 1, ..variation }))
        }
        Variation { is_better: true, .. } => Some((say!("review-line-back"), Variation::NONE)),
        _ => Some((say!("review-show-better"), Variation { is_better: true, plies: 0 })),
    };
    let squeeze = Squeeze::of(game).filter(|it| it.ply == ply);
    let heading = judgement.as_ref().map_or(say!("review-last-position"), |it| mark(it, squeeze));
    let news = match (&judgement, &critique) {
        (Some(judgement), _) if variation == Variation::NONE => {
            why(judgement, critique.as_ref(), squeeze)
        }
        (_, Some(critique)) => along_line(position, coming, variation, critique),
        _ => Vec::new(),
    };
    let round = say!("review-round", round = game.round_at(ply), side = start.turn());
    let subheading = match &judgement {
        Some(it) => {
            vec![round.clone(), verdict::cost(it).unwrap_or(verdict::verdict(it.played.after))]
        }
        None => vec![narration::game_state(game)],
    };
    let tip = critique.as_ref().and_then(|it| it.reason.idea()).map(|idea| {
        let puzzles = context.link("/puzzle").and("theme", idea.word());
        (coaching::tip(idea, start.turn()), coaching::idea(idea), puzzles)
    });
    let notices = caveats(context, game, judgement.as_ref().is_none_or(Judgement::is_exact));
    let here = if variation == Variation::NONE { summary.and("ply", ply) } else { link(variation) };
    render(&ReviewStepPage {
        layout: Layout::new(context, [heading.clone(), round, say!("review")])
            .showing(position, here),
        position,
        summary: summary.clone(),
        analysis: context.link("/analysis").to(&fields).and("ply", ply),
        ply,
        is_last: judgement.is_none(),
        board: board(position, coming, variation, judgement.as_ref()),
        is_flawed: judgement.as_ref().is_some_and(|it| it.flaw.is_some()),
        news,
        heading,
        subheading,
        lines: match (&judgement, &critique, &lines) {
            (Some(judgement), Some(critique), Some(lines)) => {
                line_views(judgement, critique, lines, variation)
            }
            _ => Vec::new(),
        },
        onward: onward.map(|(label, to)| (label, link(to))),
        tip,
        shown: QueryFields::game(&shown.played_by(Player::One(start.turn()), choices.skill)),
        retry: judgement.filter(|_| variation.plies == 0).map(|it| retry(choices.player, &it)),
        notices,
    })
}

/// `squeeze` is one that begins with this move.
pub(super) fn mark(judgement: &Judgement, squeeze: Option<Squeeze>) -> Sentence {
    match (judgement.flaw, squeeze) {
        (None, Some(_)) => say!("mark-slip", made = written_move(judgement.played.legal)),
        _ => verdict::mark(judgement),
    }
}

pub(super) fn why(
    judgement: &Judgement,
    critique: Option<&Critique>,
    squeeze: Option<Squeeze>,
) -> Vec<Sentence> {
    let (position, played) = (judgement.position, judgement.played.legal);
    if judgement.flaw.is_none() && squeeze.is_none() {
        let effect = coaching::effect(Effect::of(position, played));
        return vec![narration::coming(played, position.turn()), effect];
    }
    let squeeze = squeeze.map(|it| say!("review-squeeze", had = it.moves[0], left = it.moves[1]));
    squeeze.into_iter().chain(critique.map(|it| coaching::reason(it.reason))).collect()
}

pub(super) fn better_move(judgement: &Judgement) -> Option<Sentence> {
    let made = written_move(judgement.better.first()?.legal);
    Some(match judgement.flaw {
        Some(_) => say!("coach-better", made = made),
        None => say!("review-little-better", made = made),
    })
}

/// The move that comes next in a line, and at its end what the line has shown.
fn along_line(
    position: Position,
    coming: Option<Move>,
    variation: Variation,
    critique: &Critique,
) -> Vec<Sentence> {
    let name = if variation.is_better { say!("review-in-better") } else { say!("review-in-line") };
    match coming {
        Some(next) if variation.plies == 0 => {
            vec![
                say!("coach-better", made = written_move(next)),
                coaching::effect(critique.better_effect),
            ]
        }
        Some(next) => vec![name, narration::coming(next, position.turn())],
        None if variation.is_better => vec![say!("review-better-ends")],
        None => vec![coaching::reason(critique.reason)],
    }
}

fn board(
    position: Position,
    coming: Option<Move>,
    variation: Variation,
    judgement: Option<&Judgement>,
) -> BoardView {
    let board = BoardView::still(position).marking(position.threatened_goats(), Mark::Danger);
    let Some((coming, judgement)) = coming.zip(judgement) else { return board };
    match variation {
        Variation::NONE if judgement.flaw.is_some() => {
            let advise = |board: BoardView, legal| board.pointing(legal, Mark::Advised);
            judgement
                .better
                .iter()
                .map(|it| it.legal)
                .fold(board, advise)
                .pointing(coming, Mark::Faulty)
        }
        Variation { is_better: true, plies: 0 } => board.pointing(coming, Mark::Advised),
        _ => board.pointing(coming, Mark::Played),
    }
}

fn line_views(
    judgement: &Judgement,
    critique: &Critique,
    [played, better]: &[Vec<Move>; 2],
    shown: Variation,
) -> Vec<LineView> {
    let side = judgement.mover();
    let view = |is_better, line: &[Move], about: Vec<Sentence>| {
        let step = |(plies, &made)| (written_move(made), Variation { is_better, plies } == shown);
        let field = Variation { is_better, plies: 0 }.field();
        LineView { about, field, moves: line.iter().enumerate().map(step).collect() }
    };
    // A move can lose and still be the harder one to refute. Its chances would then only confuse.
    let chances = |it: &Candidate| {
        let (made, percent) = (written_move(it.legal), it.chances.percent(side));
        let words = say!("review-chances", made = made, side = side, percent = percent);
        (judgement.cost() > 0).then_some(words)
    };
    let others = Vec::from_iter(judgement.better.iter().skip(1).map(|it| it.legal));
    let advice = [
        better_move(judgement),
        Some(coaching::effect(critique.better_effect)),
        chances(&judgement.better[0]),
        (!others.is_empty()).then(|| say!("review-also", moves = written_moves(&others))),
    ];
    let unmarked_why = judgement.flaw.is_none().then(|| coaching::reason(critique.reason));
    let about = chances(&judgement.played).unwrap_or_else(|| say!("review-in-line"));
    vec![
        view(false, played, [about].into_iter().chain(unmarked_why).collect()),
        view(true, better, advice.into_iter().flatten().collect()),
    ]
}

fn retry(player: Player, judgement: &Judgement) -> Retry {
    let side = judgement.mover();
    let is_lost = prospect(judgement.before, side) == Prospect::Loss;
    let warnings = [
        (player != Player::One(side)).then(|| say!("review-retry-side", side = side)),
        (is_lost && judgement.is_exact()).then(|| say!("review-retry-lost", side = side)),
        (is_lost && !judgement.is_exact()).then(|| say!("review-retry-likely-lost", side = side)),
    ];
    Retry {
        label: match player == Player::One(side.other()) {
            true => say!("review-retry-as", side = side),
            false => say!("review-retry"),
        },
        warnings: warnings.into_iter().flatten().collect(),
    }
}
