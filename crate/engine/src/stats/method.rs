//! Where each method looks for a percentile among the sorted values.

use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::Percent;
use super::exact::Wide;
use crate::refusal::{Refusal, RefusalCode};

const WHOLE: i128 = Percent::WHOLE as i128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    Inclusive,
    Exclusive,
    NearestRank,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Inclusive, Self::Exclusive, Self::NearestRank];

    pub fn id(self) -> &'static str {
        match self {
            Self::Inclusive => "inclusive",
            Self::Exclusive => "exclusive",
            Self::NearestRank => "nearest-rank",
        }
    }

    /// The method's formula for `n` samples, in [`Percent::WHOLE`]ths of a rank, before any rounding up.
    pub(super) fn formula(self, p: Percent, n: usize) -> i128 {
        let (f, n) = (i128::from(p.parts()), n as i128);
        match self {
            Self::Inclusive => WHOLE + f * (n - 1),
            Self::Exclusive => f * (n + 1),
            Self::NearestRank => f * n,
        }
    }

    /// `n` is at least 1. One sample is every percentile, and p100 is the maximum in every method.
    pub fn position(self, p: Percent, n: usize) -> Position {
        if n == 1 || p == Percent::MAX {
            return Position::at(n);
        }
        let position = self.formula(p, n);
        match self {
            Self::NearestRank => Position::at(((position + WHOLE - 1) / WHOLE) as usize),
            Self::Inclusive | Self::Exclusive => Position::between(position, n),
        }
    }
}

impl FromStr for Method {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.into_iter().find(|method| method.id() == id);
        known.ok_or_else(|| Refusal::from(RefusalCode::UnknownMethod).quoting(id))
    }
}

/// A point on the line through two neighbouring sorted values. Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub lower: usize,
    /// Equal to `lower` when the position falls on a sample.
    pub upper: usize,
    /// How far from `lower` towards `upper`, in [`Percent::WHOLE`]ths. Below 0 or above 1 it extrapolates.
    weight: i64,
}

impl Position {
    pub fn at(rank: usize) -> Self {
        Self { lower: rank, upper: rank, weight: 0 }
    }

    pub fn halfway_after(rank: usize) -> Self {
        Self { lower: rank, upper: rank + 1, weight: (WHOLE / 2) as i64 }
    }

    fn between(position: i128, n: usize) -> Self {
        let floor = (position / WHOLE) as usize;
        if position % WHOLE == 0 && (1..=n).contains(&floor) {
            return Self::at(floor);
        }
        let lower = floor.clamp(1, n - 1);
        Self { lower, upper: lower + 1, weight: (position - lower as i128 * WHOLE) as i64 }
    }

    pub fn weight(self) -> f64 {
        self.weight as f64 / WHOLE as f64
    }

    /// The value here, given the values at the two ranks.
    pub fn value(self, lower: f64, upper: f64) -> f64 {
        if lower == upper {
            return lower;
        }
        let (weight, whole) = (self.weight as f64, WHOLE as f64);
        Wide::default().plus_product(lower, whole - weight).plus_product(upper, weight).over(whole)
    }
}
