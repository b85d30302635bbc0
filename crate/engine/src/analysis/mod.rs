//! A load test as a whole: its rates, its breakdowns, and whether it met its targets.

mod breakdown;
mod goals;
mod narrow;
mod rates;
mod tally;
mod tally_form;
mod verdict;

use serde::Serialize;

pub use breakdown::{Breakdowns, GROUP_PERCENTILES, Group, GroupFigures, Timeline};
pub use goals::{Goals, LatencyTarget};
pub use narrow::narrowed;
pub use rates::Rates;
pub use tally::{BUSY_FROM, Bottleneck, Resources, RunFinding, Tally, TallyFault};
pub use tally_form::TallyForm;
pub use verdict::{Doubt, Goal, Judgement, Measure, Verdict};

use crate::run::{Population, Run};
use crate::stats::{Interval, Method, Percent};

/// What the run report adds to a [`Report`](crate::report::Report).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Analysis {
    pub rates: Rates,
    pub estimates: Vec<Estimate>,
    pub targets: Vec<Judgement>,
}

/// A percentile and its 95% interval, which has no ends for a printed summary.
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
        let interval = samples.map(|samples| Interval::of(samples, p)).unwrap_or_default();
        Self { p: p.get(), value: samples.map(|samples| samples.percentile(p, method)).or(printed), interval }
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
            Goal::PercentileUnder(p, _) => goal.judge_percentile(run, p, estimate(p)),
            _ => goal.judge_rates(run, rates),
        };
        Self {
            rates,
            estimates: printed.as_deref().unwrap_or(percents).iter().map(|&p| estimate(p)).collect(),
            targets: goals.iter().map(judge).collect(),
        }
    }
}
