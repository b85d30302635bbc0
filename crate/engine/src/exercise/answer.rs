//! One thing that an exercise asks for, and how a reply to it is marked.

use serde::{Deserialize, Serialize};

use super::key::Span;
use super::{Fact, Id};
use crate::note::MarkRole;
use crate::text::Field;

pub(super) const UNREADABLE: Id = "unreadable";
pub(super) const TOO_HIGH: Id = "too-high";
pub(super) const TOO_LOW: Id = "too-low";

/// How far rounding to one decimal moves a figure, either way at a tie.
pub(super) const ROUNDING: f64 = 0.05 + 1e-9;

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

#[derive(Clone, Debug, Serialize)]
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
    /// Mistakes that no draw avoids, each with its figure and how near to it a reply must be.
    #[serde(skip)]
    slips: Vec<(Id, f64, f64)>,
    #[serde(skip)]
    finer: Option<(Id, f64)>,
    #[serde(skip)]
    pub is_optional: bool,
    #[serde(skip)]
    pub(super) is_ordered: bool,
}

impl Answer {
    pub(super) fn new(name: Id, measure: Measure, right: Fact, options: Vec<Id>) -> Self {
        let (mistakes, slips) = (Vec::new(), Vec::new());
        Self { name, measure, right, options, mistakes, slips, finer: None, is_optional: false, is_ordered: false }
    }

    /// The figure that a mistake gives. A negative one is left out, since no reply can be.
    pub fn mistake(&mut self, code: Id, figure: f64) -> &mut Self {
        if figure >= 0.0 {
            self.mistakes.push((code, Fact::Number(figure)));
        }
        self
    }

    /// A mistake that is named only where nothing else gives its figure. It causes no redraw, so a released kind
    /// can gain one.
    pub fn slip(&mut self, code: Id, figure: f64) -> &mut Self {
        self.slip_within(code, figure, ROUNDING)
    }

    pub fn slip_within(&mut self, code: Id, figure: f64, reach: f64) -> &mut Self {
        self.slips.push((code, figure, reach));
        self
    }

