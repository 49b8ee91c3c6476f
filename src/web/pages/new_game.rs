//! `/new`, and the form that leads to it.

use axum::Extension;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::rules::{Rules, Side};
use crate::web::fields::{BadField, Fields};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::{Written, player_code, rules_code};
use crate::web::view::narration;
use crate::web::visit::{Visit, Visiting};
use crate::web::words::{Sentence, say};

pub(in crate::web) async fn start(Extension(visit): Visiting) -> Result<Response, Problem> {
    Ok(visit.link("/play").to(&Written::game(&chosen(&visit.fields)?)).redirect())
}

/// The game that the fields choose: as goats at skill 1 unless they say otherwise.
pub(super) fn chosen(fields: &Fields) -> Result<Game, BadField> {
    let player = fields.player()?.unwrap_or(Player::One(Side::Goat));
    let skill = fields.skill()?.unwrap_or(Skill::Newcomer);
    let seed = fields.seed()?.unwrap_or_else(|| fastrand::u32(1..));
    Ok(Snapshot::new_game(player, skill, fields.rules()?, seed).into())
}

/// A set of radio buttons.
pub(super) struct Choice {
    pub(super) name: &'static str,
    pub(super) legend: Sentence,
    pub(super) options: Vec<ChoiceOption>,
}

pub(super) struct ChoiceOption {
    pub(super) value: &'static str,
    pub(super) label: Sentence,
    pub(super) about: Option<Sentence>,
    pub(super) checked: bool,
    pub(super) disabled: bool,
}

impl ChoiceOption {
    pub(super) fn new(value: &'static str, label: Sentence, checked: bool) -> Self {
        Self { value, label, about: None, checked, disabled: false }
    }
}

impl Choice {
    fn player(current: Player) -> Self {
        let players = [
            (Player::One(Side::Goat), say!("side", side = Side::Goat)),
            (Player::One(Side::Tiger), say!("side", side = Side::Tiger)),
            (Player::Both, say!("new-friend")),
        ];
        let options =
            players.map(|(it, label)| ChoiceOption::new(player_code(it), label, it == current));
        Self { name: "player", legend: say!("new-side"), options: options.into() }
    }

    pub(super) fn skill(visit: &Visit, current: Skill) -> Self {
        let is_available = |skill| skill != Skill::Perfect || visit.site.engine.has_solution();
        let current = if is_available(current) { current } else { Skill::Expert };
        let options = Skill::ALL.into_iter().zip(["1", "2", "3", "4"]).map(|(skill, value)| {
            let (label, about) = narration::skill(skill);
            let disabled = !is_available(skill);
            let about = Some(if disabled { say!("skill-4-unavailable") } else { about });
            ChoiceOption { value, label, about, checked: skill == current, disabled }
        });
        Self { name: "skill", legend: say!("new-skill"), options: options.collect() }
    }

    pub(super) fn rules(current: Rules) -> Self {
        let rules = [(Rules::Five, say!("new-rules-five")), (Rules::All, say!("new-rules-all"))];
        let options =
            rules.map(|(it, label)| ChoiceOption::new(rules_code(it), label, it == current));
        Self { name: "rules", legend: say!("new-rules"), options: options.into() }
    }
}

/// The form's choices, set as in the game on screen.
pub(super) fn choices(visit: &Visit, current: Snapshot) -> [Choice; 3] {
    [
        Choice::player(current.player),
        Choice::skill(visit, current.skill),
        Choice::rules(current.position.rules()),
    ]
}
