//! The five marks of a box and its whiskers, by a named convention.

use super::find_the_quartiles::{other_conventions, rounded_down};
use super::*;
use crate::exercise::SEED_METHODS;
use crate::run::{Population, Run};
use crate::stats::{BoxPlot, Percent, Rule};

const EIGHT_VALUES: [f64; 8] = [24.0, 10.0, 200.0, 16.0, 38.0, 12.0, 30.0, 20.0];
/// The drawing's axis is unbroken this far in every variant, so that it does not hint at the fence.
const REACH: f64 = 70.0;

pub fn draw(draft: &mut Draft) {
    let values = values(draft);
    let seed = draft.seed as usize;
    let convention = if seed.is_multiple_of(2) { "halves" } else { SEED_METHODS[seed % SEED_METHODS.len()].id() };
    let plot = ask(draft, &values, convention);
    // A handle moves by whole ms.
    draft.require([plot.q1, plot.median, plot.q3].iter().all(|ms| ms.fract() == 0.0) && plot.high_fence < REACH);
    // By the seed, since drawing again would favour a straggler inside its fence.
    draft.require(plot.high_outliers == 1 + seed / 2 % 2);
    draft.step("reach", REACH);
}

pub fn ask_of_own(draft: &mut Draft, values: &[f64], convention: Id) {
    let plot = ask(draft, values, convention);
    draft.require(plot.low_outliers + plot.high_outliers > 0);
    // Past the fence, so that the axis is unbroken where it matters and does not end on the answer.
    let slowest = values.iter().copied().fold(0.0, f64::max);
    draft.step("reach", slowest.min(plot.q3 + 2.0 * plot.interquartile_range));
    // A handle can stop on every answer, or else within the rounding of one decimal.
    let fits = |step: &f64| values.iter().chain(&[plot.q1, plot.median, plot.q3]).all(|ms| (ms / step).fract() == 0.0);
    draft.step("handleStep", [1.0, 0.5, 0.25].into_iter().find(fits).unwrap_or(0.1));
}

fn ask(draft: &mut Draft, values: &[f64], convention: Id) -> BoxPlot {
    draft.given_list("values", values);
    draft.given_fact("convention", Fact::Text(convention));

    let run = Run::from_values(values.to_vec()).expect("the values are durations");
    let samples = run.samples(Population::Ok).expect("there are values");
    let (sorted, n) = (samples.sorted(), values.len());
    let by = |rule: Rule, p| rule.percentile(samples, p).expect("every convention gives quartiles");
    let rule = convention.parse::<Rule>().expect("a convention is a rule");
    let marks = [("q1", Percent::Q1, rule), ("median", Percent::MEDIAN, Rule::Halves), ("q3", Percent::Q3, rule)];
    let quartiles = marks.map(|(_, p, rule)| by(rule, p));
    let plot = BoxPlot::around(samples, quartiles);
    draft.require(plot.low_whisker < plot.q1 && plot.q3 < plot.high_whisker);

    let mut positions = Vec::new();
    for ((name, p, rule), right) in marks.into_iter().zip(quartiles) {
        // Among the ranks themselves, a percentile is its own position.
        let position = read_off(&(1..=n).map(|rank| rank as f64).collect::<Vec<_>>(), rule, p);
        positions.push(position);
        let answer = draft.figure(name, Measure::Ms, right);
        answer.mistake("gave-position", position).mistake("unsorted", read_off(values, rule, p));
        if p == Percent::MEDIAN {
            answer.mistake("gave-mean", samples.mean());
            answer.mistake("off-middle", sorted[n / 2 - 1]).mistake("off-middle", sorted[n.div_ceil(2)]);
        } else {
            other_conventions(answer, |other| by(other, p));
            rounded_down(answer, sorted, rule, p);
        }
    }

    let (below, rest) = sorted.split_at(plot.low_outliers);
    let (inside, above) = rest.split_at(rest.len() - plot.high_outliers);
    for (name, right, fence, outliers, next_inside) in [
        ("lowWhisker", plot.low_whisker, plot.low_fence, below, inside.iter().find(|&&ms| ms > plot.low_whisker)),
        ("highWhisker", plot.high_whisker, plot.high_fence, above, inside.iter().rfind(|&&ms| ms < plot.high_whisker)),
    ] {
        let answer = draft.figure(name, Measure::Ms, right);
        answer.mistake("whisker-to-fence", fence);
        if let Some(&short) = next_inside {
            answer.mistake("whisker-too-short", short);
        }
        for &outlier in outliers {
            answer.mistake("whisker-to-outlier", outlier);
        }
        if name == "highWhisker" {
            // Where the fence would be with the range in place of the interquartile range.
            let wide = BoxPlot::around(samples, [samples.min(), plot.median, samples.max()]);
            answer.mistake("used-range", plot.q3 + wide.high_fence - wide.q3);
        }
    }

    draft.step_fact("sorted", Fact::List(sorted.to_vec()));
    draft.step_fact("lowerHalf", Fact::List(sorted[..n / 2].to_vec()));
    draft.step_fact("upperHalf", Fact::List(sorted[n.div_ceil(2)..].to_vec()));
    draft.step_fact("outliers", Fact::List([below, above].concat()));
    draft.step("n", n as f64);
    draft.step("q1Position", positions[0]);
    draft.step("q3Position", positions[2]);
    for (name, ms) in [("iqr", plot.interquartile_range), ("lowFence", plot.low_fence), ("highFence", plot.high_fence)]
    {
        // Without the binary noise that subtracting large decimals leaves.
        draft.step(name, (ms * 1e6).round() / 1e6);
    }
    plot
}

/// From 9 to 13 values in no order: a cluster, a straggler that may lie on either side of its fence, and one slow request.
fn values(draft: &mut Draft) -> Vec<f64> {
    if draft.seed == 0 {
        return EIGHT_VALUES.to_vec();
    }
    let mut last = draft.whole(0, 8, 26);
    let has_fast_one = draft.pick(false, &[false, true]);
    let mut values = vec![if has_fast_one { draft.whole(0, 1, 6) } else { last - draft.whole(0, 2, 4) }];
    for _ in 0..draft.whole(0, 6, 10) as usize {
        values.push(last);
        last += draft.pick(0.0, &[1.0, 2.0, 2.0, 2.0, 4.0]);
    }
    values.push(draft.whole(0, last as u32 + 2, REACH as u32 - 1));
    values.push(10.0 * draft.whole(0, 15, 60));
    draft.shuffle(&mut values);
    values
}

/// The value at a rule's position in a list, sorted or not.
fn read_off(list: &[f64], rule: Rule, p: Percent) -> f64 {
    let position = rule.position(p, list.len()).expect("every convention has a position for a quartile");
    position.value(list[position.lower - 1], list[position.upper - 1])
}
