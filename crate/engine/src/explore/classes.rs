//! Samples counted into classes, and what the counts then lose.
