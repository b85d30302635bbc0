//! Two runs under one method: what changed from A to B, and whether chance could explain it.

mod estimate;
mod merge;
mod order;
mod side;
mod windows;

use estimate::{Estimate, between_means};
pub use merge::Merged;
pub use order::Order;
use serde::Serialize;
pub use side::{Basis, Side};
pub use windows::{EqualRequests, Window, Windows};

use crate::note::Note;
use crate::run::{Population, Run};
use crate::stats::{Bounds, Interval, Method, Percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Compared {
    P50,
    P90,
    P95,
    P99,
    Mean,
    /// In percent, where the others are in ms.
    ErrorRate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// The interval lies wholly on one side of 0.
    RealChange,
    WithinNoise,
    TooFewSamples,
}

/// Why the figures of a summary may differ from the other run's even if nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mismatch {
    DifferentRules,
    UnknownRule,
    DifferentPopulations,
    /// One run's figures cover timeouts, which the other's leave out.
    TimeoutsLeftOut,
    /// One run's rows are percentiles or means, and not requests.
    AlreadySummarised,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Difference {
    pub of: Compared,
    pub a: Option<f64>,
    pub b: Option<f64>,
    /// B − A.
    pub change: Option<f64>,
    pub interval: Interval,
    /// Null if either run has no samples, or lacks the figure.
    pub finding: Option<Finding>,
    /// For a percentile that both runs have, where one is a histogram.
    pub order: Option<Order>,
    /// Of each figure that is an estimate.
    pub buckets: [Option<Bounds>; 2],
}

impl Difference {
    fn new(of: Compared, [a, b]: [Option<f64>; 2], interval: Option<Interval>) -> Self {
        let finding = interval.map(|interval| match (interval.low, interval.high) {
            (Some(low), _) if low > 0.0 => Finding::RealChange,
            (_, Some(high)) if high < 0.0 => Finding::RealChange,
            (Some(_), Some(_)) => Finding::WithinNoise,
            _ => Finding::TooFewSamples,
        });
        Self {
            of,
            a,
            b,
            change: a.zip(b).map(|(a, b)| b - a),
            interval: interval.unwrap_or_default(),
            finding,
            order: None,
            buckets: [None; 2],
        }
    }

    /// An open bucket gives only a floor, from which no change can be worked out.
    fn of_buckets(of: Compared, sides: [Side; 2], p: Percent) -> Self {
        let [a, b] = sides.map(|side| side.bounded(p));
        let plain = Self::new(of, [a, b].map(|side| Some(side?.0)), None);
        let both = a.zip(b).map(|((_, a), (_, b))| (a, b));
        Self {
            change: plain.change.filter(|_| both.is_some_and(|(a, b)| a.high.and(b.high).is_some())),
            order: both.map(|(a, b)| Order::between(a, b)),
            buckets: sides.map(|side| Some(side.bounded(p).filter(|_| side.basis.is_histogram)?.1)),
            ..plain
        }
    }

    fn between(of: Compared, estimates: [Option<Estimate>; 2], is_judged: bool) -> Self {
        let interval = estimates[0].zip(estimates[1]).filter(|_| is_judged).map(|(a, b)| a.interval_to(b));
        Self::new(of, estimates.map(|estimate| Some(estimate?.value)), interval)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    pub bases: [Basis; 2],
    pub mismatches: Vec<Mismatch>,
    /// The figures that at least one of the runs has.
    pub differences: Vec<Difference>,
    /// Null unless both runs have samples.
    pub merged: Option<Merged>,
}

impl Comparison {
    pub fn of(a: &Run, b: &Run, method: Method, population: Population) -> Self {
        let sides = [Side::of(a, Some(b), method, population), Side::of(b, Some(a), method, population)];
        let bases = sides.map(|side| side.basis);
        let is_judged = [a, b].iter().all(|run| run.has_samples() && !run.source().is_summarised());
        let has_buckets = bases[0].is_histogram || bases[1].is_histogram;
        let samples = sides[0].samples().zip(sides[1].samples()).filter(|_| is_judged);

        let mut differences = Vec::new();
        for (of, p) in [
            (Compared::P50, Percent::MEDIAN),
            (Compared::P90, Percent::P90),
            (Compared::P95, Percent::P95),
            (Compared::P99, Percent::P99),
        ] {
            let estimate = |side: Side| {
                let interval = side.samples().map(|samples| Interval::of(samples, p)).unwrap_or_default();
                Some(Estimate { value: side.percentile(p)?, interval })
            };
            differences.push(match has_buckets {
                true => Difference::of_buckets(of, sides, p),
                false => Difference::between(of, sides.map(estimate), is_judged),
            });
        }
        let means = samples.map(|(a, b)| between_means(a, b));
        differences.push(Difference::new(Compared::Mean, sides.map(Side::mean), means));
        differences.push(Difference::between(Compared::ErrorRate, sides.map(Side::error_rate), is_judged));
        differences.retain(|difference| difference.a.or(difference.b).is_some());

        let merged = samples.map(|(a, b)| Merged::of(a, b, method));
        Self { bases, mismatches: mismatches(sides), differences, merged }
    }
}

fn mismatches([a, b]: [Side; 2]) -> Vec<Mismatch> {
    let of_rules = match a.basis.rule.zip(b.basis.rule) {
        // A bucket's bounds say more than a rule would.
        _ if a.basis.is_histogram || b.basis.is_histogram => None,
        Some((a, b)) => (a != b).then_some(Mismatch::DifferentRules),
        None => Some(Mismatch::UnknownRule),
    };
    let leaves_out = |side: Side| side.run.source().notes.contains(&Note::TimeoutsLeftOut);
    let covers = |side: Side| {
        !leaves_out(side) && side.basis.population == Population::All && side.run.counts().timeouts > Some(0)
    };
    let others = [
        (a.basis.population != b.basis.population, Mismatch::DifferentPopulations),
        ((leaves_out(a) && covers(b)) || (leaves_out(b) && covers(a)), Mismatch::TimeoutsLeftOut),
        (a.run.source().is_summarised() != b.run.source().is_summarised(), Mismatch::AlreadySummarised),
    ];
    of_rules.into_iter().chain(others.into_iter().filter_map(|(holds, mismatch)| holds.then_some(mismatch))).collect()
}
