use borsh::{BorshDeserialize, BorshSerialize};

use crate::refusal::{Refusal, RefusalCode};

/// Above 0 and at most 100, kept as an integer: in floating point, `ceil(7 / 100 * 100)` is 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct Percent(u64);

/// Twelve decimals, the most that a double below 100 still tells apart with room to spare.
const PARTS_PER_PERCENT: u64 = 1_000_000_000_000;

impl Percent {
    /// The parts in 100%.
    pub const WHOLE: u64 = 100 * PARTS_PER_PERCENT;

    pub const Q1: Self = Self::whole(25);
    pub const MEDIAN: Self = Self::whole(50);
    pub const Q3: Self = Self::whole(75);
    pub const P90: Self = Self::whole(90);
    pub const P95: Self = Self::whole(95);
    pub const P99: Self = Self::whole(99);
    pub const MAX: Self = Self::whole(100);
    pub const QUARTILES: [Self; 3] = [Self::Q1, Self::MEDIAN, Self::Q3];

    pub fn new(p: f64) -> Result<Self, Refusal> {
        if p > 0.0 && p <= 100.0 {
            Ok(Self(((p * PARTS_PER_PERCENT as f64).round() as u64).max(1)))
        } else {
            Err(Refusal::from(RefusalCode::BadPercent).quoting(&p.to_string()))
        }
    }

    pub const fn whole(p: u8) -> Self {
        assert!(p > 0 && p <= 100);
        Self(p as u64 * PARTS_PER_PERCENT)
    }

    /// Out of [`Percent::WHOLE`].
    pub fn parts(self) -> u64 {
        self.0
    }

    /// 95 for p95.
    pub fn get(self) -> f64 {
        self.0 as f64 / PARTS_PER_PERCENT as f64
    }

    /// 0.95 for p95.
    pub fn fraction(self) -> f64 {
        self.0 as f64 / Self::WHOLE as f64
    }
}
