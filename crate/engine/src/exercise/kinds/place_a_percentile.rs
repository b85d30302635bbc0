//! Where a percentile falls among sorted dots, by a named method.

use super::*;
use crate::exercise::SEED_METHODS;

const EIGHT_VALUES: [f64; 8] = [6.0, 10.0, 14.0, 18.0, 22.0, 30.0, 42.0, 62.0];
/// Up to here, a finger can pick out each whole ms on a phone.
const SLOWEST: f64 = 80.0;

pub fn draw(draft: &mut Draft) {
    let values = values(draft);
    let p = draft.pick(75.0, &[20.0, 25.0, 30.0, 40.0, 60.0, 70.0, 75.0, 80.0, 90.0]);
    let method = SEED_METHODS[draft.seed as usize % SEED_METHODS.len()];
    draft.given_fact("values", Fact::List(values.clone()));
    draft.given("p", p);
    draft.given_fact("method", Fact::Text(method.id()));

    let steps = working(&values, p, method);
    let (lower, upper, last) = (steps.lower, steps.upper, values[values.len() - 1]);
    draft.step("n", values.len() as f64);
    draft.require(last <= SLOWEST && !steps.outside_data && steps.position.fract() != 0.0);
    draft.require((steps.value - steps.value.round()).abs() < 1e-9 && steps.value < last);

    let answer = draft.figure("value", Measure::Ms, steps.value.round());
    // A handle stops on the nearest whole ms.
    let mut mistake = |code, ms: f64| _ = answer.mistake(code, ms).mistake(code, ms.round());
    mistake("share-of-distance", values[0] + steps.fraction * (last - values[0]));
    for other in [Method::Inclusive, Method::Exclusive].into_iter().filter(|other| *other != method) {
        mistake("other-method", working(&values, p, other).value);
    }
    let at = |rank: usize| values.get(rank.wrapping_sub(1)).copied().unwrap_or(f64::NAN);
    if method == Method::NearestRank {
        mistake("rounded-down", at(lower.rank - 1));
        mistake("wrong-index", at(lower.rank + 1));
    } else {
        mistake("no-interpolation", lower.value);
        mistake("no-interpolation", upper.value);
        answer.mistake("halfway", lower.value.midpoint(upper.value));
    }
    answer.mistake("gave-position", steps.position);
    draft.show(steps);
}

/// From 6 to 9 whole durations in order, far enough apart to count, and further apart as they rise.
fn values(draft: &mut Draft) -> Vec<f64> {
    if draft.seed == 0 {
        return EIGHT_VALUES.to_vec();
    }
    let count = draft.whole(0, 6, 9) as usize;
    let mut values = vec![draft.whole(0, 3, 12)];
    for place in 1..count {
        let gaps: &[f64] = if 2 * place < count { &[4.0, 5.0, 8.0, 10.0] } else { &[5.0, 8.0, 10.0, 12.0, 15.0, 20.0] };
        values.push(values[place - 1] + draft.pick(0.0, gaps));
    }
    values
}
