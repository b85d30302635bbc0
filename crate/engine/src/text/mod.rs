//! Words and numbers in Spanish, Arabic and English. The readers of files and of typed fields both stand on these.

pub(crate) mod bytes;
pub(crate) mod cell;
pub(crate) mod clock;
mod field;
mod float;
pub(crate) mod glyphs;
pub(crate) mod names;
pub(crate) mod numeral;
pub(crate) mod tokens;
mod typed;
pub(crate) mod words;

pub use field::{Field, FieldReading};
pub(crate) use float::float;
pub use typed::{read_duration, read_number, read_printed};
