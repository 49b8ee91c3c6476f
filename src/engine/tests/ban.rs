use crate::engine::matches::ordinary_positions;
use crate::engine::{Engine, Skill};
use crate::rules::{Position, Rules, Situation, Symmetry};

fn sliding_positions(count: usize) -> impl Iterator<Item = Position> {
    let positions = ordinary_positions(Rules::Five, 3 * count, 2).into_iter();
    positions.filter(|it| it.in_hand() == 0).take(count)
}

fn after_each(position: Position) -> Vec<Position> {
    position.moves().into_iter().map(|legal| position.play(legal)).collect()
}

fn after_reply(position: Position, skill: Skill, banned: &[Position]) -> Option<Position> {
    let reply = Engine::default().reply(&Situation::banning(position, banned), skill, 1)?;
    Some(position.play(reply.chosen))
}

#[test]
fn every_skill_plays_the_one_move_allowed_and_has_none_when_that_is_banned() {
    for position in sliding_positions(10) {
        let after = after_each(position);
        for skill in Skill::ALL {
            assert_eq!(after_reply(position, skill, &after[1..]), Some(after[0]));
            assert_eq!(after_reply(position, skill, &after), None);
        }
    }
}

#[test]
fn a_mirror_image_is_no_repeat() {
    for position in sliding_positions(10) {
        let after = after_each(position);
        let mirrored = Symmetry::ALL.map(|it| it.position(after[0]));
        let banned = mirrored.into_iter().filter(|&it| it != after[0]).chain(after[1..].to_vec());
        assert_eq!(after_reply(position, Skill::Regular, &Vec::from_iter(banned)), Some(after[0]));
    }
}

/// The moves that win within `plies` under the ban, by trying every line.
fn winning(history: &mut Vec<Position>, plies: u8) -> Vec<Position> {
    let allowed = |history: &[Position]| {
        let mut after = after_each(history[history.len() - 1]);
        after.retain(|it| !history.contains(it));
        after
    };
    let mut wins = allowed(history);
    wins.retain(|&after| {
        history.push(after);
        let is_won = allowed(history).into_iter().all(|answer| {
            history.push(answer);
            let is_won = plies > 1 && !winning(history, plies - 2).is_empty();
            history.pop();
            is_won
        });
        history.pop();
        is_won
    });
    wins
}

/// In games under the ban, each skill takes the wins that exist only because of it.
#[test]
fn the_skills_look_ahead_under_the_ban() {
    let mut checked = [0; 2];
    for start in sliding_positions(60) {
        let mut history = vec![start];
        while let Some(next) = after_reply(history[history.len() - 1], Skill::Regular, &history) {
            assert!(!history.contains(&next));
            let position = history[history.len() - 1];
            for (checked, (plies, skill)) in
                checked.iter_mut().zip([(1, Skill::Newcomer), (3, Skill::Regular)])
            {
                let wins = winning(&mut history, plies);
                if !wins.is_empty() && winning(&mut vec![position], plies).is_empty() {
                    assert!(wins.contains(&after_reply(position, skill, &history).unwrap()));
                    *checked += 1;
                }
            }
            history.push(next);
            if history.len() == 60 {
                break;
            }
        }
    }
    assert!(checked.iter().all(|&it| it >= 2), "{checked:?}");
}
