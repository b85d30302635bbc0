//! What a sender does with a reply. The shipper and Remote Write both follow these rules.

use serde::Serialize;

use super::Time;

const FIRST_WAIT: Time = 1_000;
pub const LONGEST_WAIT: Time = 60_000;
/// How long a sender goes on trying once the run is over.
pub const DRAIN: Time = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Done,
    Retry,
    /// The same batch would only be refused again.
    Drop,
}

/// `status` is `None` after a network error.
pub fn reaction(status: Option<u16>) -> Reaction {
    match status {
        Some(200..300) => Reaction::Done,
        None | Some(429 | 500..) => Reaction::Retry,
        Some(_) => Reaction::Drop,
    }
}

/// The pause after so many failures in a row, from 1.
pub fn wait(failures: u32) -> Time {
    (FIRST_WAIT << failures.saturating_sub(1).min(16)).min(LONGEST_WAIT)
}

/// The pause for a sender that has been draining for `spent`, or `None` once there is no time for another try.
pub fn wait_in_drain(failures: u32, spent: Time) -> Option<Time> {
    Some(wait(failures)).filter(|wait| spent.saturating_add(*wait) <= DRAIN)
}
