//! The solver, its file, and the probe that reads it.
