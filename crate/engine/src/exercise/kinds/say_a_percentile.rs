//! Which figure of a run's summary belongs in each plain sentence.

use super::*;

/// In hundredths of a ms: the published run's figure, and the range of the others.
const SUMMARY: [(Id, u32, u32, u32); 6] = [
    ("mean", 2864, 2500, 3400),
    ("p50", 1218, 800, 2000),
    ("p90", 3859, 3500, 6000),
    ("p95", 18281, 9000, 20000),
    ("p99", 24031, 21000, 30000),
    ("max", 25733, 31000, 40000),
];

pub fn give_summary(draft: &mut Draft) {
    for (name, written, low, high) in SUMMARY {
        let hundredths = draft.whole(written, low, high);
        draft.given(name, hundredths / 100.0);
    }
}

pub fn draw(draft: &mut Draft) {
    give_summary(draft);
    for (name, right, near, (other, code)) in [
        ("typical", "p50", ["p90", "p95"], ("mean", "gave-mean")),
        ("oneIn20", "p95", ["p90", "p99"], ("mean", "gave-mean")),
        ("oneIn100", "p99", ["p90", "p95"], ("max", "gave-max")),
    ] {
        draft.choice(name, right).option(near[0], "other-share").option(near[1], "other-share").option(other, code);
    }
}
