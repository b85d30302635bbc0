//! Four of ten latencies are the learner's to choose, so that the mean and a percentile stand as asked.

use super::*;
use crate::exercise::key::{KeyGap, Span};
use crate::exercise::{Answer, Variant};

const NAMES: [Id; 4] = ["a", "b", "c", "d"];
const FIXED: usize = 6;
/// A handle moves by one of these, in ms, so that one variant's solution is of no use in another. Every drawn value
/// is a multiple of it, and the ranges below count in such steps.
const STEPS: [f64; 9] = [1.0, 2.0, 3.0, 5.0, 10.0, 15.0, 20.0, 30.0, 50.0];
/// The end of the drawing's axis.
const LIMIT: f64 = 40.0;
/// Where the median must stay, for the mean to fall well below it.
const SLOW_GROUP: (u32, u32) = (29, 34);

const PAST_THE_LIMIT: Id = "past-the-limit";

/// From the step, a goal gives what it needs, and returns the fixed values and one way to meet it.
type Goal = fn(&mut Draft, f64) -> (Vec<f64>, [f64; 4]);

const GOALS: [(Id, Goal); 4] = [
    ("mean-above-p90", mean_above_p90),
    ("mean-below-median", mean_below_median),
    ("mean-hides-p90", mean_hides_p90),
    ("median-hides-mean", median_hides_mean),
];

pub fn draw(draft: &mut Draft) {
    // A learner's own seed keeps the author's remainder by three, so an author can ask for the first goal.
    let (goal, draw_goal) = if draft.seed.is_multiple_of(3) { GOALS[0] } else { draft.pick(GOALS[0], &GOALS[1..]) };
    draft.given_fact("goal", Fact::Text(goal));
    let step = draft.pick(5.0, &STEPS);
    draft.given("limit", LIMIT * step);
    let (mut fixed, example) = draw_goal(draft, step);
    fixed.sort_by(f64::total_cmp);
    draft.given_fact("values", Fact::List(fixed.clone()));

    // No goal is met from here, nor by moving just one of these to an end.
    let start = [(12, 11, 14), (17, 16, 19), (22, 21, 23), (26, 24, 27)];
    let start = start.map(|(written, low, high)| step * draft.whole(written, low, high));
    draft.step_fact("start", Fact::List(start.to_vec()));
    draft.step("step", step);

    let shaped = Shaped::of(&fixed, &example);
    draft.step("mean", shaped.mean);
    draft.step("median", shaped.median);
    draft.step("p90", shaped.p90);
    draft.step_fact("sorted", Fact::List(shaped.sorted));
    for (name, ms) in NAMES.into_iter().zip(example) {
        draft.figure(name, Measure::Ms, ms);
    }
    draft.judge_together(judge);
}

/// `count` values from the first range, and the rest of the six from the second.
fn two_groups(draft: &mut Draft, step: f64, count: usize, first: (u32, u32), second: (u32, u32)) -> Vec<f64> {
    let ranges = (0..FIXED).map(|place| if place < count { first } else { second });
    ranges.map(|(low, high)| step * draft.whole(low, low, high)).collect()
}

/// `count` of the four are `slow`, and the rest `fast`.
fn example(fast: f64, count: usize, slow: f64) -> [f64; 4] {
    std::array::from_fn(|place| if place + count < NAMES.len() { fast } else { slow })
}

/// One request must stand on the target, and exactly one beyond it.
fn mean_above_p90(draft: &mut Draft, step: f64) -> (Vec<f64>, [f64; 4]) {
    let target = draft.whole(7, 4, 7) as u32;
    let mut fixed = Vec::new();
    // With these, the other two will do wherever they stand below the target, so a miss has one cause at a time.
    while fixed.is_empty() || sum(&fixed) + LIMIT <= 9.0 * f64::from(target) {
        fixed = [2, 3, 4, 4, 5, 6].map(|written| draft.whole(written, 1, target - 1)).to_vec();
    }
    let target = draft.given("target", step * f64::from(target));
    (fixed.iter().map(|steps| step * steps).collect(), [2.0 * step, 3.0 * step, target, LIMIT * step])
}

