//! k6's `--summary-export`, the data that it gives `handleSummary`, and its machine-readable summary.

use crate::import::ReadOptions;
use crate::import::common::json::Survey;
use crate::import::common::json::figures::{self, Figures};
use crate::import::common::reader::Recognised;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Counts, Format, Population, Run, Source, Summary};
use crate::stats::Rule;

const HTTP: &str = "metrics.http_req_duration.";
const GRPC: &str = "metrics.grpc_req_duration.";
const PATHS: &str = "metrics.http_req_duration. metrics.grpc_req_duration. metrics.http_reqs. \
    metrics.http_req_failed. state.testRunDurationMs";
const LISTED: &str = "results.metrics[].";

pub fn recognise(survey: &Survey, _: &ReadOptions) -> Recognised {
    let has = |paths| survey.outline.has(paths);
    if has("metadata.k6_version$ metadata.k6Version$") || (has("results.metrics[].contains$") && has("version$")) {
        return Ok(Some(figures::open("results.metrics[]. config.duration", machine_readable, survey)));
    }
    let is_k6 = has("root_group. metrics.http_req_duration. metrics.grpc_req_duration. metrics.http_reqs. \
        metrics.iteration_duration.")
        && !has("metrics.http_req_duration.time$ metrics.http_req_duration.values[]");
    Ok(is_k6.then(|| figures::open(PATHS, summary, survey)))
}

/// It lists the metrics, each with its name, where the other forms have the names as keys.
fn machine_readable(figures: &Figures) -> Result<Run, Refusal> {
    let names: Vec<_> = figures.list.iter().filter(|figure| figure.path == "results.metrics[].name").collect();
    summary(&figures.renamed(|figure| {
        let Some(field) = figure.path.strip_prefix(LISTED) else { return Some(figure.path.clone()) };
        let name = names.get(names.partition_point(|name| name.record < figure.record))?;
        (name.record == figure.record).then(|| format!("metrics.{}.{field}", name.text))
    }))
}

fn summary(figures: &Figures) -> Result<Run, Refusal> {
    // A test that speaks both protocols is read by its HTTP requests, which alone have outcomes.
    let first_of = |metric| figures.list.iter().find(|figure| figure.path.starts_with(metric));
    let metric = if first_of(HTTP).is_some() { HTTP } else { GRPC };
    let durations = figures.renamed(|figure| figure.path.strip_prefix(metric).map(str::to_owned));
    let percentiles = durations.percentiles(|name| match name {
        "med" => Some("50"),
        name => Some(name.strip_prefix('p')?.trim_matches(['(', ')'])),
    })?;
    let (min, max, mean) = (durations.number("min")?, durations.number("max")?, durations.number("avg")?);
    if percentiles.is_empty() && min.or(max).or(mean).is_none() {
        return Err(Refusal::from(RefusalCode::IncompleteSummary).quoting("http_req_duration"));
    }
    let counts = if metric == HTTP { http_counts(figures)? } else { unjudged(durations.count("count")?) };
    let rate = figures.number("metrics.http_reqs.rate")?.filter(|&rate| rate > 0.0);
    let seconds =
        figures.number("state.testRunDurationMs")?.map(|ms| ms / 1000.0).or(figures.number("config.duration")?);
    let summary = Summary {
        rule: Some(Rule::Inclusive),
        population: Population::All,
        counts,
        min,
        max,
        mean,
        percentiles,
        seconds: seconds.or(counts.total.zip(rate).map(|(total, rate)| total as f64 / rate)),
    };
    let unread = first_of(GRPC).filter(|_| metric == HTTP);
    let notes = unread.map(|figure| Note::LinesSkipped { line: figure.line, count: 1 }).into_iter().collect();
    Ok(Run::from_summary(summary, Source { notes, ..Source::new(Format::K6Summary) }))
}

fn unjudged(total: Option<usize>) -> Counts {
    Counts { total, ok: None, failed: None, timeouts: None, rejected: 0 }
}

/// k6 does not tell timeouts from other failures.
fn http_counts(figures: &Figures) -> Result<Counts, Refusal> {
    let count = |field| figures.count(&format!("metrics.http_req_failed.{field}"));
    // The metric is "failed", so it passes or matches when a request fails.
    let failed = count("passes")?.or(count("matches")?);
    let judged = failed.zip(count("fails")?).map(|(failed, ok)| failed.saturating_add(ok)).or(count("total")?);
    let total = figures.count("metrics.http_reqs.count")?.or(judged);
    let ok = total.zip(failed).and_then(|(total, failed)| total.checked_sub(failed));
    Ok(Counts { ok, failed, ..unjudged(total) })
}
