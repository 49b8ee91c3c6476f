//! A game from form fields.

use super::{BadField, Fields, FromFields, Visit, required};
use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::notation::link::BadCode;
use crate::notation::{Annotations, BadBoard, HISTORY_LIMIT, Keyword, ascii_digit, read_history};
use crate::rules::{Board, GameResult, Impossible, Position, Round, Rules, Setup};
use crate::web::i18n::{reasons, say};

const MOST_CODE_PIECES: usize = 20;

/// A game as a request described it.
pub(in crate::web) struct ParsedGame {
    pub(in crate::web) game: Game,
    pub(in crate::web) notices: Vec<RequestNotice>,
    /// `round=0`, with which the 1999 form began a game. Its `move` means nothing.
    pub(in crate::web) is_opening_call: bool,
    /// It is somebody's game, and not just a position or a line under study.
    pub(super) names_player: bool,
}

/// Something to tell the player. Each is also a switch that carries it across a link or a
/// redirect, which another process may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::web) enum RequestNotice {
    HistoryDropped,
    NotesDropped,
    /// Skill 3 replied in place of skill 4.
    StandIn,
    Undone,
    /// The draw on offer has been turned down.
    PlayOn,
    /// The visitor has offered a draw, and may still have their move to make.
    Offering,
    /// The same for turning one down.
    Declining,
    Declined,
}

impl RequestNotice {
    /// A wrong tap or a hint must not undo an answer about a draw.
    pub(in crate::web) fn lasts_until_a_move(self) -> bool {
        matches!(self, Self::PlayOn | Self::Offering) || self.is_declined_draw()
    }

    pub(in crate::web) fn is_declined_draw(self) -> bool {
        matches!(self, Self::Declining | Self::Declined)
    }
}

impl Keyword for RequestNotice {
    const WORDS: &[(&str, Self)] = &[
        ("historydropped", Self::HistoryDropped),
        ("notesdropped", Self::NotesDropped),
        ("standin", Self::StandIn),
        ("undone", Self::Undone),
        ("playon", Self::PlayOn),
        ("offering", Self::Offering),
        ("declining", Self::Declining),
        ("declined", Self::Declined),
    ];
}

impl ParsedGame {
    pub(in crate::web) fn of(game: Game) -> Self {
        Self { game, notices: Vec::new(), is_opening_call: false, names_player: false }
    }

    /// A space or a line break may have got into the code, and other words may follow it.
    pub(in crate::web) fn of_code(text: &str) -> Result<Self, BadCode> {
        let pieces = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let (mut code, mut best) = (String::new(), Err(BadCode::Damaged));
        for piece in pieces.take(MOST_CODE_PIECES) {
            code += piece;
            match Self::of_joined_code(&code) {
                Ok(whole) if whole.notices.is_empty() => return Ok(whole),
                read if best.as_ref().map_or(true, Self::is_history_dropped) => {
                    best = read.or_else(|fault| best.or(Err(fault)))
                }
                _ => {}
            }
        }
        best
    }

    fn of_joined_code(code: &str) -> Result<Self, BadCode> {
        let (game, is_history_lost) = Game::from_code(code)?;
        let lost_notes =
            Annotations::from_code(code).is_none().then_some(RequestNotice::NotesDropped);
        let notices =
            Vec::from_iter(is_history_lost.then_some(RequestNotice::HistoryDropped).or(lost_notes));
        Ok(Self { notices, names_player: true, ..Self::of(game) })
    }

    pub(in crate::web) fn is_history_dropped(&self) -> bool {
        self.notices.contains(&RequestNotice::HistoryDropped)
    }
}

impl FromFields for ParsedGame {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        fields.game()
    }
}

impl Fields {
    /// Leading zeros, and zeros after the point, change nothing.
    pub(in crate::web) fn skill(&self) -> Result<Option<Skill>, BadField> {
        let name = if self.has("opponent") && !self.has("skill") { "opponent" } else { "skill" };
        self.read(name, |text| {
            let number =
                text.chars().map(ascii_digit).collect::<String>().replace(',', ".").parse();
            let found =
                Skill::ALL.into_iter().find(|it| number == Ok(f32::from(it.quarters()) / 4.0));
            found.ok_or_else(|| {
                let choices = Skill::ALL.map(|skill| skill.to_string()).join(", ");
                say!("field-not-a-choice", text = text, choices = choices)
            })
        })
    }

    pub(in crate::web) fn rules(&self) -> Result<Rules, BadField> {
        Ok(self.keyword("rules")?.unwrap_or_default())
    }

    pub(in crate::web) fn board(&self) -> Result<Option<Board>, BadField> {
        self.read("boardarray", |text| {
            text.parse().map_err(|fault| match fault {
                BadBoard::Length(length) => say!("board-length", length = length),
                BadBoard::Character(found) => {
                    say!("board-character", text = found.to_string().as_str())
                }
            })
        })
    }

