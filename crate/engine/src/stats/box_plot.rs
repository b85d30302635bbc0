//! Tukey's box: the quartiles, the fences beyond them, and the whiskers.

use serde::Serialize;

use super::{Percent, Rule, Samples};

/// In ms. A whisker ends on the last sample on or inside its fence, and those beyond are the outliers.
/// That sample lies inside the box where a quartile was interpolated towards an outlier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoxPlot {
    pub q1: f64,
    pub median: f64,
    pub q3: f64,
    pub interquartile_range: f64,
    pub low_fence: f64,
    pub high_fence: f64,
    pub low_whisker: f64,
    pub high_whisker: f64,
    pub low_outliers: usize,
    pub high_outliers: usize,
}

impl BoxPlot {
    /// A fence stands this many interquartile ranges from the box.
    pub const FENCE_REACH: f64 = 1.5;

    /// `None` if the rule gives no quartiles for so few samples.
    pub fn of(samples: Samples, rule: Rule) -> Option<Self> {
        let [q1, median, q3] = Percent::QUARTILES.map(|p| rule.percentile(samples, p));
        Some(Self::around(samples, [q1?, median?, q3?]))
    }

    /// The box with these quartiles, however they were found.
    pub fn around(samples: Samples, [q1, median, q3]: [f64; 3]) -> Self {
        let interquartile_range = q3 - q1;
        let reach = Self::FENCE_REACH * interquartile_range;
        let (low_fence, high_fence) = (q1 - reach, q3 + reach);
        // Binary fractions can put a fence just short of a sample that is exactly on it.
        let slack = high_fence.abs() * 1e-12;
        let sorted = samples.sorted();
        let low_outliers = sorted.partition_point(|&ms| ms < low_fence - slack);
        let inside = sorted.partition_point(|&ms| ms <= high_fence + slack);
        Self {
            q1,
            median,
            q3,
            interquartile_range,
            low_fence,
            high_fence,
            low_whisker: sorted[low_outliers.min(sorted.len() - 1)],
            high_whisker: sorted[inside.max(1) - 1],
            low_outliers,
            high_outliers: sorted.len() - inside,
        }
    }
}
