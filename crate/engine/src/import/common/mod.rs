//! What the formats are built from: lines, rows, times, and the gathering of values. Nothing here imports a format.

pub mod convention;
pub mod counted;
pub mod entry;
pub mod exposition;
pub mod heading;
pub mod json;
pub mod label;
pub mod lines;
pub mod list;
pub mod log;
pub mod outcome;
mod path_ids;
pub mod plain;
pub mod printed;
pub mod reader;
pub mod request_line;
pub mod rows;
pub mod scan;
pub mod server_log;
pub mod sheet;
pub mod status;
pub mod table;
pub mod timestamp;
pub mod values;
