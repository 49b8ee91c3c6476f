//! Every route under the base path, inside the middleware.

use std::sync::Arc;

use axum::Router;

use super::request::Problem;
use super::{Settings, middleware, pages};

/// The listener and CGI both call this.
pub(crate) fn router(settings: Settings) -> Router {
    let base = settings.base_path.as_str();
    // A base path is literal text, even where a segment starts with a colon.
    let mut router = Router::new().without_v07_checks();
    for (path, handlers) in pages::routes() {
        if path == "/" && !base.is_empty() {
            router = router.route(base, handlers.clone());
        }
        router = router.route(&format!("{base}{path}"), handlers);
    }
    let router = router.fallback(pages::not_found);
    middleware::wrap(
        router.method_not_allowed_fallback(async || Problem::WrongMethod),
        Arc::new(settings),
    )
}
