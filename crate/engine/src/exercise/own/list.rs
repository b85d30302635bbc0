//! Own data as an attribute holds it: ms, `timeout` or `failed`, with commas between.

use serde::Serialize;

use super::unfit;
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::run::{Outcome, Request, Run};
use crate::sim::Random;
use crate::text::Field;

const TIMEOUT: &str = "timeout";
const FAILED: &str = "failed";
const MOST_ENTRIES: usize = 10_000;
/// So many still travel in the address of an iframe.
const POOL_SIZE: usize = 2000;
/// Nobody works by hand with less than a microsecond.
pub const FINEST_PARTS: f64 = 1000.0;

/// To a whole number of `parts` of a ms.
pub fn rounded(ms: f64, parts: f64) -> f64 {
    (ms * parts).round_ties_even() / parts
}

/// One request. Only a success keeps its duration, in ms.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Success(f64),
    Timeout,
    Failed,
}

impl Entry {
    pub fn ms(self) -> Option<f64> {
        if let Self::Success(ms) = self { Some(ms) } else { None }
    }

    pub fn map(self, change: impl FnOnce(f64) -> f64) -> Self {
        self.ms().map_or(self, |ms| Self::Success(change(ms)))
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        Ok(match text {
            _ if text.eq_ignore_ascii_case(TIMEOUT) => Self::Timeout,
            _ if text.eq_ignore_ascii_case(FAILED) => Self::Failed,
            _ => Self::Success(Field::Duration.read(text, false)?.value),
        })
    }

    fn written(self) -> String {
        match self {
            Self::Success(ms) => Notation::PLAIN.typed(rounded(ms, FINEST_PARTS)),
            Self::Timeout => TIMEOUT.to_owned(),
            Self::Failed => FAILED.to_owned(),
        }
    }
}

pub fn latencies(entries: &[Entry]) -> Vec<f64> {
    entries.iter().filter_map(|entry| entry.ms()).collect()
}

pub fn read(text: &str) -> Result<Vec<Entry>, Refusal> {
    let items = || text.split(',').map(str::trim).filter(|item| !item.is_empty());
    if items().nth(MOST_ENTRIES).is_some() {
        return Err(unfit("too-many-values"));
    }
    items().map(Entry::read).collect()
}

/// What an exercise keeps of a run.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ExercisePool"))]
pub struct Pool {
    /// The attribute.
    pub values: String,
    pub size: usize,
    /// The run's requests, of which `size` were kept.
    pub total: usize,
}

impl Pool {
    /// In the run's order. Of a large run, each request is as likely to be kept, and the same ones always are.
    pub fn of(run: &Run) -> Result<Self, Refusal> {
        let requests = run.with_samples()?.requests();
        let entry = |request: Request| match request.outcome {
            Outcome::Ok => request.duration.map(|ms| Entry::Success(ms.get())),
            Outcome::Timeout => Some(Entry::Timeout),
            Outcome::Failed => Some(Entry::Failed),
        };
        let total = requests.iter().filter_map(entry).count();
        let (size, mut random, mut kept) = (total.min(POOL_SIZE), Random::new(0, 0), Vec::new());
        for (seen, entry) in requests.iter().filter_map(entry).enumerate() {
            if random.unit() * ((total - seen) as f64) < (size - kept.len()) as f64 {
                kept.push(entry.written());
            }
        }
        Ok(Self { values: kept.join(","), size, total })
    }
}
