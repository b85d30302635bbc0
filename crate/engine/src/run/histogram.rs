//! Requests that are known only by the buckets that they fell in.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use super::{Counts, Population};
use crate::stats::Bounds;

/// Edges in ms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Bucket {
    pub low: f64,
    /// `None` for an open last bucket.
    pub high: Option<f64>,
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Histogram {
    /// Ascending and never overlapping. There may be gaps between them, and one may be empty or have no width.
    pub buckets: Vec<Bucket>,
    /// The sum of all the durations in ms, where the input gives it.
    pub sum: Option<f64>,
    /// How many of the requests in the buckets failed, where the input tells.
    pub failed: Option<u64>,
}

impl Bucket {
    pub fn bounds(self) -> Bounds {
        Bounds { low: self.low, high: self.high }
    }
}

impl Histogram {
    /// Each bucket, with the requests in it and in those before it.
    pub fn running(&self) -> impl Iterator<Item = (Bucket, u64)> {
        self.buckets.iter().scan(0, |upto: &mut u64, &bucket| {
            *upto = upto.saturating_add(bucket.count);
            Some((bucket, *upto))
        })
    }

    pub fn total(&self) -> u64 {
        self.running().last().map_or(0, |(_, upto)| upto)
    }

    /// Only from a known sum: the buckets alone would give an estimate.
    pub fn mean(&self) -> Option<f64> {
        let total = self.total();
        self.sum.filter(|_| total > 0).map(|sum| sum / total as f64)
    }

    /// Failures cannot be taken out of the buckets, so these are the successes only if none failed.
    pub fn population(&self, wanted: Population) -> Population {
        if self.failed == Some(0) { wanted } else { Population::All }
    }

    /// A count that `usize` cannot hold is unknown rather than wrapped.
    pub(super) fn counts(&self, rejected: usize) -> Counts {
        let total = self.total();
        let fitted = |count: Option<u64>| usize::try_from(count?).ok();
        Counts {
            total: fitted(Some(total)),
            ok: fitted(self.failed.and_then(|failed| total.checked_sub(failed))),
            failed: fitted(self.failed),
            timeouts: None,
            rejected,
        }
    }
}
