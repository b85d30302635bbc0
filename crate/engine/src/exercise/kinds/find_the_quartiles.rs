//! Q1, Q3 and the interquartile range of a short list, by a named convention.

use super::*;
use crate::exercise::Answer;
use crate::stats::{BoxPlot, Percent, Rule};

const EIGHT_VALUES: [f64; 8] = [24.0, 10.0, 200.0, 16.0, 38.0, 12.0, 30.0, 20.0];

const CONVENTIONS: [(Id, Rule); 5] = [
    ("halves", Rule::Halves),
    ("inclusive", Rule::Inclusive),
    ("exclusive", Rule::Exclusive),
    ("nearest-rank", Rule::NearestRank),
    ("averaged", Rule::Averaged),
];

/// Q1, Q3 and the interquartile range.
fn quartiles(values: &[f64], rule: Rule) -> [f64; 3] {
    let plot = with_samples(values, |samples| BoxPlot::of(samples, rule)).expect("every convention has quartiles");
    [plot.q1, plot.q3, plot.interquartile_range]
}

/// Names what the other conventions give. Where several agree, a rule from school is the likelier one to have been used.
pub fn other_conventions(answer: &mut Answer, by: impl Fn(Rule) -> f64) {
    for figure in CONVENTIONS.map(|(_, rule)| by(rule)) {
        let school = [(Rule::Halves, "used-halves"), (Rule::Averaged, "used-averaged")];
        let code = school.into_iter().find(|&(rule, _)| by(rule) == figure).map_or("other-convention", |found| found.1);
        // Conventions often agree with the right one, and no draw need avoid that.
        if answer.right != Fact::Number(figure) {
            answer.mistake(code, figure);
        }
    }
}

/// Names the value that nearest rank finds if its position is rounded down.
pub fn rounded_down(answer: &mut Answer, sorted: &[f64], rule: Rule, p: Percent) {
    if rule == Rule::NearestRank {
        answer.slip("rounded-down", sorted[(p.fraction() * sorted.len() as f64) as usize - 1]);
    }
}

pub fn draw(draft: &mut Draft) {
    let values = draft.latencies(&EIGHT_VALUES);
    let (convention, rule) = CONVENTIONS[draft.pick(0, &[0, 0, 0, 1, 2, 3])];
    draft.given_list("values", &values);
    draft.given_fact("convention", Fact::Text(convention));

    let sorted = with_samples(&values, |samples| samples.sorted().to_vec());
    let n = sorted.len();
    let positions = [Percent::Q1, Percent::Q3].map(|p| rule.position(p, n).expect("every convention has quartiles"));
    let places = positions.map(|at| at.lower as f64 + at.weight());
    draft.step_list("sorted", &sorted);
    draft.step_list("lowerHalf", &sorted[..n / 2]);
    draft.step_list("upperHalf", &sorted[n - n / 2..]);
    draft.step_list("positions", &places);
    draft.step_list("weights", &positions.map(|at| at.weight()));
    draft.step_list("lower", &positions.map(|at| sorted[at.lower - 1]));
    draft.step_list("upper", &positions.map(|at| sorted[at.upper - 1]));

    let right = quartiles(&values, rule);
    let unsorted = positions.map(|at| at.value(values[at.lower - 1], values[at.upper - 1]));
    for (index, name) in ["q1", "q3", "iqr"].into_iter().enumerate() {
        let answer = draft.figure(name, Measure::Ms, right[index]);
        other_conventions(answer, |other| quartiles(&values, other)[index]);
        if let Some(at) = positions.get(index) {
            answer.mistake("unsorted", unsorted[index]).mistake("gave-position", places[index]);
            answer.slip("no-interpolation", sorted[at.lower - 1]).slip("no-interpolation", sorted[at.upper - 1]);
            rounded_down(answer, &sorted, rule, [Percent::Q1, Percent::Q3][index]);
        } else {
            answer.mistake("gave-range", sorted[n - 1] - sorted[0]).slip("unsorted", (unsorted[1] - unsorted[0]).abs());
        }
    }
}