/// Four of the ten must be fast: fewer leave the mean high, and more bring the median down.
fn mean_below_median(draft: &mut Draft, step: f64) -> (Vec<f64>, [f64; 4]) {
    let fast = draft.whole(0, 1, 3) as usize;
    let fixed = two_groups(draft, step, fast, (2, 7), SLOW_GROUP);
    let example = example(2.0 * step, fast, 34.0 * step);
    let shaped = Shaped::of(&fixed, &example);
    draft.given("gap", step * ((shaped.median - shaped.mean) / step).floor() - step);
    (fixed, example)
}

/// Two of the ten must be slow, and hardly slower than asked.
fn mean_hides_p90(draft: &mut Draft, step: f64) -> (Vec<f64>, [f64; 4]) {
    let target = step * draft.whole(0, 28, 34);
    let slow = draft.pick(0, &[0, 0, 1]);
    let fixed = two_groups(draft, step, slow, (35, 39), (2, 8));
    let example = example(2.0 * step, 2 - slow, target);
    draft.given("target", target);
    draft.given("meanBound", (Shaped::of(&fixed, &example).mean + step / 5.0).ceil());
    (fixed, example)
}

/// Six of the ten must be fast, and the others very slow.
fn median_hides_mean(draft: &mut Draft, step: f64) -> (Vec<f64>, [f64; 4]) {
    let target = step * draft.whole(0, 7, 9);
    let fast = draft.whole(0, 3, 5) as usize;
    let fixed = two_groups(draft, step, fast, (2, 6), (16, 24));
    let example = example(6.0 * step, fast - 2, 38.0 * step);
    draft.given("target", target);
    draft.given("meanBound", (Shaped::of(&fixed, &example).mean - step / 5.0).floor());
    (fixed, example)
}

struct Shaped {
    sorted: Vec<f64>,
    mean: f64,
    median: f64,
    /// By nearest rank: the ninth of the ten.
    p90: f64,
}

impl Shaped {
    fn of(fixed: &[f64], chosen: &[f64]) -> Self {
        let mut sorted = [fixed, chosen].concat();
        sorted.sort_by(f64::total_cmp);
        Self {
            mean: sum(&sorted) / sorted.len() as f64,
            median: working(&sorted, 50.0, Method::Inclusive).value,
            p90: working(&sorted, 90.0, Method::NearestRank).value,
            sorted,
        }
    }
}

fn judge(given: &[(Id, Fact)], chosen: &[f64]) -> Option<Id> {
    let fact = |name| given.iter().find(|(its, _)| *its == name).map(|(_, fact)| fact);
    let number = |name| if let Some(&Fact::Number(number)) = fact(name) { number } else { unreachable!() };
    let (Some(&Fact::Text(goal)), Some(Fact::List(fixed))) = (fact("goal"), fact("values")) else { unreachable!() };
    if chosen.iter().any(|ms| *ms > number("limit")) {
        return Some(PAST_THE_LIMIT);
    }
    let Shaped { sorted, mean, median, p90 } = Shaped::of(fixed, chosen);
    match goal {
        "mean-above-p90" if p90 > number("target") => Some("p90-too-high"),
        "mean-above-p90" if p90 < number("target") => Some("p90-too-low"),
        "mean-above-p90" => (mean <= p90).then_some("tail-too-short"),

        "mean-below-median" if median - mean >= number("gap") => None,
        "mean-below-median" if sorted[4] < f64::from(SLOW_GROUP.0) * number("limit") / LIMIT => Some("median-fell"),
        "mean-below-median" => Some("mean-too-close"),

        "mean-hides-p90" if sorted[9] < number("target") => Some("no-slow-request"),
        "mean-hides-p90" if p90 < number("target") => Some("one-slow-request"),
        "mean-hides-p90" => (mean > number("meanBound")).then_some("mean-too-high"),

        _ if median > number("target") => Some("median-rose"),
        _ => (mean < number("meanBound")).then_some("mean-too-low"),
    }
}

