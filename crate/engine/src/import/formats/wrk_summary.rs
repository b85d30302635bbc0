//! wrk's summary. It has percentiles only if it was run with `--latency`.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, add, count, ms, number, set, with_unit};
use crate::import::common::printed::{after, level, word};
use crate::refusal::RefusalCode;
use crate::run::Format;

pub const TOOL: Tool = Tool { format: Format::WrkSummary, marks: &["thread stats avg"], line, finish };

/// wrk writes minutes as `1.50m`.
fn duration(text: &str) -> Result<f64, RefusalCode> {
    if text.ends_with('m') { ms(&format!("{text}in")) } else { with_unit(text) }
}

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    if line.contains("thread stats avg") {
        draft.section = Section::Breakdown;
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
            add(&mut draft.failed, count(word(errors, connect_read_write))?);
        }
        draft.timeouts = Some(count(word(errors, 7))?);
    } else if let Some(responses) = after(line, "non-2xx or 3xx responses:") {
        add(&mut draft.failed, count(responses)?);
    } else if let Some(rate) = after(line, "requests/sec:") {
        set(&mut draft.rate, number(rate)?)?;
    } else if let Some((p, rest)) = level(line).filter(|_| draft.section == Section::Percentiles) {
        draft.percentile(p, duration(rest)?)?;
    }
    Ok(())
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    // The lines of errors, which come before this one, are printed only if there were any.
    draft.rate.ok_or("Requests/sec")?;
    add(&mut draft.failed, 0);
    add(&mut draft.timeouts, 0);
    Ok(())
}
