//! `/analysis`: the value of a position and of every move in it, and the best line.

use askama::Template;
use axum::response::Response;

use super::request::{StudyRequest, caveats, choices, step};
use crate::engine::Engine;
use crate::game::{Game, Player, Turn};
use crate::rules::{Move, Position, Side};
use crate::study::coach::standing::{Prospect, is_proven, prospect};
use crate::study::coach::{BestLine, Candidate, Effect, Exploration, LineEnd, Tactic};
use crate::study::tactics::features::loose_goats;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, Problem, RequestContext,
};
use crate::web::view::verdict::{self, Sign};
use crate::web::view::{
    BoardView, Layout, Link, Mark, QueryFields, RadioGroup, TurnView, coaching, narration, render,
    written_move, written_moves,
};

pub(super) struct AnalysisRequest {
    study: StudyRequest,
    input: MoveInput,
    /// So many moves of the best line are to be played.
    follow: Option<usize>,
}

impl FromFields for AnalysisRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let study = StudyRequest::from_fields(fields)?;
        Ok(Self { study, input: fields.move_input()?, follow: step(fields, "follow")? })
    }
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    layout: Layout<'a>,
    position: Position,
    /// The board shown and the moves up to it, without the players.
    onward: QueryFields,
    /// The whole game, which may go on beyond the board shown.
    whole: &'a QueryFields,
    turn: &'a TurnView,
    heading: Sentence,
    subheading: Sentence,
    chances: Sentence,
    is_exact: bool,
    groups: Vec<MoveGroup>,
    line: Vec<String>,
    line_end: Sentence,
    back: Option<Link<'a>>,
    onward_choices: [RadioGroup; 2],
    setup: QueryFields,
    forward: Option<Link<'a>>,
    /// As plain text, since the page has no room for a button for each.
    moves: String,
}

/// The moves of one value.
struct MoveGroup {
    heading: Sentence,
    rows: Vec<MoveRow>,
}

struct MoveRow {
    legal: Move,
    label: String,
    mirrors: String,
    sign: Sign,
    /// What it wins or gives away.
    stakes: Vec<Sentence>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<AnalysisRequest>,
) -> Result<Response, Problem> {
    let AnalysisRequest { study: StudyRequest { parsed, ply }, input, follow } = request;
    let context = context.studying(&parsed);
    let so_far = parsed.game.rewound(ply.unwrap_or(usize::MAX));
    let mut turn = Turn::by_person(so_far.for_study(), input.proposal.clone());
    let link = context.link("/analysis");
    if turn.changed_position() {
        return Ok(link.to(&QueryFields::line(&turn.game)).redirect());
    }
    let position = turn.game.position();
    let explore = move |engine: &Engine| {
        let exploration = Exploration::of(position, engine);
        (exploration.best_line(engine), exploration)
    };
    let (line, exploration) = context.run_on_pool(Priority::Study, explore).await?;
    if let Some(plies) = follow {
        line.moves.iter().take(plies).for_each(|&legal| turn.game.push(legal));
        return Ok(link.to(&QueryFields::line(&turn.game)).redirect());
    }

    // Until a move is played here, the page holds the game as it came.
    let whole = match context.game_left() {
        Some(_) if ply.is_some() || parsed.game != turn.game => QueryFields::game(&parsed.game),
        _ => QueryFields::line(&parsed.game),
    };
    let here = ply.map_or_else(|| link.to(&whole), |ply| link.to(&whole).and("ply", ply));
    let earlier = turn.game.moves().len().checked_sub(1);

    let is_over = position.ending().is_some();
    let heading =
        if is_over { narration::state(position) } else { verdict::verdict(exploration.assessment) };
    let mut view = TurnView::new(&turn, &input, &parsed.notices);
    let title = [
        view.headline(),
        (!is_over).then(|| narration::state(position)),
        Some(heading.clone()),
        Some(say!("nav-analysis")),
    ];
    view.board = signed(view.board, position.turn(), &exploration.candidates);
    view.notices.extend(caveats(&context, &parsed.game, exploration.is_exact()));
    let percent = |side| exploration.chances.percent(side);
    let page = AnalysisPage {
        layout: Layout::new(&context, title.into_iter().flatten()).showing(position, here),
        position,
        onward: QueryFields::line(&turn.game).without("player"),
        whole: &whole,
        turn: &view,
        heading,
        subheading: subheading(position),
        chances: say!(
            "analysis-chances",
            goats = percent(Side::Goat),
            tigers = percent(Side::Tiger)
        ),
        is_exact: exploration.is_exact(),
        groups: groups(&so_far, &exploration),
        line: line.moves.iter().copied().map(written_move).collect(),
        line_end: line_end(&line),
        back: earlier.map(|ply| link.to(&whole).and("ply", ply)),
        onward_choices: [
            RadioGroup::player(Player::One(position.turn())),
            RadioGroup::skill(
                choices(&context, &parsed.game).skill,
                context.perfect_play(position.rules()),
            ),
        ],
        setup: QueryFields::setup(position.setup()),
        forward: ply
            .filter(|&ply| ply < parsed.game.moves().len())
            .map(|ply| link.to(&whole).and("ply", ply + 1)),
        moves: written_moves(turn.game.moves()),
    };
    Ok(view.with_status(render(&page)?))
}

