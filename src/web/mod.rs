//! The pages: form in, view model out.
//!
//! `gate` turns a request into a `Visit`, a handler in `pages` answers it, and `gate` finishes
//! the response, wording any `Problem` in the visitor's language.

mod assets;
mod fields;
mod gate;
mod link;
mod memo;
mod pages;
mod problem;
mod queue;
mod site;
mod snapshot_fields;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod visit;
mod words;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

pub(crate) use gate::{BODY_LIMIT, URL_LIMIT, secure};
use problem::Problem;
use site::Site;
pub(crate) use site::{BasePath, PublicUrl, Settings};

/// Every route, under the base path. The listener and CGI both call this.
pub(crate) fn router(settings: Settings) -> Router {
    let site = Arc::new(Site::from(settings));
    gate::guard(routes(&site.base), site)
}

fn routes(base: &str) -> Router {
    let routes = [
        ("/", get(pages::play::home).post(pages::play::turn)),
        ("/new", get(pages::new_game::start)),
        ("/play", get(pages::play::turn).post(pages::play::turn)),
        ("/rules", get(pages::rules::show)),
        ("/analysis", get(pages::analysis::show)),
        ("/review", get(pages::review::show)),
        ("/edit", get(pages::edit::show)),
        ("/import", get(pages::import::show).post(pages::import::show)),
        ("/export", get(pages::export::show)),
        ("/puzzle", get(pages::puzzle::show)),
        ("/board.svg", get(pages::picture::svg)),
        ("/board.png", get(pages::picture::png)),
        ("/api/analysis", get(pages::api::analysis)),
        ("/api/play", get(pages::api::play).post(pages::api::play)),
        ("/healthz", get(async || "ok\n")),
        ("/robots.txt", get(assets::robots)),
        ("/favicon.ico", get(assets::favicon)),
        ("/static/{version}/{name}", get(assets::file)),
    ];
    // A base path is literal text, even where a segment starts with a colon.
    let mut router = Router::new().without_v07_checks();
    for (path, handlers) in routes {
        if path == "/" && !base.is_empty() {
            router = router.route(base, handlers.clone());
        }
        router = router.route(&format!("{base}{path}"), handlers);
    }
    router
        .fallback(async || Problem::NotFound)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
}
