//! Gets a server its perfect play: finds the solution file, makes it, and follows its changes.

pub(crate) mod background;
mod memory;
mod place;
mod watcher;

pub(crate) use memory::check_memory;
pub(crate) use place::{cgi_path, default_path};
pub(crate) use watcher::SolutionWatcher;
