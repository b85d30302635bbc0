//! What one test's samples support, and how far another's fall short.

use super::*;
use crate::explore::fan_out::slow_pages;
use crate::stats::samples_needed;

/// Most have two digits, which leaves three answers open.
const SIZES: [(u32, u32); 12] = [
    (10, 16),
    (17, 22),
    (23, 28),
    (29, 38),
    (39, 48),
    (49, 58),
    (59, 79),
    (80, 99),
    (100, 199),
    (200, 298),
    (299, 399),
    (400, 600),
];

pub fn draw(draft: &mut Draft) {
    enough_samples::ask(draft, &SIZES);

    let p = draft.pick(99.0, &[95.0, 99.0]);
    draft.given("p", p);
    draft.step("fraction", percent(p).fraction());
    let needed = draft.step("needed", samples_needed(percent(p)));
    let taken = draft.given_whole("taken", 50, 8, needed as u32 - 5);
    let reaches_tail = slow_pages(taken, 100.0 - p);
    draft.figure("risk", Measure::Percent, 100.0 - reaches_tail).mistake("gave-complement", reaches_tail);
    draft
        .figure("more", Measure::Count, needed - taken)
        .mistake("gave-total", needed)
        .mistake("one-in-tail", 100.0 / (100.0 - p) - taken)
        .slip("rounded-down", needed - 1.0 - taken);
}
