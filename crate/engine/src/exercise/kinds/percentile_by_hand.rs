//! One percentile of a short list, by a named method.

use super::*;
use crate::exercise::SEED_METHODS;
use crate::exercise::own::is_told_apart;

pub const TEN_VALUES: [f64; 10] = [8.0, 9.0, 10.0, 10.0, 11.0, 12.0, 12.0, 13.0, 14.0, 250.0];

pub fn draw(draft: &mut Draft) {
    let values = draft.latencies(&TEN_VALUES);
    let p = draft.pick(95.0, &[25.0, 40.0, 60.0, 75.0, 80.0, 90.0, 95.0]);
    let method = SEED_METHODS[draft.seed as usize % SEED_METHODS.len()];
    ask(draft, &values, p, method);
}

pub fn ask(draft: &mut Draft, values: &[f64], p: f64, method: Method) {
    draft.given_list("values", values);
    draft.given("p", p);
    draft.given_fact("method", Fact::Text(method.id()));

    let steps = working(values, p, method);
    let sorted: Vec<f64> = steps.sorted.iter().map(|each| each.value).collect();
    let read_off = |list: &[f64], shift: isize| {
        let at = |rank: usize| list.get((rank - 1).wrapping_add_signed(shift)).copied().unwrap_or(f64::NAN);
        at(steps.lower.rank) + steps.weight * (at(steps.upper.rank) - at(steps.lower.rank))
    };
    let answer = draft.figure("value", Measure::Ms, steps.value);
    for other in Method::ALL {
        if other != method {
            answer.mistake("other-method", working(values, p, other).value);
        }
    }
    answer
        .mistake("gave-mean", sum(values) / values.len() as f64)
        .mistake("unsorted", read_off(values, 0))
        .mistake("wrong-index", read_off(&sorted, 1))
        .mistake("wrong-index", read_off(&sorted, -1));
    percentile_slips(answer, values, &steps);
    if steps.weight > 1.0 && is_told_apart(answer, "other-method", steps.upper.value) {
        // Nearest rank gives the last value too, but this learner's position is right.
        answer.finer("stopped-at-end", steps.upper.value);
    }
    let before = read_off(&sorted, -1);
    if method == Method::NearestRank && steps.position.fract() > 0.0 && is_told_apart(answer, "wrong-index", before) {
        answer.finer("rounded-down", before);
    }
    draft.show(steps);
}
