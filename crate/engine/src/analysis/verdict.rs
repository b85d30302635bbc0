//! Targets: met, missed, or not decidable from the data at hand.

use serde::Serialize;

use super::rates::Outcomes;
use super::{Estimate, Rates};
use crate::run::Run;
use crate::stats::{GroupedPercentile, Interval, Percent, samples_needed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// In ms.
    PercentileUnder(Percent, f64),
    /// A percentage of all requests.
    ErrorsUnder(f64),
    /// Successes a second.
    ThroughputAtLeast(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Percentile,
    ErrorRate,
    Throughput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Met,
    Missed,
    Undecided,
}

/// Why a target is undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    WithinInterval,
    /// The limit lies inside the bucket that holds the percentile.
    WithinBucket,
    FewSamples,
    NoTimes,
    OutcomesUnknown,
    FailuresUnclear,
    /// The rows are percentiles or means, and targets are about requests.
    AlreadySummarised,
    NotPrinted,
    IncludesErrors,
    GeneratorMaxedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    pub measure: Measure,
    pub p: Option<f64>,
    pub limit: f64,
    pub value: Option<f64>,
    /// `value` less `limit`.
    pub gap: Option<f64>,
    pub verdict: Verdict,
    pub reason: Option<Doubt>,
}

impl Goal {
    /// "Under" is strict and "at least" is not: 1% of errors misses "under 1%".
    pub fn is_met_by(self, figure: f64) -> bool {
        match self {
            Self::PercentileUnder(_, limit) | Self::ErrorsUnder(limit) => figure < limit,
            Self::ThroughputAtLeast(limit) => figure >= limit,
        }
    }

    /// Takes a figure at its face value, unless there is a doubt about it.
    pub fn judge(self, value: Option<f64>, doubt: Option<Doubt>) -> Judgement {
        let (measure, p, limit) = match self {
            Self::PercentileUnder(p, limit) => (Measure::Percentile, Some(p.get()), limit),
            Self::ErrorsUnder(limit) => (Measure::ErrorRate, None, limit),
            Self::ThroughputAtLeast(limit) => (Measure::Throughput, None, limit),
        };
        let verdict = match (value, doubt) {
            (Some(value), None) if self.is_met_by(value) => Verdict::Met,
            (Some(_), None) => Verdict::Missed,
            _ => Verdict::Undecided,
        };
        Judgement { measure, p, limit, value, gap: value.map(|value| value - limit), verdict, reason: doubt }
    }

    pub(super) fn judge_percentile(
        self,
        run: &Run,
        p: Percent,
        Estimate { value, interval, .. }: Estimate,
    ) -> Judgement {
        let Interval { low, high } = interval;
        let doubt = match value {
            None if run.summary().is_some() => Some(Doubt::NotPrinted),
            None => Some(Doubt::FewSamples),
            // The maximum is a fact about the run, and estimates nothing.
            Some(_) if p == Percent::MAX => None,
            Some(ms) if run.summary().is_some() => {
                (self.is_met_by(ms) && has_too_few(run, p)).then_some(Doubt::FewSamples)
            }
            Some(ms) => {
                let is_met = self.is_met_by(ms);
                match if is_met { high } else { low } {
                    Some(end) if self.is_met_by(end) == is_met => None,
                    Some(_) if low.and(high).is_some() => Some(Doubt::WithinInterval),
                    _ => Some(Doubt::FewSamples),
                }
            }
        };
        self.judge(value, doubt)
    }

    /// By the bucket, never by the estimate inside it.
    pub(super) fn judge_bucket(
        self,
        run: &Run,
        p: Percent,
        limit: f64,
        estimate: Option<GroupedPercentile>,
    ) -> Judgement {
        let Some(estimate) = estimate else { return self.judge(None, Some(Doubt::FewSamples)) };
        // A bucket with no width that sits on the limit is not under it.
        let is_under = estimate.bounds().is_within(limit).map(|is_within| is_within && estimate.bucket.low < limit);
        let (verdict, reason) = match is_under {
            None => (Verdict::Undecided, Some(Doubt::WithinBucket)),
            Some(true) if has_too_few(run, p) => (Verdict::Undecided, Some(Doubt::FewSamples)),
            Some(true) => (Verdict::Met, None),
            Some(false) => (Verdict::Missed, None),
        };
        Judgement { verdict, ..self.judge(Some(estimate.value), reason) }
    }

    /// Errors that were not seen can only make things worse, so a miss always stands.
    pub(super) fn judge_rates(self, run: &Run, rates: Rates) -> Judgement {
        let (value, most_errors) = match self {
            Self::ErrorsUnder(limit) => (rates.error_rate, Some(limit)),
            _ => (rates.throughput, None),
        };
        let outcomes = Outcomes::of(run);
        let doubt = match (value, most_errors) {
            (None, Some(_)) if outcomes == Outcomes::Unclear => Some(Doubt::FailuresUnclear),
            (None, _) if run.summary().is_some() => Some(Doubt::NotPrinted),
            (None, _) if run.counts().total == Some(0) => Some(Doubt::FewSamples),
            (None, None) => Some(Doubt::NoTimes),
            (Some(value), _) if !self.is_met_by(value) => None,
            _ if outcomes == Outcomes::Unclear => Some(Doubt::FailuresUnclear),
            _ if outcomes == Outcomes::Unknown => Some(Doubt::OutcomesUnknown),
            (_, Some(_)) if outcomes == Outcomes::SomeLeftOut => Some(Doubt::OutcomesUnknown),
            (_, Some(limit)) if limit < 50.0 && Percent::new(limit).is_ok_and(|share| has_too_few(run, share)) => {
                Some(Doubt::FewSamples)
            }
            _ => None,
        };
        self.judge(value, doubt)
    }
}

/// Whether a run this short could well have seen nothing of a share `p` of requests.
fn has_too_few(run: &Run, p: Percent) -> bool {
    run.counts().total.is_some_and(|total| (total as f64) < samples_needed(p))
}
