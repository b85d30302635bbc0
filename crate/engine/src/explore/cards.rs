//! A few cards, taken step by step from a shuffled row to a box, by the rule of halves.

use serde::{Deserialize, Serialize};

use crate::run::{Population, Run};
use crate::stats::{BoxPlot, Percent, Rule};

const CONVENTIONS: [Rule; 5] = [Rule::Halves, Rule::Averaged, Rule::Inclusive, Rule::Exclusive, Rule::NearestRank];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    /// The halves and the three methods all differ.
    Even,
    /// Whether 51 is an outlier depends on the rule.
    Odd,
    /// A tie across the median, a card on a fence, and a fast outlier.
    Tricky,
}

impl Deck {
    fn dealt(self) -> &'static [f64] {
        match self {
            Self::Even => &[24.0, 10.0, 200.0, 16.0, 38.0, 12.0, 30.0, 20.0],
            Self::Odd => &[31.0, 240.0, 15.0, 26.0, 9.0, 51.0, 22.0, 19.0, 29.0],
            Self::Tricky => &[42.0, 66.0, 34.0, 50.0, 4.0, 42.0, 46.0, 38.0],
        }
    }
}

/// Each variant says what its answers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CardStep {
    /// The cards' values, from the left.
    Sort,
    /// The cut's position: 4 is on the fourth card, and 4.5 just after it.
    Halve,
    /// The positions of the cuts in the lower and the upper half.
    Quarter,
    /// Q1, the median and Q3.
    Quartiles,
    /// The interquartile range and the upper fence.
    Fence,
    /// The ends of the lower and the upper whisker.
    Whiskers,
    /// The positions of the outliers, in any order.
    Outliers,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum CardSlip {
    Missing,
    Descending,
    /// By the first digit, as words are sorted.
    SortedAsText,
    OutOfOrder {
        first: f64,
        second: f64,
    },
    /// The cut leaves so many of the cards that it should share out on each side.
    Uneven {
        before: usize,
        after: usize,
    },
    /// An odd number of cards has no middle gap.
    NoMiddleGap {
        before: usize,
        after: usize,
    },
    OutsideHalf,
    KeptMiddleCard,
    GavePosition,
    GaveNeighbour,
    GaveMean,
    /// It divides the distance from the minimum to the maximum, instead of the count.
    SplitRange,
    OtherConvention {
        rule: Rule,
    },
    NotAtCut,
    WholeRange,
    NotBoxLength,
    /// The distance to the fence, not added to Q3.
    OnlyReach,
    OneRange,
    FromElsewhere,
    ScaledQuartile,
    NotFence,
    WhiskerToFence,
    WhiskerToOutlier,
    NotACard,
    StopsShort,
    MissedOutlier,
    InsideFences {
        value: f64,
    },
    OnFence {
        value: f64,
    },
}

/// The first wrong answer of a step, by its place among the answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CardMiss {
    pub answer: usize,
    pub slip: CardSlip,
}

/// Where a quartile cuts the sorted row. `lower` and `upper` are the cards beside it, or both the card under it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CardCut {
    pub position: f64,
    pub lower: f64,
    pub upper: f64,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RuleBox {
    pub rule: Rule,
    pub plot: BoxPlot,
    pub outliers: Vec<f64>,
}

/// A deck, worked out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hand {
    pub dealt: Vec<f64>,
    pub sorted: Vec<f64>,
    pub mean: f64,
    pub range: f64,
    pub cuts: [CardCut; 3],
    /// The length of each quarter, in ms.
    pub lengths: [f64; 4],
    pub fence_reach: f64,
    /// The box under each rule. The first is by halves, which the steps follow.
    pub boxes: [RuleBox; 5],
}

