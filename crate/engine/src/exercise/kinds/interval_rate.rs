//! What two cumulative snapshots say, and cannot say, of the time between them.

use super::*;

/// The requests of a stretch of time, and their mean in ms.
pub struct Stretch {
    pub count: f64,
    pub mean: f64,
}

/// Gives two snapshots, and asks for the rate and the mean between them. Hands back what came before the first, and
/// what came between the two.
pub fn ask(draft: &mut Draft) -> [Stretch; 2] {
    let length = 5.0 * draft.whole(2, 1, 4);
    let start = 10.0 * draft.whole(6, 3, 12);
    // Rates and means are multiples of ten, so that the sums are whole or have one decimal.
    let mut stretch = |seconds: f64, rate, mean, slowest| {
        let count = seconds * 10.0 * draft.whole(rate, 2, 20);
        (count, count * 10.0 * draft.whole(mean, 2, slowest))
    };
    let (before, ms_before) = stretch(start, 10, 5, 9);
    let (count, ms) = stretch(length, 8, 20, 30);
    draft.given("timeA", start);
    draft.given("countA", before);
    draft.given("sumA", ms_before / 1000.0);
    let end = draft.given("timeB", start + length);
    let total = draft.given("countB", before + count);
    draft.given("sumB", (ms_before + ms) / 1000.0);

    draft
        .figure("rate", Measure::PerSecond, count / length)
        .mistake("whole-run", total / end)
        .mistake("not-subtracted", total / length)
        .mistake("not-divided", count);
    draft.figure("mean", Measure::Ms, ms / count).mistake("whole-run", (ms_before + ms) / total);
    [Stretch { count: before, mean: ms_before / before }, Stretch { count, mean: ms / count }]
}

pub fn draw(draft: &mut Draft) {
    ask(draft);
    draft.choice("p95", "buckets").option("difference", "subtracted-quantiles").option("later", "whole-run");
}
