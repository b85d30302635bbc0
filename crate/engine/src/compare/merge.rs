//! The p95 of two runs together, beside the average that people take instead.

use serde::Serialize;

use crate::stats::{Method, Percent, Samples};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Merged {
    /// The samples of both runs.
    pub count: usize,
    pub p95: f64,
    /// Of the two p95s. It is no percentile of anything.
    pub average: f64,
}

impl Merged {
    /// Without copying either run.
    pub fn of(a: Samples, b: Samples, method: Method) -> Self {
        let count = a.count() + b.count();
        let position = method.position(Percent::P95, count);
        let at = |rank| at_rank(a.sorted(), b.sorted(), rank);
        let average = a.percentile(Percent::P95, method).midpoint(b.percentile(Percent::P95, method));
        Self { count, p95: position.value(at(position.lower), at(position.upper)), average }
    }
}

/// The least value of either list that has `rank` values at or below it.
fn at_rank(a: &[f64], b: &[f64], rank: usize) -> f64 {
    let at_most = |sorted: &[f64], ms: f64| sorted.partition_point(|&each| each <= ms);
    let least = |sorted: &[f64]| {
        let place = sorted.partition_point(|&ms| at_most(a, ms) + at_most(b, ms) < rank);
        sorted.get(place).copied().unwrap_or(f64::INFINITY)
    };
    least(a).min(least(b))
}
