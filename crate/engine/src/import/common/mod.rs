//! What the formats are built from: lines, rows, times, and the gathering of values. Nothing here knows a format.

pub mod convention;
pub mod entry;
pub mod json;
pub mod label;
pub mod lines;
pub mod list;
pub mod log;
pub mod outcome;
mod path_ids;
pub mod printed;
pub mod reader;
pub mod rows;
pub mod scan;
pub mod sheet;
pub mod table;
pub mod timestamp;
pub mod values;
