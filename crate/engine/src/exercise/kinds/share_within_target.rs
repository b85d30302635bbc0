//! The share of all requests that succeeded within a target.

use super::percentile_by_hand::TEN_VALUES;
use super::*;

/// From 9 to 20 durations in no order, a few of them over the target, and now and then one exactly on it.
fn successes(draft: &mut Draft, target: u32) -> Vec<f64> {
    let (count, slow) = (draft.whole(0, 9, 20) as usize, draft.whole(0, 1, 5) as usize);
    let range = |index| if index < slow { (target + 1, 3 * target) } else { (target / 4, target - 1) };
    let mut values: Vec<f64> = (0..count).map(range).map(|(low, high)| draft.whole(0, low, high)).collect();
    if draft.pick(false, &[false, true]) {
        values[slow] = target.into();
    }
    draft.shuffle(&mut values);
    values
}

pub fn draw(draft: &mut Draft) {
    let target = draft.pick(100, &[100, 150, 200, 250, 300]);
    let values = if draft.seed == 0 { TEN_VALUES.to_vec() } else { successes(draft, target) };
    let timeouts = draft.whole(2, 1, 5);
    ask(draft, &values, timeouts, 0.0, target.into());
}

/// Gives back how many are within the target. A failure counts as a timeout does, in the mistakes too.
pub fn ask(draft: &mut Draft, values: &[f64], timeouts: f64, failures: f64, target: f64) -> f64 {
    draft.given_list("values", values);
    draft.given("timeouts", timeouts);
    if failures > 0.0 {
        draft.given("failures", failures);
    }
    draft.given("target", target);
    let lost = timeouts + failures;

    let ok = draft.step("ok", values.len() as f64);
    let (within, under) =
        with_samples(values, |all| (all.count_at_most(target) as f64, all.count_below(target) as f64));
    draft.step("within", within);
    let share_of = |requests: f64| 100.0 * requests / (ok + lost);
    let answer = draft
        .figure("share", Measure::Percent, share_of(within))
        .mistake("dropped-timeouts", 100.0 * within / ok)
        .mistake("gave-complement", 100.0 - share_of(within))
        .mistake("timeouts-within", share_of(within + lost))
        .slip("gave-count", within);
    if under < within {
        answer.mistake("left-out-tie", share_of(under));
    }
    within
}
