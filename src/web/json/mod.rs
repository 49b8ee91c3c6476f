//! The shapes of the API's answers, which the commands for other programs use too.

pub(crate) mod analysis;
pub(crate) mod snapshot;
