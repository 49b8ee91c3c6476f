//! The pages. A request goes down once and comes back up once:
//! form, typed request, one pure step, view model, template.

mod assets;
mod i18n;
pub(crate) mod json;
mod middleware;
mod pages;
mod pool;
mod request;
mod router;
mod settings;
mod thread_cache;
mod view;

pub(crate) use middleware::secure;
pub(crate) use pages::read_position;
pub(crate) use pool::Pool;
pub(crate) use router::router;
pub(crate) use settings::{BasePath, PublicUrl, Settings, URL_LIMIT};
