//! The mean of grouped data, as school books find it: each request is put at the middle of its bucket.

use serde::Serialize;

use super::Bounds;
use super::exact::Wide;
use crate::run::Histogram;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GroupedMean {
    /// Of each class mark times its count.
    pub sum: f64,
    pub n: u64,
    pub value: f64,
    /// The mean if every request were at its low edge, and at its high edge.
    pub bounds: Bounds,
}

impl GroupedMean {
    /// `None` where the true mean is known, with no requests, or if one is in an open bucket, which has no middle.
    pub fn of(histogram: &Histogram) -> Option<Self> {
        let n = Some(histogram.total()).filter(|&n| n > 0 && histogram.sum.is_none())?;
        let [mut lows, mut highs, mut marks] = [Wide::default(); 3];
        for bucket in histogram.buckets.iter().filter(|bucket| bucket.count > 0) {
            let (high, count) = (bucket.high?, bucket.count as f64);
            lows = lows.plus_product(bucket.low, count);
            highs = highs.plus_product(high, count);
            marks = marks.plus_product(bucket.low.midpoint(high), count);
        }
        let bounds = Bounds { low: lows.over(n as f64), high: Some(highs.over(n as f64)) };
        Some(Self { sum: marks.over(1.0), n, value: marks.over(n as f64), bounds })
    }
}
