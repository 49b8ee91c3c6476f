//! `analyse --values`: the values of many positions and their moves, with no lengths or chances.

use std::sync::Mutex;

use serde::Serialize;

use crate::engine::{Advisor, Assessment, Engine};
use crate::notation::Keyword;
use crate::rules::{Move, Situation, Value};

/// A thread takes at most so many neighbouring positions at a time.
const RUN: usize = 64;

#[derive(Serialize)]
struct ValuesJson {
    exact: bool,
    value: Option<&'static str>,
    moves: Vec<MoveValueJson>,
}

#[derive(Serialize)]
struct MoveValueJson {
    #[serde(rename = "move")]
    name: String,
    value: Option<&'static str>,
}

/// The JSON for each position, in order. They are worked through in the solution file's order, so
/// that one finds decoded what another has read.
pub(super) fn answer(asked: &[&Situation], engine: &Engine) -> serde_json::Result<Vec<String>> {
    let mut order = Vec::from_iter(0..asked.len());
    order.sort_by_cached_key(|&number| {
        let position = asked[number].position();
        (position.taken(), position.in_hand(), position.goats())
    });
    let run = (asked.len() / rayon::current_num_threads() / RUN).clamp(1, RUN);
    let runs = Mutex::new(order.chunks(run));
    let share = |advisor: &mut Advisor| {
        // Threads that start from opposite ends decode different layers.
        let is_even = rayon::current_thread_index().unwrap_or(0).is_multiple_of(2);
        let ours = std::iter::from_fn(|| {
            let mut runs = runs.lock().ok()?;
            if is_even { runs.next() } else { runs.next_back() }
        });
        let answer = |&number: &usize| {
            let values = looked_up(asked[number], advisor);
            (
                number,
                serde_json::to_string(&values.unwrap_or_else(|| searched(asked[number], engine))),
            )
        };
        Vec::from_iter(ours.flatten().map(answer))
    };
    let mut answers =
        Vec::from_iter(rayon::broadcast(|_| engine.consult(share)).into_iter().flatten());
    answers.sort_unstable_by_key(|&(number, _)| number);
    answers.into_iter().map(|(_, answer)| answer).collect()
}

fn looked_up(situation: &Situation, advisor: &mut Advisor) -> Option<ValuesJson> {
    let mut value = |situation: &Situation| Some(advisor.outcome(situation)?.value);
    let own = value(situation)?;
    let is_lost = own == Value::Win(situation.turn().other());
    let after =
        |made| Some((made, Some(if is_lost { own } else { value(&situation.play(made))? })));
    let moves: Vec<_> = situation.moves().into_iter().map(after).collect::<Option<_>>()?;
    Some(ValuesJson::new(situation, Some(own), moves))
}

fn searched(situation: &Situation, engine: &Engine) -> ValuesJson {
    let value = |assessment| match assessment {
        Assessment::Proven(outcome) => Some(outcome.value),
        Assessment::Estimate(_) => None,
    };
    let analysis = engine.analyse(situation);
    let moves = analysis.moves.into_iter().map(|(made, after)| (made, value(after)));
    ValuesJson::new(situation, value(analysis.position), moves.collect())
}

impl ValuesJson {
    /// Puts the best moves first.
    fn new(
        situation: &Situation,
        value: Option<Value>,
        mut moves: Vec<(Move, Option<Value>)>,
    ) -> Self {
        moves.sort_by_key(|&(_, value)| match value {
            Some(Value::Win(winner)) if winner == situation.turn() => 0,
            Some(Value::Draw) | None => 1,
            Some(Value::Win(_)) => 2,
        });
        let exact = value.is_some() && moves.iter().all(|(_, value)| value.is_some());
        let json = |(made, value): (Move, Option<Value>)| MoveValueJson {
            name: made.to_string(),
            value: value.map(Value::word),
        };
        Self { exact, value: value.map(Value::word), moves: moves.into_iter().map(json).collect() }
    }
}
