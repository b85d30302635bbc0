//! What can go wrong in a simulated run, and how each fault shows.

use serde::{Deserialize, Serialize};

use super::DeliveryOutcome;
use crate::live::{Time, from_seconds};

const USUAL_CPU: f64 = 35.0;
const BUSY_CPU: f64 = 97.0;
const SPIKE_SLOWDOWN: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Outage,
    LostAck,
    #[serde(rename = "http-429")]
    Http429,
    #[serde(rename = "http-400")]
    Http400,
    CpuBusy,
    ChannelFull,
    /// The only one that changes the load.
    LatencySpike,
}

impl FaultKind {
    pub const ALL: [Self; 7] = [
        Self::Outage,
        Self::LostAck,
        Self::Http429,
        Self::Http400,
        Self::CpuBusy,
        Self::ChannelFull,
        Self::LatencySpike,
    ];
}

/// It holds for all machines, at `from` and until just before `to`. Both are deserialised from seconds.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Fault {
    pub kind: FaultKind,
    #[serde(deserialize_with = "from_seconds")]
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub from: Time,
    #[serde(deserialize_with = "from_seconds")]
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub to: Time,
}

#[derive(Clone, Copy)]
pub(super) struct Faults<'a>(pub &'a [Fault]);

impl Faults<'_> {
    pub fn holds(self, kind: FaultKind, now: Time) -> bool {
        self.0.iter().any(|fault| fault.kind == kind && fault.from <= now && now < fault.to)
    }

    /// What becomes of a post that the receiver does not take, and the status of the reply.
    pub fn rejection(self, now: Time) -> Option<(DeliveryOutcome, Option<u16>)> {
        if self.holds(FaultKind::Outage, now) {
            Some((DeliveryOutcome::Retry, None))
        } else if self.holds(FaultKind::Http429, now) {
            Some((DeliveryOutcome::Retry, Some(429)))
        } else {
            self.holds(FaultKind::Http400, now).then_some((DeliveryOutcome::Dropped, Some(400)))
        }
    }

    pub fn cpu_percent(self, now: Time) -> f64 {
        if self.holds(FaultKind::CpuBusy, now) { BUSY_CPU } else { USUAL_CPU }
    }

    /// `moment` is in ms, and negative in the load's warm-up.
    pub fn slowdown(self, moment: f64) -> f64 {
        if moment >= 0.0 && self.holds(FaultKind::LatencySpike, moment as Time) { SPIKE_SLOWDOWN } else { 1.0 }
    }
}
