//! What each kind of run records besides its requests. Nothing after the recorder knows these names.

use serde::Deserialize;

use crate::live::{Kind, MetricId, Recorder};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Millis;
use crate::sim::Random;

const DEVICES: u32 = 2;
/// Each gauge's reading when idle, and what full use adds.
const GPU_GAUGES: [(&str, f64, f64); 4] = [
    ("gpu_utilization_pct", 0.0, 100.0),
    ("gpu_memory_used_mib", 14_000.0, 9_000.0),
    ("gpu_temperature_c", 45.0, 35.0),
    ("gpu_power_w", 60.0, 290.0),
];
const MS_PER_TOKEN: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Scenario {
    Http,
    LanguageModel,
}

impl Scenario {
    /// The mean time that the server works on a request, and the longest wait for a turn, in ms.
    pub(super) fn service_and_timeout(self) -> [f64; 2] {
        match self {
            Self::Http => [40.0, 2_000.0],
            Self::LanguageModel => [900.0, 10_000.0],
        }
    }

    pub(super) fn register(self, recorder: &mut Recorder) -> Result<CustomMetrics, Refusal> {
        if self == Self::Http {
            return Ok(CustomMetrics::Http { bytes: recorder.metric("data_received_bytes", Kind::Counter, None)? });
        }
        let first_token = recorder.metric("llm_time_to_first_token", Kind::Duration, None)?;
        let tokens = recorder.metric("llm_tokens", Kind::Counter, None)?;
        let mut gpus = Vec::new();
        for device in 0..DEVICES {
            for (name, ..) in &GPU_GAUGES {
                gpus.push(recorder.metric(name, Kind::Gauge, Some(device))?);
            }
        }
        Ok(CustomMetrics::LanguageModel { first_token, tokens, gpus })
    }
}

pub(super) enum CustomMetrics {
    Http { bytes: MetricId },
    LanguageModel { first_token: MetricId, tokens: MetricId, gpus: Vec<MetricId> },
}

impl CustomMetrics {
    /// `chance`, between 0 and 1, is drawn once for the request.
    #[inline(always)]
    pub fn record_success(&self, recorder: &mut Recorder, duration: Millis, chance: f64) -> Result<(), RefusalCode> {
        match *self {
            Self::Http { bytes } => recorder.add(bytes, (1_000.0 + 2_000.0 * chance).floor()),
            Self::LanguageModel { first_token, tokens, .. } => {
                let wait = duration.get() * (0.1 + 0.2 * chance);
                recorder.observe(first_token, Millis::new(wait)?)?;
                recorder.add(tokens, ((duration.get() - wait) / MS_PER_TOKEN).ceil());
            }
        }
        Ok(())
    }

    /// `busy` is the share of the server that this machine's requests take up.
    pub fn read_gauges(&self, recorder: &mut Recorder, busy: f64, noise: &mut Random) {
        if let Self::LanguageModel { gpus, .. } = self {
            for device in gpus.chunks(GPU_GAUGES.len()) {
                let used = (0.3 + 0.6 * busy + noise.between(-0.04, 0.04)).min(1.0);
                for (&gauge, (_, idle, range)) in device.iter().zip(&GPU_GAUGES) {
                    recorder.set(gauge, (idle + range * used).round());
                }
            }
        }
    }
}
