//! How untypical the mean is.

use serde::Serialize;

use super::Samples;

/// Of so many `samples`, `faster` are faster than their mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BelowMean {
    pub samples: usize,
    pub faster: usize,
}

impl BelowMean {
    pub fn of(samples: Samples) -> Self {
        Self { samples: samples.count(), faster: samples.count_below(samples.mean()) }
    }
}
