//! The one axis: linear or logarithmic, horizontal or vertical.

mod round;
mod ticks;

use latency_engine::run::Millis;
pub use round::Step;
use serde::{Deserialize, Serialize};
pub use ticks::Tick;

/// Anything smaller counts as 0 on a log axis, and no axis spans less.
pub const SMALLEST: f64 = 1e-9;
/// The share of a log axis that is set apart for values with no logarithm.
const ZERO_SLOT: f64 = 0.1;
/// The share of an axis that is set apart for values past its cut, and the part of that which the break takes.
const FAR_SLOT: f64 = 0.22;
const FAR_BREAK: f64 = 0.25;
/// Dragging this many pixels past the end adds the axis's whole span again.
const OVERSHOOT: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    #[default]
    Linear,
    Log,
}

/// The values that an axis must cover.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    min: f64,
    least_positive: f64,
    max: f64,
}

impl Default for Extent {
    fn default() -> Self {
        Self { min: f64::INFINITY, least_positive: f64::INFINITY, max: f64::NEG_INFINITY }
    }
}

impl Extent {
    pub fn cover(&mut self, values: &[f64]) {
        for &value in values {
            (self.min, self.max) = (self.min.min(value), self.max.max(value));
            if value >= SMALLEST {
                self.least_positive = self.least_positive.min(value);
            }
        }
    }
}

/// Maps values to pixels and back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ruler {
    pub scale: Scale,
    pub low: f64,
    pub high: f64,
    /// On a log axis: the least value, if it has no logarithm. Such values sit before a break, at the start.
    pub floor: Option<f64>,
    /// On an axis that is cut at `high`: the greatest value. Those up to it are squeezed in after a break, at the end.
    pub farthest: Option<f64>,
    pub start: f64,
    pub end: f64,
}

impl Ruler {
    /// Round ends that cover `extent`, with a little to spare at the top. With nothing above 0 it is linear.
    pub fn covering(extent: Extent, scale: Scale) -> Self {
        let Extent { min, least_positive, max } = extent;
        let is_log = scale == Scale::Log && max >= SMALLEST;
        let [low, high] = match is_log {
            true if max >= 3.0 * least_positive => {
                [Step::at_most(least_positive).get(), Step::at_least(max * 1.05).get()]
            }
            true => round_ends(least_positive, max).map(|end| end.max(least_positive / 2.0)),
            false if min > max => [0.0, 1.0],
            // So near 0, leaving it out would only mislead.
            false if min > 0.0 && min < max / 4.0 => round_ends(0.0, max),
            false => round_ends(min, max),
        };
        let floor = (is_log && min < SMALLEST).then_some(min);
        let scale = if is_log { Scale::Log } else { Scale::Linear };
        Self { scale, low, high, floor, farthest: None, start: 0.0, end: 1.0 }
    }

    pub fn between(self, start: f64, end: f64) -> Self {
        Self { start, end, ..self }
    }

    /// The pixel of `low`, which is after the break if there is one.
    pub fn origin(self) -> f64 {
        self.start + if self.floor.is_some() { ZERO_SLOT * (self.end - self.start) } else { 0.0 }
    }

    /// The pixel of `high`, which is before the cut if there is one.
    pub fn terminus(self) -> f64 {
        self.end - if self.farthest.is_some() { FAR_SLOT * (self.end - self.start) } else { 0.0 }
    }

    /// A value that is off the axis stops at its end.
    pub fn pixel(self, value: f64) -> f64 {
        if let Some(farthest) = self.farthest.filter(|_| value > self.high) {
            let short_by = unit_clamp((farthest - value) / (farthest - self.high));
            return self.end - short_by * (1.0 - FAR_BREAK) * (self.end - self.terminus());
        }
        let share = match self.scale {
            Scale::Linear => (value - self.low) / (self.high - self.low),
            Scale::Log if value < SMALLEST => return self.start,
            Scale::Log => libm::log(value / self.low) / libm::log(self.high / self.low),
        };
        self.origin() + unit_clamp(share) * (self.terminus() - self.origin())
    }

    /// The round duration under a pointer. Past the end it keeps growing, so a drag can set a new maximum.
    pub fn value_at(self, pixel: f64) -> f64 {
        let span = self.high - self.low;
        let length = self.end - self.origin();
        let share = (pixel - self.origin()) / length;
        let (value, per_pixel) = match self.scale {
            _ if share > 1.0 => (self.high + span * (pixel - self.end) / OVERSHOOT, span / OVERSHOOT),
            Scale::Linear => (self.low + share * span, span / length),
            Scale::Log if self.floor.is_some() && pixel < self.start.midpoint(self.origin()) => return 0.0,
            Scale::Log => {
                let value = self.low * libm::exp(share * libm::log(self.high / self.low));
                (value, self.slope(value) / length)
            }
        };
        let step = Step::at_least(per_pixel);
        as_duration(step.times((value / step.get()).round()))
    }

    /// The round duration so many key presses from `value`. One at a time, since on a log axis they differ in size.
    pub fn nudge(self, value: f64, presses: f64) -> f64 {
        (0..presses.abs() as u8).fold(value, |value, _| self.next_round(value, presses > 0.0))
    }

    fn next_round(self, value: f64, is_up: bool) -> f64 {
        let step = Step::at_least(self.slope(value) / 100.0);
        let place = step.count_in(value);
        as_duration(step.times(if is_up { place.floor() + 1.0 } else { place.ceil() - 1.0 }))
    }

    /// How much the value would change over the whole axis, at the rate it has here.
    fn slope(self, value: f64) -> f64 {
        match self.scale {
            Scale::Linear => self.high - self.low,
            Scale::Log => value.max(self.low) * libm::log(self.high / self.low),
        }
    }
}

fn round_ends(min: f64, max: f64) -> [f64; 2] {
    // Ticks have 13 digits, so values that agree further than this are drawn as equal.
    let is_one_value = max - min < SMALLEST * max.abs().max(1.0);
    let (low, high) = match is_one_value {
        true if max < SMALLEST => (0.0, 0.9),
        true => (min * 0.6, max * 1.35),
        false => (min, max),
    };
    let step = Step::at_least((high - low) / 10.0);
    let spare = (high - low) * 0.01;
    [step.times(step.count_in(low).floor()), step.times(step.count_in(high + spare).ceil())]
}

fn unit_clamp(share: f64) -> f64 {
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}

fn as_duration(ms: f64) -> f64 {
    if ms > 0.0 { ms.min(Millis::MAX) } else { 0.0 }
}