/// How far one of the example's requests can move, by whole ms, while the other three stay and the goal is met.
/// The distance is asked, since the point that it reaches is often the question's own target.
struct Leeway {
    name: Id,
    place: usize,
    is_upwards: bool,
    /// The names of the steps: the ten at that point, the point, their sum, mean, median and p90, and the mistake 1 ms
    /// further.
    steps: [Id; 7],
}

const LEEWAYS: [Leeway; 2] = [
    Leeway {
        name: "slowerA",
        place: 0,
        is_upwards: true,
        steps: ["sortedA", "atA", "sumA", "meanA", "medianA", "p90A", "beyondA"],
    },
    Leeway {
        name: "fasterD",
        place: 3,
        is_upwards: false,
        steps: ["sortedD", "atD", "sumD", "meanD", "medianD", "p90D", "beyondD"],
    },
];

impl Variant {
    /// A key cannot judge four figures together. So it shows the example, and asks for the leeway in two of them.
    /// With the gaps comes whether any is unfair.
    pub(in crate::exercise) fn gaps_for_shaping(&mut self) -> (Vec<KeyGap>, bool) {
        let fact = |name| self.given.iter().find(|(its, _)| *its == name).map(|(_, fact)| fact.clone());
        let (Some(Fact::Number(limit)), Some(Fact::List(fixed))) = (fact("limit"), fact("values")) else {
            unreachable!()
        };
        // Half a step, which every goal allows, takes D off its target, and both leeways off the givens' multiples.
        let half = limit / LIMIT / 2.0;
        let mut example = [half.floor(), 0.0, 0.0, half.ceil()];
        for (ms, answer) in example.iter_mut().zip(&mut self.answers) {
            let Fact::Number(drawn) = answer.right else { unreachable!() };
            *ms = limit.min(drawn + *ms);
            answer.right = Fact::Number(*ms);
        }
        // They told of the example as it was drawn.
        self.steps.retain(|(name, _)| ["start", "step"].contains(name));
        let [(a, is_a_unfair), (d, is_d_unfair)] = LEEWAYS.map(|leeway| self.gap_for(&leeway, &fixed, example, limit));
        (vec![a, d], is_a_unfair || is_d_unfair)
    }

    fn gap_for(&mut self, leeway: &Leeway, fixed: &[f64], example: [f64; 4], limit: f64) -> (KeyGap, bool) {
        let from = example[leeway.place];
        let (sign, furthest) = if leeway.is_upwards { (1.0, limit + 1.0 - from) } else { (-1.0, from) };
        let moved = |by: usize| {
            let mut chosen = example;
            chosen[leeway.place] += sign * by as f64;
            chosen
        };
        let marks: Vec<_> = (0..=furthest as usize).map(|by| judge(&self.given, &moved(by))).collect();
        let right = marks.iter().rposition(Option::is_none).expect("the example meets the goal");

        let (mut wrong, mut low) = (Vec::new(), 0);
        for alike in marks.chunk_by(|a, b| a == b) {
            let (mark, next) = (alike[0].unwrap_or("can-go-further"), low + alike.len());
            let is_last = next == marks.len();
            wrong.push(if is_last {
                Span::above(mark, low as f64)
            } else {
                Span::between(mark, low as f64, (next - 1) as f64)
            });
            low = next;
        }

        let chosen = moved(right);
        let Shaped { sorted, mean, median, p90 } = Shaped::of(fixed, &chosen);
        let figures = [chosen[leeway.place], sum(&sorted), mean, median, p90].map(Fact::Number);
        let beyond = marks.get(right + 1).copied().flatten().map(Fact::Text);
        self.steps.extend(leeway.steps.into_iter().zip([Fact::List(sorted)].into_iter().chain(figures).chain(beyond)));
        // Whoever stops where the goal is first lost would never find that it comes back.
        let comes_back = marks[..right].iter().any(Option::is_some);
        let right = right as f64;
        let is_given = self.given.iter().any(|(_, fact)| *fact == Fact::Number(right));
        let is_unfair = comes_back || is_given || fixed.contains(&right) || example.contains(&right);
        let answer = Answer::new(leeway.name, Measure::Ms, Fact::Number(right), Vec::new());
        (KeyGap::of_figure(answer, right, &wrong), is_unfair)
    }
}
