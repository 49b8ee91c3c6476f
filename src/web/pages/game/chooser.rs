//! The choices for a game that has not begun. Each is a link that takes effect at once, so the
//! board always belongs to the choices shown.

use crate::engine::{PerfectPlay, Skill};
use crate::game::{Player, Snapshot};
use crate::rules::{Position, Repeats, Rules, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{QueryFields, skill_about, skill_name};

pub(super) struct Chooser {
    pub(super) groups: Vec<ChoiceGroup>,
    /// The house rules, which are folded away unless one is in force.
    pub(super) more: [ChoiceGroup; 2],
    pub(super) has_house_rule: bool,
}

pub(super) struct ChoiceGroup {
    pub(super) class: &'static str,
    pub(super) legend: Sentence,
    pub(super) choices: Vec<Choice>,
}

pub(super) struct Choice {
    pub(super) label: Sentence,
    pub(super) about: Option<Sentence>,
    pub(super) is_chosen: bool,
    /// What `/new` takes. `None` where it cannot be chosen.
    pub(super) fields: Option<QueryFields>,
}

impl Chooser {
    pub(super) fn new(now: Snapshot, perfect_play: PerfectPlay) -> Self {
        let now = Snapshot { position: Position::start(now.position.rules()), ..now };
        let choice = |label, other: Snapshot| Choice {
            label,
            about: None,
            is_chosen: other == now,
            fields: Some(QueryFields::choices(other)),
        };
        let group = |class, legend, choices| ChoiceGroup { class, legend, choices };

        let side =
            |side| choice(say!("side", side = side), Snapshot { player: Player::One(side), ..now });
        let friend = choice(say!("new-friend"), Snapshot { player: Player::Both, ..now });
        let mut groups = vec![group(
            "sides",
            say!("new-side"),
            vec![side(Side::Goat), side(Side::Tiger), friend],
        )];

        let skill = |skill| {
            let open = choice(skill_name(skill), Snapshot { skill, ..now });
            let is_chosen = skill == perfect_play.stand_in(now.skill);
            let why_not = match perfect_play {
                _ if perfect_play.stand_in(skill) == skill => {
                    return Choice { about: Some(skill_about(skill)), is_chosen, ..open };
                }
                PerfectPlay::Coming => say!("skill-coming"),
                PerfectPlay::OtherRules => say!("skill-other-rules"),
                _ => say!("skill-unavailable"),
            };
            Choice { about: Some(why_not), is_chosen, fields: None, ..open }
        };
        let coach = |label, is_coached| choice(label, Snapshot { is_coached, ..now });
        if now.player != Player::Both {
            groups.push(group("ladder", say!("new-skill"), Skill::ALL.map(skill).into()));
        }
        groups.push(group(
            "coach",
            say!("new-coach"),
            vec![coach(say!("new-coach-off"), false), coach(say!("new-coach-on"), true)],
        ));

        let rules =
            |label, rules| choice(label, Snapshot { position: Position::start(rules), ..now });
        let repeats = |label, repeats| choice(label, Snapshot { repeats, ..now });
        let more = [
            group(
                "rules",
                say!("new-rules"),
                vec![
                    rules(say!("new-rules-five"), Rules::Five),
                    rules(say!("new-rules-all"), Rules::All),
                ],
            ),
            group(
                "repeats",
                say!("new-repeats"),
                vec![
                    repeats(say!("new-repeats-allowed"), Repeats::Allowed),
                    repeats(say!("new-repeats-banned"), Repeats::Banned),
                ],
            ),
        ];
        let has_house_rule = more.iter().any(|group| !group.choices[0].is_chosen);
        Self { groups, more, has_house_rule }
    }
}
