//! Samples from a simulated endpoint whose true percentiles are known.

use serde::Serialize;

use super::Random;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Population, Run};
use crate::stats::{Interval, Method, Percent};

const FAST_SHARE: f64 = 0.95;

/// The duration that a share of all the endpoint's requests stay under. Most take 8 to 20 ms; the
/// rest take 150 ms and an exponential wait.
fn quantile(share: f64) -> f64 {
    if share <= FAST_SHARE {
        let among_fast = share / FAST_SHARE;
        8.0 + 12.0 * among_fast * among_fast
    } else {
        150.0 - 60.0 * libm::log((1.0 - share) / (1.0 - FAST_SHARE))
    }
}

/// What one set of samples says about a percentile, beside the truth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Draw {
    /// By the inclusive method.
    pub value: f64,
    pub interval: Interval,
    pub truth: f64,
    /// Whether the interval leaves out the truth.
    pub misses: bool,
}

impl Draw {
    pub fn of(count: u16, seed: u32, p: Percent) -> Result<Self, Refusal> {
        let mut random = Random::new(seed, count.into());
        let run = Run::from_values((0..count).map(|_| quantile(random.unit())).collect())?;
        let samples = run.samples(Population::Ok).ok_or(RefusalCode::BadOption)?;
        let (interval, truth) = (Interval::of(samples, p), quantile(p.fraction()));
        let misses = interval.low.is_some_and(|low| low > truth) || interval.high.is_some_and(|high| high < truth);
        Ok(Self { value: samples.percentile(p, Method::Inclusive), interval, truth, misses })
    }
}
