//! Own data as an attribute holds it: ms or `timeout`, with commas between.

use serde::Serialize;

use super::unfit;
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::run::{Outcome, Request, Run};
use crate::sim::Random;
use crate::text::Field;

/// A success's duration in ms, or `None` for a timeout.
pub type Entry = Option<f64>;

const TIMEOUT: &str = "timeout";
const MOST_ENTRIES: usize = 10_000;
/// So many still travel in the address of an iframe.
const POOL_SIZE: usize = 2000;
/// Nobody works by hand with less than a microsecond.
pub const FINEST_PARTS: f64 = 1000.0;

/// To a whole number of `parts` of a ms.
pub fn rounded(ms: f64, parts: f64) -> f64 {
    (ms * parts).round_ties_even() / parts
}

pub fn read(text: &str) -> Result<Vec<Entry>, Refusal> {
    let items = || text.split(',').map(str::trim).filter(|item| !item.is_empty());
    if items().nth(MOST_ENTRIES).is_some() {
        return Err(unfit("too-many-values"));
    }
    let entry = |item: &str| {
        if item.eq_ignore_ascii_case(TIMEOUT) { Ok(None) } else { Ok(Some(Field::Duration.read(item, false)?.value)) }
    };
    items().map(entry).collect()
}

/// What an exercise keeps of a run.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ExercisePool"))]
pub struct Pool {
    /// The attribute.
    pub values: String,
    pub size: usize,
    /// The run's successes and timeouts, of which `size` were kept.
    pub total: usize,
}

impl Pool {
    /// In the run's order. Of a large run, each request is as likely to be kept, and the same ones always are.
    pub fn of(run: &Run) -> Result<Self, Refusal> {
        let requests = run.with_samples()?.requests();
        let entry = |request: Request| match (request.outcome, request.duration) {
            (Outcome::Ok, Some(ms)) => Some(Some(ms.get())),
            (Outcome::Timeout, _) => Some(None),
            _ => None,
        };
        let total = requests.iter().filter_map(entry).count();
        let (size, mut random, mut kept) = (total.min(POOL_SIZE), Random::new(0, 0), Vec::new());
        for (seen, entry) in requests.iter().filter_map(entry).enumerate() {
            if random.unit() * ((total - seen) as f64) < (size - kept.len()) as f64 {
                kept.push(entry.map_or(TIMEOUT.to_owned(), |ms| Notation::PLAIN.typed(rounded(ms, FINEST_PARTS))));
            }
        }
        Ok(Self { values: kept.join(","), size, total })
    }
}