    /// `defaults`, with whatever these fields say of the players and their rules.
    pub(in crate::web) fn choices(&self, defaults: Snapshot) -> Result<Snapshot, BadField> {
        Ok(Snapshot {
            player: self.keyword("player")?.unwrap_or(defaults.player),
            skill: self.skill()?.unwrap_or(defaults.skill),
            seed: self.number("seed", 0..=u32::MAX)?.unwrap_or(defaults.seed),
            repeats: self.keyword("repeats")?.unwrap_or(defaults.repeats),
            is_coached: if self.has("coach") { self.is_on("coach") } else { defaults.is_coached },
            ..defaults
        })
    }

    /// A game to play on: `player` is needed, and `skill` against the computer.
    pub(in crate::web) fn game_to_play(&self) -> Result<ParsedGame, BadField> {
        if required("player", self.keyword::<Player>("player")?)? != Player::Both {
            required("skill", self.skill()?)?;
        }
        self.game()
    }

    /// Like [`Self::game`], but a request that names no position gets the start.
    pub(in crate::web) fn game_or_start(&self) -> Result<ParsedGame, BadField> {
        if self.mentions_position() {
            return self.game();
        }
        Ok(ParsedGame::of(Game::from(self.settings(Skill::Expert)?).for_study()))
    }

    /// The start, with the settings that these fields give, or else those of the game left.
    pub(in crate::web) fn settings(&self, skill: Skill) -> Result<Snapshot, BadField> {
        let usual = Snapshot { skill, ..Snapshot::of(Position::start(Rules::default())) };
        let left = Visit::read(self).game.map_or(usual, |it| it.snapshot);
        let start = Position::start(self.keyword("rules")?.unwrap_or(left.position.rules()));
        self.choices(Snapshot { position: start, round: Round::earliest(start), seed: 0, ..left })
    }

    pub(in crate::web) fn mentions_position(&self) -> bool {
        let names = ["boardarray", "goatstaken", "round", "turn", "player", "history"];
        names.iter().any(|name| self.has(name))
    }

    pub(super) fn notices(&self) -> Vec<RequestNotice> {
        RequestNotice::WORDS.iter().filter(|it| self.is_on(it.0)).map(|it| it.1).collect()
    }

    /// Needs only the board, the goats taken and a side to move.
    pub(in crate::web) fn game(&self) -> Result<ParsedGame, BadField> {
        let player = self.keyword("player")?;
        let position = self.position(player.unwrap_or(Player::Both))?;
        let sent_round = self.number("round", 0..=Round::LAST.number().into())?;
        let is_opening_call =
            sent_round == Some(0) && position == Position::start(position.rules());
        let round = fitting_round(sent_round.filter(|_| !is_opening_call), position)?;
        let snapshot = self.choices(Snapshot { round, ..Snapshot::of(position) })?;

        // What is left of a cut history can happen to fit, so links say how long theirs is.
        let plies = self.number("plies", 0..=HISTORY_LIMIT as u32)?.unwrap_or(0);
        let history = read_history(self.text("history")?.unwrap_or_default());
        let whole = history.filter(|moves| moves.len() >= plies);
        let unwound = whole.and_then(|moves| Game::unwind(snapshot, &moves));
        let mut notices = self.notices();
        if unwound.is_none() && !notices.contains(&RequestNotice::HistoryDropped) {
            notices.push(RequestNotice::HistoryDropped);
        }
        // Notes count their moves from the first, so they go with the history.
        let annotations = self.annotations()?.moved(|ply| unwound.is_some().then_some(ply));
        let game = unwound
            .unwrap_or(snapshot.into())
            .annotated(&annotations)
            .ended_by(self.keyword::<GameResult>("result")?)
            .proposing_draw(self.is_on("offer"));
        Ok(ParsedGame {
            game,
            notices,
            is_opening_call,
            names_player: player.and_then(Player::side).is_some()
                || (player.is_some() && self.has("skill")),
        })
    }

    fn position(&self, player: Player) -> Result<Position, BadField> {
        let board = required("boardarray", self.board()?)?;
        let rules = self.rules()?;
        let taken = self.number("goatstaken", 0..=rules.captures_to_win().into())?;
        let taken = required("goatstaken", taken)?;
        let nothing_placed = board.goats().is_empty() && taken == 0;
        let turn = required("turn", self.keyword("turn")?.or(player.implied_turn(nothing_placed)))?;
        Setup { board, taken, turn, rules }.validate().map_err(|fault| {
            let name = match fault {
                Impossible::TigerCount { .. } | Impossible::TooManyGoats { .. } => "boardarray",
                Impossible::TooManyTaken { .. } => "goatstaken",
                Impossible::TigersMoveFirst => "turn",
            };
            BadField::new(name, reasons::impossible(fault))
        })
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
