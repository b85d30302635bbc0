//! Formats that give each request a JSON object: k6, vegeta and HAR. Only the fields named here are kept.

use super::feed::LONGEST_STRING;
use super::log::{self, Entry};
use super::walk::{Leaf, Visitor};
use super::{Content, Outline};
use crate::import::float::float;
use crate::import::tools::log::Log;
use crate::import::tools::{code, failure, http_outcome, k6_outcome};
use crate::import::{ReadOptions, Unit};
use crate::refusal::Refusal;
use crate::run::{Format, Outcome, Run};

const MOST_FIELDS: usize = 13;
/// The texts of a record's fields, in the order of [`Tool::fields`]. What is absent is empty.
type Fields<'a> = [&'a [u8]; MOST_FIELDS];

struct Tool {
    format: Format,
    unit: Unit,
    /// The path of a request's object.
    record: &'static [u8],
    /// Paths inside it. The duration comes first.
    fields: &'static [&'static str],
    read: fn(Fields, u32, &mut Log) -> Result<(), Refusal>,
}

const K6: Tool = Tool {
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
        "data.tags.name",
        "data.tags.url",
    ],
    read: |[duration, metric, kind, time, expected, error, status, name, url, ..], line, log| {
        if metric != b"http_req_duration" || kind.eq_ignore_ascii_case(b"Metric") {
            return Ok(());
        }
        let label = if name.is_empty() { url } else { name };
        Entry { duration, unit: Unit::Ms, outcome: k6_outcome(expected, error, status), time, label, line }.add_to(log)
    },
};

const VEGETA: Tool = Tool {
    format: Format::Vegeta,
    unit: Unit::Ns,
    record: b"",
    fields: &["latency", "code", "error", "timestamp", "method", "url"],
    read: |[duration, status, error, time, method, url, ..], line, log| {
        // Go reports a timeout in either of two ways.
        let error = if error.ends_with(b"deadline exceeded") { b"timeout" } else { cause(error) };
        Entry { duration, unit: Unit::Ns, outcome: outcome(status, error), time, label: &endpoint(method, url), line }
            .add_to(log)
    },
};

const HAR: Tool = Tool {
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
        // Not `ssl`, which is part of `connect`.
        "timings.blocked",
        "timings.dns",
        "timings.connect",
        "timings.send",
        "timings.wait",
        "timings.receive",
    ],
    read: |[total, status, error, failure_text, time, method, url, phases @ ..], line, log| {
        let sum;
        let mut duration = total;
        // -1 means absent.
        if matches!(total, b"" | b"-1" | b"-1.0") {
            let known = phases.iter().filter_map(float);
            sum = known.filter(|&ms| ms >= 0.0).reduce(|sum: f64, ms| sum + ms).map(|ms| ms.to_string());
            duration = sum.as_deref().unwrap_or_default().as_bytes();
        }
        let outcome = outcome(status, if error.is_empty() { failure_text } else { error });
        Entry { duration, unit: Unit::Ms, outcome, time, label: &endpoint(method, url), line }.add_to(log)
    },
};

/// Go quotes the URL before the cause, and a URL may well say "timeout".
fn cause(error: &[u8]) -> &[u8] {
    error.rsplit(|&byte| byte == b'"').next().unwrap_or(error)
}

fn outcome(status: &[u8], error: &[u8]) -> Option<Outcome> {
    let is_ok = code(status).map(http_outcome) == Some(Outcome::Ok);
    (!status.is_empty() || !error.is_empty()).then(|| if is_ok { Outcome::Ok } else { failure(status, error) })
}

fn endpoint(method: &[u8], url: &[u8]) -> Vec<u8> {
    // A `data:` URL is a body, and one that was cut before its path may end inside its credentials.
    let is_cut_early = url.len() > LONGEST_STRING / 8 && url.iter().filter(|&&byte| byte == b'/').count() < 3;
    let is_opaque = url.starts_with(b"data:") || is_cut_early;
    let url = if is_opaque { url.split_inclusive(|&byte| byte == b':').next().unwrap_or_default() } else { url };
    [method, b" ", url].concat().trim_ascii().into()
}

pub fn recognise(outline: &Outline, options: &ReadOptions) -> Option<Box<dyn Content>> {
    let has = |paths| outline.has(paths);
    let tool = if has("log.entries[]. log.pages[]. log.creator. log.browser.") {
        &HAR
    } else if has("metric$") && has("data.contains$ data.value$") && has("type$ data.tags.") {
        &K6
    } else if (has("attack$") && has("seq$ body$ latency$")) || (has("latency$") && has("code$") && has("bytes_out$")) {
        &VEGETA
    } else {
        return None;
    };
    Some(Box::new(Records { tool, texts: Default::default(), line: 0, log: Log::new(tool.format, tool.unit, options) }))
}

struct Records {
    tool: &'static Tool,
    texts: [Vec<u8>; MOST_FIELDS],
    /// The line of the duration.
    line: u32,
    log: Log,
}

impl Visitor for Records {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        let Some(path) = leaf.path.strip_prefix(self.tool.record) else { return Ok(()) };
        let path = path.strip_prefix(b".").unwrap_or(path);
        if let Some(place) = self.tool.fields.iter().position(|field| field.as_bytes() == path) {
            leaf.text.clone_into(&mut self.texts[place]);
            if place == 0 || self.line == 0 {
                self.line = leaf.line;
            }
        }
        Ok(())
    }

    fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
        if path == self.tool.record && self.line > 0 {
            (self.tool.read)(self.texts.each_ref().map(Vec::as_slice), std::mem::take(&mut self.line), &mut self.log)?;
            self.texts.iter_mut().for_each(Vec::clear);
        }
        Ok(())
    }

    /// Few other words have a q, so the search is nearly all `memchr`.
    fn ignores(&self, line: &[u8]) -> bool {
        self.tool.format == Format::K6Json
            && !memchr::memchr_iter(b'q', line).any(|at| line[at..].starts_with(b"q_duration"))
    }
}

impl Content for Records {
    fn finish(self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal> {
        log::finish(self.log, cut)
    }
}
