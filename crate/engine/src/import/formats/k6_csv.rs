//! What `k6 run --out csv` writes: a row for each metric of each request.

use crate::import::common::outcome::{code, k6_outcome, truth};
use crate::import::common::rows::Row;
use crate::import::common::sheet::header::{FIELDS, Fields, Layout, Tool, Verdict};
use crate::run::Format;
use crate::text::bytes::word;
use crate::unit::Unit;

pub const METRIC: usize = 3;
const EXPECTED: usize = 4;

pub const TOOL: Tool = Tool {
    format: Format::K6Csv,
    unit: Unit::Ms,
    is_whole: false,
    names: ["metricvalue", "timestamp", "name url", "metricname", "expectedresponse", "errorcode", "status"],
    is_header: |has| has[METRIC],
    without_header,
    judge,
    caveat: None,
};

/// Whether `line` starts with one of k6's own metrics other than the duration, as most do.
#[inline(always)]
pub fn is_other_metric(line: &[u8]) -> bool {
    match &word(line, 0).to_le_bytes() {
        b"http_req" => word(line, 8) != u64::from_le_bytes(*b"_duratio"),
        b"data_sen" | b"data_rec" | b"iteratio" | [b'v', b'u', b's', ..] | [b'c', b'h', b'e', b'c', b'k', b's', ..] => {
            true
        }
        _ => false,
    }
}

fn without_header(row: &Row) -> Option<[usize; FIELDS]> {
    let is_metric = row.cell(0).starts_with(b"http_req") || row.cell(0).starts_with(b"vus");
    let has_tags = row.width() > 13 && (row.cell(6).is_empty() || truth(row.cell(6)).is_some());
    (is_metric && has_tags && code(row.cell(2)).is_some()).then_some([2, 1, 9, 0, 6, 5, 13])
}

fn judge(&[_, _, _, metric, expected, error, status]: &Fields, _: &Layout) -> Verdict {
    if !metric.trim_ascii().eq_ignore_ascii_case(b"http_req_duration") {
        Verdict::Other
    } else if truth(expected).is_none() && !expected.trim_ascii().is_empty() {
        Verdict::Unclear(EXPECTED)
    } else {
        k6_outcome(expected, error, status).map_or(Verdict::Untold, Verdict::Request)
    }
}

/// Where points group thousands, a spreadsheet takes k6's 12.458131 for 12.458.131.
pub fn is_regrouped(value: &[u8]) -> bool {
    value.iter().filter(|&&byte| byte == b'.').count() > 1 && !value.contains(&b',')
}
