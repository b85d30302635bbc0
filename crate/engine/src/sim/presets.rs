//! The playground's ready-made data. None of it was measured.

use serde::{Deserialize, Serialize};

use super::Random;
use crate::refusal::Refusal;
use crate::run::{Format, Requests, Run, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    TenValues,
    Compact,
    LongTail,
    CompactButSlow,
    TwoGroups,
    /// 2,000 requests, shaped like a slow endpoint's published summary.
    Simulated,
    /// The same endpoint with fewer slow requests, which are slower still.
    AfterAChange,
}

/// So many requests around a median, with a log-normal spread.
type Group = (usize, f64, f64);

impl Preset {
    /// Those that a widget's `preset` attribute and its menu offer, in this order.
    pub const OFFERED: &[Self] =
        &[Self::TenValues, Self::Compact, Self::LongTail, Self::CompactButSlow, Self::TwoGroups, Self::Simulated];

    pub fn run(self) -> Result<Run, Refusal> {
        // Runs that are compared must not share their random numbers.
        let draw = |groups, steps_per_ms| draw(groups, steps_per_ms, (self == Self::AfterAChange).into());
        let values = match self {
            Self::TenValues => vec![8.0, 9.0, 10.0, 10.0, 11.0, 12.0, 12.0, 13.0, 14.0, 250.0],
            Self::Compact => draw(&[(60, 6.0, 0.25)], 10.0),
            Self::LongTail => draw(&[(52, 12.0, 0.3), (4, 38.0, 0.2), (4, 210.0, 0.2)], 1.0),
            Self::CompactButSlow => draw(&[(60, 101.0, 0.02)], 10.0),
            Self::TwoGroups => draw(&[(39, 20.0, 0.25), (21, 180.0, 0.1)], 1.0),
            Self::Simulated => draw(&[(1700, 11.5, 0.3), (180, 36.0, 0.3), (120, 205.0, 0.11)], 10.0),
            Self::AfterAChange => draw(&[(1300, 11.4, 0.3), (164, 33.0, 0.3), (36, 430.0, 0.2)], 10.0),
        };
        Ok(Run::new(Requests::from_successes(values)?, Source::new(Format::Simulated)))
    }
}

fn draw(groups: &[Group], steps_per_ms: f64, stream: u64) -> Vec<f64> {
    let mut random = Random::new(1, stream);
    let mut values = Vec::new();
    for &(count, median, spread) in groups {
        for _ in 0..count {
            values.push((random.log_normal(median, spread) * steps_per_ms).round() / steps_per_ms);
            let (last, place) = (values.len() - 1, random.between(0.0, values.len() as f64) as usize);
            values.swap(last, place);
        }
    }
    values
}
