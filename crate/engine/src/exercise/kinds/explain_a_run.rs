//! Three plain sentences about a run's summary. The seed says which percentile each is about.

use super::*;

const PERCENTILES: [(Id, f64); 4] = [("p95", 95.0), ("p99", 99.0), ("p50", 50.0), ("p90", 90.0)];

pub fn draw(draft: &mut Draft) {
    say_a_percentile::give_summary(draft);
    let mut percentiles = PERCENTILES;
    if draft.seed > 0 {
        draft.shuffle(&mut percentiles);
    }
    let [(right, p), (slower_than, slower_p), (within, within_p), _] = percentiles;
    draft.given_fact("about", Fact::Text(right));
    draft.given_fact("slowerThan", Fact::Text(slower_than));
    draft.given_fact("within", Fact::Text(within));
    let hundreds = draft.whole(20, 2, 90);
    let requests = draft.given("requests", 100.0 * hundreds);
    draft.step("oneIn", 100.0 / (100.0 - p));
    draft.step("above", 100.0 - p);
    let slower_share = draft.step("slowerShare", 100.0 - slower_p);

    let figure = draft.choice("figure", right).option("mean", "gave-mean").option("max", "gave-max");
    for (id, _) in PERCENTILES {
        figure.option(id, "other-share");
    }
    figure.in_order(&["p50", "mean", "p90", "p95", "p99", "max"]);
    // Both sides of the median are alike, and no draw need avoid that.
    let slower = hundreds * slower_share;
    draft
        .figure("slower", Measure::Count, slower)
        .slip("gave-faster", requests - slower)
        .mistake("gave-share", slower_share);
    draft.figure("share", Measure::Percent, within_p).slip("gave-complement", 100.0 - within_p);
}
