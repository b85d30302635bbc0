//! How a load generator reports while it runs: `recorder → shipper → receiver → figures, queries and export`.
//!
//! No part reads a clock or does I/O, so the same parts serve a simulated run and a measured one.

mod buckets;
mod figures;
mod labels;
mod metric;
mod open_metrics;
pub mod query;
mod receiver;
mod recorder;
mod requests;
pub mod retry;
mod shipper;
pub mod simulation;

use serde::{Deserialize, Deserializer};

pub use figures::{CounterPoint, DurationPoint, Estimate, Estimates, FailurePoint, Family};
pub use labels::Labels;
pub use metric::{Kind, Sample};
pub use receiver::{Receiver, Series};
pub use recorder::{MetricId, Recorder};
pub use requests::RequestMetrics;
pub use shipper::{Batch, Happening, Shipper, ShipperEvent, Shipping};

/// Milliseconds since the start of the run.
pub type Time = u32;

/// Later than anything arrives.
pub const EVENTUALLY: Time = Time::MAX;

pub fn seconds(time: Time) -> f64 {
    f64::from(time) / 1000.0
}

/// To the nearest millisecond, and within what a [`Time`] holds.
pub fn time(seconds: f64) -> Time {
    (seconds * 1000.0).round() as Time
}

/// For a field that a caller gives in seconds.
fn from_seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Time, D::Error> {
    f64::deserialize(deserializer).map(time)
}
