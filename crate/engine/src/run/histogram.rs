//! Requests that are known only by the buckets that they fell in.

use borsh::{BorshDeserialize, BorshSerialize};

/// Edges in ms.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Bucket {
    pub low: f64,
    /// `None` for an open last bucket.
    pub high: Option<f64>,
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Histogram {
    /// Ascending and never overlapping. There may be gaps between them, and one may be empty or have no width.
    pub buckets: Vec<Bucket>,
    /// The sum of all the durations in ms, where the input gives it.
    pub sum: Option<f64>,
    /// How many of the requests in the buckets failed, where the input tells.
    pub failed: Option<u64>,
}
