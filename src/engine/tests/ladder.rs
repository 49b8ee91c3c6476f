use super::skills::{play, reply};
use crate::engine::Skill;
use crate::engine::matches::ordinary_positions;
use crate::game::Contestant;
use crate::rules::{Move, Rules, Side};

/// Each step scores 62 to 85%, to within the standard error of so few games, and gains on each side
/// over the lower skill's games with itself.
fn check_steps(skills: &[Skill], games: usize) {
    for &[lower, upper] in skills.array_windows() {
        let [lower, upper] = [lower, upper].map(Contestant::Skill);
        let [goats, tigers] = [Side::Goat, Side::Tiger].map(|side| play(upper, side, lower, games));
        let level = play(lower, Side::Goat, lower, games).percent();
        let (percent, slack) = ((goats + tigers).percent(), (goats + tigers).error());
        assert!((62.0 - slack..=85.0 + slack).contains(&percent), "{upper}: {goats:?} {tigers:?}");
        assert!(
            goats.percent() > level && tigers.percent() > 100.0 - level,
            "{upper}: {goats:?} {tigers:?} {level}"
        );
    }
}

#[test]
fn the_steps_up_to_skill_2_are_even() {
    check_steps(&Skill::ALL[..5], 60);
}

#[test]
#[ignore = "plays hundreds of games"]
fn the_steps_from_skill_2_to_3_are_even() {
    check_steps(&Skill::ALL[4..8], 60);
    check_steps(&Skill::ALL[7..9], 12);
}

#[test]
fn the_skills_are_numbered_in_quarters() {
    let numbers = Skill::ALL.map(|skill| skill.to_string()).join(" ");
    assert_eq!(numbers, "1 1.25 1.5 1.75 2 2.25 2.5 2.75 3 4");
}

/// With no goat taken and many in hand, no capture can decide the game within a rung's sight.
#[test]
fn the_rungs_take_a_free_goat_and_leave_none() {
    let mut checked = 0;
    let positions = ordinary_positions(Rules::Five, 200, 4).into_iter();
    for position in positions.filter(|it| it.in_hand() > 8 && it.taken() < 3) {
        let is_right = |mv: Move| match position.turn() {
            Side::Tiger => mv.captured().is_some(),
            Side::Goat => position.play(mv).threatened_goats().is_empty(),
        };
        if position.moves().into_iter().any(is_right) {
            for skill in Skill::ALL.into_iter().filter(|it| it.quarters() % 4 != 0) {
                assert!(is_right(reply(position, skill, 1)), "{skill} {position:?}");
            }
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}
