//! A load test as a whole: its rates, its breakdowns, and whether it met its targets.

mod breakdown;
mod goals;
mod narrow;
mod rates;
mod tally;
mod tally_form;
mod verdict;

use rates::Outcomes;
use serde::Serialize;

pub use breakdown::{Breakdowns, GROUP_PERCENTILES, Group, GroupFigures, Timeline};
pub use goals::{Goals, LatencyTarget};
pub use narrow::narrowed;
pub use rates::Rates;
pub use tally::{BUSY_FROM, Bottleneck, Resources, RunFinding, Tally, TallyFault};
pub use tally_form::TallyForm;
pub use verdict::{Doubt, Goal, Judgement, Measure, Verdict};

use crate::run::{Counts, Population, Run};
use crate::stats::{GroupedPercentile, Interval, Method, Percent};

/// What the run report adds to a [`Report`](crate::report::Report).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Analysis {
    /// The report's, but null where a 0 would only mean that the outcomes were not read.
    pub counts: Counts,
    pub rates: Rates,
    pub estimates: Vec<Estimate>,
    pub targets: Vec<Judgement>,
}

/// A percentile and its 95% interval, which has ends only where there are requests to draw it from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Estimate {
    pub p: f64,
    pub value: Option<f64>,
    pub interval: Interval,
}

impl Estimate {
    fn of(run: &Run, p: Percent, method: Method, population: Population) -> Self {
        let samples = run.samples(population);
        let printed = run.summary().and_then(|summary| summary.percentile(p));
        let grouped = run.histogram().and_then(|histogram| GroupedPercentile::of(histogram, p)).map(|each| each.value);
        let requests = samples.filter(|_| !run.source().is_summarised());
        let interval = requests.map(|samples| Interval::of(samples, p)).unwrap_or_default();
        Self {
            p: p.get(),
            value: samples.map(|samples| samples.percentile(p, method)).or(printed).or(grouped),
            interval,
        }
    }
}

impl Analysis {
    /// A summary gives the percentiles that it printed, whichever were asked for.
    pub fn of(run: &Run, method: Method, population: Population, percents: &[Percent], goals: &[Goal]) -> Self {
        let printed: Option<Vec<Percent>> =
            run.summary().map(|summary| summary.percentiles.iter().map(|&(p, _)| p).collect());
        let estimate = |p: Percent| Estimate::of(run, p, method, population);
        let rates = Rates::of(run);
        let judge = |&goal: &Goal| match goal {
            _ if run.source().is_summarised() => goal.judge(None, Some(Doubt::AlreadySummarised)),
            Goal::PercentileUnder(p, limit) => match run.histogram() {
                Some(histogram) => goal.judge_bucket(run, p, limit, GroupedPercentile::of(histogram, p)),
                None => goal.judge_percentile(run, p, estimate(p)),
            },
            _ => goal.judge_rates(run, rates),
        };
        Self {
            counts: Outcomes::of(run).as_read(run.counts()),
            rates,
            estimates: printed.as_deref().unwrap_or(percents).iter().map(|&p| estimate(p)).collect(),
            targets: goals.iter().map(judge).collect(),
        }
    }
}
