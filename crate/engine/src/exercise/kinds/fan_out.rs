//! The share of pages that meet a slow call, when each page makes many.

use super::*;
use crate::explore::fan_out::slow_pages;

pub fn draw(draft: &mut Draft) {
    let calls = draft.given_whole("calls", 10, 5, 100);
    let tenths = draft.whole(10, 2, 50);
    let slow_share = draft.given("slowShare", tenths / 10.0);
    draft.step("fast", (1000.0 - tenths) / 1000.0);
    let (pages, added) = (slow_pages(calls, slow_share), calls * tenths / 10.0);
    // A right answer that is rounded to a whole number must not look like the sum, or like all the pages.
    draft.require(added - pages > 1.0 && pages < 98.0);

    draft
        .figure("pages", Measure::Percent, pages)
        .mistake("same-share", slow_share)
        .mistake("gave-complement", 100.0 - pages)
        .mistake("added-shares", added)
        .mistake("added-shares", added.min(100.0));
}
