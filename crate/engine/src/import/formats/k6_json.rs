//! What `k6 run --out json` writes: a line for each metric of each request.

use crate::import::ReadOptions;
use crate::import::common::entry::Entry;
use crate::import::common::json::Survey;
use crate::import::common::json::records::{self, Tool};
use crate::import::common::label::endpoint;
use crate::import::common::outcome::k6_outcome;
use crate::import::common::reader::Recognised;
use crate::run::Format;
use crate::unit::Unit;

const TOOL: Tool = Tool {
    format: Format::K6Json,
    unit: Unit::Ms,
    record: b"",
    fields: &[
        "data.value",
        "metric",
        "type",
        "data.time",
        "data.tags.expected_response",
        "data.tags.error_code",
        "data.tags.status",
        "data.tags.method",
        "data.tags.name",
        "data.tags.url",
    ],
    // Few other words have a q, so the search is nearly all `memchr`.
    ignores: |line| !memchr::memchr_iter(b'q', line).any(|at| line[at..].starts_with(b"q_duration")),
    read: |[duration, metric, kind, time, expected, error, status, method, name, url, ..], line, log| {
        if metric != b"http_req_duration" || kind.eq_ignore_ascii_case(b"Metric") {
            return Ok(());
        }
        let label = &endpoint(method, if name.is_empty() { url } else { name });
        Entry { duration, unit: Unit::Ms, outcome: k6_outcome(expected, error, status), time, label, line }
            .add_ended_to(log)
    },
};

pub fn recognise(survey: &Survey, options: &ReadOptions) -> Recognised {
    let has = |paths| survey.outline.has(paths);
    Ok((has("metric$") && has("data.contains$ data.value$") && has("type$ data.tags."))
        .then(|| records::open(&TOOL, survey, options)))
}
