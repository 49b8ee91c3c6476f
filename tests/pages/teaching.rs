use super::*;

mod diagrams;
mod models;
mod notes;
mod worksheets;
