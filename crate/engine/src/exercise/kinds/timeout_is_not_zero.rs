//! The median of the successes, with the timeouts reported beside it.

use super::*;

pub fn draw(draft: &mut Draft) {
    let values = draft.latencies(&[10.0, 12.0, 14.0, 15.0, 18.0, 22.0, 400.0]);
    draft.given_fact("values", Fact::List(values.clone()));
    let timeouts = draft.given_whole("timeouts", 3, 2, 5);
    let limit = 1000.0 * draft.whole(2, 1, 5);
    draft.given("limit", limit);
    let ok = values.len() as f64;
    let total = draft.step("total", ok + timeouts);

    let with_timeouts_as = |ms: f64| {
        let mut all = values.clone();
        all.resize(total as usize, ms);
        working(&all, 50.0, Method::Inclusive).value
    };
    let median = working(&values, 50.0, Method::Inclusive);
    let answer = draft
        .figure("median", Measure::Ms, median.value)
        .mistake("timeout-as-zero", with_timeouts_as(0.0))
        .mistake("timeout-as-limit", with_timeouts_as(limit));
    percentile_slips(answer, &values, &median);
    draft.figure("share", Measure::Percent, 100.0 * timeouts / total).mistake("over-successes", 100.0 * timeouts / ok);
    draft.show(median);
}
