//! The highest percentile that a number of samples supports.

use super::*;
use crate::stats::{Percent, samples_needed};

const PERCENTILES: [(Id, Percent); 3] = [("p90", Percent::P90), ("p95", Percent::P95), ("p99", Percent::P99)];

/// Draws a number of samples from one of these ranges, and asks what it supports.
pub fn ask(draft: &mut Draft, ranges: &[(u32, u32)]) {
    let (low, high) = draft.pick((0, 0), ranges);
    let n = draft.given_whole("n", 100, low, high);
    let mut right = "none";
    for (id, p) in PERCENTILES {
        if n >= draft.step(id, samples_needed(p)) {
            right = id;
        }
    }
    let answer = draft.choice("highest", right).option("none", "too-cautious");
    for (id, p) in PERCENTILES {
        answer.option(id, if n < samples_needed(p) { "too-few-samples" } else { "too-cautious" });
    }
    answer.in_order(&["none", "p90", "p95", "p99"]);
}

pub fn draw(draft: &mut Draft) {
    ask(draft, &[(8, 28), (29, 58), (59, 298), (299, 900)]);
}
