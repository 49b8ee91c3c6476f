//! The code of a short link. `docs/links.md` has its format, which is promised for good.

use data_encoding::BASE32_DNSSEC;

use super::code_moves::{pack_moves, unpack_moves};
use crate::notation::HISTORY_LIMIT;
use crate::rules::{
    Board, GOATS, GameResult, Move, PointSet, Position, Proposal, Repeats, Round, Rules, Setup,
    Side,
};

const VERSION: char = '1';
/// It is no digit of base32hex, so it can part a game from its notes.
pub(super) const NOTES: char = 'z';
const HEAD_BYTES: usize = 14;
const CHECK_BYTES: usize = 4;

// A value is written as its place in its list.
const PIECES: [Option<Side>; 3] = [None, Some(Side::Tiger), Some(Side::Goat)];
const TURNS: [Side; 2] = [Side::Goat, Side::Tiger];
const RULES: [Rules; 2] = [Rules::Five, Rules::All];
const REPEATS: [Repeats; 2] = [Repeats::Allowed, Repeats::Banned];
const SWITCH: [bool; 2] = [false, true];
const RESULTS: [Option<GameResult>; 4] = [
    None,
    Some(GameResult::Drawn),
    Some(GameResult::Won(Side::Tiger)),
    Some(GameResult::Won(Side::Goat)),
];
// A number is written as itself, and is below its radix.
const TAKEN: u64 = GOATS as u64 + 1;
const QUARTERS: u64 = 17;
const ROUNDS: u64 = Round::LAST.number() as u64 + 1;
const PLIES: u64 = HISTORY_LIMIT as u64 + 1;
const SEEDS: u64 = 1 << 32;

/// All of a game but its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeHead {
    pub position: Position,
    pub round: Round,
    /// The person's side against the computer. `None` is two people.
    pub person: Option<Side>,
    pub skill_quarters: u8,
    pub seed: u32,
    pub repeats: Repeats,
    pub is_coached: bool,
    pub result: Option<GameResult>,
    pub is_draw_proposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// Cut or mistyped within the head.
    Damaged,
    /// Mistyped, or made by a later release.
    Newer,
}

/// A number whose digits each have their own radix, the first being the least significant.
struct MixedRadix {
    value: u128,
    /// While writing, what the next digit counts for.
    weight: u128,
}

impl MixedRadix {
    fn push(&mut self, digit: impl Into<u64>, radix: u64) {
        self.value += u128::from(digit.into()) * self.weight;
        self.weight *= u128::from(radix);
    }

    fn push_one_of<T: PartialEq>(&mut self, value: T, list: &[T]) {
        self.push(list.iter().take_while(|it| **it != value).count() as u64, list.len() as u64);
    }

    fn pop(&mut self, radix: u64) -> u64 {
        let digit = self.value % u128::from(radix);
        self.value /= u128::from(radix);
        digit as u64
    }

    fn pop_one_of<T: Copy>(&mut self, list: &[T]) -> T {
        list[self.pop(list.len() as u64) as usize]
    }
}

/// `earlier` has the position before each of `moves`.
pub fn write_code(head: CodeHead, earlier: &[Position], moves: &[Move]) -> String {
    let (position, mut number) = (head.position, MixedRadix { value: 0, weight: 1 });
    PointSet::ALL.for_each(|point| number.push_one_of(position.board().piece_at(point), &PIECES));
    number.push(position.taken(), TAKEN);
    number.push_one_of(position.turn(), &TURNS);
    number.push_one_of(position.rules(), &RULES);
    number.push(head.round.number(), ROUNDS);
    number.push_one_of(head.person, &PIECES);
    number.push(head.skill_quarters, QUARTERS);
    number.push_one_of(head.repeats, &REPEATS);
    number.push_one_of(head.is_coached, &SWITCH);
    number.push_one_of(head.result, &RESULTS);
    number.push_one_of(head.is_draw_proposed, &SWITCH);
    number.push(head.seed, SEEDS);
    number.push(moves.len() as u64, PLIES);

    let head = &number.value.to_le_bytes()[..HEAD_BYTES];
    let mut code = format!("{VERSION}{}", seal(&[], head));
    if !moves.is_empty() {
        code += &seal(head, &pack_moves(position, earlier, moves));
    }
    code
}

/// What follows a code's letters and digits came from the text around the link.
pub(in crate::notation) fn leading_code(text: &str) -> &str {
    text.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// A code without its names and notes.
pub fn bare_code(code: &str) -> &str {
    leading_code(code).split([NOTES, NOTES.to_ascii_uppercase()]).next().unwrap_or_default()
}

/// The moves are `None` where the code is damaged after its head.
pub fn read_code(code: &str) -> Result<(CodeHead, Option<Vec<Proposal>>), BadCode> {
    let code = bare_code(code).strip_prefix(VERSION).ok_or(BadCode::Newer)?;
    let length = BASE32_DNSSEC.encode_len(HEAD_BYTES + CHECK_BYTES);
    let (head, tail) = code.split_at_checked(length).ok_or(BadCode::Damaged)?;
    let bytes = unseal(&[], head).ok_or(BadCode::Damaged)?;
    let value = bytes.iter().rfold(0, |value, &byte| value << 8 | u128::from(byte));

    let mut number = MixedRadix { value, weight: 1 };
    let board = PointSet::ALL
        .fold(Board::default(), |board, point| board.with(point, number.pop_one_of(&PIECES)));
    let (taken, turn) = (number.pop(TAKEN) as u8, number.pop_one_of(&TURNS));
    let setup = Setup { board, taken, turn, rules: number.pop_one_of(&RULES) };
    let position = setup.validate().map_err(|_| BadCode::Damaged)?;
    let head = CodeHead {
        position,
        round: Round::nearest(number.pop(ROUNDS) as u16, position),
        person: number.pop_one_of(&PIECES),
        skill_quarters: number.pop(QUARTERS) as u8,
        repeats: number.pop_one_of(&REPEATS),
        is_coached: number.pop_one_of(&SWITCH),
        result: number.pop_one_of(&RESULTS),
        is_draw_proposed: number.pop_one_of(&SWITCH),
        seed: number.pop(SEEDS) as u32,
    };
    let plies = number.pop(PLIES) as usize;
    let packed = if plies == 0 { Some(Vec::new()) } else { unseal(&bytes, tail) };
    Ok((head, packed.and_then(|packed| unpack_moves(position, plies, &packed))))
}

/// `bytes` and a checksum, which covers `before` too, so that two codes cannot be spliced.
pub(super) fn seal(before: &[u8], bytes: &[u8]) -> String {
    let check = crc32fast::hash(&[before, bytes].concat()).to_le_bytes();
    BASE32_DNSSEC.encode(&[bytes, &check].concat())
}

pub(super) fn unseal(before: &[u8], text: &str) -> Option<Vec<u8>> {
    let sealed = BASE32_DNSSEC.decode(text.as_bytes()).ok()?;
    let (bytes, check) = sealed.split_last_chunk::<CHECK_BYTES>()?;
    (crc32fast::hash(&[before, bytes].concat()).to_le_bytes() == *check).then(|| bytes.to_vec())
}
