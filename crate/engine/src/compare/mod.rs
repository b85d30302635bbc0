//! Two runs under one method: what changed from A to B, and whether chance could explain it.

mod estimate;
mod merge;
mod side;
mod windows;

use estimate::{Estimate, between_means};
pub use merge::Merged;
use serde::Serialize;
pub use side::{Basis, Side};
pub use windows::{EqualRequests, Window, Windows};

use crate::run::{Population, Run};
use crate::stats::{Interval, Method, Percent};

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
    /// Null if either run is a summary, or lacks the figure.
    pub finding: Option<Finding>,
}

impl Difference {
    fn new(of: Compared, [a, b]: [Option<f64>; 2], interval: Option<Interval>) -> Self {
        let finding = interval.map(|interval| match (interval.low, interval.high) {
            (Some(low), _) if low > 0.0 => Finding::RealChange,
            (_, Some(high)) if high < 0.0 => Finding::RealChange,
            (Some(_), Some(_)) => Finding::WithinNoise,
            _ => Finding::TooFewSamples,
        });
        Self { of, a, b, change: a.zip(b).map(|(a, b)| b - a), interval: interval.unwrap_or_default(), finding }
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
        let is_judged = !bases[0].is_summary && !bases[1].is_summary;
        let samples = sides[0].samples().zip(sides[1].samples());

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
            differences.push(Difference::between(of, sides.map(estimate), is_judged));
        }
        let means = samples.map(|(a, b)| between_means(a, b));
        differences.push(Difference::new(Compared::Mean, sides.map(Side::mean), means));
        differences.push(Difference::between(Compared::ErrorRate, sides.map(Side::error_rate), is_judged));
        differences.retain(|difference| difference.a.or(difference.b).is_some());

        let merged = samples.map(|(a, b)| Merged::of(a, b, method));
        Self { bases, mismatches: mismatches(bases), differences, merged }
    }
}

fn mismatches([a, b]: [Basis; 2]) -> Vec<Mismatch> {
    let of_rules = match a.rule.zip(b.rule) {
        Some((a, b)) => (a != b).then_some(Mismatch::DifferentRules),
        None => Some(Mismatch::UnknownRule),
    };
    of_rules.into_iter().chain((a.population != b.population).then_some(Mismatch::DifferentPopulations)).collect()
}
