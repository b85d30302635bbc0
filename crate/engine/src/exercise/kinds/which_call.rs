//! Which call of Python's `statistics.quantiles` gives an inclusive percentile, and what it returns.

use super::median_and_mean::SEVEN_VALUES;
use super::*;

pub fn draw(draft: &mut Draft) {
    let values = draft.latencies(&SEVEN_VALUES);
    let p = draft.pick(90.0, &[25.0, 60.0, 75.0, 80.0, 90.0, 95.0]);
    draft.given_fact("values", Fact::List(values.clone()));
    draft.given("p", p);
    draft.step("index", p - 1.0);

    draft
        .choice("call", "inclusive")
        .option("index-p", "wrong-index")
        .option("default", "other-method")
        .option("quartiles", "wrong-cuts");
    let steps = working(&values, p, Method::Inclusive);
    let value = draft
        .figure("value", Measure::Ms, steps.value)
        .mistake("wrong-index", working(&values, p + 1.0, Method::Inclusive).value)
        .mistake("other-method", working(&values, p, Method::Exclusive).value);
    percentile_slips(value, &values, &steps);
    draft.show(steps);
}
