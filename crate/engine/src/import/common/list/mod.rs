//! What the tokens on a line of a list are.

pub mod grammar;
mod labels;
pub mod shape;
