//! What is read off a simulated load test.

use serde::Serialize;

use super::{Arrivals, LoadModel, LoadTest};
use crate::analysis::Rates;
use crate::refusal::RefusalCode;
use crate::run::Population;
use crate::stats::{Method, Percent};

/// Percentiles are of the successes, by the inclusive method. A figure with no requests behind it is NaN.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LoadFigures {
    /// Successes a second.
    pub throughput: f64,
    pub error_rate: f64,
    pub median: f64,
    pub p95: f64,
    pub max: f64,
    pub utilisation: f64,
    pub queue: f64,
    /// Requests a second, timeouts included.
    pub rate: f64,
    /// The mean duration in seconds, timeouts included.
    pub mean_seconds: f64,
    /// By Little's law: `rate` × (`mean_seconds` + think time).
    pub concurrency: f64,
    /// How many requests were sent in each second.
    pub sent: Vec<f64>,
}

impl LoadModel {
    pub fn figures(&self) -> Result<LoadFigures, RefusalCode> {
        let LoadTest { run, utilisation, queue } = self.simulate()?;
        let (rates, seconds) = (Rates::of(&run), self.length / 1000.0);
        let mut sent = vec![0.0; seconds.ceil() as usize];
        for start in run.requests().iter().filter_map(|request| request.start) {
            sent[(start / 1000.0) as usize] += 1.0;
        }
        let successes = run.samples(Population::Ok);
        let percentile = |p| successes.map_or(f64::NAN, |samples| samples.percentile(p, Method::Inclusive));
        let rate = run.requests().len() as f64 / seconds;
        let mean_seconds = run.samples(Population::All).map_or(f64::NAN, |samples| samples.mean() / 1000.0);
        let think = if let Arrivals::Users { think, .. } = self.arrivals { think / 1000.0 } else { 0.0 };
        Ok(LoadFigures {
            throughput: rates.throughput.unwrap_or(f64::NAN),
            error_rate: rates.error_rate.unwrap_or(f64::NAN),
            median: percentile(Percent::MEDIAN),
            p95: percentile(Percent::P95),
            max: successes.map_or(f64::NAN, |samples| samples.max()),
            utilisation,
            queue,
            rate,
            mean_seconds,
            concurrency: rate * (mean_seconds + think),
            sent,
        })
    }

    /// The same test with steady arrivals, at the rate that its users keep up when nothing stalls.
    pub fn with_steady_arrivals(self) -> Result<Self, RefusalCode> {
        let per_second = Self { stall: None, ..self }.figures()?.rate;
        Ok(Self { arrivals: Arrivals::Steady { per_second }, ..self })
    }
}
