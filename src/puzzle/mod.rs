//! Puzzles: their goals, the judging of an attempt, and the collection.
