//! The throughput that a fixed concurrency reaches, and what it says of the server.

use super::*;

pub fn ask(draft: &mut Draft, name: Id, concurrency: f64, median: f64, mean: f64) {
    draft
        .figure(name, Measure::PerSecond, concurrency * 1000.0 / mean)
        .mistake("used-median", concurrency * 1000.0 / median)
        .mistake("one-at-a-time", 1000.0 / mean);
}

pub fn draw(draft: &mut Draft) {
    let concurrency = draft.given_whole("concurrency", 4, 2, 6);
    let median = draft.given_whole("median", 32, 10, 90);
    let mean = median + draft.whole(18, 5, 40);
    draft.given("mean", mean);

    ask(draft, "throughput", concurrency, median, mean);
    draft
        .choice("capacity", "at-least")
        .option("exactly", "not-saturated")
        .option("less", "was-served")
        .in_order(&["less", "exactly", "at-least"]);
}
