use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Skill;
use crate::fixtures::random_game;
use crate::game::{Game, Player, Snapshot};
use crate::rules::{Rules, Side};
use crate::web::fields::Fields;
use crate::web::snapshot_fields::Written;

const NAMES: &[&str] = &[
    "player",
    "skill",
    "round",
    "goatstaken",
    "boardarray",
    "turn",
    "rules",
    "seed",
    "history",
    "lang",
    "move",
    "from",
    "ply",
    "tool",
    "action",
    "format",
    "text",
    "goal",
    "grade",
];
const ROUTES: &[&str] = &[
    "/",
    "/new",
    "/play",
    "/api/play",
    "/analysis",
    "/review",
    "/edit",
    "/import",
    "/export",
    "/puzzle",
    "/board.svg",
];

fn value() -> impl Strategy<Value = String> {
    prop_oneof![
        "[a-e][1-5]([a-e][1-5])?",
        "[0-9]{1,2}",
        "[GTB]|all|ne|pgn|play|(hold-)?trap[1-3]",
        "[012]{25}",
        "[a-z]{0,8}",
        ".{0,12}"
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1999), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_that_we_write_parses_back_to_itself(
        seed: u32,
        plies in 0..500_usize,
        player in prop::sample::select(&[Player::One(Side::Goat), Player::One(Side::Tiger), Player::Both]),
        skill in prop::sample::select(&Skill::ALL),
        rules in prop::sample::select(&[Rules::Five, Rules::All]),
    ) {
        let mut game = Game::from(Snapshot::new_game(player, skill, rules, seed));
        random_game(seed.into(), rules, plies).1.into_iter().for_each(|legal| game.push(legal));
        let written = Written::game(&game);
        let query = format!("{}&history={}", serde_urlencoded::to_string(Vec::from_iter(written.fields.iter().map(|(name, value)| (name, value.as_str())))).unwrap(), written.history);
        prop_assert_eq!(Fields::parse(query.as_bytes()).game().unwrap().game, game);
    }

    /// Starting from a sound form lets most cases get past the first check.
    #[test]
    fn no_form_causes_a_server_error(
        route in prop::sample::select(ROUTES),
        position in prop::sample::select(&[START, THREAT, TRAP, SLIDING, ""]),
        changes in prop::collection::vec((prop::sample::select(NAMES), value()), 0..4),
    ) {
        let mut form: Vec<(String, String)> = serde_urlencoded::from_str(&format!("player=G&skill=1&{position}")).unwrap();
        form.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        form.extend(changes.into_iter().map(|(name, value)| (name.to_owned(), value)));
        let answer = Client::new().get(&format!("{route}?{}", serde_urlencoded::to_string(form).unwrap()));
        prop_assert!([200, 303, 400, 422].contains(&answer.status), "{}", answer.status);
    }
}
