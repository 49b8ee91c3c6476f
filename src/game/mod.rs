//! The snapshot, one turn, and what can be learnt from a game.
