//! What two benchmarks at different concurrencies say of a server's ceiling.

use super::*;

/// Each verdict, the mistake of missing it, and the second throughput as a percentage of the first.
const TRENDS: [(Id, Id, u32, u32); 3] =
    [("growing", "still-grows", 130, 190), ("flat", "stopped-growing", 99, 101), ("falling", "fell", 60, 80)];

pub fn draw(draft: &mut Draft) {
    let (trend, missed, low, high) = draft.pick(TRENDS[1], &TRENDS);
    let (concurrency, times) = (draft.whole(2, 2, 8), draft.whole(3, 2, 5));
    let mean = draft.whole(50, 25, 300);
    let later_mean = (mean * times * 100.0 / draft.whole(100, low, high)).round();
    let (concurrencies, means) = ([concurrency, concurrency * times], [mean, later_mean]);
    let medians = means.map(|mean| (mean * draft.whole(80, 60, 90) / 100.0).round());
    draft.given_list("concurrencies", &concurrencies);
    draft.given_list("medians", &medians);
    draft.given_list("means", &means);

    for (run, name) in ["first", "second"].into_iter().enumerate() {
        benchmark_throughput::ask(draft, name, concurrencies[run], medians[run], means[run]);
    }
    let capacity = draft.choice("capacity", trend);
    let options = TRENDS.map(|(id, ..)| id);
    for id in options {
        capacity.option(id, missed);
    }
    capacity.in_order(&options);
}
