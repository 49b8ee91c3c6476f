//! Games and positions as text and as pictures.

mod card;
mod diagram;
mod drawing;
mod export;
mod faults;
mod import;
mod paste;
mod picture;
mod several;

pub(super) use drawing::Drawing;
pub(crate) use paste::read_position;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/import", get(import::show).post(import::show)),
        ("/export", get(export::show)),
        ("/board.svg", get(card::svg)),
        ("/board.png", get(card::png)),
        ("/diagram.svg", get(diagram::svg)),
        ("/diagram.png", get(diagram::png)),
    ]
}
