//! What `hey -o csv` writes.

use crate::import::common::outcome::{code, http_outcome};
use crate::import::common::rows::Row;
use crate::import::common::sheet::header::{ABSENT, FIELDS, Fields, Layout, Tool, Verdict};
use crate::note::Note;
use crate::run::Format;
use crate::unit::Unit;

const STATUS: usize = 3;

pub const TOOL: Tool = Tool {
    format: Format::HeyCsv,
    unit: Unit::S,
    is_whole: false,
    names: ["responsetime", "offset", "", "statuscode", "dns+dialup responsedelay requestwrite responseread", "", ""],
    // Many a table in milliseconds has a response time and a status code.
    is_header: |[_, offset, _, status, phase, ..]| phase || (offset && status),
    without_header,
    judge,
    caveat: Some(Note::TimeoutsUnlisted),
};

fn without_header(row: &Row) -> Option<[usize; FIELDS]> {
    let has_four_decimals = |at| matches!(row.cell(at), [_, .., b'.' | b',', _, _, _, _]);
    let is_sample =
        row.width() == 8 && row.cell(6).len() == 3 && [0, 1, 2, 3, 4, 5, 7].into_iter().all(has_four_decimals);
    is_sample.then_some([0, 7, ABSENT, 6, ABSENT, ABSENT, ABSENT])
}

fn judge(fields: &Fields, layout: &Layout) -> Verdict {
    match code(fields[STATUS]) {
        Some(status) if status == 0.0 || status >= 100.0 => Verdict::Request(http_outcome(status)),
        _ if layout.has(STATUS) => Verdict::Unclear(STATUS),
        _ => Verdict::Untold,
    }
}
