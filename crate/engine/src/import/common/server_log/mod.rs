//! A line of a server's or an application's log: its words, and the request that they tell of.

mod parts;
pub mod record;
