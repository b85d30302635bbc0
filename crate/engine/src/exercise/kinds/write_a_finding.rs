//! A finding where the busiest CPU may not be the limit, and where there may be no limit at all.

use super::report_a_finding::{LIMITS, ask_limit, ask_verdicts};
use super::*;
use crate::analysis::{BUSY_FROM, Verdict};

/// A queue for the pool never comes with a busy database, which could be its cause.
const BUSY: [&[Id]; 14] = [
    &["app"],
    &["app"],
    &["database"],
    &["database"],
    &["pool"],
    &["pool", "app"],
    &["pool", "app"],
    &["pool", "app"],
    &["generator"],
    &[],
    &[],
    &[],
    &[],
    &[],
];

pub fn draw(draft: &mut Draft) {
    let (finding, busy) = ask_verdicts(draft, &["all", "ok", "ok"], &BUSY);
    draft.step("busyFrom", BUSY_FROM);
    // More load is the next step only if errors and latency are in hand, so most such runs are drawn again.
    draft.require(!busy.is_empty() || finding.targets[1..].iter().all(|target| target.verdict != Verdict::Missed));
    ask_limit(draft, finding.bottleneck, &LIMITS, busy);
}
