use super::*;

mod diagrams;
mod worksheets;
