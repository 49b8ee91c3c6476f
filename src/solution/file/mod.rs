//! The solution file as a container: a header, sections of records, and checksums.

mod errors;
mod header;
mod reader;
mod writer;

pub(crate) use errors::{Damaged, OpenError, Unusable, WriteError};
pub(super) use header::Section;
pub(super) use reader::{Directory, Reader};
pub(super) use writer::Writer;
