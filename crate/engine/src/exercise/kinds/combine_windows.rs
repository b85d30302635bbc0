//! The p95 of two windows together, which their own p95s cannot give.

use super::*;

/// Two groups of equal requests: the names of a count and of a duration, and the two numbers.
type Window = [(Id, Id, f64, f64); 2];

pub fn draw(draft: &mut Draft) {
    let (hundreds, few) = (draft.whole(10, 2, 10), draft.whole(5, 2, 10));
    let windows: [Window; 2] = [
        [
            ("fastCountA", "fastA", 95.0 * hundreds, draft.whole(10, 5, 15)),
            ("slowCountA", "slowA", 5.0 * hundreds, draft.whole(20, 20, 60)),
        ],
        [
            ("fastCountB", "fastB", few, draft.whole(10, 16, 60)),
            ("slowCountB", "slowB", few, 100.0 * draft.whole(10, 3, 20)),
        ],
    ];
    let mut all = Vec::new();
    let (mut own, mut weighted) = ([0.0; 2], 0.0);
    for (index, window) in windows.into_iter().enumerate() {
        let start = all.len();
        for (count_name, name, count, ms) in window {
            all.resize(all.len() + draft.given(count_name, count) as usize, draft.given(name, ms));
        }
        own[index] = draft.step(["p95A", "p95B"][index], working(&all[start..], 95.0, Method::NearestRank).value);
        weighted += own[index] * (all.len() - start) as f64;
    }
    let merged = working(&all, 95.0, Method::NearestRank);
    let answer = draft
        .figure("value", Measure::Ms, merged.value)
        .mistake("averaged-p95s", sum(&own) / 2.0)
        .mistake("weighted-p95s", weighted / all.len() as f64)
        .mistake("one-window", own[0])
        .mistake("one-window", own[1]);
    percentile_slips(answer, &all, &merged);
    draft.show(merged);
}
