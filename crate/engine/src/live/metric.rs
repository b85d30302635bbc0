//! A metric, and the Prometheus series that it expands to: its parts, which are numbered.

use std::ops::Range;
use std::rc::Rc;

use super::Time;
use super::buckets::{BOUNDS, BUCKETS};
use super::labels::{Label, Labels};
use crate::stats::Percent;

/// A duration's first parts.
pub const QUANTILES: [Percent; 4] = [Percent::MEDIAN, Percent::P90, Percent::P95, Percent::P99];
const COUNT: usize = QUANTILES.len();
const SUM: usize = COUNT + 1;
pub const BUCKET_PARTS: Range<usize> = SUM + 1..SUM + 1 + BUCKETS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Counter,
    /// Attempts, and how many of them failed.
    FailureRate,
    Gauge,
    /// Quantiles, count and sum; then buckets, and their own count and sum.
    Duration,
}

impl Kind {
    pub fn parts(self) -> usize {
        match self {
            Self::Counter | Self::Gauge => 1,
            Self::FailureRate => 2,
            Self::Duration => BUCKET_PARTS.end + 2,
        }
    }

    pub(super) fn suffix(self, part: usize) -> &'static str {
        match (self, part) {
            (Self::Gauge, _) | (Self::Duration, ..COUNT) => "",
            (Self::Counter | Self::FailureRate, 0) => "_total",
            (Self::Counter | Self::FailureRate, _) => "_failed_total",
            (Self::Duration, COUNT) => "_count",
            (Self::Duration, SUM) => "_sum",
            _ if part < BUCKET_PARTS.end => "_histogram_bucket",
            _ if part == BUCKET_PARTS.end => "_histogram_count",
            _ => "_histogram_sum",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Metric {
    /// Each machine's share of a run is its own task, so this numbers both.
    pub machine: u32,
    pub kind: Kind,
    pub device: Option<u32>,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub(super) metric: Rc<Metric>,
    pub(super) part: usize,
    pub time: Time,
    pub value: f64,
}

/// In seconds, as OpenMetrics writes a bound.
fn bound_text(ms: f64) -> String {
    let seconds = (ms * 1000.0).round() / 1e6;
    if ms.is_infinite() {
        "+Inf".to_owned()
    } else if seconds.trunc() == seconds {
        format!("{seconds:.1}")
    } else {
        seconds.to_string()
    }
}

impl Metric {
    pub fn labels(&self, part: usize) -> Labels {
        let mut labels = Labels::default();
        labels.set(Label::Name, format!("{}{}", self.name, self.kind.suffix(part)));
        labels.set(Label::Machine, format!("machine-{}", self.machine));
        labels.set(Label::Task, format!("task-{}", self.machine));
        if let Some(device) = self.device {
            labels.set(Label::Device, device.to_string());
        }
        if self.kind == Kind::Duration && part < COUNT {
            labels.set(Label::Quantile, QUANTILES[part].fraction().to_string());
        } else if BUCKET_PARTS.contains(&part) {
            labels.set(Label::Le, bound_text(BOUNDS[part - BUCKET_PARTS.start]));
        }
        labels
    }
}
