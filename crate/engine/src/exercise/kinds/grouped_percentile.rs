//! A percentile estimated from classes and their counts.

use super::counted_percentile::running_totals;
use super::*;
use crate::run::{Bucket, Histogram};
use crate::stats::GroupedPercentile;

const LADDERS: [[f64; 6]; 5] = [
    [0.0, 50.0, 100.0, 200.0, 500.0, 1000.0],
    [0.0, 25.0, 50.0, 100.0, 250.0, 500.0],
    [0.0, 100.0, 250.0, 500.0, 1000.0, 2500.0],
    [0.0, 20.0, 40.0, 80.0, 160.0, 320.0],
    [0.0, 100.0, 200.0, 300.0, 400.0, 500.0],
];

/// Of 200 requests, those in each class after the first: as written, and their range.
const COUNTS: [(u32, u32, u32); 4] = [(50, 40, 80), (16, 14, 40), (12, 6, 20), (2, 2, 8)];

/// From each class's edges and count.
pub fn estimate(classes: &[(f64, Option<f64>, f64)], p: f64) -> GroupedPercentile {
    let buckets = classes.iter().map(|&(low, high, count)| Bucket { low, high, count: count as u64 }).collect();
    GroupedPercentile::of(&Histogram { buckets, sum: None, failed: None }, percent(p)).expect("a class has requests")
}

pub fn draw(draft: &mut Draft) {
    let edges = draft.pick(LADDERS[0], &LADDERS);
    let times = draft.pick(1, &[1, 2, 5]);
    let mut counts = COUNTS.map(|(written, low, high)| draft.whole(written, times * low, times * high)).to_vec();
    counts.insert(0, f64::from(200 * times) - sum(&counts));
    draft.given_list("edges", &edges);
    draft.given_list("counts", &counts);
    let p = draft.pick(95.0, &[50.0, 75.0, 80.0, 90.0, 95.0, 99.0]);
    draft.given("p", p);

    let classes: Vec<_> = edges.windows(2).zip(&counts).map(|(pair, &count)| (pair[0], Some(pair[1]), count)).collect();
    let GroupedPercentile { fraction, n, position, place, before, value, .. } = estimate(&classes, p);
    let low = draft.step("low", edges[place]);
    let high = draft.step("high", edges[place + 1]);
    let before = draft.step("before", before as f64);
    let count = draft.step("count", counts[place]);
    draft.step("fraction", fraction);
    draft.step("n", n as f64);
    draft.step("position", position);
    draft.step_list("totals", &running_totals(&counts));
    // Every term of the formula matters, and n + 1 leads to the same class.
    draft.require(place > 0 && position + 1.0 <= before + count);

    let along = |passed: f64, of: f64| low + passed / of * (high - low);
    draft
        .figure("value", Measure::Ms, value)
        .mistake("gave-midpoint", (low + high) / 2.0)
        .mistake("gave-edge", high)
        .mistake("gave-edge", low)
        .mistake("n-plus-one", along(position + fraction - before, count))
        .mistake("over-running-total", along(position - before, before + count))
        .mistake("left-out-edge", value - low)
        .slip("over-running-total", along(position - before, before))
        .slip("gave-position", position);
}
