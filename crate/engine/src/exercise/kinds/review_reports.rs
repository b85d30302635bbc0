//! Three reports, each with one flaw or with none.

use super::find_the_flaw::Report;
use super::*;

/// The names of a report's figures, its method and its answer, and its flaw at seed 0.
const REPORTS: [[Id; 4]; 3] =
    [["a", "methodA", "first", "order"], ["b", "methodB", "second", "none"], ["c", "methodC", "third", "counts"]];

pub fn draw(draft: &mut Draft) {
    let sums = REPORTS.map(|[figures, method, answer, written]| {
        let report = Report::draw(draft, written);
        let [p50, p95, p99] = report.percentiles;
        draft.given_list(figures, &[report.total, report.ok, report.failed, report.timeouts, p50, p95, p99]);
        draft.given_fact(method, Fact::Text(report.method));
        report.ask(draft, answer);
        report.counted()
    });
    draft.step_list("sums", &sums);
}
