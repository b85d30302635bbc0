//! What a run is held to, as a caller states it.

use serde::Deserialize;

use super::Goal;
use crate::refusal::Refusal;
use crate::stats::Percent;

/// The percentile `p` should be under `ms`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LatencyTarget {
    pub p: f64,
    pub ms: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Goals {
    #[cfg_attr(feature = "wasm", tsify(type = "readonly LatencyTarget[]"))]
    pub latency: Vec<LatencyTarget>,
    /// A percentage of all requests.
    pub errors_under: Option<f64>,
    /// Successes a second.
    pub throughput_at_least: Option<f64>,
}

impl Goals {
    /// In the order of the fields. Refuses a `p` that is no percentile.
    pub fn checked(&self) -> Result<Vec<Goal>, Refusal> {
        let mut goals = Vec::new();
        for target in &self.latency {
            goals.push(Goal::PercentileUnder(Percent::new(target.p)?, target.ms));
        }
        goals.extend(self.errors_under.map(Goal::ErrorsUnder));
        goals.extend(self.throughput_at_least.map(Goal::ThroughputAtLeast));
        Ok(goals)
    }
}
