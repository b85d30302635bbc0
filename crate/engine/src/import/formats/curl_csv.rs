//! The figures of `curl -w` as a table, under the names of its variables.

use crate::import::common::outcome::curl_outcome;
use crate::import::common::sheet::header::Tool;
use crate::import::common::sheet::header::Verdict;
use crate::run::Format;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    format: Format::Curl,
    unit: Unit::S,
    is_whole: false,
    names: ["timetotal", "", "urleffective url", "timestarttransfer", "httpcode responsecode", "", ""],
    is_header: |[_, _, _, first_byte, status, ..]| first_byte || status,
    without_header: |_| None,
    judge: |&[_, _, _, first_byte, status, ..], _| {
        curl_outcome(first_byte, status).map_or(Verdict::Untold, Verdict::Request)
    },
    caveat: None,
};
