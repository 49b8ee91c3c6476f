//! Sets of radio buttons.

use super::narration;
use crate::engine::Skill;
use crate::game::Player;
use crate::rules::{Rules, Side};
use crate::web::snapshot_fields::{player_code, rules_code};
use crate::web::visit::Visit;
use crate::web::words::{Sentence, say};

pub(in crate::web) struct Choice {
    pub(in crate::web) name: &'static str,
    pub(in crate::web) legend: Sentence,
    pub(in crate::web) options: Vec<ChoiceOption>,
}

pub(in crate::web) struct ChoiceOption {
    pub(in crate::web) value: &'static str,
    pub(in crate::web) label: Sentence,
    pub(in crate::web) about: Option<Sentence>,
    pub(in crate::web) checked: bool,
    pub(in crate::web) disabled: bool,
}

impl Choice {
    /// Each option is a value and its label.
    pub(in crate::web) fn new(
        name: &'static str,
        legend: Sentence,
        current: &str,
        options: impl IntoIterator<Item = (&'static str, Sentence)>,
    ) -> Self {
        let option = |(value, label)| ChoiceOption {
            value,
            label,
            about: None,
            checked: value == current,
            disabled: false,
        };
        Self { name, legend, options: options.into_iter().map(option).collect() }
    }

    pub(in crate::web) fn player(current: Player) -> Self {
        let options = [
            (Player::One(Side::Goat), say!("side", side = Side::Goat)),
            (Player::One(Side::Tiger), say!("side", side = Side::Tiger)),
            (Player::Both, say!("new-friend")),
        ];
        let options = options.map(|(player, label)| (player_code(player), label));
        Self::new("player", say!("new-side"), player_code(current), options)
    }

    pub(in crate::web) fn skill(visit: &Visit, current: Skill) -> Self {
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

    pub(in crate::web) fn rules(current: Rules) -> Self {
        let options = [(Rules::Five, say!("new-rules-five")), (Rules::All, say!("new-rules-all"))];
        let options = options.map(|(rules, label)| (rules_code(rules), label));
        Self::new("rules", say!("new-rules"), rules_code(current), options)
    }
}
