//! A confidence interval for a percentile, from order statistics. It assumes only independent samples.

use serde::Serialize;

use super::{Percent, Samples};

/// An end is null when there are too few samples to bound that side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Interval {
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Interval {
    /// Holds the true percentile at least 95% of the time.
    pub fn of(samples: Samples, p: Percent) -> Self {
        samples.interval(p, &|| Self::with_risk(samples, p, 0.025))
    }

    /// Each end is wrong with probability `risk` at most.
    pub fn with_risk(samples: Samples, p: Percent, risk: f64) -> Self {
        let (n, beyond) = (samples.count(), (Percent::WHOLE - p.parts()) as f64 / Percent::WHOLE as f64);
        // The number of samples below the true percentile is binomial, and so is the number above it.
        let low = binomial_quantile(n, p.fraction(), risk);
        let high = n + 1 - binomial_quantile(n, beyond, risk);
        let at = |rank: usize| samples.sorted().get(rank.checked_sub(1)?).copied();
        Self { low: at(low), high: at(high) }
    }
}

/// The least k for which the chance of at most k successes in `n` trials is above `risk`.
fn binomial_quantile(n: usize, chance: f64, risk: f64) -> usize {
    if chance == 0.0 || chance == 1.0 {
        return n * chance as usize;
    }
    let trials = n as f64;
    // Outside this reach of the mean, the terms are too small to change a sum.
    let reach = 9.0 * (trials * chance * (1.0 - chance)).sqrt() + 12.0;
    let (first, last) = ((trials * chance - reach) as usize, n.min((trials * chance + reach) as usize));
    // Each term as a multiple of the first, which spares computing factorials.
    let mut term = 1.0;
    let terms: Vec<f64> = (first..=last)
        .map(|k| {
            let this = term;
            term *= (trials - k as f64) / (k as f64 + 1.0) * chance / (1.0 - chance);
            this
        })
        .collect();
    let mut allowed = risk * terms.iter().sum::<f64>();
    first
        + terms
            .iter()
            .take_while(|&&term| {
                allowed -= term;
                allowed >= 0.0
            })
            .count()
}
