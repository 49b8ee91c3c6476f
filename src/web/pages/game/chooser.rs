//! The choices for a game that has not begun. Each is a link that takes effect at once, so the
//! board always belongs to the choices shown.

use crate::engine::{PerfectPlay, Skill};
use crate::game::{Player, Snapshot};
use crate::rules::{Position, Repeats, Rules, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{QueryFields, opponent_about, opponent_name};

pub(super) struct Chooser {
    pub(super) groups: Vec<ChoiceGroup>,
    pub(super) folds: Vec<Fold>,
}

/// Choices that are a tap away, unless one of them is in force.
pub(super) struct Fold {
    pub(super) summary: Sentence,
    pub(super) is_open: bool,
    pub(super) groups: Vec<ChoiceGroup>,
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
        // The coach would tell each of two people the other's mistakes, so they must ask for it.
        let is_coached = now.is_coached && now.player == Player::Both;
        let friend =
            choice(say!("new-friend"), Snapshot { player: Player::Both, is_coached, ..now });
        let sides = vec![side(Side::Goat), side(Side::Tiger), friend];
        let (mut groups, mut folds) = (vec![group("sides", say!("new-side"), sides)], Vec::new());

        let opponent = |skill| {
            let open = choice(opponent_name(skill, now.repeats), Snapshot { skill, ..now });
            let (about, fields) = match perfect_play {
                _ if perfect_play.stand_in(skill) == skill => {
                    (opponent_about(skill, now.repeats), open.fields)
                }
                PerfectPlay::Coming => (say!("skill-coming"), None),
                PerfectPlay::OtherRules => (say!("skill-other-rules"), None),
                _ => (say!("skill-unavailable"), None),
            };
            let is_chosen = skill == perfect_play.stand_in(now.skill);
            Choice { label: open.label, about: Some(about), is_chosen, fields }
        };
        if now.player != Player::Both {
            let is_whole = |skill: Skill| skill.quarters().is_multiple_of(4);
            let ladder = |whole| {
                Skill::ALL.into_iter().filter(|&it| is_whole(it) == whole).map(opponent).collect()
            };
            groups.push(group("ladder", say!("new-skill"), ladder(true)));
            folds.push(Fold {
                summary: say!("new-more-opponents"),
                is_open: !is_whole(now.skill),
                groups: vec![group("ladder", say!("new-skill-between"), ladder(false))],
            });
        }

        let rules =
            |label, rules| choice(label, Snapshot { position: Position::start(rules), ..now });
        let rules = vec![
            rules(say!("new-rules-five"), Rules::Five),
            rules(say!("new-rules-all"), Rules::All),
        ];
        let repeats = vec![
            choice(say!("new-repeats-allowed"), Snapshot { repeats: Repeats::Allowed, ..now }),
            choice(say!("new-repeats-banned"), Snapshot { repeats: Repeats::Banned, ..now }),
        ];
        folds.push(Fold {
            summary: say!("new-more-rules"),
            is_open: !rules[0].is_chosen || !repeats[0].is_chosen,
            groups: vec![
                group("rules", say!("new-rules"), rules),
                group("repeats", say!("new-repeats"), repeats),
            ],
        });
        Self { groups, folds }
    }
}