impl Hand {
    pub fn of(deck: Deck) -> Self {
        let dealt = deck.dealt().to_vec();
        let run = Run::from_values(dealt.clone()).expect("a deck holds durations");
        let samples = run.samples(Population::Ok).expect("a deck has cards");
        let sorted = samples.sorted().to_vec();
        let n = sorted.len();
        let cuts = Percent::QUARTILES.map(|p| {
            let at = Rule::Halves.position(p, n).expect("the halves give every quartile");
            let (lower, upper) = (sorted[at.lower - 1], sorted[at.upper - 1]);
            CardCut { position: at.lower as f64 + at.weight(), lower, upper, value: at.value(lower, upper) }
        });
        let boxes = CONVENTIONS.map(|rule| {
            let plot = BoxPlot::of(samples, rule).expect("these rules give every quartile");
            let outliers = [&sorted[..plot.low_outliers], &sorted[n - plot.high_outliers..]].concat();
            RuleBox { rule, plot, outliers }
        });
        let ends = [samples.min(), cuts[0].value, cuts[1].value, cuts[2].value, samples.max()];
        Self {
            dealt,
            sorted,
            mean: samples.mean(),
            range: samples.max() - samples.min(),
            cuts,
            lengths: [0, 1, 2, 3].map(|part| ends[part + 1] - ends[part]),
            fence_reach: BoxPlot::FENCE_REACH,
            boxes,
        }
    }

    fn plot(&self) -> &BoxPlot {
        &self.boxes[0].plot
    }

    pub fn solution(&self, step: CardStep) -> Vec<f64> {
        let (plot, [q1, median, q3]) = (self.plot(), self.cuts);
        match step {
            CardStep::Sort => self.sorted.clone(),
            CardStep::Halve => vec![median.position],
            CardStep::Quarter => vec![q1.position, q3.position],
            CardStep::Quartiles => vec![q1.value, median.value, q3.value],
            CardStep::Fence => vec![plot.interquartile_range, plot.high_fence],
            CardStep::Whiskers => vec![plot.low_whisker, plot.high_whisker],
            CardStep::Outliers => {
                self.cards().filter(|(_, ms)| self.is_outlier(*ms)).map(|(position, _)| position).collect()
            }
        }
    }

    /// `None` if all is right. An answer that is not given is NaN. The decks' figures are exact in binary.
    pub fn check(&self, step: CardStep, answers: &[f64]) -> Option<CardMiss> {
        if step == CardStep::Outliers {
            return self.outlier_slip(answers).map(|slip| CardMiss { answer: 0, slip });
        }
        let solution = self.solution(step);
        let answer = (0..solution.len()).find(|&answer| answers.get(answer) != Some(&solution[answer]))?;
        let given = answers.get(answer).copied().unwrap_or(f64::NAN);
        let slip = match step {
            _ if given.is_nan() => CardSlip::Missing,
            CardStep::Sort => order_slip(answers),
            CardStep::Halve => cut_slip(given, 1, self.sorted.len()),
            CardStep::Quarter => self.quarter_slip(answer == 1, given),
            CardStep::Quartiles => self.quartile_slip(answer, given),
            CardStep::Fence if answer == 1 => self.fence_slip(given),
            CardStep::Fence if given == self.range => CardSlip::WholeRange,
            CardStep::Fence => CardSlip::NotBoxLength,
            _ => self.whisker_slip(given),
        };
        Some(CardMiss { answer, slip })
    }

    /// The position and the value of each sorted card.
    fn cards(&self) -> impl Iterator<Item = (f64, f64)> {
        (1..).map(f64::from).zip(self.sorted.iter().copied())
    }

    fn is_outlier(&self, ms: f64) -> bool {
        self.boxes[0].outliers.contains(&ms)
    }

    fn is_on_fence(&self, ms: f64) -> bool {
        ms == self.plot().low_fence || ms == self.plot().high_fence
    }

