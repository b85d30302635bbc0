//! k6's end-of-test summary, in the layouts before and since version 1.

use crate::import::common::printed::Tool;
use crate::import::common::printed::draft::{Draft, Section, count, number, set, with_unit};
use crate::import::common::printed::{after, word};
use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::Format;

const HTTP: &str = "http_req_duration";
const GRPC: &str = "grpc_req_duration";

pub const TOOL: Tool = Tool {
    format: Format::K6Summary,
    // The opening lines count too, since progress lines can push the figures far down.
    marks: &[
        "http_req_duration..",
        "http_req_duration: avg=",
        "grpc_req_duration..",
        "grpc_req_duration: avg=",
        "█ total results",
        " max vus, ",
        " interrupted iterations",
    ],
    line,
    finish,
};

/// The figures of a metric's main line, and not those of a threshold or of `{ expected_response:true }`.
fn metric<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    Some(after(line, name)?.trim_start_matches(['.', ' ']).strip_prefix(':')?.trim_start())
}

fn line(draft: &mut Draft, line: &str) -> Result<(), RefusalCode> {
    if line.contains("total results") || line.contains("data_received..") {
        draft.has_opening = true;
    }
    if line.contains("█ scenario:") || line.contains("█ group:") {
        draft.section = Section::Breakdown;
    }
    match draft.section {
        Section::Breakdown if !line.contains("total results") => return Ok(()),
        // A narrow terminal wraps the line.
        Section::Percentiles if line.contains('=') && !line.contains(':') => return durations(draft, line),
        _ => draft.section = Section::None,
    }
    if let Some((name, figures)) = [HTTP, GRPC].into_iter().find_map(|name| Some((name, metric(line, name)?))) {
        // A test that speaks both protocols is read by its HTTP requests, which alone have outcomes.
        match draft.metric {
            None => {}
            Some((read, _)) if read == name || !draft.notes.is_empty() => return Err(RefusalCode::SeveralSummaries),
            Some((HTTP, _)) => {
                draft.notes.push(Note::LinesSkipped { line: draft.line, count: 1 });
                return Ok(());
            }
            Some((_, line)) => {
                draft.notes.push(Note::LinesSkipped { line, count: 1 });
                draft.forget_durations();
            }
        }
        draft.metric = Some((name, draft.line));
        draft.section = Section::Percentiles;
        durations(draft, figures)?;
    } else if let Some(figures) = metric(line, "http_req_failed") {
        // In `✓ 8 ✗ 122` the tick counts the failures.
        let (failed, total) = match word(figures, 2) {
            "out" => (count(word(figures, 1))?, count(word(figures, 4))?),
            failed => (count(failed)?, count(failed)?.saturating_add(count(word(figures, 4))?)),
        };
        set(&mut draft.failed, failed)?;
        draft.total.get_or_insert(total);
    } else if let Some(figures) = metric(line, "http_reqs") {
        set(&mut draft.rate, number(word(figures, 1).strip_suffix("/s").unwrap_or(""))?)?;
        draft.total = Some(count(word(figures, 0))?);
    }
    Ok(())
}

fn durations(draft: &mut Draft, figures: &str) -> Result<(), RefusalCode> {
    for figure in figures.split(' ') {
        let (name, text) = figure.split_once('=').ok_or(RefusalCode::NotANumber)?;
        let ms = || match text.split_once('h') {
            Some((hours, rest)) => Ok(number(hours)? * 3.6e6 + with_unit(rest)?),
            None => with_unit(text),
        };
        match name {
            "avg" => draft.mean = Some(ms()?),
            "min" => draft.min = Some(ms()?),
            "max" => draft.max = Some(ms()?),
            "med" => draft.percentile(50.0, ms()?)?,
            _ if name.starts_with("p(") => draft.percentile(number(name[2..].trim_end_matches(')'))?, ms()?)?,
            _ => {}
        }
    }
    Ok(())
}

fn finish(draft: &mut Draft) -> Result<(), &'static str> {
    if !draft.has_durations() {
        Err(HTTP)
    } else if matches!(draft.metric, Some((GRPC, _))) {
        // k6 counts neither gRPC calls nor their failures.
        (draft.total, draft.failed, draft.rate) = (None, None, None);
        Ok(())
    } else if draft.has_opening && draft.rate.is_none() {
        Err("http_reqs")
    } else {
        Ok(())
    }
}
