//! ApacheBench's summary.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, add, count, ms, number, set};
use crate::import::common::printed::{after, level, word};
use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::Format;
use crate::stats::Percent;

const TABLE: &str = "percentage of the requests served";

pub const TOOL: Tool =
    Tool { format: Format::AbSummary, marks: &["this is apachebench", "connection times (ms)", TABLE], line, finish };

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    if let Some(total) = after(line, "complete requests:") {
        set(&mut draft.total, count(total)?)?;
    } else if let Some(failed) = after(line, "non-2xx responses:") {
        add(&mut draft.failed, count(failed)?);
        explain(draft, count(failed)?);
    } else if let Some(failed) = after(line, "failed requests:") {
        set(&mut draft.other_errors, count(failed)?)?;
    } else if line.contains("(connect:") {
        causes(draft, line)?;
    } else if let Some(seconds) = after(line, "time taken for tests:") {
        set(&mut draft.seconds, number(word(seconds, 0))?)?;
    } else if line.contains("connection times (ms)") {
        draft.section = Section::Breakdown;
    } else if let Some(row) = after(line, "total:").filter(|_| draft.section == Section::Breakdown) {
        set(&mut draft.min, ms(word(row, 0))?)?;
        draft.mean = Some(ms(word(row, 1))?);
        draft.max = Some(ms(row.rsplit(' ').next().unwrap_or(""))?);
    } else if line.contains(TABLE) {
        draft.section = Section::Percentiles;
    } else if let Some((p, rest)) = level(line).filter(|_| draft.section == Section::Percentiles) {
        if p == 100.0 {
            word(rest, 1).strip_prefix("(longest").ok_or(RefusalCode::NotANumber)?;
            draft.section = Section::None;
        }
        draft.percentile(p, ms(word(rest, 0))?)?;
    }
    Ok(())
}

/// The line under `Failed requests`, which adds up its causes though one request can have three of them.
fn causes(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    let line = line.strip_suffix(')').ok_or(RefusalCode::NotANumber)?;
    let cause = |name| after(line, name).map_or(Ok(0), |rest| count(word(rest, 0)));
    let broken = cause("receive:")?.max(cause("exceptions:")?);
    add(&mut draft.failed, broken);
    draft.other_errors = Some(cause("length:")?.saturating_sub(broken));
    // A connection that could not be made is tried again, and so is no complete request.
    let unmade = cause("connect:")?;
    add(&mut draft.failed, unmade);
    draft.total = draft.total.map(|total| total.saturating_add(unmade));
    Ok(())
}

/// An error page has another length than the page itself.
fn explain(draft: &mut Draft, bad_statuses: usize) {
    draft.other_errors = draft.other_errors.map(|other_lengths| other_lengths.saturating_sub(bad_statuses));
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    match draft.percentiles.last() {
        Some(&(Percent::MAX, longest)) => draft.max = Some(longest),
        // For one request there is no table.
        None if draft.total == Some(1) && draft.max.is_some() => {}
        _ => return Err("100% (longest request)"),
    }
    if let Some(total) = draft.total {
        draft.failed = Some(draft.failed.unwrap_or(0).min(total));
    }
    draft.notes.extend(draft.other_errors.filter(|&count| count > 0).map(|count| Note::FailuresUnclear { count }));
    Ok(())
}