    /// The mark for this figure, where its mistake has a released code that says too little.
    pub fn finer(&mut self, mark: Id, figure: f64) -> &mut Self {
        self.finer = Some((mark, figure));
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

    /// All the options, in their natural order. It comes after them.
    pub fn in_order(&mut self, ids: &[Id]) -> &mut Self {
        (self.options, self.is_ordered) = (ids.to_vec(), true);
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

    /// What a reply may mean, the likelier first. None if it cannot be read.
    fn readings(&self, text: &str, decimal_comma: bool) -> Vec<Fact> {
        let Some(field) = self.measure.field() else {
            return self.options.iter().filter(|id| **id == text).map(|id| Fact::Text(id)).collect();
        };
        let Ok(reading) = field.read(text, decimal_comma) else { return Vec::new() };
        // A calculator's 70.143 has decimals in Spanish too. But an English 1.200 or 15,000 ms shows a wrong unit.
        let has_decimals =
            |other: f64| reading.doubt == Some(MarkRole::Thousands) && (decimal_comma || other.fract() > 0.0);
        let other = reading.other.filter(|&other| match field {
            Field::Duration => has_decimals(other),
            Field::Amount | Field::Count => true,
            Field::Share | Field::Percentile => false,
        });
        [Some(reading.value), other].into_iter().flatten().map(Fact::Number).collect()
    }

    /// `None` for a right reply.
    pub(super) fn mark(&self, text: &str, decimal_comma: bool) -> Option<Id> {
        let readings = self.readings(text, decimal_comma);
        if readings.iter().any(|reply| is_within(reply, &self.right, ROUNDING)) {
            return None;
        }
        let named = readings.iter().find_map(|reply| self.named_mistake(reply));
        Some(named.unwrap_or_else(|| match (&readings[..], &self.right) {
            (&[Fact::Number(reply)], &Fact::Number(right)) => self.common_mistake(reply, right),
            (&[Fact::Number(one), Fact::Number(other)], &Fact::Number(right)) => {
                let times_off = |reply: f64| (reply / right).max(right / reply);
                self.common_mistake(if times_off(other) < times_off(one) { other } else { one }, right)
            }
            _ => UNREADABLE,
        }))
    }

    /// What [`Self::finer`] gave this reply.
    pub(super) fn finer_mark(&self, text: &str, decimal_comma: bool) -> Option<Id> {
        let (mark, figure) = self.finer?;
        let is_it = |reply| is_within(reply, &Fact::Number(figure), ROUNDING);
        self.readings(text, decimal_comma).iter().any(is_it).then_some(mark)
    }

    fn named_mistake(&self, reply: &Fact) -> Option<Id> {
        let mistake = self.mistakes.iter().find(|(_, its)| is_within(reply, its, ROUNDING));
        let slip = self.slips.iter().find(|&&(_, its, reach)| is_within(reply, &Fact::Number(its), reach));
        mistake.map(|found| found.0).or(slip.map(|found| found.0))
    }

    /// What can go wrong with a figure of any kind.
    fn common_mistake(&self, reply: f64, right: f64) -> Id {
        let is_divided = |small: f64, large: f64, by: f64| small > 0.0 && (small - large / by).abs() <= ROUNDING;
        let lacks_decimals = reply.fract() == 0.0 && needs_decimal(right);
        match self.measure {
            Measure::Ms if is_divided(reply, right, 1000.0) || is_divided(right, reply, 1000.0) => "wrong-unit",
            Measure::Percent if is_divided(reply, right, 100.0) => "gave-fraction",
            _ if lacks_decimals && (reply == right.floor() || reply == right.round()) => "missing-decimal",
            _ if lacks_decimals && (is_divided(right, reply, 10.0) || is_divided(right, reply, 100.0)) => {
                "missing-mark"
            }
            _ if reply > right => TOO_HIGH,
            _ => TOO_LOW,
        }
    }

    /// The figures that get a finer mark, a named mistake or a common one, in the order in which those are tried.
    pub(super) fn mistaken_spans(&self, right: f64) -> Vec<Span> {
        let mistakes = self.mistakes.iter().filter_map(|(code, reply)| match reply {
            Fact::Number(figure) => Some((*code, *figure)),
            _ => None,
        });
        let named = self.finer.into_iter().chain(mistakes).map(|(code, figure)| (code, figure, ROUNDING));
        let mut spans: Vec<_> = named.chain(self.slips.iter().copied()).collect();

        // Zero is no figure's thousandth, though it may be near one.
        spans.push((self.common_mistake(0.0, right), 0.0, 0.0));
        let times = |code, by: f64| (code, right * by, ROUNDING * by.max(1.0));
        match self.measure {
            Measure::Ms if right > 0.0 => spans.extend([times("wrong-unit", 0.001), times("wrong-unit", 1000.0)]),
            Measure::Ms => spans.push(times("wrong-unit", 0.001)),
            Measure::Percent => spans.push(times("gave-fraction", 0.01)),
            _ => {}
        }
        if needs_decimal(right) {
            spans.extend([right.floor(), right.round()].map(|whole| ("missing-decimal", whole, 0.0)));
            spans.extend([times("missing-mark", 10.0), times("missing-mark", 100.0)]);
        }
        spans.into_iter().map(|(code, middle, reach)| Span::around(code, middle, reach)).collect()
    }
}

fn needs_decimal(right: f64) -> bool {
    (right - right.round()).abs() > ROUNDING
}

fn is_within(a: &Fact, b: &Fact, reach: f64) -> bool {
    match (a, b) {
        (Fact::Number(a), Fact::Number(b)) => (a - b).abs() <= reach,
        (Fact::Text(a), Fact::Text(b)) => a == b,
        _ => false,
    }
}
