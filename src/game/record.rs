//! A game to and from what the notations read and write.

use super::{Game, Player, Snapshot};
use crate::engine::Skill;
use crate::notation::link::{BadCode, CodeHead, read_code, write_code};
use crate::notation::{Annotations, HISTORY_LIMIT, Record};

impl From<Record> for Game {
    /// Of a record longer than a history, the latest moves are kept.
    fn from(record: Record) -> Self {
        let Record { start, round, moves, repeats, result, annotations } = record;
        let forgotten = moves.len().saturating_sub(HISTORY_LIMIT);
        let mut game = Game::from(Snapshot { round, repeats, ..Snapshot::of(start) });
        moves.into_iter().for_each(|mv| game.push(mv));
        game.ended_by(result).annotated(&annotations.moved(|ply| ply.checked_sub(forgotten)))
    }
}

impl Game {
    pub fn record(&self) -> Record {
        Record {
            start: self.position_at(0),
            round: self.round_at(0),
            moves: self.moves().to_vec(),
            repeats: self.snapshot().repeats,
            result: self.agreed_result,
            annotations: self.annotations().clone(),
        }
    }

    /// The whole game, as `/g/CODE` takes it.
    pub fn code(&self) -> String {
        let Snapshot { player, skill, seed, repeats, is_coached, round, position } =
            self.snapshot();
        let head = CodeHead {
            position,
            round,
            person: player.side(),
            skill_quarters: skill.quarters(),
            seed,
            repeats,
            is_coached,
            result: self.agreed_result,
            is_draw_proposed: self.is_draw_proposed,
        };
        write_code(head, &self.earlier, self.moves()) + &self.annotations().code()
    }

    /// The game, and whether its moves were lost on the way.
    pub fn from_code(code: &str) -> Result<(Self, bool), BadCode> {
        let (head, history) = read_code(code)?;
        let skill = Skill::ALL.into_iter().find(|it| it.quarters() == head.skill_quarters);
        let snapshot = Snapshot {
            player: head.person.map_or(Player::Both, Player::One),
            skill: skill.ok_or(BadCode::Newer)?,
            seed: head.seed,
            repeats: head.repeats,
            is_coached: head.is_coached,
            round: head.round,
            position: head.position,
        };
        let unwound = history.and_then(|history| Self::unwind(snapshot, &history));
        let is_history_lost = unwound.is_none();
        let annotations = Annotations::from_code(code).filter(|_| !is_history_lost);
        let game = unwound.unwrap_or(snapshot.into()).annotated(&annotations.unwrap_or_default());
        let game = game.ended_by(head.result);
        Ok((game.proposing_draw(head.is_draw_proposed), is_history_lost))
    }
}
