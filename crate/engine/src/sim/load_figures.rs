//! What is read off a simulated load test.

use serde::Serialize;

use super::{Arrivals, LoadModel, LoadTest};
use crate::analysis::Rates;
use crate::refusal::RefusalCode;
use crate::run::{Population, Run, Span};
use crate::stats::{Method, Percent};

/// A stall shows in p95 if it adds this share of its length.
const SHOWS_FROM: f64 = 0.2;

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
    pub stall: Option<StallTrace>,
}

/// What a stall left in a test's measurements.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StallTrace {
    /// How many requests were sent while it lasted.
    pub sent: usize,
    /// The p95 of the same test without it.
    pub usual_p95: f64,
    pub shows_in_p95: bool,
}

fn percentile(run: &Run, p: Percent) -> f64 {
    run.samples(Population::Ok).map_or(f64::NAN, |samples| samples.percentile(p, Method::Inclusive))
}

impl StallTrace {
    fn of(Span { start, end }: Span, stalled: &Run, usual: &Run) -> Self {
        let starts = stalled.requests().iter().filter_map(|request| request.start);
        let usual_p95 = percentile(usual, Percent::P95);
        Self {
            sent: starts.filter(|sent| (start..end).contains(sent)).count(),
            usual_p95,
            shows_in_p95: percentile(stalled, Percent::P95) - usual_p95 >= SHOWS_FROM * (end - start),
        }
    }
}

impl LoadModel {
    pub fn figures(&self) -> Result<LoadFigures, RefusalCode> {
        let usual = self.without_stall()?;
        Ok(if self.stall.is_some() { self.read(&self.simulate()?, &usual) } else { self.read(&usual, &usual) })
    }

    /// The figures if every request is sent when it would have been without the stall. Arrivals that only shared the
    /// users' rate would not share their queue, and so could look faster than they do.
    pub fn figures_on_schedule(&self) -> Result<LoadFigures, RefusalCode> {
        let usual = self.without_stall()?;
        Ok(self.read(&self.replay(&usual)?, &usual))
    }

    fn without_stall(&self) -> Result<LoadTest, RefusalCode> {
        Self { stall: None, ..*self }.simulate()
    }

    fn read(&self, test: &LoadTest, usual: &LoadTest) -> LoadFigures {
        let LoadTest { ref run, utilisation, queue, .. } = *test;
        let (rates, seconds) = (Rates::of(run), self.length / 1000.0);
        let mut sent = vec![0.0; seconds.ceil() as usize];
        for start in run.requests().iter().filter_map(|request| request.start) {
            sent[(start / 1000.0) as usize] += 1.0;
        }
        let rate = run.requests().len() as f64 / seconds;
        let mean_seconds = run.samples(Population::All).map_or(f64::NAN, |samples| samples.mean() / 1000.0);
        let think = if let Arrivals::Users { think, .. } = self.arrivals { think / 1000.0 } else { 0.0 };
        LoadFigures {
            throughput: rates.throughput.unwrap_or(f64::NAN),
            error_rate: rates.error_rate.unwrap_or(f64::NAN),
            median: percentile(run, Percent::MEDIAN),
            p95: percentile(run, Percent::P95),
            max: run.samples(Population::Ok).map_or(f64::NAN, |samples| samples.max()),
            utilisation,
            queue,
            rate,
            mean_seconds,
            concurrency: rate * (mean_seconds + think),
            sent,
            stall: self.stall.map(|stall| StallTrace::of(stall, run, &usual.run)),
        }
    }
}
