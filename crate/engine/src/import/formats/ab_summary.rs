//! ApacheBench's summary.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, add, count, ms, number, set};
use crate::import::common::printed::{after, level, word};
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
        // `Failed requests` is not used: it counts bodies whose length differs from the first.
        set(&mut draft.failed, count(failed)?)?;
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

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    match draft.percentiles.last() {
        Some(&(Percent::MAX, longest)) => draft.max = Some(longest),
        // For one request there is no table.
        None if draft.total == Some(1) && draft.max.is_some() => {}
        _ => return Err("100% (longest request)"),
    }
    if draft.total.is_some() {
        add(&mut draft.failed, 0);
    }
    Ok(())
}
