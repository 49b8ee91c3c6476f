//! Sets of radio buttons.

use std::rc::Rc;

use askama::Template;
use askama::filters::Safe;

use super::narration;
use crate::engine::Skill;
use crate::game::Player;
use crate::rules::{Rules, Side};
use crate::web::memo::Memo;
use crate::web::snapshot_fields::{player_code, rules_code, side_code};
use crate::web::visit::Visit;
use crate::web::words::{Language, Sentence, say};

/// What the editor's `tool` field may hold, and what a tap then puts on a point.
pub(in crate::web) const TOOLS: [(&str, Option<Side>); 3] =
    [("goat", Some(Side::Goat)), ("tiger", Some(Side::Tiger)), ("erase", None)];

/// A field to choose, with its present value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::web) enum Choice {
    Player(Player),

    Skill { current: Skill, has_solution: bool },
    Rules(Rules),
    Turn(Side),
    Tool(&'static str),
}

struct Buttons {
    name: &'static str,
    legend: Sentence,
    options: Vec<Button>,
}

struct Button {
    value: &'static str,
    label: Sentence,
    about: Option<Sentence>,
    checked: bool,
    disabled: bool,
}

#[derive(Template)]
#[template(path = "choice.html")]
struct Drawing {
    t: Language,
    choice: Buttons,
}

impl Choice {
    pub(in crate::web) fn skill(visit: &Visit, current: Skill) -> Self {
        Self::Skill {
            current,
            has_solution: visit.site.engine.perfect_play(crate::rules::Rules::Five)
                == crate::engine::PerfectPlay::Available,
        }
    }

    pub(in crate::web) fn html(self, language: &Language) -> askama::Result<Safe<Rc<str>>> {
        thread_local!(static DRAWN: Memo<(Language, Choice), str> = Memo::new());
        let draw = || Drawing { t: *language, choice: self.buttons() }.render().map(Rc::from);
        DRAWN.with(|drawn| drawn.recall((*language, self), draw)).map(Safe)
    }

    fn buttons(self) -> Buttons {
        let sides =
            [Side::Goat, Side::Tiger].map(|side| (side_code(side), say!("side", side = side)));
        match self {
            Self::Player(current) => {
                let options =
                    sides.into_iter().chain([(player_code(Player::Both), say!("new-friend"))]);
                Buttons::new("player", say!("new-side"), player_code(current), options)
            }
            Self::Skill { current, has_solution } => Buttons::skills(current, has_solution),
            Self::Rules(current) => {
                let options =
                    [(Rules::Five, say!("new-rules-five")), (Rules::All, say!("new-rules-all"))];
                let options = options.map(|(rules, label)| (rules_code(rules), label));
                Buttons::new("rules", say!("new-rules"), rules_code(current), options)
            }
            Self::Turn(current) => {
                Buttons::new("turn", say!("edit-turn"), side_code(current), sides)
            }
            Self::Tool(current) => {
                let labels = [say!("edit-goat"), say!("edit-tiger"), say!("edit-erase")];
                Buttons::new(
                    "tool",
                    say!("edit-tool"),
                    current,
                    TOOLS.map(|it| it.0).into_iter().zip(labels),
                )
            }
        }
    }
}

impl Buttons {
    /// Each option is a value and its label.
    fn new(
        name: &'static str,
        legend: Sentence,
        current: &str,
        options: impl IntoIterator<Item = (&'static str, Sentence)>,
    ) -> Self {
        let button = |(value, label)| Button {
            value,
            label,
            about: None,
            checked: value == current,
            disabled: false,
        };
        Self { name, legend, options: options.into_iter().map(button).collect() }
    }

    fn skills(current: Skill, has_solution: bool) -> Self {
        let is_available = |skill| skill != Skill::Perfect || has_solution;
        let current = if is_available(current) { current } else { Skill::Expert };
        let options = Skill::ALL.into_iter().zip(["1", "2", "3", "4"]).map(|(skill, value)| {
            let (label, about) = narration::skill(skill);
            let disabled = !is_available(skill);
            let about = Some(if disabled { say!("skill-4-unavailable") } else { about });
            Button { value, label, about, checked: skill == current, disabled }
        });
        Self { name: "skill", legend: say!("new-skill"), options: options.collect() }
    }
}
