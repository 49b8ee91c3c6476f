//! Games and positions as text and as pictures.

mod export;
mod import;
mod picture;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/import", get(import::show).post(import::show)),
        ("/export", get(export::show)),
        ("/board.svg", get(picture::svg)),
        ("/board.png", get(picture::png)),
    ]
}
