//! Sets of radio buttons, and the opponents' names.

use crate::engine::{PerfectPlay, Skill};
use crate::game::Player;
use crate::notation::Keyword;
use crate::rules::{Repeats, Rules, Side};
use crate::web::i18n::{Sentence, say};

/// `parts::radios` draws it.
pub(in crate::web) struct RadioGroup {
    pub(in crate::web) name: &'static str,
    pub(in crate::web) legend: Sentence,
    /// Each value, its label, and whether it is the chosen one.
    pub(in crate::web) options: Vec<(String, Sentence, bool)>,
}

impl RadioGroup {
    pub(in crate::web) fn new<T: Keyword>(
        name: &'static str,
        legend: Sentence,
        current: T,
        options: impl IntoIterator<Item = (T, Sentence)>,
    ) -> Self {
        let option = |(value, label): (T, _)| (value.word().to_owned(), label, value == current);
        Self { name, legend, options: options.into_iter().map(option).collect() }
    }

    pub(in crate::web) fn player(current: Player) -> Self {
        let sides = sides().map(|(side, label)| (Player::One(side), label));
        let options = sides.into_iter().chain([(Player::Both, say!("new-friend"))]);
        Self::new("player", say!("new-side"), current, options)
    }

    pub(in crate::web) fn turn(current: Side) -> Self {
        Self::new("turn", say!("edit-turn"), current, sides())
    }

    pub(in crate::web) fn rules(current: Rules) -> Self {
        let options = [(Rules::Five, say!("new-rules-five")), (Rules::All, say!("new-rules-all"))];
        Self::new("rules", say!("new-rules"), current, options)
    }

    pub(in crate::web) fn repeats(current: Repeats) -> Self {
        let options = [
            (Repeats::Allowed, say!("new-repeats-allowed")),
            (Repeats::Banned, say!("new-repeats-banned")),
        ];
        Self::new("repeats", say!("new-repeats"), current, options)
    }

    /// Only those who can play, by names that hold whether or not the form bans repeats.
    pub(in crate::web) fn skill(current: Skill, perfect_play: PerfectPlay) -> Self {
        let skills = Skill::ALL.into_iter().filter(|&it| perfect_play.stand_in(it) == it);
        let option = |it: Skill| {
            (
                it.to_string(),
                opponent_name(it, Repeats::Banned),
                it == perfect_play.stand_in(current),
            )
        };
        Self { name: "skill", legend: say!("new-skill"), options: skills.map(option).collect() }
    }
}

fn sides() -> [(Side, Sentence); 2] {
    [Side::Goat, Side::Tiger].map(|side| (side, say!("side", side = side)))
}

/// Its number and its name.
pub(in crate::web) fn skill_name(skill: Skill) -> Sentence {
    say!("skill-name", quarters = skill.quarters())
}

/// Under the ban on repeats nobody is proved perfect.
pub(in crate::web) fn opponent_name(skill: Skill, repeats: Repeats) -> Sentence {
    match (skill, repeats) {
        (Skill::Perfect, Repeats::Banned) => say!("skill-name-strongest"),
        _ => skill_name(skill),
    }
}

pub(in crate::web) fn opponent_about(skill: Skill, repeats: Repeats) -> Sentence {
    match (skill, repeats) {
        (Skill::Perfect, Repeats::Banned) => say!("skill-about-strongest"),
        _ => say!("skill-about", quarters = skill.quarters()),
    }
}
