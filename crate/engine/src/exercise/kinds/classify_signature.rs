//! The shape and the speed of three signatures.

use super::*;
use crate::stats::{Shape, Signature, Tail, TailRule};

/// p50 and the steps to p90, p95 and p99: each as written, and its range.
const PROFILES: [[(u16, u16, u16); 4]; 3] = [
    [(5, 5, 12), (3, 1, 3), (1, 1, 2), (6, 1, 6)],
    [(12, 8, 30), (27, 3, 40), (144, 10, 200), (57, 90, 300)],
    [(100, 100, 400), (2, 2, 30), (1, 1, 20), (5, 2, 40)],
];

pub const VERDICTS: [Id; 3] = ["compact", "compact-but-slow", "long-tail"];

/// p50, p90, p95 and p99.
pub type Points = [f64; 4];

pub fn verdict([p50, p90, p95, p99]: Points, target: f64) -> Id {
    match Tail::of_signature(Signature { p50, p90, p95, p99, max: None }, None).shape {
        Shape::LongTail => "long-tail",
        _ if p95 > target => "compact-but-slow",
        _ => "compact",
    }
}

/// Gives the signatures, and asks for the verdict on each.
pub fn ask(draft: &mut Draft, services: [Points; 3], target: f64) {
    draft.step("longFrom", TailRule::current().p99_over_median);
    draft.step_list("ratios", &services.map(|[p50, .., p99]| p99 / p50));
    for ((given, name), points) in [("a", "first"), ("b", "second"), ("c", "third")].into_iter().zip(services) {
        draft.given_list(given, &points);
        let right = verdict(points, target);
        let if_compact = if right == "long-tail" { "missed-tail" } else { "misread-target" };
        draft
            .choice(name, right)
            .option("compact", if_compact)
            .option("compact-but-slow", if_compact)
            .option("long-tail", "false-tail")
            .in_order(&VERDICTS);
    }
}

pub fn draw(draft: &mut Draft) {
    let target = draft.given_whole("target", 50, 40, 80);
    let services = [0, 1, 2].map(|written| {
        let mut reached = 0.0;
        PROFILES[draft.pick(written, &[0, 1, 2])].map(|(step, low, high)| {
            reached += draft.whole(step.into(), low.into(), high.into());
            reached
        })
    });
    ask(draft, services, target);
}
