//! Fits the practical chances.
