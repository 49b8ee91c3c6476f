use rayon::prelude::*;

use crate::engine::search::{Search, SearchSettings, WinLengthSearch};
use crate::engine::{Assessment, Engine};
use crate::fixtures::{position, reference_values};
use crate::rules::{Outcome, Value};
use crate::rules::{Position, Rules, Side};

/// Whether `assessment` claims a proof, having checked any such claim.
fn is_sound_proof(assessment: Assessment, truth: Outcome, position: Position) -> bool {
    let Assessment::Proven(claim) = assessment else { return false };
    assert_eq!(claim.value, truth.value, "{position:?}");
    if claim.plies.is_some() && truth.plies.is_some() {
        assert_eq!(claim.plies, truth.plies, "{position:?}");
    }
    true
}

/// Gives the number of proofs.
fn check_analyses(one_in: usize) -> usize {
    let rows: Vec<_> = reference_values().step_by(one_in).collect();
    let check = |(position, truth, after): (Position, _, Vec<(_, _)>)| {
        let analysis = Engine::default().analyse(&position.into());
        assert_eq!(analysis.moves.len(), after.len());
        assert!(
            analysis
                .moves
                .is_sorted_by_key(|(_, it)| -it.merit(position.turn()).clamp(-1000, 1000))
        );
        let mut proofs = usize::from(is_sound_proof(analysis.position, truth, position));
        for (mv, truth) in after {
            let found = analysis.moves.iter().find(|&&(it, _)| it == mv).unwrap();
            proofs += usize::from(is_sound_proof(found.1, truth, position.play(mv)));
        }
        proofs
    };
    rows.into_par_iter().map(check).sum()
}

#[test]
fn what_an_analysis_proves_is_true() {
    assert!(check_analyses(400) > 0);
}

#[test]
#[ignore = "analyses a third of the reference positions at full strength"]
fn what_any_analysis_proves_is_true() {
    assert!(check_analyses(3) > 500);
}

/// Small searches are often cut short in mid-iteration, and share a crowded table.
#[test]
fn small_searches_prove_only_what_is_true_and_estimate_the_rest() {
    let mut search = Search::shared(SearchSettings::study(300), 20_000);
    let (mut proofs, mut estimates, mut total_error) = (0, 0, 0);
    for (position, truth, _) in reference_values() {
        let assessment = Assessment::from_score(&position.into(), search.score(&position.into()));
        proofs += i32::from(is_sound_proof(assessment, truth, position));
        if let Assessment::Estimate(lead) = assessment {
            let result = 1000 * Assessment::Proven(truth).merit(Side::Goat).signum();
            assert!(lead.abs() < 1000);
            estimates += 1;
            total_error += (i32::from(lead) - result).abs();
        }
    }
    assert!(proofs > 100, "{proofs}");
    assert!(total_error / estimates < 90, "{}", total_error / estimates);
}

#[test]
fn the_win_length_search_finds_the_exact_length_or_none() {
    let mut found = 0;
    for (position, truth, _) in reference_values() {
        if let Outcome { value: Value::Win(winner), plies: Some(_) } = truth
            && let Some(plies) = WinLengthSearch::new(3_000, None).plies(position, winner)
        {
            assert_eq!(Some(plies), truth.plies, "{position:?}");
            found += 1;
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn a_short_win_comes_first_with_its_length() {
    let analysis = Engine::default()
        .analyse(&position("01222 11222 22222 22222 22221", 0, Side::Tiger).into());
    let won = |plies| Assessment::Proven(Outcome { value: Value::Win(Side::Tiger), plies });
    assert_eq!((analysis.position, analysis.moves[0].1), (won(Some(3)), won(Some(2))));
    let (drawing, assessment) = analysis.moves[2];
    assert_eq!(drawing.to_string(), "b2a1");
    assert!(matches!(assessment, Assessment::Estimate(-499..500)));
}

#[test]
fn a_short_win_has_its_line_without_the_solution_and_a_draw_has_none() {
    let start = position("01222 11222 22222 22222 22221", 0, Side::Tiger);
    let line = Engine::default().best_line(&start.into(), None);
    assert_eq!(line.len(), 3);
    assert_eq!(line.into_iter().fold(start, Position::play).winner(), Some(Side::Tiger));
    assert_eq!(Engine::default().best_line(&Position::start(Rules::Five).into(), None), []);
}

#[test]
fn the_first_drop_suggested_gives_no_goat_away() {
    let start = Position::start(Rules::Five);
    let analysis = Engine::default().analyse(&start.into());
    assert!(matches!(analysis.position, Assessment::Estimate(-100..100)));
    assert!(start.play(analysis.moves[0].0).threatened_goats().is_empty());
}
