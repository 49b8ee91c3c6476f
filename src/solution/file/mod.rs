//! The solution file as a container: a header, sections of records, and checksums.

pub(super) mod census;
mod errors;
mod header;
mod lock;
mod reader;
mod section_index;
mod verify;
mod writer;

pub use errors::{Corruption, OpenError, ReadError, Unusable, WriteError};
use header::Section;
pub use lock::SolveLock;
pub(super) use reader::Reader;
pub(super) use verify::verify;
pub(super) use writer::Writer;
