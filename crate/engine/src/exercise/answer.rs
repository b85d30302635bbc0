//! One thing that an exercise asks for, and how a reply to it is marked.

use serde::{Deserialize, Serialize};

use super::{Fact, Id};
use crate::text::Field;

pub(super) const UNREADABLE: Id = "unreadable";
pub(super) const TOO_HIGH: Id = "too-high";
pub(super) const TOO_LOW: Id = "too-low";

/// How far rounding to one decimal moves a figure, either way at a tie.
const ROUNDING: f64 = 0.05 + 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "AnswerMeasure"))]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Ms,
    PerSecond,
    Percent,
    Count,
    Choice,
}

impl Measure {
    /// How a reply is read. A choice has none.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::Ms => Some(Field::Duration),
            Self::PerSecond => Some(Field::Amount),
            Self::Percent => Some(Field::Share),
            Self::Count => Some(Field::Count),
            Self::Choice => None,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Answer {
    pub name: &'static str,
    #[cfg_attr(feature = "wasm", tsify(type = "AnswerMeasure"))]
    pub measure: Measure,
    pub right: Fact,
    /// The ids to choose from, in the order shown.
    pub options: Vec<&'static str>,
    /// Each mistake's code, and the reply that it leads to.
    #[serde(skip)]
    pub mistakes: Vec<(Id, Fact)>,
    #[serde(skip)]
    pub is_optional: bool,
}

impl Answer {
    /// The figure that a mistake gives. A negative one is left out, since no reply can be.
    pub fn mistake(&mut self, code: Id, figure: f64) -> &mut Self {
        if figure >= 0.0 {
            self.mistakes.push((code, Fact::Number(figure)));
        }
        self
    }

    /// A wrong option, and the mistake that choosing it shows. The right option is passed over.
    pub fn option(&mut self, id: Id, code: Id) -> &mut Self {
        if !self.options.contains(&id) {
            self.options.push(id);
            self.mistakes.push((code, Fact::Text(id)));
        }
        self
    }

    /// A caller of `grade` may leave this answer out. The element still asks for it.
    pub fn optional(&mut self) -> &mut Self {
        self.is_optional = true;
        self
    }

    /// Whether every rounded reply has just one reading.
    pub(super) fn is_clear(&self) -> bool {
        let collide = |a: &Fact, b: &Fact| is_within(a, b, 2.0 * ROUNDING);
        self.mistakes.iter().all(|(code, reply)| {
            !collide(reply, &self.right)
                && self.mistakes.iter().all(|(other, its)| other == code || !collide(reply, its))
        })
    }

    fn read(&self, text: &str, decimal_comma: bool) -> Option<Fact> {
        let Some(field) = self.measure.field() else {
            return self.options.iter().find(|id| **id == text).map(|id| Fact::Text(id));
        };
        let reading = field.read(text, decimal_comma).ok()?;
        // A calculator's 44.117 is a right rate in Spanish too. In a duration, a factor of 1,000 may be a wrong unit.
        let other = reading.other.filter(|_| matches!(field, Field::Amount | Field::Count)).map(Fact::Number);
        Some(other.filter(|other| is_within(other, &self.right, ROUNDING)).unwrap_or(Fact::Number(reading.value)))
    }

    /// `None` for a right reply.
    pub(super) fn mark(&self, text: &str, decimal_comma: bool) -> Option<Id> {
        let Some(reply) = self.read(text, decimal_comma) else { return Some(UNREADABLE) };
        if is_within(&reply, &self.right, ROUNDING) {
            return None;
        }
        let named = self.mistakes.iter().find(|(_, its)| is_within(&reply, its, ROUNDING));
        Some(match (named, reply, &self.right) {
            (Some((code, _)), ..) => code,
            (_, Fact::Number(reply), &Fact::Number(right)) => self.unnamed_mistake(reply, right),
            _ => UNREADABLE,
        })
    }

    fn unnamed_mistake(&self, reply: f64, right: f64) -> Id {
        let is_in_seconds = |seconds: f64, ms: f64| seconds > 0.0 && (seconds - ms / 1000.0).abs() <= ROUNDING;
        if self.measure == Measure::Ms && (is_in_seconds(reply, right) || is_in_seconds(right, reply)) {
            "wrong-unit"
        } else if reply > right {
            TOO_HIGH
        } else {
            TOO_LOW
        }
    }
}

fn is_within(a: &Fact, b: &Fact, reach: f64) -> bool {
    match (a, b) {
        (Fact::Number(a), Fact::Number(b)) => (a - b).abs() <= reach,
        (Fact::Text(a), Fact::Text(b)) => a == b,
        _ => false,
    }
}
