//! The p95 of two windows together, from their counts. It is the p95 of neither.

use std::array::from_fn;

use super::counted_percentile::{durations, locate};
use super::*;

type Counts = [f64; 7];

const WRITTEN: [Counts; 2] = [[400.0, 150.0, 4.0, 3.0, 2.0, 1.0, 1.0], [5.0, 6.0, 8.0, 9.0, 10.0, 9.0, 8.0]];

fn merged([a, b]: [Counts; 2]) -> Counts {
    from_fn(|row| a[row] + b[row])
}

fn row_of_p95(counts: Counts) -> usize {
    locate(&counts, 95.0).1
}

/// A busy, fast window and a quiet, slow one, in either order. Each inner row is as likely to hold the answer.
fn windows(draft: &mut Draft) -> [Counts; 2] {
    let wanted = draft.pick(0, &[1, 2, 3, 4, 5]);
    loop {
        let (busy_rows, most) = (draft.pick(0, &[1, 2]), draft.pick(0, &[4, 10, 25]));
        let fast = from_fn(|row| if row < busy_rows { 10.0 * draft.whole(0, 15, 60) } else { draft.whole(0, 1, 4) });
        let slow = from_fn(|_| draft.whole(0, 1, most));
        let mut windows = [fast, slow];
        if row_of_p95(fast) < wanted && row_of_p95(merged(windows)) == wanted && wanted < row_of_p95(slow) {
            draft.shuffle(&mut windows);
            return windows;
        }
    }
}

pub fn draw(draft: &mut Draft) {
    let values = durations(draft);
    let windows = if draft.seed == 0 { WRITTEN } else { windows(draft) };
    draft.given_list("values", &values);
    draft.given_list("countsA", &windows[0]);
    draft.given_list("countsB", &windows[1]);
    let (own, sizes) = (windows.map(|counts| values[row_of_p95(counts)]), windows.map(|counts| sum(&counts)));
    draft.step_list("own", &own);
    draft.step_list("sizes", &sizes);
    let counts = merged(windows);
    draft.step_list("counts", &counts);

    let mistakes = [
        ("averaged-p95s", sum(&own) / 2.0),
        ("weighted-p95s", (own[0] * sizes[0] + own[1] * sizes[1]) / sum(&sizes)),
        ("one-window", own[0]),
        ("one-window", own[1]),
    ];
    let p = draft.step("p", 95.0);
    counted_percentile::ask(draft, &values, &counts, p, &mistakes);
}
