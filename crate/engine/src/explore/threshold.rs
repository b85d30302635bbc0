//! The share of requests within a threshold. A timeout or a failure is within none, however short it was.

use std::borrow::Cow;

use serde::Serialize;

use crate::run::{Bucket, Millis, Population, Run};
use crate::stats::{Method, Percent, Samples, samples_needed};

const MOST_DECIMALS: i32 = 9;

/// The ends are equal unless buckets leave room for doubt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Certain<T> {
    pub least: T,
    pub most: T,
}

impl<T: Copy> Certain<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Certain<U> {
        Certain { least: change(self.least), most: change(self.most) }
    }
}

/// How many of all requests had succeeded by each time.
pub struct Cumulative<'a> {
    successes: Option<Samples<'a>>,
    buckets: &'a [Bucket],
    /// The times at which the count may change, in rising order and with repeats.
    pub times: Cow<'a, [f64]>,
    pub total: u64,
    pub timeouts: u64,
    pub failed: u64,
}

impl<'a> Cumulative<'a> {
    /// `None` for a summary, and with no requests.
    pub fn of(run: &'a Run, added_timeouts: u32) -> Option<Self> {
        let (counts, added) = (run.counts(), u64::from(added_timeouts));
        let successes = run.samples(Population::Ok);
        let (buckets, times, total, failed): (&[Bucket], _, _, _) = match run.histogram() {
            Some(histogram) => {
                let used = histogram.buckets.iter().filter(|bucket| bucket.count > 0);
                let edges = used.flat_map(|bucket| [Some(bucket.low), bucket.high]).flatten().collect();
                let total = histogram.total();
                (&histogram.buckets, Cow::Owned(edges), total, histogram.failed.unwrap_or(0).min(total))
            }
            None => {
                let sorted = successes.map_or(&[][..], Samples::sorted);
                (&[], Cow::Borrowed(sorted), run.requests().len() as u64, counts.failed.unwrap_or(0) as u64)
            }
        };
        let (total, timeouts) = (total.saturating_add(added), counts.timeouts.unwrap_or(0) as u64 + added);
        (total > 0 && run.summary().is_none()).then_some(Self { successes, buckets, times, total, timeouts, failed })
    }

    /// Where the count ends.
    pub fn succeeded(&self) -> u64 {
        self.total.saturating_sub(self.timeouts).saturating_sub(self.failed)
    }

    /// The successes that took at most `ms`. A histogram's failures may be in any of its buckets.
    pub fn within(&self, ms: f64) -> Certain<u64> {
        if let Some(count) = self.successes.map(|samples| samples.count_at_most(ms) as u64) {
            return Certain { least: count, most: count };
        }
        let count = |may_be_slower: bool| {
            let counted = self.buckets.iter().filter(|bucket| bucket.bounds().is_within(ms).unwrap_or(may_be_slower));
            counted.fold(0, |sum: u64, bucket| sum.saturating_add(bucket.count))
        };
        Certain { least: count(false).saturating_sub(self.failed), most: count(true).min(self.succeeded()) }
    }

    /// The fewest requests that make `objective`.
    pub fn needed(&self, objective: Percent) -> u64 {
        (u128::from(objective.parts()) * u128::from(self.total)).div_ceil(u128::from(Percent::WHOLE)) as u64
    }

    /// The first time by which `objective` is certainly met. Of samples, that is all requests' percentile by nearest rank.
    pub fn reaches(&self, objective: Percent) -> Option<f64> {
        let needed = self.needed(objective);
        self.times.get(self.times.partition_point(|&ms| self.within(ms).least < needed)).copied()
    }

    pub fn percent(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.total as f64
    }

    /// To one decimal, or as many as keep it on its side of `objective`, and apart from 0 and 100.
    pub fn shown_percent(&self, count: u64, objective: Percent) -> f64 {
        let exact = self.percent(count);
        let sides = |share: f64| [0.0, objective.get(), 100.0].map(|mark| share.partial_cmp(&mark));
        let rounded = |decimals| (exact * 10f64.powi(decimals)).round_ties_even() / 10f64.powi(decimals);
        (1..=MOST_DECIMALS).map(rounded).find(|&share| sides(share) == sides(exact)).unwrap_or(exact)
    }

    pub fn against(&self, threshold: Millis, objective: Percent) -> Attainment {
        let (within, needed) = (self.within(threshold.get()), self.needed(objective));
        let is_met = within.map(|count| count >= needed);
        let percentile = self.successes.map(|samples| samples.percentile(objective, Method::NearestRank));
        Attainment {
            total: self.total,
            within,
            share: within.map(|count| self.shown_percent(count, objective)),
            is_met: (is_met.least == is_met.most).then_some(is_met.least),
            percentile,
            is_flattered: !is_met.most && percentile.is_some_and(|ms| ms <= threshold.get()),
            budget_share: (Percent::WHOLE - objective.parts()) as f64 / (Percent::WHOLE / 100) as f64,
            budget: self.total - needed,
            misses: Certain { least: self.total - within.most, most: self.total - within.least },
            timeouts: self.timeouts,
            failed: self.failed,
            is_at_ceiling: within.least == self.succeeded() && within.least < self.total,
            has_too_few: is_met.least && objective < Percent::MAX && (self.total as f64) < samples_needed(objective),
        }
    }
}

/// Requests against a threshold and an objective, which is the percentage of them that should be within it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Attainment {
    pub total: u64,
    pub within: Certain<u64>,
    /// A percentage, rounded for showing.
    pub share: Certain<f64>,
    /// Null where buckets cannot tell.
    pub is_met: Option<bool>,
    /// The successes' percentile at the objective, by nearest rank. Null without samples.
    pub percentile: Option<f64>,
    /// That percentile is within the threshold, and yet the objective is missed.
    pub is_flattered: bool,
    /// What may miss, as a percentage and in whole requests.
    pub budget_share: f64,
    pub budget: u64,
    /// Those that were slow, timed out or failed.
    pub misses: Certain<u64>,
    pub timeouts: u64,
    pub failed: u64,
    /// Only timeouts and failures miss, so no later threshold does better.
    pub is_at_ceiling: bool,
    /// The objective is met, but by so few requests that they could well have hidden a miss.
    pub has_too_few: bool,
}
