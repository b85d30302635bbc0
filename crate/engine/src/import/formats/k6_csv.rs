//! What `k6 run --out csv` writes: a row for each metric of each request.

use crate::import::common::label::{endpoint, label_id};
use crate::import::common::log::plain_duration;
use crate::import::common::outcome::{code, k6_outcome, truth};
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Error, Label, Method, Metric, Status, Success, Time};
use crate::import::common::sheet::{Cells, Columns, Place, Placer, Tool, Verdict};
use crate::import::common::values::Values;
use crate::refusal::RefusalCode;
use crate::run::{Format, Millis};
use crate::text::bytes::word;
use crate::text::read_number;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    headings: &[
        (Duration, "metricvalue"),
        (Metric, "metricname"),
        (Time, "timestamp"),
        (Method, "method"),
        (Label, "name url"),
        (Success, "expectedresponse"),
        (Error, "errorcode"),
        (Status, "status"),
    ],
    is_header: |columns| columns.has(Metric),
    without_header,
    is_other_metric,
    judge,
    placer: |_| Box::new(EndStamps { has_fine_times: false }),
    ..Tool::plain(Format::K6Csv, Unit::Ms)
};

/// Whether `line` starts with one of k6's own metrics other than the duration, as most do.
fn is_other_metric(line: &[u8]) -> bool {
    match &word(line, 0).to_le_bytes() {
        b"http_req" => word(line, 8) != u64::from_le_bytes(*b"_duratio"),
        b"data_sen" | b"data_rec" | b"iteratio" | [b'v', b'u', b's', ..] | [b'c', b'h', b'e', b'c', b'k', b's', ..] => {
            true
        }
        _ => false,
    }
}

fn without_header(row: &Row) -> Option<Columns> {
    let is_metric = row.cell(0).starts_with(b"http_req") || row.cell(0).starts_with(b"vus");
    let has_tags = row.width() > 13 && (row.cell(6).is_empty() || truth(row.cell(6)).is_some());
    let places =
        [(Metric, 0), (Time, 1), (Duration, 2), (Error, 5), (Success, 6), (Method, 8), (Label, 9), (Status, 13)];
    (is_metric && has_tags && code(row.cell(2)).is_some()).then(|| Columns::of(&places))
}

fn judge(cells: &Cells, _: &Columns) -> Verdict {
    let expected = &cells[Success];
    if !cells[Metric].trim_ascii().eq_ignore_ascii_case(b"http_req_duration") {
        Verdict::Other
    } else if truth(expected).is_none() && !expected.trim_ascii().is_empty() {
        Verdict::Unclear(Success)
    } else if is_regrouped(&cells[Duration]) {
        Verdict::Spoiled(RefusalCode::MixedNotation)
    } else {
        k6_outcome(expected, &cells[Error], &cells[Status]).map_or(Verdict::Untold, Verdict::Request)
    }
}

/// Where points group thousands, a spreadsheet takes k6's 12.458131 for 12.458.131.
fn is_regrouped(value: &[u8]) -> bool {
    value.iter().filter(|&&byte| byte == b'.').count() > 1 && !value.contains(&b',')
}

/// k6 stamps a request when it ends.
struct EndStamps {
    /// Whether any time has been finer than a second.
    has_fine_times: bool,
}

impl EndStamps {
    /// Where k6 drops the fraction, this is the second in which the request most likely began.
    fn start(&mut self, end: f64, duration: &[u8]) -> f64 {
        let respelled = || read_number(str::from_utf8(duration).ok()?, duration.contains(&b',')).ok();
        let ms = plain_duration(duration, Some(b'.'), 0).map(Millis::get).or_else(respelled).unwrap_or(0.0);
        self.has_fine_times |= (end / 1000.0).fract() != 0.0;
        end - if self.has_fine_times { ms } else { (ms / 1000.0).round() * 1000.0 }
    }
}

impl Placer for EndStamps {
    fn place(&mut self, cells: &Cells, line: u32, values: &mut Values) -> Place {
        let start = values.clock.read(&cells[Time], line).map(|end| self.start(end, &cells[Duration]));
        Place::At { start, label: label_id(&mut values.requests.labels, &endpoint(&cells[Method], &cells[Label])) }
    }
}
