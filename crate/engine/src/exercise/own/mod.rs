//! Exercises on an instructor's own latencies. As with a drawn kind, a released question's numbers never change.

mod clarity;
mod list;
mod sample;
mod task;

pub(super) use clarity::is_told_apart;
pub use list::Pool;

use super::draft::Draft;
use super::{Fact, Id, Question, Variant, stream_of};
use crate::refusal::{Refusal, RefusalCode};
use crate::sim::Random;
use sample::Data;
use task::Task;

/// Real data may have no sample that is clear, so the best of so many is taken.
const TRIES: usize = 24;

/// Data that can be read, and cannot make this exercise. The refusal's text is the reason's id.
fn unfit(reason: Id) -> Refusal {
    Refusal::from(RefusalCode::BadOption).quoting(reason)
}

/// A question that has a variant at seed 0 has one at every seed.
pub(super) fn variant(question: &Question, values: &str) -> Result<Variant, Refusal> {
    let task = Task::of(question)?;
    let data = Data::new(list::read(values)?, task)?;
    let best = |seed, first: Option<&Variant>| {
        let mut draft = Draft::new(seed, Random::new(seed, stream_of(&question.kind)));
        let tries = if data.is_whole_at(seed) { 1 } else { TRIES };
        (0..tries).filter_map(|_| candidate(&mut draft, &data, task, first)).min_by_key(|(faults, _)| *faults)
    };
    let (_, first) = best(0, None).ok_or_else(|| unfit("negative-answer"))?;
    let later = if question.seed == 0 { None } else { best(question.seed, data.is_short().then_some(&first)) };
    Ok(later.map_or(first, |(_, variant)| variant))
}

/// A variant after its faults, the gravest first. `None` if its answer cannot be typed.
fn candidate(draft: &mut Draft, data: &Data, task: Task, first: Option<&Variant>) -> Option<([usize; 3], Variant)> {
    let entries = data.draw(draft, task);
    task.ask(draft, &entries);
    let (mut variant, unmet) = draft.take();
    if variant.answers.iter().any(|answer| matches!(answer.right, Fact::Number(..0.0))) {
        return None;
    }
    let repeated = first.map_or(0, |first| clarity::shared_answers(first, &variant));
    let unnamed = variant.answers.iter_mut().map(clarity::keep_clear_mistakes).sum();
    Some(([unmet, repeated, unnamed], variant))
}
