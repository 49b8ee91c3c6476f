//! The coach's marks in many games, counted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::games::{GameList, OwnGame};
use super::level::Estimate;
use crate::engine::matches::MatchScore;
use crate::engine::{Engine, PerfectPlay, Skill};
use crate::notation::Keyword;
use crate::rules::{Position, Repeats, Side};
use crate::study::coach::standing::leader;
use crate::study::coach::{Flaw, Judgement, Review};
use crate::study::retry::depth;
use crate::study::tactics::Idea;

/// The moves that a report judges, in whole games from the latest back. One that the solution
/// cannot answer takes a search, and counts as several.
const MOST_WORK: usize = 1500;
const SEARCH_COST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    EarlyDrops,
    LastDrops,
    Sliding,
}

impl Keyword for Phase {
    const WORDS: &[(&str, Self)] = &[
        ("early-drops", Self::EarlyDrops),
        ("last-drops", Self::LastDrops),
        ("sliding", Self::Sliding),
    ];
}

impl Phase {
    fn of(position: Position) -> Self {
        match position.in_hand() {
            0 => Self::Sliding,
            1..=10 => Self::LastDrops,
            _ => Self::EarlyDrops,
        }
    }
}

/// One of the player's marked moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub ply: usize,
    pub side: Side,
    pub flaw: Flaw,
    pub idea: Option<Idea>,
    depth: u8,
}

#[derive(Default)]
pub struct GameSummary {
    /// The phase of each move that was judged, and its mark.
    pub moves: Vec<(Phase, Option<Slip>)>,
    /// The player could at some time have forced a win.
    pub had_win: bool,
    pub is_estimated: bool,
    /// The report had no time left to judge it.
    pub is_left_out: bool,
}

impl GameSummary {
    fn of(own: &OwnGame, engine: &Engine) -> Self {
        let judged = Review::of_moves(&own.game, own.side, engine);
        let slip = |ply, judgement: &Judgement| {
            let (flaw, reason) = judgement.flaw().zip(judgement.reason())?;
            Some(Slip {
                ply,
                side: judgement.mover(),
                flaw,
                idea: reason.idea(),
                depth: depth(judgement),
            })
        };
        let entry = |(ply, it): &(_, Judgement)| (Phase::of(it.position()), slip(*ply, it));
        Self {
            moves: judged.iter().map(entry).collect(),
            had_win: judged.iter().any(|(_, it)| leader(it.before) == Some(it.mover())),
            is_estimated: !judged.iter().all(|(_, it)| it.is_exact()),
            is_left_out: false,
        }
    }

    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        self.moves.iter().filter_map(|it| it.1)
    }
}

pub struct Report {
    /// Oldest first.
    pub games: Vec<(OwnGame, GameSummary)>,
    pub estimate: Estimate,
}

impl Report {
    pub fn of(GameList(games): GameList, engine: &Engine) -> Self {
        let estimate = Estimate::of(&games);
        let mut work = 0;
        let summarise = |own: OwnGame| {
            let is_latest = work == 0;
            let is_solved = own.game.snapshot().repeats == Repeats::Allowed
                && engine.perfect_play(own.game.position().rules()) == PerfectPlay::Available;
            work += own.plies().count() * if is_solved { 1 } else { SEARCH_COST };
            let summary = (is_latest || work <= MOST_WORK).then(|| GameSummary::of(&own, engine));
            (own, summary.unwrap_or(GameSummary { is_left_out: true, ..GameSummary::default() }))
        };
        let mut games = Vec::from_iter(games.into_iter().rev().map(summarise));
        games.reverse();
        Self { games, estimate }
    }

    fn slips(&self) -> impl Iterator<Item = Slip> {
        self.games.iter().flat_map(|it| it.1.slips())
    }

    /// The finished games by side and by opponent, who is `None` for a person.
    pub fn results(&self) -> Vec<(Side, Option<Skill>, MatchScore)> {
        let mut scores = BTreeMap::<_, (Side, MatchScore)>::new();
        for (own, _) in &self.games {
            let Some((side, end)) = own.side.zip(own.game.end()) else { continue };
            let key = (side == Side::Tiger, own.opponent());
            let (_, score) = scores.entry(key).or_insert((side, MatchScore::default()));
            *score = *score + MatchScore::of_winner(end.winner(), side);
        }
        scores.into_iter().map(|((_, against), (side, score))| (side, against, score)).collect()
    }

    /// The finished games in which the player had a win, and those of them that they won.
    pub fn conversion(&self) -> [usize; 2] {
        let had = self.games.iter().filter(|(own, it)| it.had_win && own.side.is_some());
        let ends =
            Vec::from_iter(had.filter_map(|(own, _)| Some(own.game.end()?.winner() == own.side)));
        [ends.len(), ends.iter().filter(|&&is_won| is_won).count()]
    }

    /// The marks and the moves in `phase`.
    pub fn in_phase(&self, phase: Phase) -> [usize; 2] {
        let moves = self.games.iter().flat_map(|it| &it.1.moves).filter(|it| it.0 == phase);
        [moves.clone().filter(|it| it.1.is_some()).count(), moves.count()]
    }

    /// The marks for each idea, commonest first.
    pub fn ideas(&self) -> Vec<(Idea, usize)> {
        commonest_first(self.slips().filter_map(|it| it.idea))
    }

    /// The commonest idea, and the side with which the player misses it most.
    pub fn focus(&self) -> Option<(Idea, Side)> {
        let idea = self.ideas().first()?.0;
        let sides = self.slips().filter(|it| it.idea == Some(idea)).map(|it| it.side);
        Some((idea, commonest_first(sides).first()?.0))
    }

    /// The place of the game and the ply of each mark for the focus, or of any if there is none.
    /// The plainest come first, and then the latest. No position comes twice.
    pub fn to_retry(&self, most: usize) -> Vec<(usize, usize)> {
        let idea = self.focus().map(|it| it.0);
        let games = self.games.iter().enumerate().rev();
        let all =
            games.flat_map(|(place, (_, summary))| summary.slips().map(move |it| (place, it)));
        let mut slips = Vec::from_iter(all.filter(|(_, it)| it.idea == idea));
        slips.sort_by_key(|(_, it)| it.depth);
        let mut seen = rustc_hash::FxHashSet::default();
        slips.retain(|(place, it)| seen.insert(self.games[*place].0.game.position_at(it.ply)));
        slips.into_iter().take(most).map(|(place, it)| (place, it.ply)).collect()
    }

    /// The player's equal, or the first above that whom they do not already beat. It never skips
    /// one who beats them, above all those that they beat.
    pub fn next_opponent(&self) -> Skill {
        let results = self.results();
        let mostly = |skill, count: fn(MatchScore) -> u32| {
            let against = results.iter().filter(|it| it.1 == Some(skill));
            let score: MatchScore = against.map(|it| it.2).sum();
            2 * count(score) > score.games()
        };
        let is_beaten = |&skill: &Skill| mostly(skill, |it| it.won);
        let best_beaten = Skill::ALL.into_iter().rfind(is_beaten);
        let is_next = |&skill: &Skill| match skill >= self.estimate.level {
            true => !is_beaten(&skill),
            false => Some(skill) > best_beaten && mostly(skill, |it| it.lost),
        };
        Skill::ALL.into_iter().find(is_next).unwrap_or(Skill::Perfect)
    }
}

/// Each different item with its count. Of two as common, the earlier comes first.
pub fn commonest_first<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = Vec::<(T, usize)>::new();
    for item in items {
        match counts.iter_mut().find(|it| it.0 == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|it| Reverse(it.1));
    counts
}