    fn quarter_slip(&self, is_upper: bool, position: f64) -> CardSlip {
        let n = self.sorted.len();
        let (first, last) = if is_upper { (n - n / 2 + 1, n) } else { (1, n / 2) };
        let with_middle = if is_upper { first + last - 1 } else { first + last + 1 };
        if n % 2 == 1 && 2.0 * position == with_middle as f64 {
            CardSlip::KeptMiddleCard
        } else if position < first as f64 || position > last as f64 {
            CardSlip::OutsideHalf
        } else {
            cut_slip(position, first, last)
        }
    }

    fn quartile_slip(&self, quartile: usize, ms: f64) -> CardSlip {
        let cut = self.cuts[quartile];
        let other = self.boxes.iter().find(|RuleBox { plot, .. }| [plot.q1, plot.median, plot.q3][quartile] == ms);
        if ms == cut.position {
            CardSlip::GavePosition
        } else if ms == cut.lower || ms == cut.upper {
            CardSlip::GaveNeighbour
        } else if let Some(other) = other {
            CardSlip::OtherConvention { rule: other.rule }
        } else if quartile == 1 && (ms - self.mean).abs() <= 0.5 {
            CardSlip::GaveMean
        } else if (ms - self.sorted[0] - self.range * (quartile + 1) as f64 / 4.0).abs() <= 0.5 {
            CardSlip::SplitRange
        } else {
            CardSlip::NotAtCut
        }
    }

    fn fence_slip(&self, ms: f64) -> CardSlip {
        let &BoxPlot { q1, median, q3, interquartile_range, .. } = self.plot();
        let reach = self.fence_reach * interquartile_range;
        let known = [
            (reach, CardSlip::OnlyReach),
            (q3 + interquartile_range, CardSlip::OneRange),
            (median + reach, CardSlip::FromElsewhere),
            (q1 + reach, CardSlip::FromElsewhere),
            (self.fence_reach * q3, CardSlip::ScaledQuartile),
        ];
        known.into_iter().find(|&(value, _)| value == ms).map_or(CardSlip::NotFence, |(_, slip)| slip)
    }

    fn whisker_slip(&self, ms: f64) -> CardSlip {
        match self.sorted.contains(&ms) {
            true if self.is_outlier(ms) => CardSlip::WhiskerToOutlier,
            true => CardSlip::StopsShort,
            false if self.is_on_fence(ms) => CardSlip::WhiskerToFence,
            false => CardSlip::NotACard,
        }
    }

    fn outlier_slip(&self, chosen: &[f64]) -> Option<CardSlip> {
        let wrong = self.cards().find(|&(position, ms)| chosen.contains(&position) && !self.is_outlier(ms));
        let is_missed = |(position, ms)| self.is_outlier(ms) && !chosen.contains(&position);
        match wrong {
            Some((_, value)) if self.is_on_fence(value) => Some(CardSlip::OnFence { value }),
            Some((_, value)) => Some(CardSlip::InsideFences { value }),
            None => self.cards().any(is_missed).then_some(CardSlip::MissedOutlier),
        }
    }
}

fn order_slip(row: &[f64]) -> CardSlip {
    let leading_digits = |ms: &f64| ms / libm::pow(10.0, libm::floor(libm::log10(*ms)));
    match row.windows(2).find(|pair| pair[0] > pair[1]) {
        None => CardSlip::Missing,
        Some(_) if row.iter().rev().is_sorted() => CardSlip::Descending,
        Some(_) if row.iter().map(leading_digits).is_sorted() => CardSlip::SortedAsText,
        Some(pair) => CardSlip::OutOfOrder { first: pair[0], second: pair[1] },
    }
}

/// For a cut that misses the middle of the cards from position `first` to `last`.
fn cut_slip(position: f64, first: usize, last: usize) -> CardSlip {
    let before = (first..=last).filter(|&card| (card as f64) < position).count();
    let after = (first..=last).filter(|&card| card as f64 > position).count();
    let is_odd = (first..=last).count() % 2 == 1;
    if is_odd && before.abs_diff(after) == 1 {
        CardSlip::NoMiddleGap { before, after }
    } else {
        CardSlip::Uneven { before, after }
    }
}
