//! `/analysis`: the value of a position and of every move in it, and the best line.

use askama::Template;
use axum::response::Response;

use super::request::{StudyRequest, caveats, choices, step};
use crate::engine::Engine;
use crate::game::{Game, Player, Turn};
use crate::rules::{Move, Position, Side, Situation};
use crate::study::coach::standing::{Prospect, is_proven, prospect};
use crate::study::coach::{BestLine, Candidate, Exploration, LineEnd};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, Problem, RequestContext,
};
use crate::web::view::verdict::{self, Sign};
use crate::web::view::{
    BoardView, Layout, Link, Mark, Numbering, QueryFields, RadioGroup, TurnView, coaching,
    narration, render, written_move, written_moves,
};

/// The rest of a longer line is folded away.
const UNFOLDED_PLIES: usize = 8;

pub(super) struct AnalysisRequest {
    study: StudyRequest,
    input: MoveInput,
    /// So many moves of the best line are to be played.
    follow: Option<usize>,
    /// So many of the latest moves were played along a best line, which the page then keeps to.
    along: usize,
}

impl FromFields for AnalysisRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let study = StudyRequest::from_fields(fields)?;
        let (follow, along) = (step(fields, "follow")?, step(fields, "along")?.unwrap_or(0));
        Ok(Self { study, input: fields.move_input()?, follow, along })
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
    /// The game as far as the board shown.
    in_view: QueryFields,
    turn: &'a TurnView,
    heading: Sentence,
    subheading: Sentence,
    chances: Sentence,
    is_exact: bool,
    groups: Vec<MoveGroup>,
    /// Each move with its number.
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
    made: Move,
    label: String,
    mirrors: String,
    sign: Sign,
    /// What it wins or gives away.
    stakes: Option<Sentence>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<AnalysisRequest>,
) -> Result<Response, Problem> {
    let AnalysisRequest { study: StudyRequest { parsed, ply }, input, follow, along } = request;
    let context = context.studying(&parsed);
    let so_far = parsed.game.rewound(ply.unwrap_or(usize::MAX));
    let input = input.on(&so_far.for_study());
    let mut turn = Turn::by_person(so_far.for_study(), input.proposal.clone());
    let link = context.link("/analysis");
    if turn.changed_position() {
        return Ok(link.to(&QueryFields::line(&turn.game)).redirect());
    }
    let (position, game) = (turn.game.position(), turn.game.clone());
    let explore = move |engine: &Engine| {
        let exploration = Exploration::of(&game.situation(), engine);
        let followed = rest_of_line(&game, along, engine).map(|line| (line, along));
        (followed.unwrap_or_else(|| (exploration.best_line(engine), 0)), exploration)
    };
    let ((line, along), exploration) = context.run_on_pool(Priority::Study, explore).await?;
    if let Some(plies) = follow.map(|it| it.min(line.moves.len())) {
        line.moves[..plies].iter().for_each(|&made| turn.game.push(made));
        let fields = QueryFields::line(&turn.game).with_if(plies > 0, "along", along + plies);
        return Ok(link.to(&fields).redirect());
    }

    // Until a move is played here, the page holds the game as it came.
    let whole = match context.visit.game {
        Some(_) if ply.is_some() || parsed.game != turn.game => QueryFields::game(&parsed.game),
        _ => QueryFields::line(&parsed.game),
    };
    let here = ply.map_or_else(|| link.to(&whole), |ply| link.to(&whole).and("ply", ply));
    let here = if along > 0 { here.and("along", along) } else { here };
    let earlier = turn.game.moves().len().checked_sub(1);

    let (is_over, snapshot) = (turn.game.end().is_some(), turn.game.snapshot());
    let heading = match is_over {
        true => narration::game_state(&turn.game),
        false => verdict::verdict(exploration.assessment, snapshot.repeats),
    };
    let mut view = TurnView::new(&turn, &input, &parsed.notices);
    let title = [
        view.headline(),
        (!is_over).then(|| narration::state(position)),
        Some(heading.clone()),
        Some(say!("nav-analysis")),
    ];
    view.board = signed(view.board, position.turn(), &exploration.candidates, &line);
    view.notices.extend(caveats(&context, &parsed.game, exploration.is_exact()));
    let percent = |side| exploration.chances.percent(side);
    let page = AnalysisPage {
        layout: Layout::new(&context, title.into_iter().flatten()).showing(position, here),
        position,
        onward: QueryFields::line(&turn.game).without("player"),
        whole: &whole,
        in_view: if so_far.moves().len() < parsed.game.moves().len() {
            QueryFields::line(&turn.game)
        } else {
            whole.clone()
        },
        turn: &view,
        heading,
        subheading: subheading(position, is_over),
        chances: say!(
            "analysis-chances",
            goats = percent(Side::Goat),
            tigers = percent(Side::Tiger)
        ),
        is_exact: exploration.is_exact(),
        groups: groups(&turn.game.situation(), &exploration),
        line: Numbering::new(snapshot.round, position.turn()).names(&line.moves),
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

/// What is left of the best line from `along` moves ago, if the game has kept to it.
fn rest_of_line(game: &Game, along: usize, engine: &Engine) -> Option<BestLine> {
    let since = game.moves().len().checked_sub(along).filter(|_| along > 0)?;
    let line = Exploration::of(&game.situation_at(since), engine).best_line(engine);
    let rest = line.moves.strip_prefix(&game.moves()[since..]).filter(|it| !it.is_empty())?;
    Some(BestLine { moves: rest.to_vec(), end: line.end })
}

fn subheading(position: Position, is_over: bool) -> Sentence {
    match position.turn() {
        _ if is_over => say!("analysis-over"),
        Side::Goat if position.is_drop_turn() => say!("analysis-drop"),
        side => say!("analysis-pick", side = side),
    }
}

fn line_end(line: &BestLine) -> Sentence {
    match line.end {
        LineEnd::Won(side) => say!("line-won", side = side),
        LineEnd::Repeats => say!("line-repeats"),
        LineEnd::GoesOn => say!("line-goes-on"),
    }
}

fn groups(situation: &Situation, exploration: &Exploration) -> Vec<MoveGroup> {
    let (mover, distinct) = (situation.turn(), exploration.distinct());
    let value =
        |candidate: &Candidate| (prospect(candidate.after, mover), is_proven(candidate.after));
    let row = |(candidate, mirrors): &(Candidate, Vec<Move>)| MoveRow {
        made: candidate.made,
        label: written_move(candidate.made),
        mirrors: written_moves(mirrors),
        sign: Sign::of(candidate, &distinct[0].0, mover),
        stakes: coaching::stakes(situation, candidate.made),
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

fn signed(
    mut board: BoardView,
    mover: Side,
    candidates: &[Candidate],
    line: &BestLine,
) -> BoardView {
    let Some(best) = candidates.first() else { return board };
    for candidate in candidates {
        board.sign(candidate.made, Sign::of(candidate, best, mover));
    }
    // A ring round a drop would hide its sign.
    match line.moves.first() {
        Some(&first) if first.from().is_some() => board.pointing(first, Mark::Advised),
        _ => board,
    }
}
