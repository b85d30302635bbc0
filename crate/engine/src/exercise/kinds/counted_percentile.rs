//! The exact percentile of values with counts, by running totals.

use super::*;

/// The requests that took each value: as written, and their range.
const COUNTS: [(u32, u32, u32); 7] =
    [(40, 10, 60), (70, 15, 80), (45, 15, 60), (25, 8, 40), (12, 4, 20), (5, 2, 9), (3, 1, 4)];

pub fn running_totals(counts: &[f64]) -> Vec<f64> {
    (1..=counts.len()).map(|rows| sum(&counts[..rows])).collect()
}

/// Seven round durations that rise ever faster.
pub fn durations(draft: &mut Draft) -> [f64; 7] {
    let mut reached = 0.0;
    [(2, 4), (2, 4), (2, 6), (4, 8), (6, 16), (24, 40), (160, 200)].map(|(written, most)| {
        reached += 5.0 * draft.whole(written, 1, most);
        reached
    })
}

/// The nearest rank of this percentile, and the row that holds it.
pub fn locate(counts: &[f64], p: f64) -> (f64, usize) {
    let rank = Method::NearestRank.position(percent(p), sum(counts) as usize).lower as f64;
    (rank, running_totals(counts).partition_point(|&total| total < rank))
}

/// Asks for the percentile's position, its value and the requests at or below it. `mistakes` are the value's.
pub fn ask(draft: &mut Draft, values: &[f64], counts: &[f64], p: f64, mistakes: &[(Id, f64)]) {
    let (rank, row) = locate(counts, p);
    let totals = running_totals(counts);
    draft.step_list("totals", &totals);
    let n = draft.step("n", sum(counts));
    draft.step("fraction", percent(p).fraction());
    let product = draft.step("product", p * n / 100.0);

    let position = draft.figure("position", Measure::Count, rank);
    position.mistake("counted-rows", locate(&vec![1.0; values.len()], p).0);
    if product < rank {
        position.mistake("not-rounded-up", product).mistake("not-rounded-up", product.floor());
    }
    let value = draft.figure("value", Measure::Ms, values[row]);
    for &(code, figure) in mistakes {
        value.mistake(code, figure);
    }
    for (other, &figure) in values.iter().enumerate() {
        value.slip(if other < row { "row-too-early" } else { "row-too-late" }, figure);
    }
    value.slip("gave-position", rank);
    let at_or_below = draft
        .figure("atOrBelow", Measure::Count, totals[row])
        .mistake("own-count", counts[row])
        .mistake("left-out-row", totals[row] - counts[row])
        .slip("stopped-at-position", rank);
    for &total in &totals {
        at_or_below.slip("other-row", total);
    }
}

pub fn draw(draft: &mut Draft) {
    let values = durations(draft);
    let counts = COUNTS.map(|(written, low, high)| draft.whole(written, low, high));
    let p = draft.pick(95.0, &[25.0, 50.0, 75.0, 90.0, 95.0, 99.0]);
    draft.given_list("values", &values);
    draft.given_list("counts", &counts);
    draft.given("p", p);
    ask(draft, &values, &counts, p, &[("ignored-counts", working(&values, p, Method::NearestRank).value)]);
}
