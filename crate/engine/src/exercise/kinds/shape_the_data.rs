//! Four of ten latencies are the learner's to choose, so that the mean and a percentile stand as asked.

use super::*;

const NAMES: [Id; 4] = ["a", "b", "c", "d"];
const FIXED: usize = 6;
/// The end of the drawing's axis.
const LIMIT: f64 = 200.0;
/// A handle moves by this much, and every drawn value is a multiple of it.
const STEP: f64 = 5.0;
/// Where the median must stay, for the mean to fall well below it.
const SLOW_GROUP: (u32, u32) = (145, 170);

/// A goal gives what it needs, and returns the fixed values and one way to meet it.
type Goal = fn(&mut Draft) -> (Vec<f64>, [f64; 4]);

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
    draft.given("limit", LIMIT);
    let (mut fixed, example) = draw_goal(draft);
    fixed.sort_by(f64::total_cmp);
    draft.given_fact("values", Fact::List(fixed.clone()));

    // No goal is met from here, nor by moving just one of these to an end.
    let start = [(60, 55, 70), (85, 80, 95), (110, 105, 115), (130, 120, 135)];
    let start = start.map(|(written, low, high)| stepped(draft, written, low, high));
    draft.step_fact("start", Fact::List(start.to_vec()));
    draft.step("step", STEP);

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

fn stepped(draft: &mut Draft, written: u32, low: u32, high: u32) -> f64 {
    let step = STEP as u32;
    STEP * draft.whole(written / step, low / step, high / step)
}

/// `count` values from the first range, and the rest of the six from the second.
fn two_groups(draft: &mut Draft, count: usize, first: (u32, u32), second: (u32, u32)) -> Vec<f64> {
    let ranges = (0..FIXED).map(|place| if place < count { first } else { second });
    ranges.map(|(low, high)| stepped(draft, low, low, high)).collect()
}

/// `count` of the four are `slow`, and the rest `fast`.
fn example(fast: f64, count: usize, slow: f64) -> [f64; 4] {
    std::array::from_fn(|place| if place + count < NAMES.len() { fast } else { slow })
}

/// Exactly one request must be slow.
fn mean_above_p90(draft: &mut Draft) -> (Vec<f64>, [f64; 4]) {
    let fixed = [10, 15, 15, 20, 25, 30].map(|written| stepped(draft, written, 10, 35)).to_vec();
    let slowest = fixed.iter().copied().fold(0.0, f64::max);
    // Then three fast values will do wherever they stand, and a miss has one of two causes.
    draft.require(sum(&fixed) + LIMIT > 10.0 * slowest);
    (fixed, example(20.0_f64.min(slowest), 1, LIMIT))
}

/// Four of the ten must be fast: fewer leave the mean high, and more bring the median down.
fn mean_below_median(draft: &mut Draft) -> (Vec<f64>, [f64; 4]) {
    let fast = draft.whole(0, 1, 3) as usize;
    let fixed = two_groups(draft, fast, (10, 35), SLOW_GROUP);
    let example = example(10.0, fast, 170.0);
    let shaped = Shaped::of(&fixed, &example);
    draft.given("gap", STEP * ((shaped.median - shaped.mean) / STEP).floor() - STEP);
    (fixed, example)
}

/// Two of the ten must be slow, and hardly slower than asked.
fn mean_hides_p90(draft: &mut Draft) -> (Vec<f64>, [f64; 4]) {
    let target = stepped(draft, 0, 140, 170);
    let slow = draft.pick(0, &[0, 0, 1]);
    let fixed = two_groups(draft, slow, (175, 195), (10, 40));
    let example = example(10.0, 2 - slow, target);
    draft.given("target", target);
    draft.given("meanBound", Shaped::of(&fixed, &example).mean.ceil() + 1.0);
    (fixed, example)
}

/// Six of the ten must be fast, and the others very slow.
fn median_hides_mean(draft: &mut Draft) -> (Vec<f64>, [f64; 4]) {
    let target = stepped(draft, 0, 35, 45);
    let fast = draft.whole(0, 3, 5) as usize;
    let fixed = two_groups(draft, fast, (10, 30), (80, 120));
    let example = example(30.0, fast - 2, 190.0);
    draft.given("target", target);
    draft.given("meanBound", Shaped::of(&fixed, &example).mean.floor() - 1.0);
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
    if chosen.iter().any(|ms| *ms > LIMIT) {
        return Some("past-the-limit");
    }
    let Shaped { sorted, mean, median, p90 } = Shaped::of(fixed, chosen);
    match goal {
        "mean-above-p90" if mean > p90 => None,
        "mean-above-p90" if p90 > fixed[FIXED - 1] => Some("p90-moved-too"),
        "mean-above-p90" => Some("tail-too-short"),

        "mean-below-median" if median - mean >= number("gap") => None,
        "mean-below-median" if sorted[4] < f64::from(SLOW_GROUP.0) => Some("median-fell"),
        "mean-below-median" => Some("mean-too-close"),

        "mean-hides-p90" if sorted[9] < number("target") => Some("no-slow-request"),
        "mean-hides-p90" if p90 < number("target") => Some("one-slow-request"),
        "mean-hides-p90" => (mean > number("meanBound")).then_some("mean-too-high"),

        _ if median > number("target") => Some("median-rose"),
        _ => (mean < number("meanBound")).then_some("mean-too-low"),
    }
}
