//! Analysis and review.

mod analysis;
mod api;
mod commentary;
mod graph;
mod guess;
mod models;
mod note;
mod request;
mod review;
mod review_step;
mod step;

pub(super) use commentary::symbol;
pub(super) use models::with_model_notes;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/analysis", get(analysis::show)),
        ("/review", get(review::show)),
        ("/models", get(models::list)),
        ("/guess", get(guess::show)),
        ("/note", get(note::write).post(note::write)),
        ("/api/analysis", get(api::analysis).post(api::analysis)),
        ("/api/review", get(api::review).post(api::review)),
    ]
}
