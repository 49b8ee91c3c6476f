//! Playing a game, and setting one up.

mod api;
mod chooser;
mod edit;
mod ending;
mod new_game;
mod page;
mod play;
mod short_link;
mod status;
mod turn;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/", get(play::home).post(play::turn)),
        ("/new", get(new_game::start)),
        ("/play", get(play::turn).post(play::turn)),
        ("/g/{*code}", get(short_link::open)),
        ("/edit", get(edit::show)),
        ("/diagram", get(edit::print_view)),
        ("/api/play", get(api::play).post(api::play)),
    ]
}
