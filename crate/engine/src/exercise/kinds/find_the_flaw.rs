//! A report with one flaw, or with none.

use super::*;

/// Each flaw, and the mistake of choosing it where it is not.
const FLAWS: [(Id, Id); 5] = [
    ("counts", "counts-add-up"),
    ("no-method", "method-is-named"),
    ("order", "in-order"),
    ("empty-as-zero", "has-samples"),
    ("none", "missed-flaw"),
];

pub struct Report {
    pub ok: f64,
    pub failed: f64,
    pub timeouts: f64,
    pub total: f64,
    /// Empty where it is not named.
    pub method: Id,
    /// p50, p95 and p99.
    pub percentiles: [f64; 3],
    flaw: Id,
}

impl Report {
    /// `written` is its flaw at seed 0.
    pub fn draw(draft: &mut Draft, written: Id) -> Self {
        let flaw = draft.pick(written, &FLAWS.map(|(id, _)| id));
        let has_samples = if flaw == "empty-as-zero" { 0.0 } else { 1.0 };
        let ok = has_samples * 10.0 * draft.whole(96, 40, 99);
        let (failed, timeouts) = (draft.whole(10, 2, 30), draft.whole(30, 2, 40));
        let total = ok + failed + if flaw == "counts" { 0.0 } else { timeouts };
        let method = if flaw == "no-method" { "" } else { Method::Inclusive.id() };
        let (middle, high, highest) = (draft.whole(12, 8, 60), draft.whole(183, 90, 200), draft.whole(240, 210, 400));
        let figures = if flaw == "order" { [middle, highest, high] } else { [middle, high, highest] };
        Self { ok, failed, timeouts, total, method, percentiles: figures.map(|figure| has_samples * figure), flaw }
    }

    /// What the total should be.
    pub fn counted(&self) -> f64 {
        self.ok + self.failed + self.timeouts
    }

    pub fn ask(&self, draft: &mut Draft, name: Id) {
        let answer = draft.choice(name, self.flaw);
        for (id, code) in FLAWS {
            answer.option(id, code);
        }
        answer.in_order(&FLAWS.map(|(id, _)| id));
    }
}

pub fn draw(draft: &mut Draft) {
    let report = Report::draw(draft, "counts");
    draft.given("ok", report.ok);
    draft.given("failed", report.failed);
    draft.given("timeouts", report.timeouts);
    draft.given("total", report.total);
    draft.given_fact("method", Fact::Text(report.method));
    for (name, figure) in ["p50", "p95", "p99"].into_iter().zip(report.percentiles) {
        draft.given(name, figure);
    }
    draft.step("sum", report.counted());
    report.ask(draft, "flaw");
}
