//! The settings of a simulated run, and their limits.

use serde::Deserialize;

use super::{Fault, Scenario};
use crate::live::{Shipping, Time, from_seconds};
use crate::refusal::{Refusal, RefusalCode};
use crate::sim::{Arrivals, LoadModel, MAX_PARTIES};

const LONGEST_RUN: Time = 3_600_000;
const SHORTEST_INTERVAL: Time = 1_000;
const MAX_MACHINES: u32 = 16;
const MAX_FAULTS: usize = 100;
const MAX_PER_SECOND: f64 = 10_000.0;
const MAX_REQUESTS: f64 = 5e6;
const MAX_SAMPLES: usize = 1_000_000;
const MAX_BATCHES: usize = 100_000;
/// The share of the server's pool in use, so that it queues only in a spike.
const USUAL_LOAD: f64 = 0.4;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub seed: u32,
    #[serde(rename = "seconds", deserialize_with = "from_seconds")]
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub length: Time,
    pub machines: u32,
    pub scenario: Scenario,
    /// From all machines together.
    pub requests_per_second: f64,
    pub shipping: Shipping,
    pub faults: Vec<Fault>,
}

impl Plan {
    /// A refusal names the setting as the JavaScript call does.
    pub(super) fn check_settings(&self) -> Result<(), Refusal> {
        let Shipping { interval, batch_size, max_cpu_percent, .. } = self.shipping;
        let checks = [
            ("seconds", (1..=LONGEST_RUN).contains(&self.length)),
            ("machines", (1..=MAX_MACHINES).contains(&self.machines)),
            ("requestsPerSecond", self.requests_per_second > 0.0 && self.requests_per_second <= MAX_PER_SECOND),
            ("intervalMs", interval >= SHORTEST_INTERVAL),
            ("batchSize", batch_size > 0),
            ("maxCpuPercent", (0.0..=100.0).contains(&max_cpu_percent)),
            ("faults", self.faults.len() <= MAX_FAULTS && self.faults.iter().all(|fault| fault.from <= fault.to)),
        ];
        match checks.iter().find(|check| !check.1) {
            Some((name, _)) => Err(Refusal::from(RefusalCode::BadOption).quoting(name)),
            None => Ok(()),
        }
    }

    pub(super) fn check_size(&self, snapshot_size: usize) -> Result<(), RefusalCode> {
        let ticks = if self.shipping.during_run { 1 + self.length.div_ceil(self.shipping.interval) } else { 0 };
        let snapshots = (ticks * self.machines) as usize;
        let fits = self.requests_per_second * f64::from(self.length) <= MAX_REQUESTS * 1000.0
            && snapshots * snapshot_size <= MAX_SAMPLES
            && snapshots * snapshot_size.div_ceil(self.shipping.batch_size) <= MAX_BATCHES;
        if fits { Ok(()) } else { Err(RefusalCode::SimulationTooLarge) }
    }

    pub(super) fn load(&self) -> LoadModel {
        let per_second = self.requests_per_second;
        let [service, timeout] = self.scenario.service_and_timeout();
        let pool = ((per_second * service / 1000.0 / USUAL_LOAD).ceil() as usize).clamp(1, MAX_PARTIES);
        let arrivals = Arrivals::Steady { per_second };
        let length = self.length.into();
        LoadModel { arrivals, pool, service, timeout, stall: None, length, seed: self.seed }
    }
}
