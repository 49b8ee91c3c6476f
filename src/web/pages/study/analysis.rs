//! `/analysis`: the value of a position and of every move in it.

use askama::Template;
use axum::response::Response;

use crate::engine::Analysis;
use crate::game::{Player, Turn};
use crate::rules::{Move, Position, Side};
use crate::study::coach::standing::{Prospect, is_exact, prospect};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, ParsedGame, Problem, RequestContext,
};
use crate::web::view::verdict::{self, Sign};
use crate::web::view::{
    BoardView, Layout, Mark, MoveListView, QueryFields, RadioGroup, TurnView, narration, render,
    written_move,
};

pub(super) struct AnalysisRequest {
    parsed: ParsedGame,
    input: MoveInput,
}

impl FromFields for AnalysisRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Ok(Self { parsed: fields.game_or_start()?, input: fields.move_input()? })
    }
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    layout: Layout<'a>,
    position: Position,
    fields: &'a QueryFields,
    turn: &'a TurnView,
    heading: Sentence,
    subheading: Sentence,
    is_exact: bool,
    rows: Vec<MoveRow>,
    back: Option<QueryFields>,
    onward_choices: [RadioGroup; 2],
    setup: QueryFields,
    moves: Option<MoveListView>,
}

struct MoveRow {
    legal: Move,
    label: String,
    sign: Sign,
    verdict: Sentence,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<AnalysisRequest>,
) -> Result<Response, Problem> {
    let AnalysisRequest { parsed, input } = request;
    let context = context.studying(&parsed);
    let turn = Turn::by_person(parsed.game.for_study(), input.proposal.clone());
    if turn.changed_position() {
        return Ok(context.link("/analysis").to(&QueryFields::line(&turn.game)).redirect());
    }
    let (game, position) = (&turn.game, turn.game.position());
    let analysis =
        context.run_on_pool(Priority::Study, move |engine| engine.analyse(position)).await?;

    let is_exact = is_exact(&analysis);
    let is_over = position.ending().is_some();
    let heading =
        if is_over { narration::state(position) } else { verdict::verdict(analysis.position, 0) };
    let mut view = TurnView::new(&turn, &input, &parsed.notices);
    let fields = QueryFields::line(game);
    let title = [
        view.headline(),
        (!is_over).then(|| narration::state(position)),
        Some(heading.clone()),
        Some(say!("nav-analysis")),
    ];
    view.board = board(view.board, position.turn(), &analysis);
    view.notices.extend((!is_exact).then(|| verdict::estimate_notice(position)));
    let page = AnalysisPage {
        layout: Layout::new(&context, title.into_iter().flatten())
            .showing(position, context.link("/analysis").to(&fields)),
        position,
        fields: &fields,
        turn: &view,
        heading,
        subheading: subheading(position),
        is_exact,
        rows: analysis
            .moves
            .iter()
            .map(|&(legal, after)| MoveRow {
                legal,
                label: written_move(legal),
                sign: Sign::of(after, position.turn()),
                verdict: verdict::verdict(after, 1),
            })
            .collect(),
        back: game.undone().as_ref().map(QueryFields::line),
        onward_choices: [
            RadioGroup::player(Player::One(position.turn())),
            RadioGroup::skill(game.snapshot().skill, context.perfect_play(position.rules())),
        ],
        setup: QueryFields::setup(position.setup()),
        moves: MoveListView::of(game),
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

fn board(mut board: BoardView, mover: Side, analysis: &Analysis) -> BoardView {
    for &(legal, after) in &analysis.moves {
        board.sign(legal, Sign::of(after, mover));
    }
    // Among equal drops a ring on one would only mislead; an arrow still shows a way to go.
    match analysis.moves.first() {
        Some(&(best, after))
            if best.from().is_some() && prospect(after, mover) != Prospect::Loss =>
        {
            board.pointing(best, Mark::Advised)
        }
        _ => board,
    }
}
