//! Any text that names a whole position, for programs: who plays, and how well, is left out.

use super::error::{ImportError, ImportFault};
use super::links::{PastedLink, find_links};
use super::{AssumedRules, Imported, read_text};
use crate::notation::link::{read_code, read_query};
use crate::notation::{Keyword, Record, ascii_digit, read_history};
use crate::rules::{Board, Position, Proposal, Round, Setup, Side};

/// Reads a position or a game in any notation, a link, or a link's fields.
pub fn read_record(text: &str) -> Result<Record, ImportError> {
    // Only a link's fields, or its path, have these.
    let may_be_a_link = text.contains(['=', '%', '{']) || text.to_ascii_lowercase().contains("/g/");
    let links = if may_be_a_link { find_links(text, open) } else { Vec::new() };
    match &links[..] {
        [] => match read_text(text, AssumedRules::default())? {
            Imported::Game(record, _) => Ok(record),
            Imported::Board(..) => Err(ImportFault::BoardAlone.into()),
        },
        [link] => Ok(link.sequel.continuing(link.opened.clone()?)?.0),
        _ => Err(ImportFault::TwoLinks.into()),
    }
}

fn open(link: &PastedLink) -> Result<Record, ImportFault> {
    match link {
        PastedLink::Query(query) => Query(read_query(query)).record(),
        PastedLink::Code(code) => {
            let (head, history) = read_code(code).map_err(|_| ImportFault::LinkCut)?;
            let record = unwind(head.position, head.round, history)?;
            Ok(Record { repeats: head.repeats, result: head.result, ..record })
        }
    }
}

fn unwind(
    end: Position,
    round: Round,
    history: Option<Vec<Proposal>>,
) -> Result<Record, ImportFault> {
    let (mut start, mut moves) = (end, Vec::new());
    for last in history.ok_or(ImportFault::LinkCut)?.into_iter().rev() {
        let (before, played) = start.take_back(last).ok_or(ImportFault::LinkCut)?;
        start = before;
        moves.insert(0, played);
    }
    let round = round.before(start, moves.len());
    Ok(Record { moves, ..Record::new(start, round) })
}

struct Query(Vec<(String, String)>);

impl Query {
    fn get<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ImportFault> {
        let named = self.0.iter().filter(|(found, _)| found == name).map(|(_, it)| it.trim());
        match Vec::from_iter(named.filter(|value| !value.is_empty()))[..] {
            [] => Ok(None),
            [value]
                if let Some(read) = parse(&String::from_iter(value.chars().map(ascii_digit))) =>
            {
                Ok(Some(read))
            }
            _ => Err(ImportFault::Field(name)),
        }
    }

    fn parsed<T: std::str::FromStr>(&self, name: &'static str) -> Result<Option<T>, ImportFault> {
        self.get(name, |text| text.parse().ok())
    }

    fn record(&self) -> Result<Record, ImportFault> {
        let board: Board = self.parsed("boardarray")?.ok_or(ImportFault::Field("boardarray"))?;
        let taken = self.parsed("goatstaken")?.ok_or(ImportFault::Field("goatstaken"))?;
        let person = self.get("player", |word| Some(Side::from_word(word)))?.flatten();
        let implied =
            if board.goats().is_empty() && taken == 0 { Some(Side::Goat) } else { person };
        let turn =
            self.get("turn", Side::from_word)?.or(implied).ok_or(ImportFault::Field("turn"))?;
        let rules = self.get("rules", Keyword::from_word)?.unwrap_or_default();
        let end = Setup { board, taken, turn, rules }.validate()?;

        let plies = self.parsed("plies")?.unwrap_or(0);
        let history = self.get("history", |text| Some(read_history(text)))?;
        let history = history.unwrap_or(Some(Vec::new())).filter(|moves| moves.len() >= plies);
        let mut record =
            unwind(end, Round::nearest(self.parsed("round")?.unwrap_or(0), end), history)?;
        record.repeats = self.get("repeats", Keyword::from_word)?.unwrap_or_default();
        record.result = self.get("result", Keyword::from_word)?;
        // A link to a refused move shows the position before it.
        if let Some(Proposal { from, to }) =
            self.parsed("move")?.filter(|_| record.result.is_none())
        {
            record.moves.extend(end.check(Proposal { from: from.or(self.parsed("from")?), to }));
        }
        Ok(record)
    }
}
