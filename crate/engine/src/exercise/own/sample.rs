//! Which of the instructor's values a variant shows.

use super::list::{Entry, FINEST_PARTS, latencies, rounded};
use super::task::Task;
use super::unfit;
use crate::exercise::Fact;
use crate::exercise::draft::{Draft, with_samples};
use crate::refusal::Refusal;
use crate::stats::{Method, Percent};

/// Fewer have no quartiles to speak of.
const FEWEST: usize = 4;
/// Up to so many can be worked by hand, and a solution lists them all.
const MOST_WHOLE: usize = 24;
/// In ms. Where the middle half is narrower, one decimal cannot tell a right answer from a wrong one.
const LEAST_SPREAD: f64 = 0.25;
/// An hour. Far past it, a double no longer tells which way a tie was rounded.
const LONGEST: f64 = 3_600_000.0;

pub struct Data {
    entries: Vec<Entry>,
    /// The interquartile range, or the whole range where ties make that 0.
    spread: f64,
    /// Every value is a whole number of these parts of a ms.
    parts: f64,
    is_rounded: bool,
}

fn is_within(entry: Entry, target: f64) -> bool {
    entry.ms().is_some_and(|ms| ms <= target)
}

fn spread_of(values: &[f64]) -> f64 {
    with_samples(values, |samples| {
        let [q1, q3] = [Percent::Q1, Percent::Q3].map(|p| samples.percentile(p, Method::Inclusive));
        if q3 > q1 { q3 - q1 } else { samples.max() - samples.min() }
    })
}

impl Data {
    pub fn new(mut given: Vec<Entry>, task: Task) -> Result<Self, Refusal> {
        given.retain(|entry| entry.ms().is_some() || matches!(task, Task::Share { .. }));
        let values = latencies(&given);
        if values.len() < FEWEST {
            return Err(unfit("too-few-values"));
        }
        if values.iter().any(|&ms| ms > LONGEST) {
            return Err(unfit("over-an-hour"));
        }
        let spread = spread_of(&values);
        // A sample keeps two or three digits of the spread.
        let is_enough = |parts: f64| given.len() > MOST_WHOLE && spread * parts >= 50.0;
        let is_exact = |parts: f64| values.iter().all(|&ms| rounded(ms, parts) == ms);
        let parts = [1.0, 10.0, 100.0].into_iter().find(|&parts| is_exact(parts) || is_enough(parts));
        let parts = parts.unwrap_or(FINEST_PARTS);
        let entries: Vec<Entry> = given.iter().map(|entry| entry.map(|ms| rounded(ms, parts))).collect();
        match task {
            Task::Share { target } => {
                let within = entries.iter().filter(|&&entry| is_within(entry, target)).count();
                if within == 0 || within == entries.len() {
                    return Err(unfit(if within == 0 { "none-within" } else { "all-within" }));
                }
            }
            _ if spread < LEAST_SPREAD => return Err(unfit("too-close")),
            _ => {}
        }
        Ok(Self { is_rounded: entries != given, entries, spread, parts })
    }

    pub fn is_short(&self) -> bool {
        self.entries.len() <= MOST_WHOLE
    }

    pub fn is_whole_at(&self, seed: u32) -> bool {
        self.is_short() && seed == 0
    }

    /// A short list has too few samples to give new answers, so its later variants change the values too.
    pub fn draw(&self, draft: &mut Draft, task: Task) -> Vec<Entry> {
        let all = self.entries.len();
        let (origin, entries) = if self.is_whole_at(draft.seed) {
            ("whole", self.entries.clone())
        } else if self.is_short() {
            let some = self.sample(draft, task, FEWEST.max(all - all / 4), all);
            ("varied", self.varied(draft, task, &some))
        } else {
            // With more than half of the list in each, samples would share most of their answers.
            let (fewest, most) = task.sample_sizes();
            let most = most.min(all / 2);
            ("sample", self.sample(draft, task, fewest.min(most - 3), most))
        };
        draft.step_fact("origin", Fact::Text(origin));
        draft.step("sampleSize", entries.len() as f64);
        draft.step("listSize", all as f64);
        draft.step("isRounded", self.is_rounded.into());
        entries
    }

    fn sample(&self, draft: &mut Draft, task: Task, fewest: usize, most: usize) -> Vec<Entry> {
        let mut entries = self.entries.clone();
        draft.shuffle(&mut entries);
        if let Task::Share { target } = task {
            // One request from each side of the target, however rare that side is.
            for (place, side) in [true, false].into_iter().enumerate() {
                let found = entries.iter().position(|&entry| is_within(entry, target) == side);
                entries.swap(place, found.unwrap_or(place));
            }
        }
        entries.truncate(fewest + draft.below(most - fewest + 1));
        draft.shuffle(&mut entries);
        entries
    }

    /// The same shape: one scale for all, a nudge for each, and ties kept. A target stays put, so a share has no scale.
    fn varied(&self, draft: &mut Draft, task: Task, entries: &[Entry]) -> Vec<Entry> {
        let scale = if matches!(task, Task::Share { .. }) { 1.0 } else { draft.between(0.8, 1.25) };
        let nudges: Vec<f64> = entries.iter().map(|_| draft.between(-1.0, 1.0)).collect();
        let moved = |ms: f64| {
            let first = entries.iter().position(|&entry| entry == Entry::Success(ms)).unwrap_or_default();
            let reach = (self.spread / 4.0).min(0.15 * ms).max(1.0 / self.parts);
            let is_on_target = task == Task::Share { target: ms };
            if is_on_target { ms } else { rounded((scale * ms + reach * nudges[first]).abs().min(LONGEST), self.parts) }
        };
        entries.iter().map(|entry| entry.map(moved)).collect()
    }
}
