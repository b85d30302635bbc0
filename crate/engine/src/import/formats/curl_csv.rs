//! The figures of `curl -w` as a table, under the names of its variables.

use crate::import::common::outcome::curl_outcome;
use crate::import::common::sheet::Field::{Duration, Label, Phase, Status};
use crate::import::common::sheet::{Tool, Verdict};
use crate::run::Format;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    headings: &[
        (Duration, "timetotal"),
        (Label, "urleffective url"),
        (Phase, "timestarttransfer"),
        (Status, "httpcode responsecode"),
    ],
    is_header: |columns| columns.has(Phase) || columns.has(Status),
    shift_among_spaces: |_| Some(0),
    judge: |cells, _| curl_outcome(&cells[Phase], &cells[Status]).map_or(Verdict::Untold, Verdict::Request),
    ..Tool::plain(Format::Curl, Unit::S)
};
