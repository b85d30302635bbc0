//! What can be said of a percentile's change when a run has only buckets.

use serde::Serialize;

use crate::stats::Bounds;

/// Where B lies against A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Slower,
    Faster,
    /// The bounds overlap, so the estimates may differ the wrong way.
    Unclear,
}

impl Order {
    /// A figure that is no estimate has itself for both bounds.
    pub(super) fn between(a: Bounds, b: Bounds) -> Self {
        // Two buckets that share an edge are apart. A figure on an edge could equal one in the bucket.
        let are_buckets = [a, b].iter().all(|bounds| bounds.high != Some(bounds.low));
        let is_before = |first: Bounds, second: Bounds| {
            first.high.is_some_and(|high| high < second.low || (high == second.low && are_buckets))
        };
        match (is_before(a, b), is_before(b, a)) {
            (true, _) => Self::Slower,
            (_, true) => Self::Faster,
            _ => Self::Unclear,
        }
    }
}
