//! The snapshot from form fields, and back into them.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};

use super::fields::{BadField, Fields, required};
use super::view::narration;
use super::words::say;
use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::notation::{BadBoard, read_history, write_history};
use crate::rules::{Board, GOATS, Impossible, Point, Position, Round, Rules, Setup, Side};

const SIDES: [(&str, Side); 6] = [
    ("G", Side::Goat),
    ("T", Side::Tiger),
    ("goat", Side::Goat),
    ("tiger", Side::Tiger),
    ("goats", Side::Goat),
    ("tigers", Side::Tiger),
];

/// A game as a request described it.
pub(super) struct Loaded {
    pub(super) game: Game,
    /// `history` was sent, and does not fit the position.
    pub(super) history_dropped: bool,
    /// `round=0`, with which the 1999 form began a game. Its `move` means nothing.
    pub(super) is_opening_call: bool,
}

impl Loaded {
    /// For the study pages, where a person moves for both sides.
    #[must_use]
    pub(super) fn between_people(self) -> Self {
        let skill = self.game.snapshot().skill;
        Self { game: self.game.played_by(Player::Both, skill), ..self }
    }
}

impl Fields {
    pub(super) fn player(&self) -> Result<Option<Player>, BadField> {
        let [g, t, goat, tiger, goats, tigers] =
            SIDES.map(|(word, side)| (word, Player::One(side)));
        self.choice("player", &[g, t, ("B", Player::Both), goat, tiger, goats, tigers])
    }

    pub(super) fn turn(&self) -> Result<Option<Side>, BadField> {
        self.choice("turn", &SIDES)
    }

    pub(super) fn skill(&self) -> Result<Option<Skill>, BadField> {
        Ok(self.number("skill", 1..=Skill::ALL.len() as u32)?.and_then(Skill::from_number))
    }

    pub(super) fn rules(&self) -> Result<Rules, BadField> {
        let options = [Rules::Five, Rules::All].map(|rules| (rules_code(rules), rules));
        Ok(self.choice("rules", &options)?.unwrap_or_default())
    }

    pub(super) fn seed(&self) -> Result<Option<u32>, BadField> {
        self.number("seed", 0..=u32::MAX)
    }

    pub(super) fn board(&self) -> Result<Option<Board>, BadField> {
        self.read("boardarray", |text| {
            text.parse().map_err(|fault| match fault {
                BadBoard::Length(length) => say!("board-length", length = length),
                BadBoard::Character(found) => {
                    say!("board-character", text = found.to_string().as_str())
                }
            })
        })
    }

    /// A game to play on: `player` is needed, and `skill` against the computer.
    pub(super) fn game(&self) -> Result<Loaded, BadField> {
        let player = required("player", self.player()?)?;
        if player != Player::Both {
            required("skill", self.skill()?)?;
        }
        self.position_to_study()
    }

    /// Like [`Self::position_to_study`], but a request that names no position gets the start.
    pub(super) fn study(&self) -> Result<Loaded, BadField> {
        if self.mentions_position() {
            return self.position_to_study();
        }
        let game = Snapshot::of(Position::start(self.rules()?)).into();
        Ok(Loaded { game, history_dropped: false, is_opening_call: false })
    }

    pub(super) fn mentions_position(&self) -> bool {
        let names = ["boardarray", "goatstaken", "round", "turn", "player", "history"];
        names.iter().any(|name| self.has(name))
    }

    /// Needs only the board, the goats taken and a side to move.
    pub(super) fn position_to_study(&self) -> Result<Loaded, BadField> {
        let player = self.player()?.unwrap_or(Player::Both);
        let position = self.position(player)?;
        let sent_round = self.number("round", 0..=Round::LAST.number().into())?;
        let is_opening_call =
            sent_round == Some(0) && position == Position::start(position.rules());
        let round = fitting_round(sent_round.filter(|_| !is_opening_call), position)?;
        let alone = Snapshot::of(position);
        let skill = self.skill()?.unwrap_or(alone.skill);
        let seed = self.seed()?.unwrap_or(alone.seed);
        let snapshot = Snapshot { player, skill, seed, round, position };

        let history = read_history(self.text("history")?.unwrap_or_default());
        let unwound = history.and_then(|moves| Game::unwind(snapshot, &moves));
        let history_dropped = unwound.is_none();
        Ok(Loaded { game: unwound.unwrap_or(snapshot.into()), history_dropped, is_opening_call })
    }

