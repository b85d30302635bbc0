//! Three ways to get one p95 from two time windows, of which averaging is the wrong one.

use serde::{Deserialize, Serialize};

use super::Merged;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Millis, Population, Run};
use crate::stats::{Histogram, Method, Percent};

/// `count` requests that each took `ms`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EqualRequests {
    /// Refused unless it is a whole number up to [`Windows::LARGEST_GROUP`].
    pub count: f64,
    pub ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "WindowRequests"))]
pub struct Window {
    pub fast: EqualRequests,
    pub slow: EqualRequests,
}

/// Every p95 is by nearest rank, which is what a histogram can give, and null without samples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Windows {
    pub a: Option<f64>,
    pub b: Option<f64>,
    pub average: Option<f64>,
    pub merged: Option<f64>,
    pub histogram: Option<f64>,
    /// The histogram's stated error, in percent.
    pub error: f64,
}

impl Windows {
    pub const LARGEST_GROUP: u32 = 100_000;

    /// The histograms keep so many significant `digits`.
    pub fn of(a: Window, b: Window, digits: u8) -> Result<Self, Refusal> {
        let (a, mut histogram) = recorded(a, digits)?;
        let (b, histogram_of_b) = recorded(b, digits)?;
        histogram.add(&histogram_of_b)?;
        let samples = [&a, &b].map(|run| run.samples(Population::Ok));
        let both = samples[0].zip(samples[1]).map(|(a, b)| Merged::of(a, b, Method::NearestRank));
        let [a, b] = samples.map(|samples| Some(samples?.percentile(Percent::P95, Method::NearestRank)));
        Ok(Self {
            a,
            b,
            average: both.map(|both| both.average),
            merged: both.map(|both| both.p95).or(a).or(b),
            histogram: histogram.percentile(Percent::P95),
            error: histogram.error_percent(),
        })
    }
}

fn recorded(window: Window, digits: u8) -> Result<(Run, Histogram), Refusal> {
    let mut values = Vec::new();
    let mut histogram = Histogram::new(digits)?;
    for EqualRequests { count, ms } in [window.fast, window.slow] {
        let whole = (count as u32).min(Windows::LARGEST_GROUP);
        if f64::from(whole) != count {
            return Err(RefusalCode::BadOption.into());
        }
        histogram.record(Millis::new(ms)?, whole.into())?;
        values.resize(values.len() + whole as usize, ms);
    }
    Ok((Run::from_values(values)?, histogram))
}