fn subheading(position: Position) -> Sentence {
    match (position.ending(), position.turn()) {
        (Some(_), _) => say!("analysis-over"),
        (None, Side::Goat) if position.is_drop_turn() => say!("analysis-drop"),
        (None, side) => say!("analysis-pick", side = side),
    }
}

fn line_end(line: &BestLine) -> Sentence {
    match line.end {
        LineEnd::Won(side) => say!("line-won", side = side),
        LineEnd::Repeats => say!("line-repeats"),
        LineEnd::GoesOn => say!("line-goes-on"),
    }
}

fn groups(game: &Game, exploration: &Exploration) -> Vec<MoveGroup> {
    let (position, allowed) = (game.position(), game.allowed_moves());
    let (mover, distinct) = (position.turn(), exploration.distinct());
    let value =
        |candidate: &Candidate| (prospect(candidate.after, mover), is_proven(candidate.after));
    let row = |(candidate, mirrors): &(Candidate, Vec<Move>)| {
        let wins = Some(Effect::of(position, candidate.legal)).filter(|it| it.is_concrete());
        let after = position.play(candidate.legal);
        let gives = (mover == Side::Goat).then(|| Tactic::open_to_tigers(after));
        let sign = Sign::of(candidate, &distinct[0].0, mover);
        let loose = || {
            let is_loose = sign.is_poor() && loose_goats(after).contains(candidate.legal.to());
            is_loose.then(|| say!("effect-loose"))
        };
        let stakes = [
            (!allowed.contains(&candidate.legal)).then(|| say!("analysis-banned")),
            wins.map(coaching::effect),
            gives.flatten().map(coaching::allowed).or_else(loose),
        ];
        MoveRow {
            legal: candidate.legal,
            label: written_move(candidate.legal),
            mirrors: written_moves(mirrors),
            sign,
            stakes: stakes.into_iter().flatten().collect(),
        }
    };
    let group = |same: &[(Candidate, Vec<Move>)]| MoveGroup {
        heading: match value(&same[0].0) {
            (Prospect::Win, true) => say!("group-win"),
            (Prospect::Draw, true) => say!("group-draw"),
            (Prospect::Loss, true) => say!("group-loss"),
            (Prospect::Win, false) => say!("group-likely-win"),
            (Prospect::Draw, false) => say!("group-likely-draw"),
            (Prospect::Loss, false) => say!("group-likely-loss"),
        },
        rows: same.iter().map(row).collect(),
    };
    distinct.chunk_by(|left, right| value(&left.0) == value(&right.0)).map(group).collect()
}

fn signed(mut board: BoardView, mover: Side, candidates: &[Candidate]) -> BoardView {
    let Some(best) = candidates.first() else { return board };
    for candidate in candidates {
        board.sign(candidate.legal, Sign::of(candidate, best, mover));
    }
    // A ring round a drop would hide its sign.
    match best.legal.from() {
        Some(_) => board.pointing(best.legal, Mark::Advised),
        None => board,
    }
}
