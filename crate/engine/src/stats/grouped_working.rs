//! The steps behind a percentile of grouped data.

use serde::Serialize;

use super::{GroupedPercentile, Percent};
use crate::run::{Bucket, Histogram};

/// A table up to this long is shown whole.
const WHOLE_TABLE: usize = 16;
/// In a longer one: the two ends, and this many buckets on each side of the percentile's.
const CONTEXT: usize = 3;

/// A bucket, its place from 0, and the requests in it and before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RunningCount {
    pub place: usize,
    pub bucket: Bucket,
    pub upto: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GroupedWorking {
    pub estimate: GroupedPercentile,
    pub rows: Vec<RunningCount>,
}

impl GroupedWorking {
    /// `None` if every bucket is empty.
    pub fn of(histogram: &Histogram, p: Percent) -> Option<Self> {
        let estimate = GroupedPercentile::of(histogram, p)?;
        let last = histogram.buckets.len() - 1;
        let is_shown = |&RunningCount { place, .. }: &RunningCount| {
            last < WHOLE_TABLE || place == 0 || place == last || place.abs_diff(estimate.place) <= CONTEXT
        };
        let rows = histogram.running().enumerate().map(|(place, (bucket, upto))| RunningCount { place, bucket, upto });
        Some(Self { estimate, rows: rows.filter(is_shown).collect() })
    }
}
