//! What a kind draws its numbers from, and writes its variant into.

use super::{Answer, Fact, Id, Judge, Measure, Variant};
use crate::run::{Population, Run};
use crate::sim::Random;
use crate::stats::{Method, Percent, Rule, Samples, Working};

/// A kind that needs more tries than this has mistakes that always collide.
const MOST_TRIES: u32 = 10_000;

/// Each draw takes first the value that it has at seed 0, the version that the lessons discuss.
pub struct Draft {
    pub seed: u32,
    random: Random,
    variant: Variant,
    /// How many requirements did not hold.
    unmet: usize,
    tries: u32,
}

impl Draft {
    pub(super) fn new(seed: u32, random: Random) -> Self {
        Self { seed, random, variant: Variant::default(), unmet: 0, tries: 0 }
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.random.unit() * count as f64) as usize
    }

    pub(super) fn between(&mut self, low: f64, high: f64) -> f64 {
        self.random.between(low, high)
    }

    /// A whole number from `low` to `high`, both included.
    pub fn whole(&mut self, written: u32, low: u32, high: u32) -> f64 {
        f64::from(if self.seed == 0 { written } else { low + self.below((high - low + 1) as usize) as u32 })
    }

    pub fn pick<T: Copy>(&mut self, written: T, among: &[T]) -> T {
        if self.seed == 0 { written } else { among[self.below(among.len())] }
    }

    /// From 6 to 11 whole durations in no order, one or two of them slow.
    pub fn latencies(&mut self, written: &[f64]) -> Vec<f64> {
        if self.seed == 0 {
            return written.to_vec();
        }
        let (count, slow) = (6 + self.below(6), 1 + self.below(2));
        let mut values = Vec::new();
        for index in 0..count {
            values.push(if index < slow { 10.0 * self.whole(0, 10, 60) } else { self.whole(0, 5, 60) });
        }
        self.shuffle(&mut values);
        values
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Draws again unless this holds. On own data it is only preferred.
    pub fn require(&mut self, holds: bool) {
        self.unmet += usize::from(!holds);
    }

    /// Hands `number` back, so that one line can draw it and give it.
    pub fn given(&mut self, name: Id, number: f64) -> f64 {
        self.given_fact(name, Fact::Number(number));
        number
    }

    pub fn given_fact(&mut self, name: Id, fact: Fact) {
        self.variant.given.push((name, fact));
    }

    pub fn given_list(&mut self, name: Id, numbers: &[f64]) {
        self.given_fact(name, Fact::List(numbers.to_vec()));
    }

    /// Draws a whole number and gives it.
    pub fn given_whole(&mut self, name: Id, written: u32, low: u32, high: u32) -> f64 {
        let number = self.whole(written, low, high);
        self.given(name, number)
    }

    /// A figure that the words quote and `given` leaves out.
    pub fn step(&mut self, name: Id, number: f64) -> f64 {
        self.step_fact(name, Fact::Number(number));
        number
    }

    pub fn step_fact(&mut self, name: Id, fact: Fact) {
        self.variant.steps.push((name, fact));
    }

    pub fn step_list(&mut self, name: Id, numbers: &[f64]) {
        self.step_fact(name, Fact::List(numbers.to_vec()));
    }

    /// The solution ends with this percentile, step by step.
    pub fn show(&mut self, working: Working) {
        self.variant.working = Some(working);
    }

    /// Any figures that pass `judge` are right, and each answer's own is only an example.
    pub fn judge_together(&mut self, judge: Judge) {
        self.variant.judge = Some(judge);
    }

    /// Asks for a typed figure.
    pub fn figure(&mut self, name: Id, measure: Measure, right: f64) -> &mut Answer {
        self.ask(name, measure, Fact::Number(right), Vec::new())
    }

    /// Asks for a choice. Its options are shuffled, unless they are put in order.
    pub fn choice(&mut self, name: Id, right: Id) -> &mut Answer {
        self.ask(name, Measure::Choice, Fact::Text(right), vec![right])
    }

    fn ask(&mut self, name: Id, measure: Measure, right: Fact, options: Vec<Id>) -> &mut Answer {
        let answers = &mut self.variant.answers;
        let index = answers.len();
        answers.push(Answer::new(name, measure, right, options));
        &mut answers[index]
    }

    /// The variant as it stands, and how many requirements it fails. It leaves a clean draft.
    pub(super) fn take(&mut self) -> (Variant, usize) {
        (std::mem::take(&mut self.variant), std::mem::take(&mut self.unmet))
    }

    /// The variant, or `None` and a clean draft. Seed 0 stands as written.
    pub(super) fn finish(&mut self) -> Option<Variant> {
        let (mut variant, unmet) = self.take();
        let is_fit = unmet == 0 && variant.answers.iter().all(Answer::is_clear);
        self.tries += 1;
        assert!(self.tries < MOST_TRIES, "no variant tells its mistakes apart");
        (is_fit || self.seed == 0).then(|| {
            for answer in variant.answers.iter_mut().filter(|answer| !answer.is_ordered) {
                self.shuffle(&mut answer.options);
            }
            variant
        })
    }
}

/// What `ask` makes of some drawn durations.
pub fn with_samples<T>(values: &[f64], ask: impl FnOnce(Samples) -> T) -> T {
    let Ok(run) = Run::from_values(values.to_vec()) else { unreachable!() };
    ask(run.samples(Population::Ok).expect("a kind draws at least one duration"))
}

pub fn percent(p: f64) -> Percent {
    let Ok(p) = Percent::new(p) else { unreachable!() };
    p
}

/// A percentile of some drawn durations: its `value`, and the steps to it.
pub fn working(values: &[f64], p: f64, method: Method) -> Working {
    with_samples(values, |samples| Working::of(samples, percent(p), method))
}

/// Names what a learner gets for this percentile by a rule from school, or by not interpolating.
pub fn percentile_slips(answer: &mut Answer, values: &[f64], steps: &Working) {
    if steps.weight > 0.0 && steps.weight < 1.0 {
        answer.slip("no-interpolation", steps.lower.value).slip("no-interpolation", steps.upper.value);
    }
    for rule in [Rule::Halves, Rule::Averaged] {
        if let Some(figure) = with_samples(values, |samples| rule.percentile(samples, percent(steps.p))) {
            answer.slip("school-convention", figure);
        }
    }
}

pub fn sum(values: &[f64]) -> f64 {
    values.iter().sum()
}
