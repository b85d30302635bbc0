//! What `vegeta encode` writes.

use crate::import::ReadOptions;
use crate::import::common::entry::Entry;
use crate::import::common::json::Survey;
use crate::import::common::json::records::{self, Tool};
use crate::import::common::label::endpoint;
use crate::import::common::outcome::{go_cause, reply_outcome};
use crate::import::common::reader::Recognised;
use crate::run::Format;
use crate::unit::Unit;

const TOOL: Tool = Tool {
    format: Format::Vegeta,
    unit: Unit::Ns,
    record: b"",
    fields: &["latency", "code", "error", "timestamp", "method", "url"],
    ignores: |_| false,
    read: |[duration, status, error, time, method, url, ..], line, log| {
        Entry {
            duration,
            unit: Unit::Ns,
            outcome: reply_outcome(status, go_cause(error)),
            time,
            label: &endpoint(method, url),
            line,
        }
        .add_to(log)
    },
};

pub fn recognise(survey: &Survey, options: &ReadOptions) -> Recognised {
    let has = |paths| survey.outline.has(paths);
    Ok(((has("attack$") && has("seq$ body$ latency$")) || (has("latency$") && has("code$") && has("bytes_out$")))
        .then(|| records::open(&TOOL, survey, options)))
}
