//! What a dashboard shows. Machines are added together, and an interval is a later snapshot less an earlier one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::buckets::{BOUNDS, BUCKETS, interpolate};
use super::metric::{BUCKET_PARTS, Kind, QUANTILES};
use super::query::Line;
use super::receiver::{Receiver, Stream};
use super::{Time, seconds};
use crate::analysis::Rates;

/// A percentile from buckets, in ms. The nearest-rank one is above `low` and at most `high`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Estimates {
    pub p50: Estimate,
    pub p90: Estimate,
    pub p95: Estimate,
    pub p99: Estimate,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DurationPoint {
    pub from: f64,
    pub at: f64,
    pub count: f64,
    pub total: f64,
    /// None with no samples.
    pub interval: Option<Estimates>,
    pub cumulative: Option<Estimates>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CounterPoint {
    pub from: f64,
    pub at: f64,
    pub per_second: f64,
    pub total: f64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct FailurePoint {
    pub from: f64,
    pub at: f64,
    pub throughput: f64,
    pub error_rate: Option<f64>,
    pub total: f64,
    pub failed: f64,
}

/// A point covers the seconds after `from`, up to `at`. It is wider where a snapshot is missing.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Family {
    Duration { name: String, points: Vec<DurationPoint> },
    Counter { name: String, points: Vec<CounterPoint> },
    FailureRate { name: String, points: Vec<FailurePoint> },
    Gauge { name: String, lines: Vec<Line> },
}

fn estimates(counts: &[f64]) -> Option<Estimates> {
    let total = counts[BUCKETS - 1];
    (total > 0.0).then(|| {
        let [p50, p90, p95, p99] = QUANTILES.map(|p| {
            let [value, low, high] = interpolate(p.get() * total / 100.0, &BOUNDS, counts);
            Estimate { value, low, high: high.is_finite().then_some(high) }
        });
        Estimates { p50, p90, p95, p99 }
    })
}

/// Some parts, each added over all machines. `None` unless every one of them has arrived.
fn totals_at(streams: &[&Stream], parts: Range<usize>, time: Time, known: Time) -> Option<Vec<f64>> {
    let mut totals = vec![0.0; parts.len()];
    for stream in streams {
        for (total, series) in totals.iter_mut().zip(&stream.parts[parts.clone()]) {
            *total += series.at(time, known)?;
        }
    }
    Some(totals)
}

/// Takes an interval's ends in seconds, what it added to each part, and the totals at its end.
type Visit<'a> = &'a mut dyn FnMut(f64, f64, &[f64], &[f64]);

fn each_interval(streams: &[&Stream], parts: Range<usize>, [since, known]: [Time; 2], visit: Visit) {
    let (mut from, mut earlier) = (0, vec![0.0; parts.len()]);
    for &time in &streams[0].times {
        if time >= since
            && let Some(later) = totals_at(streams, parts.clone(), time, known)
            && time > 0
        {
            let mut added = earlier;
            for (added, later) in added.iter_mut().zip(&later) {
                *added = later - *added;
            }
            visit(seconds(from), seconds(time), &added, &later);
            (from, earlier) = (time, later);
        }
    }
}

fn family(streams: &[&Stream], since: Time, known: Time) -> Family {
    let name = streams[0].metric.name.clone();
    match streams[0].metric.kind {
        Kind::Duration => {
            let mut points = Vec::new();
            each_interval(streams, BUCKET_PARTS, [since, known], &mut |from, at, added, totals| {
                let (count, total) = (added[BUCKETS - 1], totals[BUCKETS - 1]);
                let (interval, cumulative) = (estimates(added), estimates(totals));
                points.push(DurationPoint { from, at, count, total, interval, cumulative });
            });
            Family::Duration { name, points }
        }
        Kind::Counter => {
            let mut points = Vec::new();
            each_interval(streams, 0..1, [since, known], &mut |from, at, added, totals| {
                points.push(CounterPoint { from, at, per_second: added[0] / (at - from), total: totals[0] });
            });
            Family::Counter { name, points }
        }
        Kind::FailureRate => {
            let mut points = Vec::new();
            each_interval(streams, 0..2, [since, known], &mut |from, at, added, totals| {
                let (attempts, successes) = (added[0] as usize, (added[0] - added[1]) as usize);
                let rates = Rates::from_counts(Some(attempts), Some(successes), Some(at - from));
                let (throughput, error_rate) = (rates.throughput.unwrap_or_default(), rates.error_rate);
                points.push(FailurePoint { from, at, throughput, error_rate, total: totals[0], failed: totals[1] });
            });
            Family::FailureRate { name, points }
        }
        Kind::Gauge => {
            let mut lines = Vec::new();
            for stream in streams {
                let mut line = stream.parts[0].line(known);
                line.points.retain(|point| point.at >= seconds(since));
                lines.push(line);
            }
            Family::Gauge { name, lines }
        }
    }
}

impl Receiver {
    /// From what had arrived by `known`, in order of first arrival.
    pub fn families(&self, known: Time) -> Vec<Family> {
        self.families_since(0, known)
    }

    /// The same without the snapshots taken before `since`, so the first point covers all the run up to its time.
    pub fn families_since(&self, since: Time, known: Time) -> Vec<Family> {
        let mut families = Vec::new();
        for streams in &self.by_name(known) {
            families.push(family(streams, since, known));
        }
        families
    }
}
