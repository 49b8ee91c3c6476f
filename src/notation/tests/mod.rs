mod games;
mod positions;
mod properties;

use super::{ImportError, Record, read_text};
use crate::rules::Rules;

fn read(text: &str) -> Result<Record, ImportError> {
    read_text(text, Rules::Five)
}
