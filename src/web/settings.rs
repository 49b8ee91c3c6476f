//! What the operator chose, and the little that requests share.

use std::str::FromStr;
use std::time::Duration;

use axum::http::Uri;
use axum::http::uri::Authority;

use super::pool::Pool;
use crate::engine::Engine;

pub(crate) const URL_LIMIT: usize = 16 * 1024;
pub(super) const BODY_LIMIT: usize = 64 * 1024;

pub(crate) struct Settings {
    pub(crate) base_path: BasePath,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) engine: Engine,
    pub(crate) pool: Pool,
    /// How long a request's body may take to arrive.
    pub(crate) body_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            base_path: BasePath::default(),
            public_url: None,
            engine: Engine::default(),
            pool: Pool::default(),
            body_timeout: Duration::from_secs(20),
        }
    }
}

impl Settings {
    /// The public URL with no slash at its end.
    pub(super) fn public_root(&self) -> Option<String> {
        let url = self.public_url.as_ref()?;
        Some([&url.origin, url.path().unwrap_or(&self.base_path).as_str()].concat())
    }
}

/// Empty, or a path such as `/games/baghchal` with no slash at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BasePath(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "expected a path such as /games/baghchal, of letters, digits and - . _ ~ + , = @ : % ( ) ! $ ;"
)]
pub(crate) struct BadBasePath;

impl FromStr for BasePath {
    type Err = BadBasePath;

    fn from_str(text: &str) -> Result<Self, BadBasePath> {
        // None of these needs escaping in a header, an attribute or a route.
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~+,=@:%()!$;".contains(it);
        let segments = text.trim().split('/').filter(|segment| !segment.is_empty());
        let checked = segments.map(|segment| {
            let fits = segment.chars().all(is_plain) && !matches!(segment, "." | "..");
            fits.then(|| format!("/{segment}")).ok_or(BadBasePath)
        });
        checked.collect::<Result<_, _>>().map(Self)
    }
}

impl BasePath {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Where visitors reach the game. Without a path of its own it takes the base path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicUrl {
    origin: String,
    path: BasePath,
}

impl PublicUrl {
    pub(crate) fn path(&self) -> Option<&BasePath> {
        Some(&self.path).filter(|path| !path.0.is_empty())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected an http or https URL with no query, such as https://example.org/games/baghchal")]
pub(crate) struct BadPublicUrl;

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let uri: Uri = text.trim().parse().map_err(|_| BadPublicUrl)?;
        match (uri.scheme_str(), uri.authority(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), None) if is_host(host.as_str()) => {
                let path = uri.path().parse().map_err(|_| BadPublicUrl)?;
                Ok(Self { origin: format!("{scheme}://{host}"), path })
            }
            _ => Err(BadPublicUrl),
        }
    }
}

/// A name or an address with an optional port, and nothing that could reshape a URL.
pub(super) fn is_host(text: &str) -> bool {
    let is_plain = |it: u8| it.is_ascii_alphanumeric() || b"-._:[]".contains(&it);
    let has_sound_port = |it: Authority| it.host() == text || it.port_u16().is_some();
    text.len() <= 260 && text.bytes().all(is_plain) && text.parse().is_ok_and(has_sound_port)
}
