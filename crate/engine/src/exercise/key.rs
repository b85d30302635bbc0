//! A variant as a table of replies and their marks, for a platform that marks on its own server.

use serde::Serialize;

use super::answer::{ROUNDING, TOO_HIGH, TOO_LOW, UNREADABLE};
use super::{Answer, Fact, Id, Variant};

/// A key's figures have six decimals. Every tolerance is wider by one in the last, so that neither this rounding nor
/// the platform's floating point can refuse a tie.
const MILLIONTHS: f64 = 1e6;

/// A platform knows a range only by its middle and its reach, so "anything higher" ends at twice this.
const FAR: f64 = 1e9;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnswerKey {
    pub variant: Variant,
    pub gaps: Vec<KeyGap>,
    /// Whether to pass over this variant: its question prints an answer, or leads to a wrong one.
    pub is_unfair: bool,
}

/// One field, which is marked without regard to the others.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct KeyGap {
    pub answer: Answer,
    /// The first that takes a reply gives its mark. A choice's are its options, in the order shown.
    pub rows: Vec<KeyRow>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct KeyRow {
    pub takes: Takes,
    /// `None` for a right reply.
    pub mark: Option<&'static str>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Takes {
    Near { figure: f64, within: f64 },
    Option { id: &'static str },
    Anything,
}

/// The figures within `reach` of `middle`, and their mark.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub mark: Option<Id>,
    pub middle: f64,
    pub reach: f64,
}

impl Span {
    pub fn around(mark: Id, middle: f64, reach: f64) -> Self {
        Self { mark: Some(mark), middle, reach }
    }

    pub fn between(mark: Id, low: f64, high: f64) -> Self {
        Self::around(mark, low.midpoint(high), (high - low) / 2.0)
    }

    /// Everything from `low` up.
    pub fn above(mark: Id, low: f64) -> Self {
        Self::around(mark, FAR + low.floor(), FAR)
    }

    fn holds(&self, other: &Self) -> bool {
        (self.middle - other.middle).abs() + other.reach <= self.reach + 1e-9
    }
}

impl KeyGap {
    fn of(answer: Answer) -> Self {
        let Fact::Number(right) = answer.right else {
            let row = |&id| KeyRow { takes: Takes::Option { id }, mark: answer.mark(id, false) };
            return Self { rows: answer.options.iter().map(row).collect(), answer };
        };
        let mut wrong = answer.mistaken_spans(right);
        wrong.extend([Span::between(TOO_LOW, 0.0, right), Span::above(TOO_HIGH, right)]);
        Self::of_figure(answer, right, &wrong)
    }

    /// Leaves out the spans that no reply could reach.
    pub(super) fn of_figure(answer: Answer, right: f64, wrong: &[Span]) -> Self {
        let mut spans = vec![Span { mark: None, middle: right, reach: ROUNDING }];
        for span in wrong {
            if span.middle + span.reach >= 0.0 && !spans.iter().any(|earlier| earlier.holds(span)) {
                spans.push(*span);
            }
        }
        let row = |span: Span| {
            let figure = (span.middle * MILLIONTHS).round() / MILLIONTHS;
            let within = ((span.reach * MILLIONTHS).round() + 1.0) / MILLIONTHS;
            KeyRow { takes: Takes::Near { figure, within }, mark: span.mark }
        };
        let rest = KeyRow { takes: Takes::Anything, mark: Some(UNREADABLE) };
        Self { answer, rows: spans.into_iter().map(row).chain([rest]).collect() }
    }
}

impl Variant {
    /// It marks as [`Self::grade`] does. Answers that are judged together give way to ones that can be marked apart.
    pub fn into_key(mut self) -> AnswerKey {
        let (gaps, is_unfair) = match self.judge {
            Some(_) => self.gaps_for_shaping(),
            None => (self.answers.iter().cloned().map(KeyGap::of).collect(), false),
        };
        AnswerKey { variant: self, gaps, is_unfair }
    }
}
