//! The shape of a table that no tool wrote, and what its columns hold.

pub mod columns;
pub mod layout;
