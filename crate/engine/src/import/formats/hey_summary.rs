//! hey's summary. Its durations cover bad statuses, but not the requests that got no response.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, add, count, number, set, with_unit};
use crate::import::common::printed::{after, level, word};
use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::Format;

pub const TOOL: Tool = Tool {
    format: Format::HeySummary,
    marks: &["response time histogram:", "status code distribution:", "details (average, fastest, slowest)"],
    line,
    finish,
};

/// hey keeps no more responses than this.
const MOST_RESPONSES: usize = 1_000_000;

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    let counted = after(line, "[").and_then(|rest| rest.split_once("] "));
    // oha and ghz imitate this layout, with rules and counts of their own.
    if line.contains("success rate:") || line.starts_with("count:") {
        draft.imitator = Some(if line.starts_with("count:") { "ghz" } else { "oha" });
        return Err(RefusalCode::UnknownSummary);
    } else if line.ends_with("latency distribution:") {
        draft.section = Section::Percentiles;
    } else if line.ends_with("status code distribution:") {
        draft.section = Section::Statuses;
    } else if line.ends_with("error distribution:") {
        draft.section = Section::Errors;
    } else if let Some((status, rest)) =
        counted.filter(|_| draft.section == Section::Statuses && line.ends_with("responses"))
    {
        let responses = count(word(rest, 0))?;
        add(&mut draft.total, responses);
        add(&mut draft.failed, if (200..400).contains(&count(status)?) { 0 } else { responses });
    } else if let Some((Ok(errors), message)) =
        counted.filter(|_| draft.section == Section::Errors).map(|(n, rest)| (count(n), rest))
    {
        if draft.total.is_none() {
            draft.forget_durations();
        }
        // The address, in quotes, says nothing about the error.
        let cause = message.rsplit('"').next().unwrap_or(message);
        let is_timeout =
            cause.contains("timeout") || cause.contains("deadline exceeded") || cause.contains("timed out");
        add(&mut draft.total, errors);
        draft.notes = vec![Note::TimeoutsLeftOut];
        add(if is_timeout { &mut draft.timeouts } else { &mut draft.failed }, errors);
    } else if let Some((p, rest)) = level(line).filter(|_| draft.section == Section::Percentiles) {
        draft.percentile(p, with_unit(rest.trim_start_matches("in "))?)?;
    } else if let Some(rate) = after(line, "requests/sec:") {
        set(&mut draft.rate, number(rate)?)?;
    } else if let Some(total) = after(line, "total:").filter(|rest| rest.ends_with("secs")) {
        set(&mut draft.seconds, number(word(total, 0))?)?;
    } else {
        for (label, field) in
            [("slowest:", &mut draft.max), ("fastest:", &mut draft.min), ("average:", &mut draft.mean)]
        {
            if let Some(text) = after(line, label).filter(|text| !text.starts_with("nan")) {
                set(field, with_unit(text)?)?;
            }
        }
    }
    Ok(())
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    let total = draft.total.ok_or("Status code distribution")?;
    add(&mut draft.failed, 0);
    add(&mut draft.timeouts, 0);
    // The rate counts every request, so it shows whether the last lines were lost. Both factors have four decimals.
    let sent = draft.rate.zip(draft.seconds).map_or(0.0, |(rate, seconds)| (rate - 1e-4) * (seconds - 1e-4));
    if sent > total as f64 + 0.5 {
        if total < MOST_RESPONSES {
            return Err("Status code distribution / Error distribution");
        }
        (draft.total, draft.failed) = (None, None);
    }
    Ok(())
}
