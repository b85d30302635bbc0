//! The name of every export here starts with `explore`, which keeps it out of the engine's core.

mod cards;
mod classes;
mod fan_out;
mod threshold;
