//! Whether a run's evidence settles a goal. `docs/methods.md` has the rules as a table.

use super::rates::Outcomes;
use super::{Doubt, Goal, Judgement, Rates, Verdict};
use crate::explore::threshold::{Certain, Cumulative};
use crate::note::Note;
use crate::run::{Histogram, Population, Run};
use crate::stats::{GroupedPercentile, Interval, Method, Percent, Samples, samples_needed};

impl Goal {
    pub fn judge_run(self, run: &Run, method: Method, population: Population) -> Judgement {
        match (self, run.histogram()) {
            _ if run.source().is_summarised() => self.judge(None, Some(Doubt::AlreadySummarised)),
            (Self::PercentileUnder(p, limit), Some(histogram)) => self.judge_bucket(run, histogram, p, limit),
            (Self::PercentileUnder(p, _), None) => self.judge_percentile(run, p, method, population),
            (Self::ShareWithin(p, limit), Some(_)) => self.judge_share_of_buckets(run, p, limit),
            (Self::ShareWithin(p, limit), None) => self.judge_share(run, p, limit),
            _ => self.judge_rates(run, population),
        }
    }

    /// A figure decides only if the end of its interval that is nearer to the goal agrees with it.
    fn doubt_in(self, value: f64, Interval { low, high }: Interval) -> Option<Doubt> {
        let is_met = self.is_met_by(value);
        let more_is_better = matches!(self, Self::ShareWithin(..));
        match if is_met == more_is_better { low } else { high } {
            Some(end) if self.is_met_by(end) == is_met => None,
            Some(_) if low.and(high).is_some() => Some(Doubt::WithinInterval),
            _ => Some(Doubt::FewSamples),
        }
    }

    fn judge_percentile(self, run: &Run, p: Percent, method: Method, population: Population) -> Judgement {
        let printed = run.summary().and_then(|summary| summary.percentile(p));
        let value = run.samples(population).map(|samples| samples.percentile(p, method)).or(printed);
        let interval = run.interval(p, population);
        let doubt = match value {
            None if run.summary().is_some() => Some(Doubt::NotPrinted),
            None => Some(Doubt::FewSamples),
            Some(ms) if self.is_met_by(ms) && is_a_timeout(run, p, population) => Some(Doubt::TimeoutsLeftOut),
            // The maximum is a fact about the run, and estimates nothing.
            Some(_) if p == Percent::MAX => None,
            Some(ms) if run.summary().is_some() && interval == Interval::default() => {
                (self.is_met_by(ms) && has_too_few(run, p)).then_some(Doubt::FewSamples)
            }
            Some(ms) => self.doubt_in(ms, interval),
        };
        self.judge(value, doubt)
    }

    /// By the bucket, never by the estimate inside it.
    fn judge_bucket(self, run: &Run, histogram: &Histogram, p: Percent, limit: f64) -> Judgement {
        let Some(estimate) = GroupedPercentile::of(histogram, p) else {
            return self.judge(None, Some(Doubt::FewSamples));
        };
        // A bucket with no width that sits on the limit is not under it.
        let is_under = estimate.bounds().is_within(limit).map(|is_within| is_within && estimate.bucket.low < limit);
        let (verdict, reason) = by_bounds(is_under, has_too_few(run, p));
        Judgement { verdict, ..self.judge(Some(estimate.value), reason) }
    }

    /// Failures and timeouts count against it, whatever the population.
    fn judge_share(self, run: &Run, p: Percent, limit: f64) -> Judgement {
        let total = run.requests().len();
        if total == 0 {
            return self.judge(None, Some(if run.has_samples() { Doubt::FewSamples } else { Doubt::NotPrinted }));
        }
        let successes = run.samples(Population::Ok);
        let within = successes.map_or(0, |samples| samples.count_at_most(limit));
        let factor = run.bursts(Population::Ok).map_or(1.0, |bursts| match successes.map(Samples::count) {
            Some(count) if within < count => bursts.factor_at(within as f64 / count as f64).max(bursts.error_factor),
            _ => bursts.error_factor,
        });
        let value = 100.0 * within as f64 / total as f64;
        let doubt = match () {
            () if self.is_met_by(value) && hides_failures(run) => Some(Doubt::OutcomesUnknown),
            () if p == Percent::MAX => None,
            () if within == total => has_too_few(run, p).then_some(Doubt::FewSamples),
            () => self.doubt_in(value, Interval::of_share(within, total, factor)),
        };
        self.judge(Some(value), doubt)
    }

    /// The share is known only where the limit is on an edge, and no failure could be in the buckets below it.
    fn judge_share_of_buckets(self, run: &Run, p: Percent, limit: f64) -> Judgement {
        let Some(curve) = Cumulative::of(run, 0) else { return self.judge(None, Some(Doubt::FewSamples)) };
        let Certain { least, most } = curve.within(limit).map(|count| curve.percent(count));
        let is_met = Some(self.is_met_by(least)).filter(|&is_met| is_met == self.is_met_by(most));
        let (verdict, reason) = by_bounds(is_met, has_too_few(run, p));
        Judgement { verdict, ..self.judge((least == most).then_some(least), reason) }
    }

    /// Errors that were not seen can only make things worse, so a miss always stands.
    fn judge_rates(self, run: &Run, population: Population) -> Judgement {
        let rates = Rates::of(run);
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
            (Some(rate), Some(_)) if rate > 0.0 => {
                run.noise(population).and_then(|noise| self.doubt_in(rate, noise.error_rate))
            }
            _ => None,
        };
        self.judge(value, doubt)
    }
}

/// `is_met` is `None` where the limit lies inside a bucket.
fn by_bounds(is_met: Option<bool>, has_too_few: bool) -> (Verdict, Option<Doubt>) {
    match is_met {
        None => (Verdict::Undecided, Some(Doubt::WithinBucket)),
        Some(true) if has_too_few => (Verdict::Undecided, Some(Doubt::FewSamples)),
        Some(true) => (Verdict::Met, None),
        Some(false) => (Verdict::Missed, None),
    }
}

/// Whether a run this short could well have seen nothing of a share `p` of requests.
fn has_too_few(run: &Run, p: Percent) -> bool {
    run.counts().total.is_some_and(|total| (total as f64) < samples_needed(p))
}

/// A plain list is taken at its word, but a tool's file that is known to leave failures out is not.
fn hides_failures(run: &Run) -> bool {
    let hides =
        |note: &Note| matches!(note, Note::OutcomesUnknown | Note::TimeoutsUnlisted | Note::FailuresUnclear { .. });
    run.source().notes.iter().any(hides)
}

/// Whether the percentile would be a timeout, were those that the figure leaves out put at its slow end.
fn is_a_timeout(run: &Run, p: Percent, population: Population) -> bool {
    let counts = run.counts();
    let population = run.summary().map_or(population, |summary| summary.population);
    let covered = match run.samples(population) {
        Some(samples) => Some(samples.count()),
        None if population == Population::Ok || run.source().notes.contains(&Note::TimeoutsLeftOut) => counts.ok,
        None => None,
    };
    covered.zip(counts.timeouts).zip(counts.total).is_some_and(|((covered, timeouts), total)| {
        let left_out = timeouts.min(total.saturating_sub(covered)) as u128;
        u128::from(p.parts()) * (covered as u128 + left_out) > u128::from(Percent::WHOLE) * covered as u128
    })
}
