//! vegeta's text report. Each line names its figures in brackets, and the names differ between versions.

use crate::import::common::printed::draft::{Draft, add, count, number, set, with_unit};
use crate::import::common::printed::{Tool, after};
use crate::refusal::RefusalCode;
use crate::run::Format;

pub const TOOL: Tool =
    Tool { format: Format::VegetaSummary, marks: &["latencies [m", "requests [total"], line, finish };

/// The names and the figures of a line such as `requests [total, rate] 500, 50.10`.
fn figures<'a>(line: &'a str, label: &str) -> Option<(&'a str, &'a str)> {
    let (names, figures) = after(line, label)?.split_once(']')?;
    Some((names, figures.trim_start()))
}

fn first(figures: &str) -> &str {
    figures.split(',').next().unwrap_or("")
}

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    if let Some((_, requests)) = figures(line, "requests [") {
        set(&mut draft.total, count(first(requests))?)?;
    } else if let Some((_, durations)) = figures(line, "duration [") {
        set(&mut draft.seconds, with_unit(first(durations))? / 1000.0)?;
    } else if let Some((names, latencies)) = figures(line, "latencies [") {
        let mut latencies = latencies.split(',');
        for name in names.split(',').map(str::trim) {
            let ms = with_unit(latencies.next().unwrap_or("").trim())?;
            match name {
                "min" => set(&mut draft.min, ms)?,
                "mean" => set(&mut draft.mean, ms)?,
                "max" => set(&mut draft.max, ms)?,
                level => draft.percentile(number(level)?, ms)?,
            }
        }
    } else if let Some((_, ratio)) = figures(line, "success [") {
        let share = number(ratio.strip_suffix('%').unwrap_or(""))?;
        draft.failed = draft.total.map(|total| (total as f64 * (1.0 - share / 100.0)).round() as usize);
    } else if let Some((_, codes)) = figures(line, "status codes [") {
        statuses(draft, codes)?;
    }
    Ok(())
}

/// They are exact, where the ratio of successes is rounded. A request with no response has the code 0.
fn statuses(draft: &mut Draft, codes: &str) -> Result<(), RefusalCode> {
    let (mut total, mut failed) = (Some(0), Some(0));
    for pair in codes.split_whitespace() {
        let (status, requests) = pair.split_once(':').ok_or(RefusalCode::NotANumber)?;
        add(&mut total, count(requests)?);
        add(&mut failed, if (200..400).contains(&count(status)?) { 0 } else { count(requests)? });
    }
    if draft.total.is_some() && draft.total != total {
        return Err(RefusalCode::NotANumber);
    }
    (draft.total, draft.failed) = (total, failed);
    Ok(())
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    if !draft.has_durations() {
        Err("Latencies")
    } else if draft.total.is_some() && draft.failed.is_none() {
        Err("Success")
    } else {
        Ok(())
    }
}
