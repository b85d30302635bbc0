//! The shape of a table that no tool wrote, and what its columns hold.

pub mod columns;
pub mod doubts;
pub mod layout;
pub mod outcomes;
