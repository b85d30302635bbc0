//! Seeded exercises that know what each usual mistake would give. `docs/exercises.md` lists the kinds.

mod answer;
mod draft;
pub mod key;
mod kinds;
mod own;
mod question;
pub mod steps;

use serde::Serialize;

pub use answer::{Answer, Measure};
pub use kinds::KINDS;
pub use own::Pool;
pub use question::Question;

use crate::refusal::{Refusal, RefusalCode};
use crate::sim::Random;
use crate::stats::{Method, Working};
use answer::{TOO_HIGH, TOO_LOW, UNREADABLE};
use draft::Draft;

/// The name of a figure, or the id of a kind, a choice or a mistake.
pub type Id = &'static str;

/// A percentile by hand takes these methods in turn, seed by seed. Links and marks depend on it, so it never changes.
pub const SEED_METHODS: [Method; 3] = [Method::Inclusive, Method::Exclusive, Method::NearestRank];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Fact {
    Number(f64),
    List(Vec<f64>),
    Text(&'static str),
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Variant {
    pub given: Vec<(&'static str, Fact)>,
    /// The figures of the worked solution.
    pub steps: Vec<(&'static str, Fact)>,
    pub working: Option<Working>,
    pub answers: Vec<Answer>,
    #[serde(skip)]
    judge: Option<Judge>,
}

/// Marks all the figures together, where many sets of them are right. It gives their mistake, or `None`.
pub type Judge = fn(given: &[(Id, Fact)], replies: &[f64]) -> Option<Id>;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Marking {
    /// What most needs saying: an unreadable answer, else a named mistake, else `too-high` or `too-low`.
    pub mistake: Option<&'static str>,
    /// The mistake in each answer, which may be finer than the code in `mistake`.
    pub marks: Vec<Option<&'static str>>,
}

impl Variant {
    pub fn draw(kind: &str, seed: u32) -> Result<Self, Refusal> {
        let known = KINDS.iter().find(|(id, _)| *id == kind);
        let (_, draw) = known.ok_or_else(|| Refusal::from(RefusalCode::BadOption).quoting(kind))?;
        let mut draft = Draft::new(seed, Random::new(seed, stream_of(kind)));
        loop {
            draw(&mut draft);
            if let Some(variant) = draft.finish() {
                return Ok(variant);
            }
        }
    }

    /// `reply` gives the text for an answer's name, or `None` where it was left out.
    pub fn grade(&self, reply: &dyn Fn(&str) -> Option<String>, decimal_comma: bool) -> Marking {
        if let Some(judge) = self.judge {
            return self.judged(judge, reply, decimal_comma);
        }
        let mut marking = Marking { mistake: None, marks: Vec::new() };
        for answer in &self.answers {
            let text = reply(answer.name);
            let is_left_out = text.is_none() && answer.is_optional;
            let text = text.unwrap_or_default();
            let mark = if is_left_out { None } else { answer.mark(&text, decimal_comma) };
            if urgency(mark) > urgency(marking.mistake) {
                marking.mistake = mark;
            }
            marking.marks.push(mark.map(|code| answer.finer_mark(&text, decimal_comma).unwrap_or(code)));
        }
        marking
    }

    /// Only an unreadable answer gets a mark of its own.
    fn judged(&self, judge: Judge, reply: &dyn Fn(&str) -> Option<String>, decimal_comma: bool) -> Marking {
        let read = |answer: &Answer| answer.measure.field()?.read(&reply(answer.name)?, decimal_comma).ok();
        let figures: Vec<_> = self.answers.iter().map(|answer| read(answer).map(|reading| reading.value)).collect();
        let marks = figures.iter().map(|figure| figure.is_none().then_some(UNREADABLE)).collect();
        let all: Option<Vec<f64>> = figures.into_iter().collect();
        Marking { mistake: all.map_or(Some(UNREADABLE), |all| judge(&self.given, &all)), marks }
    }
}

/// From the id, so that adding a kind moves no other.
fn stream_of(kind: &str) -> u64 {
    kind.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn urgency(mark: Option<Id>) -> u8 {
    match mark {
        None => 0,
        Some(TOO_HIGH | TOO_LOW) => 1,
        Some(UNREADABLE) => 3,
        Some(_) => 2,
    }
}