    fn position(&self, player: Player) -> Result<Position, BadField> {
        let board = required("boardarray", self.board()?)?;
        let rules = self.rules()?;
        let taken = self.number("goatstaken", 0..=rules.captures_to_win().into())?;
        let taken = required("goatstaken", taken)?;
        let nothing_placed = board.goats().is_empty() && taken == 0;
        let turn = required("turn", self.turn()?.or(default_turn(player, nothing_placed)))?;
        Setup { board, taken, turn, rules }.validate().map_err(|fault| {
            let name = match fault {
                Impossible::TigerCount { .. } | Impossible::TooManyGoats { .. } => "boardarray",
                Impossible::TooManyTaken { .. } => "goatstaken",
                Impossible::TigersMoveFirst => "turn",
            };
            BadField::new(name, narration::impossible(fault))
        })
    }
}

fn default_turn(player: Player, nothing_placed: bool) -> Option<Side> {
    match player {
        Player::Both => None,
        Player::One(_) if nothing_placed => Some(Side::Goat),
        Player::One(side) => Some(side),
    }
}

fn fitting_round(sent: Option<u16>, position: Position) -> Result<Round, BadField> {
    let earliest = Round::earliest(position).number();
    match sent.unwrap_or(earliest) {
        round if position.in_hand() > 0 && round != earliest => {
            Err(BadField::new("round", say!("round-must-be", round = round, fitting = earliest)))
        }
        round if round < earliest => {
            Err(BadField::new("round", say!("round-too-early", round = round, fitting = earliest)))
        }
        round => Ok(Round::nearest(round, position)),
    }
}

pub(super) fn side_code(side: Side) -> &'static str {
    match side {
        Side::Goat => "G",
        Side::Tiger => "T",
    }
}

pub(super) fn player_code(player: Player) -> &'static str {
    match player {
        Player::One(side) => side_code(side),
        Player::Both => "B",
    }
}

pub(super) fn rules_code(rules: Rules) -> &'static str {
    match rules {
        Rules::Five => "five",
        Rules::All => "all",
    }
}

/// The longest value but `history` is a board.
const VALUE_BYTES: usize = Point::COUNT;

/// Fields that we wrote, in order. Every value is letters and digits, so none needs escaping.
#[derive(Clone, Debug, Default)]
pub(super) struct Written {
    pub(super) fields: ArrayVec<(&'static str, ArrayString<VALUE_BYTES>), 12>,
    /// Kept apart, since it comes last in a URL.
    pub(super) history: String,
}

impl Written {
    #[must_use]
    pub(super) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        let mut text = ArrayString::new();
        write!(text, "{value}").expect("no value is longer than a board");
        self.fields.push((name, text));
        self
    }

    #[must_use]
    pub(super) fn with_history(self, game: &Game) -> Self {
        Self { history: write_history(game.moves()), ..self }
    }

    fn with_rules(self, rules: Rules) -> Self {
        if rules == Rules::default() { self } else { self.with("rules", rules_code(rules)) }
    }

    /// A position alone, as the study pages and the pictures take it.
    pub(super) fn setup(setup: Setup) -> Self {
        let written =
            Self::default().with("goatstaken", setup.taken).with("boardarray", setup.board);
        written.with("turn", side_code(setup.turn)).with_rules(setup.rules)
    }

    pub(super) fn new_game(player: Player, skill: Skill, rules: Rules) -> Self {
        let written = Self::default().with("player", player_code(player));
        written.with("skill", skill.number()).with_rules(rules)
    }

    pub(super) fn game(game: &Game) -> Self {
        let Snapshot { player, skill, seed, round, position } = game.snapshot();
        let mut written = Self::default()
            .with("player", player_code(player))
            .with("skill", skill.number())
            .with("round", round)
            .with("goatstaken", position.taken())
            .with("boardarray", position.board());
        if default_turn(player, position.in_hand() == GOATS) != Some(position.turn()) {
            written = written.with("turn", side_code(position.turn()));
        }
        written = written.with_rules(position.rules());
        if seed != 0 {
            written = written.with("seed", seed);
        }
        written.with_history(game)
    }
}
