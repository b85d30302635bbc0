//! The steps to a percentile, marked one by one. Each is judged on the learner's own earlier steps, so that one slip
//! is told once, at the step where it happened.

use serde::Serialize;

use super::answer::ROUNDING;
use super::draft::working;
use super::{Fact, Id, Measure, Variant};
use crate::stats::{Method, Working};
use crate::text::{Field, FieldReading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepName {
    Position,
    /// Nearest rank rounds its position up, where the other methods look for two neighbours.
    Rank,
    Neighbours,
    Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepMark {
    Right,
    /// Wrong only because an earlier step was.
    Follows,
    Unreadable,
    Wrong,
    OtherFormula,
    UsedPercent,
    CountedFromZero,
    Rounded,
    NotRoundedUp,
    Unsorted,
    GavePositions,
    OneOff,
    StoppedAtEnd,
    /// Past the end, the position is more than one rank from its lower neighbour.
    DecimalsOnly,
    NotInterpolated,
    Halfway,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    pub name: StepName,
    /// The name of each field, and how it is read.
    pub fields: Vec<(&'static str, Field)>,
    /// `None` for a step that was left empty.
    pub mark: Option<StepMark>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GuidedSteps {
    /// The answer that they lead to, whose field is the last step's.
    pub answer: &'static str,
    pub method: Method,
    pub p: f64,
    pub steps: Vec<Step>,
    /// The first step that went wrong.
    pub slip: Option<StepName>,
}

/// The mark in a position is always decimal, as in a share.
const POSITION: (Id, Field) = ("stepPosition", Field::Share);
const RANK: (Id, Field) = ("stepRank", Field::Share);
const NEIGHBOURS: [(Id, Field); 2] = [("stepLower", Field::Duration), ("stepUpper", Field::Duration)];

fn is(reply: FieldReading, figure: f64) -> bool {
    [Some(reply.value), reply.other].into_iter().flatten().any(|value| (value - figure).abs() <= ROUNDING)
}

/// The mark of the first candidate that fits.
fn first_fit<T: Copy>(candidates: &[(T, StepMark)], fits: impl Fn(T) -> bool) -> StepMark {
    candidates.iter().find(|(candidate, _)| fits(*candidate)).map_or(StepMark::Wrong, |&(_, mark)| mark)
}

/// What the learner has so far, which is the right figure wherever they left a step empty.
struct Walk<'a> {
    working: &'a Working,
    sorted: Vec<f64>,
    as_given: &'a [f64],
    position: f64,
    /// The values between which the result lies, once the learner has named them.
    neighbours: Option<[f64; 2]>,
}

impl Walk<'_> {
    fn mark_position(&mut self, [reply]: [FieldReading; 1]) -> StepMark {
        let &Working { method, p, fraction, position, .. } = self.working;
        let is_rank = method == Method::NearestRank;
        if is(reply, position) || (is_rank && reply.value == position.ceil()) {
            return StepMark::Right;
        }
        let by = |other| (working(self.as_given, p, other).position, StepMark::OtherFormula);
        let mut slips = Method::ALL.map(by).to_vec();
        let start = if method == Method::Inclusive { 1.0 } else { 0.0 };
        let rounded = if is_rank { StepMark::NotRoundedUp } else { StepMark::Rounded };
        slips.extend([
            (position - start, StepMark::CountedFromZero),
            (start + (position - start) / fraction * p, StepMark::UsedPercent),
            (position.floor(), rounded),
            (position.ceil(), rounded),
        ]);
        self.position = reply.value;
        first_fit(&slips, |figure| is(reply, figure))
    }

    fn mark_rank(&mut self, [reply]: [FieldReading; 1]) -> StepMark {
        let candidates = [
            (self.working.lower.rank as f64, StepMark::Right),
            (self.position.ceil(), StepMark::Follows),
            (self.position.floor(), StepMark::NotRoundedUp),
            (self.position, StepMark::NotRoundedUp),
        ];
        self.position = reply.value;
        first_fit(&candidates, |figure| reply.value == figure)
    }

    /// The rank of the lower neighbour. Past either end, the neighbours are the two nearest values.
    fn rank_before(&self, position: f64) -> usize {
        (position as usize).clamp(1, self.sorted.len() - 1)
    }

    fn mark_neighbours(&mut self, replies: [FieldReading; 2]) -> StepMark {
        let pair = |list: &[f64], rank: usize| {
            [rank, rank + 1].map(|rank| list.get(rank.wrapping_sub(1)).copied().unwrap_or(f64::NAN))
        };
        let (rank, n) = (self.rank_before(self.position), self.sorted.len());
        let fits = |figures: [f64; 2]| is(replies[0], figures[0]) && is(replies[1], figures[1]);
        let is_beside = |position: f64| {
            // A whole position falls on a value, which is then both neighbours or either of them.
            let on = self.sorted.get((position as usize).wrapping_sub(1)).filter(|_| position.fract() == 0.0);
            fits(pair(&self.sorted, self.rank_before(position)))
                || on.is_some_and(|&on| fits([on; 2]) || fits(pair(&self.sorted, position as usize - 1)))
        };
        let end = match self.position {
            ..1.0 => self.sorted[0],
            past if past > n as f64 => self.sorted[n - 1],
            _ => f64::NAN,
        };
        let slips = [
            ([end; 2], StepMark::StoppedAtEnd),
            (pair(self.as_given, rank), StepMark::Unsorted),
            ([rank as f64, rank as f64 + 1.0], StepMark::GavePositions),
            (pair(&self.sorted, rank + 1), StepMark::OneOff),
            (pair(&self.sorted, rank - 1), StepMark::OneOff),
        ];
        let mark = if is_beside(self.working.position) {
            StepMark::Right
        } else if is_beside(self.position) {
            StepMark::Follows
        } else {
            first_fit(&slips, fits)
        };
        self.neighbours = Some(replies.map(|reply| reply.value));
        mark
    }

    fn mark_value(&self, [reply]: [FieldReading; 1]) -> StepMark {
        let mut candidates = vec![(self.working.value, StepMark::Right)];
        if self.working.method == Method::NearestRank {
            let rank = self.position.ceil() as usize;
            let at = |list: &[f64], rank: usize| list.get(rank.wrapping_sub(1)).copied().unwrap_or(f64::NAN);
            candidates.extend([
                (at(&self.sorted, rank), StepMark::Follows),
                (at(self.as_given, rank), StepMark::Unsorted),
                (rank as f64, StepMark::GavePositions),
                (at(&self.sorted, rank.saturating_add(1)), StepMark::OneOff),
                (at(&self.sorted, rank.saturating_sub(1)), StepMark::OneOff),
            ]);
        } else {
            let rank = self.rank_before(self.position);
            let [lower, upper] = self.neighbours.unwrap_or([self.sorted[rank - 1], self.sorted[rank]]);
            let weight = self.position - rank as f64;
            let stopped =
                if (0.0..=1.0).contains(&weight) { StepMark::NotInterpolated } else { StepMark::StoppedAtEnd };
            candidates.extend([
                (lower + weight * (upper - lower), StepMark::Follows),
                (lower, stopped),
                (upper, stopped),
                (lower + weight.fract() * (upper - lower), StepMark::DecimalsOnly),
                ((lower + upper) / 2.0, StepMark::Halfway),
                (self.position, StepMark::GavePositions),
            ]);
        }
        first_fit(&candidates, |figure| is(reply, figure))
    }
}

impl GuidedSteps {
    /// `None` unless the variant asks for a percentile of a list that the learner can see whole.
    pub fn of(variant: &Variant, reply: &dyn Fn(&str) -> Option<String>, decimal_comma: bool) -> Option<Self> {
        let working = variant.working.as_ref().filter(|working| working.n > 1 && working.sorted.len() == working.n)?;
        // The maximum is not found by a position.
        if working.p == 100.0 {
            return None;
        }
        let is_result = |measure, right: &Fact| measure == Measure::Ms && *right == Fact::Number(working.value);
        let answer = variant.answers.iter().find(|answer| is_result(answer.measure, &answer.right))?.name;
        let Some((_, Fact::List(as_given))) = variant.given.iter().find(|(name, _)| *name == "values") else {
            return None;
        };
        let sorted = working.sorted.iter().map(|each| each.value).collect();
        let mut walk = Walk { working, sorted, as_given, position: working.position, neighbours: None };

        let typed = Typed { reply, decimal_comma };
        let steps = vec![
            typed.step(StepName::Position, [POSITION], |replies| walk.mark_position(replies)),
            match working.method {
                Method::NearestRank => typed.step(StepName::Rank, [RANK], |replies| walk.mark_rank(replies)),
                _ => typed.step(StepName::Neighbours, NEIGHBOURS, |replies| walk.mark_neighbours(replies)),
            },
            typed.step(StepName::Value, [(answer, Field::Duration)], |replies| walk.mark_value(replies)),
        ];
        let is_slip = |step: &&Step| !matches!(step.mark, None | Some(StepMark::Right | StepMark::Follows));
        let slip = steps.iter().find(is_slip).map(|step| step.name);
        Some(Self { answer, method: working.method, p: working.p, steps, slip })
    }
}

struct Typed<'a> {
    reply: &'a dyn Fn(&str) -> Option<String>,
    decimal_comma: bool,
}

impl Typed<'_> {
    fn step<const N: usize>(
        &self,
        name: StepName,
        fields: [(Id, Field); N],
        mark: impl FnOnce([FieldReading; N]) -> StepMark,
    ) -> Step {
        let texts = fields.map(|(name, _)| (self.reply)(name).unwrap_or_default());
        let read = |((_, field), text): (&(Id, Field), &String)| field.read(text, self.decimal_comma).ok();
        let readings: Vec<_> = fields.iter().zip(&texts).filter_map(read).collect();
        let is_begun = texts.iter().any(|text| !text.trim().is_empty());
        let mark = is_begun.then(|| readings.try_into().map_or(StepMark::Unreadable, mark));
        Step { name, fields: fields.to_vec(), mark }
    }
}
