//! k6's `--summary-export`, and the data that it gives `handleSummary`.

use crate::import::ReadOptions;
use crate::import::common::json::Survey;
use crate::import::common::json::figures::{self, Figures};
use crate::import::common::reader::Recognised;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Counts, Format, Population, Run, Source, Summary};
use crate::stats::Rule;

const PATHS: &str = "metrics.http_req_duration. metrics.http_reqs. metrics.http_req_failed. state.testRunDurationMs";

pub fn recognise(survey: &Survey, _: &ReadOptions) -> Recognised {
    let has = |paths| survey.outline.has(paths);
    let is_k6 = has("root_group. metrics.http_req_duration. metrics.http_reqs. metrics.iteration_duration.")
        && !has("metrics.http_req_duration.time$ metrics.http_req_duration.values[]");
    Ok(is_k6.then(|| figures::open(PATHS, summary, survey)))
}

fn summary(figures: &Figures) -> Result<Run, Refusal> {
    let duration = |name| figures.number(&format!("metrics.http_req_duration.{name}"));
    let percentiles = figures.percentiles(|path| match path.strip_prefix("metrics.http_req_duration.")? {
        "med" => Some("50"),
        name => name.strip_prefix("p(")?.strip_suffix(')'),
    })?;
    let (min, max, mean) = (duration("min")?, duration("max")?, duration("avg")?);
    if percentiles.is_empty() && min.or(max).or(mean).is_none() {
        return Err(Refusal::from(RefusalCode::IncompleteSummary).quoting("http_req_duration"));
    }
    // The metric is "failed", so it passes when a request fails.
    let failures = figures.count("metrics.http_req_failed.passes")?;
    let ok = figures.count("metrics.http_req_failed.fails")?;
    let judged = failures.zip(ok).map(|(failures, ok)| failures.saturating_add(ok));
    let total = figures.count("metrics.http_reqs.count")?.or(judged);
    let rate = figures.number("metrics.http_reqs.rate")?.filter(|&rate| rate > 0.0);
    let seconds = figures.number("state.testRunDurationMs")?.map(|ms| ms / 1000.0);
    let ok = total.zip(failures).and_then(|(total, failures)| total.checked_sub(failures));
    let summary = Summary {
        rule: Some(Rule::Inclusive),
        population: Population::All,
        // k6 does not tell timeouts from other failures.
        counts: Counts { total, ok, failed: failures, timeouts: None, rejected: 0 },
        min,
        max,
        mean,
        percentiles,
        seconds: seconds.or(total.zip(rate).map(|(total, rate)| total as f64 / rate)),
    };
    Ok(Run::from_summary(summary, Source::new(Format::K6Summary)))
}
