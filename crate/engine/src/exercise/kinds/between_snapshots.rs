//! The time between two cumulative snapshots, and what one bucket says of its p95.

use super::report_a_finding::VERDICTS;
use super::*;

const EDGES: [f64; 4] = [50.0, 100.0, 250.0, 500.0];

pub fn draw(draft: &mut Draft) {
    let [before, between] = interval_rate::ask(draft);
    // Near enough to the means that they settle nothing about p95.
    let edge = draft.given("edge", EDGES[EDGES.partition_point(|&edge| edge <= 1.2 * between.mean)]);
    draft.require(before.mean < edge);

    let count = between.count as u32;
    let (fewest, most) = draft.pick((0, 0), &[(1, count / 25), (count * 3 / 50, count / 5)]);
    let within = between.count - draft.whole(120, fewest, most);
    let earlier = before.count * draft.whole(99, 97, 99) / 100.0;
    draft.given("withinA", earlier);
    let later = draft.given("withinB", earlier + within);
    let target = edge * draft.pick(1.0, &[0.5, 0.5, 1.0, 2.0, 2.0]);
    draft.given("target", target);

    let share = 100.0 * within / between.count;
    draft
        .figure("share", Measure::Percent, share)
        .mistake("whole-run", 100.0 * later / (before.count + between.count))
        .mistake("gave-complement", 100.0 - share);

    let buckets = [(0.0, Some(edge), within), (edge, None, between.count - within)];
    let p95 = grouped_percentile::estimate(&buckets, 95.0);
    draft.step("bucket", p95.place as f64);
    let (right, mistake) = match p95.bounds().is_within(target) {
        Some(true) => ("met", "bucket-decides"),
        Some(false) => ("missed", "bucket-decides"),
        None => ("undecided", "inside-bucket"),
    };
    let verdict = draft.choice("p95", right);
    for id in VERDICTS {
        verdict.option(id, mistake);
    }
    verdict.in_order(&VERDICTS);
}
