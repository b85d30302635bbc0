//! The summary of wrk or wrk2. It has percentiles only if it was run with `--latency`.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, add, count, ms, number, set, with_unit};
use crate::import::common::printed::spectrum::Step;
use crate::import::common::printed::{after, level, word};
use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::Format;

pub const TOOL: Tool = Tool {
    format: Format::WrkSummary,
    marks: &["thread stats avg", "latency distribution (hdrhistogram"],
    line,
    finish,
};

/// wrk writes minutes as `1.50m`.
fn duration(text: &str) -> Result<f64, RefusalCode> {
    if text.ends_with('m') { ms(&format!("{text}in")) } else { with_unit(text) }
}

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    if line.contains("thread stats avg") {
        (draft.section, draft.has_opening) = (Section::Breakdown, true);
    } else if line.contains("uncorrected latency") {
        draft.section = Section::Aside;
    } else if line.contains("latency distribution") {
        draft.section = Section::Percentiles;
    } else if let Some(row) = after(line, "latency ").filter(|_| draft.section == Section::Breakdown) {
        set(&mut draft.mean, duration(word(row, 0))?)?;
        draft.max = Some(duration(word(row, 2))?);
    } else if let Some((before, rest)) = line.split_once(" requests in ") {
        draft.section = Section::None;
        set(&mut draft.total, count(before.rsplit(' ').next().unwrap_or(""))?)?;
        draft.seconds = duration(word(rest, 0).trim_end_matches(',')).ok().map(|ms| ms / 1000.0);
    } else if let Some(errors) = after(line, "socket errors:") {
        for connect_read_write in [1, 3, 5] {
            add(&mut draft.other_errors, count(word(errors, connect_read_write))?);
        }
        draft.timeouts = Some(count(word(errors, 7))?);
    } else if let Some(responses) = after(line, "non-2xx or 3xx responses:") {
        add(&mut draft.failed, count(responses)?);
    } else if let Some(rate) = after(line, "requests/sec:") {
        set(&mut draft.rate, number(rate)?)?;
    } else if let Some((p, rest)) = level(line).filter(|_| draft.section == Section::Percentiles) {
        draft.percentile(p, duration(rest)?)?;
    } else if let Some(step) = Step::ending(line).filter(|_| draft.section == Section::Percentiles) {
        // wrk2's spectrum is in ms.
        step.fill(draft, step.value)?;
    }
    Ok(())
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    if !draft.has_opening && draft.total.is_none() {
        // wrk2's distribution, pasted alone.
        return if draft.has_durations() { Ok(()) } else { Err("Recorded Latency") };
    }
    // The lines of errors, which come before this one, are printed only if there were any.
    draft.rate.ok_or("Requests/sec")?;
    let replies = draft.total.ok_or("requests in")?;
    if replies == 0 {
        draft.forget_durations();
    }
    // Late replies and bad statuses are among the replies, and may be the same ones. Socket errors come on top.
    let late = draft.timeouts.unwrap_or(0).min(replies);
    let unanswered = draft.other_errors.unwrap_or(0);
    draft.timeouts = Some(late);
    draft.failed = Some(draft.failed.unwrap_or(0).min(replies - late).saturating_add(unanswered));
    draft.total = Some(replies.saturating_add(unanswered));
    draft.notes.extend((late > 0 || unanswered > 0).then_some(Note::TimeoutsLeftOut));
    Ok(())
}
