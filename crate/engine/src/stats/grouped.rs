//! A percentile of grouped data: an estimate, on a straight line inside the bucket that holds it.

use serde::Serialize;

use super::Percent;
use super::exact::Wide;
use crate::run::{Bucket, Histogram};

/// The edges of the bucket that holds a percentile, in ms. An open bucket has no `high`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Bounds {
    pub low: f64,
    pub high: Option<f64>,
}

impl Bounds {
    /// Whether what they hold is at most `limit`. `None` if the limit lies inside, where its edges do not count.
    pub fn is_within(self, limit: f64) -> Option<bool> {
        if self.high.is_some_and(|high| high <= limit) { Some(true) } else { (self.low >= limit).then_some(false) }
    }
}

/// `value` is `low + (position - before) / count * width`, or `low` in an open bucket.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GroupedPercentile {
    pub p: f64,
    /// p / 100.
    pub fraction: f64,
    pub n: u64,
    /// `fraction * n`.
    pub position: f64,
    /// The first whose running count reaches `position`, and its place from 0.
    pub bucket: Bucket,
    pub place: usize,
    /// The requests in the buckets before it.
    pub before: u64,
    pub width: Option<f64>,
    pub value: f64,
}

impl GroupedPercentile {
    /// `None` if every bucket is empty.
    pub fn of(histogram: &Histogram, p: Percent) -> Option<Self> {
        let n = histogram.total();
        let in_parts = |count: u64| u128::from(count) * u128::from(Percent::WHOLE);
        let position = u128::from(p.parts()) * u128::from(n);
        let (place, (bucket, upto)) =
            histogram.running().enumerate().find(|&(_, (_, upto))| upto > 0 && in_parts(upto) >= position)?;
        let before = upto - bucket.count;
        let value = bucket.high.map_or(bucket.low, |high| {
            let (passed, whole) = ((position - in_parts(before)) as f64, in_parts(bucket.count) as f64);
            let value = Wide::default().plus_product(bucket.low, whole - passed).plus_product(high, passed).over(whole);
            value.max(bucket.low).min(high)
        });
        Some(Self {
            p: p.get(),
            fraction: p.fraction(),
            n,
            position: position as f64 / Percent::WHOLE as f64,
            bucket,
            place,
            before,
            width: bucket.high.map(|high| high - bucket.low),
            value,
        })
    }

    pub fn bounds(self) -> Bounds {
        self.bucket.bounds()
    }
}
