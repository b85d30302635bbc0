//! A page waits for its slowest call.

use serde::Serialize;

use crate::refusal::RefusalCode;

/// The percentage of pages with a slow call, when each makes so many independent calls and `slow_share`% are slow.
pub fn slow_pages(calls: f64, slow_share: f64) -> f64 {
    100.0 * (1.0 - libm::pow(1.0 - slow_share / 100.0, calls))
}

/// The steps to [`slow_pages`], beside the mistake of adding the probabilities.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FanOutSteps {
    /// The probability that one call is fast, from 0 to 1.
    pub fast_call: f64,
    /// This and the next two are percentages of pages.
    pub fast_pages: f64,
    pub slow_pages: f64,
    /// It may be over 100.
    pub added: f64,
    /// Whole pages out of 100.
    pub slow_in_hundred: u8,
    pub added_in_hundred: u8,
}

impl FanOutSteps {
    pub fn of(calls: u32, slow_share: f64) -> Result<Self, RefusalCode> {
        if !(0.0..=100.0).contains(&slow_share) {
            return Err(if slow_share < 0.0 { RefusalCode::BelowZero } else { RefusalCode::OverHundred });
        }
        let slow_pages = slow_pages(calls.into(), slow_share);
        let added = f64::from(calls) * slow_share;
        // Binary noise must not round the two apart where they are equal, as at one call and 2.5%.
        let in_hundred = |share: f64| (share.min(100.0) + 1e-9).round() as u8;
        Ok(Self {
            fast_call: 1.0 - slow_share / 100.0,
            fast_pages: 100.0 - slow_pages,
            slow_pages,
            added,
            slow_in_hundred: in_hundred(slow_pages),
            added_in_hundred: in_hundred(added),
        })
    }
}
