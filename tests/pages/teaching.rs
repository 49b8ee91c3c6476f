use super::*;

mod diagrams;
mod notes;
mod worksheets;
