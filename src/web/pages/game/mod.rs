//! Playing a game, and setting one up.

mod api;
mod chooser;
mod edit;
mod new_game;
mod page;
mod play;
mod status;
mod turn;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/", get(play::home).post(play::turn)),
        ("/new", get(new_game::start)),
        ("/play", get(play::turn).post(play::turn)),
        ("/g/{*code}", get(play::short_link)),
        ("/edit", get(edit::show)),
        ("/diagram", get(edit::print_view)),
        ("/api/play", get(api::play).post(api::play)),
    ]
}
