//! Where the solution file is when no setting names it.

use std::env;
use std::path::{Path, PathBuf};

const NAME: &str = "solution.bin";

/// In the user's cache folder, if there is one.
pub(crate) fn default_path() -> Option<PathBuf> {
    cached_path(!cfg!(target_feature = "crt-static"))
}

/// Beside the script, since a web server may pass on no variable of ours.
pub(crate) fn cgi_path() -> Option<PathBuf> {
    let scripts = [env::var_os("SCRIPT_FILENAME").map(PathBuf::from), env::current_exe().ok()];
    let beside = scripts.into_iter().flatten().map(|script| script.with_file_name(NAME));
    let places = Vec::from_iter(beside.chain(cached_path(false)));
    places.iter().find(|path| path.exists()).or(places.first()).cloned()
}

/// With no `HOME`, the home folder takes a user lookup. That loads the host's C library, which
/// can abort a static binary.
fn cached_path(may_look_up_user: bool) -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    let folder = if may_look_up_user || cfg!(not(unix)) || variable("HOME").is_some() {
        directories::ProjectDirs::from("", "", "baghchal")?.cache_dir().to_owned()
    } else {
        Path::new(&variable("XDG_CACHE_HOME")?).join("baghchal")
    };
    Some(folder.join(NAME))
}
