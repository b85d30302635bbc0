//! The steps behind a percentile, as data.

use serde::Serialize;

use super::{Method, Percent, Samples};

/// A list up to this long is shown whole.
const WHOLE_LIST: usize = 24;
/// In a longer one: the two ends, and this many values on each side of the neighbours.
const CONTEXT: usize = 3;

/// A sorted value and its rank, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ranked {
    pub rank: usize,
    pub value: f64,
}

/// `value` is `lower.value + weight * (upper.value - lower.value)`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Working {
    pub method: Method,
    pub p: f64,
    /// p / 100.
    pub fraction: f64,
    pub n: usize,
    /// What the method's formula gives. Nearest rank then rounds it up.
    pub position: f64,
    pub lower: Ranked,
    /// The same as `lower` when the result is that one sample.
    pub upper: Ranked,
    /// Below 0 or above 1, the result is extrapolated.
    pub weight: f64,
    pub value: f64,
    pub outside_data: bool,
    /// How many samples are at or below `value`.
    pub at_or_below: usize,
    /// The sorted values: all of a short list, or else its ends and those near the position.
    pub sorted: Vec<Ranked>,
}

impl Working {
    pub fn of(samples: Samples, p: Percent, method: Method) -> Self {
        let n = samples.count();
        let ranked = |rank: usize| Ranked { rank, value: samples.sorted()[rank - 1] };
        let position = method.position(p, n);
        let (lower, upper) = (ranked(position.lower), ranked(position.upper));
        let value = position.value(lower.value, upper.value);

        let reach = if n <= WHOLE_LIST { n } else { CONTEXT };
        let near = lower.rank.saturating_sub(reach).max(1)..=(upper.rank + reach).min(n);
        let mut shown: Vec<usize> = [1].into_iter().chain(near).chain([n]).collect();
        shown.dedup();

        Self {
            method,
            p: p.get(),
            fraction: p.fraction(),
            n,
            position: method.formula(p, n) as f64 / Percent::WHOLE as f64,
            lower,
            upper,
            weight: position.weight(),
            value,
            outside_data: samples.is_outside(value),
            at_or_below: samples.count_at_most(value),
            sorted: shown.into_iter().map(ranked).collect(),
        }
    }
}
