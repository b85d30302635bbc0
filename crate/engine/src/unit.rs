//! Units of time, and the duration that every figure is made of.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use crate::refusal::RefusalCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    S,
    Ms,
    Us,
    Ns,
}

/// A duration in milliseconds, from 0 to [`Millis::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Millis(f64);

impl Millis {
    pub const ZERO: Self = Self(0.0);
    /// Over 30,000 years. Below it whole milliseconds are exact and no sum or extrapolation overflows.
    pub const MAX: f64 = 1e15;

    #[inline(always)]
    pub fn new(ms: f64) -> Result<Self, RefusalCode> {
        if ms.to_bits() <= Self::MAX.to_bits() || ms == 0.0 {
            // Turns -0 into 0, so that durations sort as their bits do.
            Ok(Self(ms + 0.0))
        } else if !ms.is_finite() {
            Err(RefusalCode::NotFinite)
        } else if ms < 0.0 {
            Err(RefusalCode::Negative)
        } else {
            Err(RefusalCode::TooLong)
        }
    }

    #[inline]
    pub fn get(self) -> f64 {
        self.0
    }
}
