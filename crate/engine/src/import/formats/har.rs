//! A browser's HTTP archive. It holds cookies and tokens, of which none is kept.

use crate::import::ReadOptions;
use crate::import::common::entry::Entry;
use crate::import::common::json::Survey;
use crate::import::common::json::records::{self, Tool};
use crate::import::common::label::endpoint;
use crate::import::common::outcome::reply_outcome;
use crate::import::common::reader::Recognised;
use crate::note::Note;
use crate::run::Format;
use crate::text::bytes::starts_with;
use crate::text::float;
use crate::unit::Unit;

const TOOL: Tool = Tool {
    format: Format::Har,
    unit: Unit::Ms,
    record: b"log.entries[]",
    fields: &[
        "time",
        "response.status",
        "response._error",
        "response._failureText",
        "startedDateTime",
        "request.method",
        "request.url",
        "_fromCache",
        // Safari's word for where a response came from.
        "_fetchType",
        "_resourceType",
        // Not `ssl`, which is part of `connect`.
        "timings.blocked",
        "timings.dns",
        "timings.connect",
        "timings.send",
        "timings.wait",
        "timings.receive",
    ],
    ignores: |_| false,
    read: |[total, status, error, failure_text, time, method, url, cache, source, kind, phases @ ..], line, log| {
        let is_cached = !matches!(cache, b"" | b"false") || (source.ends_with(b" Cache") && status != b"304");
        if is_cached || is_local(url) || is_socket(url, status, kind) {
            log.count(|count| Note::EntriesSkipped { count });
            return Ok(());
        }
        let sum;
        let mut duration = total;
        // -1 means absent.
        if matches!(total, b"" | b"-1" | b"-1.0") {
            let known = phases.iter().filter_map(float);
            sum = known.filter(|&ms| ms >= 0.0).reduce(|sum: f64, ms| sum + ms).map(|ms| ms.to_string());
            duration = sum.as_deref().unwrap_or_default().as_bytes();
        }
        let outcome = reply_outcome(status, if error.is_empty() { failure_text } else { error });
        Entry { duration, unit: Unit::Ms, outcome, time, label: &endpoint(method, url), line }.add_to(log)
    },
};

/// Whether the browser answered from what it held, and sent nothing.
fn is_local(url: &[u8]) -> bool {
    let scheme = url.split(|&byte| byte == b':').next().unwrap_or_default();
    ["data", "blob", "about", "file", "chrome"].iter().any(|local| scheme.eq_ignore_ascii_case(local.as_bytes()))
        || scheme.ends_with(b"-extension")
}

/// A WebSocket's time is how long it stayed open.
fn is_socket(url: &[u8], status: &[u8], kind: &[u8]) -> bool {
    status == b"101" || kind == b"websocket" || starts_with(url, "ws://") || starts_with(url, "wss://")
}

pub fn recognise(survey: &Survey, options: &ReadOptions) -> Recognised {
    let is_har = survey.outline.has("log.entries[]. log.pages[]. log.creator. log.browser.");
    Ok(is_har.then(|| records::open(&TOOL, survey, options)))
}
