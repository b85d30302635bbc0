//! The percentile rules of load tools and of school books, beside the three methods.

use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use super::{Method, Percent, Position, Samples, select};
use crate::refusal::{Refusal, RefusalCode};

/// JMeter's HTML report keeps a sliding window of this many samples.
pub const DASHBOARD_WINDOW: usize = 20_000;
/// The default bucket bounds of Prometheus's client libraries, in ms.
const PROMETHEUS_BOUNDS: [f64; 11] = [5.0, 10.0, 25.0, 50.0, 100.0, 250.0, 500.0, 1e3, 2500.0, 5e3, 1e4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Inclusive,
    Exclusive,
    NearestRank,
    Hey,
    Ab,
    Locust,
    JmeterAggregate,
    JmeterDashboard,
    Prometheus,
    Averaged,
    Halves,
}

impl Rule {
    pub const ALL: [(Self, &str); 11] = [
        (Self::Inclusive, "inclusive"),
        (Self::Exclusive, "exclusive"),
        (Self::NearestRank, "nearest-rank"),
        (Self::Hey, "hey"),
        (Self::Ab, "ab"),
        (Self::Locust, "locust"),
        (Self::JmeterAggregate, "jmeter-aggregate"),
        (Self::JmeterDashboard, "jmeter-dashboard"),
        (Self::Prometheus, "prometheus"),
        (Self::Averaged, "averaged"),
        (Self::Halves, "halves"),
    ];

    /// Taught in school, and used by no load tool.
    pub fn is_from_school(self) -> bool {
        matches!(self, Self::Averaged | Self::Halves)
    }

    /// Whether the rule defines this percentile at all, however many samples there are.
    pub fn defines(self, p: Percent) -> bool {
        self != Self::Halves || Percent::QUARTILES.contains(&p)
    }

    /// How many of `n` samples the rule looks at.
    pub fn samples_used(self, n: usize) -> usize {
        if self == Self::JmeterDashboard { n.min(DASHBOARD_WINDOW) } else { n }
    }

    /// Where the rule looks among `n` sorted samples. `None` if it has no result, or works from buckets.
    pub fn position(self, p: Percent, n: usize) -> Option<Position> {
        let (share, whole) = (share(p, n), u128::from(Percent::WHOLE));
        let at = |rank: u128| Position::at((rank as usize).clamp(1, n));
        Some(match self {
            Self::Inclusive => Method::Inclusive.position(p, n),
            Self::Exclusive => Method::Exclusive.position(p, n),
            Self::NearestRank => Method::NearestRank.position(p, n),
            Self::Hey => at(Some(share.div_ceil(whole) + 1).filter(|&rank| rank <= n as u128)?),
            Self::Ab | Self::Locust => at(share / whole + 1),
            Self::JmeterAggregate => at(jmeter_rank(p, n)),
            Self::JmeterDashboard => match Method::Exclusive.position(p, n) {
                before if before.weight() < 0.0 => Position::at(1),
                beyond if beyond.weight() > 1.0 => Position::at(n),
                between => between,
            },
            Self::Prometheus => return None,
            Self::Averaged if share % whole == 0 && p != Percent::MAX => {
                Position::halfway_after((share / whole) as usize)
            }
            Self::Averaged => at(share.div_ceil(whole)),
            Self::Halves => by_halves(p, n)?,
        })
    }

    /// What a rule that looks only at the last samples would give over them all. `None` if it leaves none out.
    pub fn without_window(self, samples: Samples, p: Percent) -> Option<f64> {
        let count = samples.count();
        let position = self.position(p, count).filter(|_| self.samples_used(count) < count)?;
        Some(samples.at_positions(&[position])[0])
    }

    /// `None` where the rule has no result.
    pub fn percentile(self, samples: Samples, p: Percent) -> Option<f64> {
        let position = self.position(p, self.samples_used(samples.count()));
        let among = |sorted: &[f64]| position.map(|at| at.value(sorted[at.lower - 1], sorted[at.upper - 1]));
        match self {
            Self::Inclusive => Some(samples.percentile(p, Method::Inclusive)),
            Self::Exclusive => Some(samples.percentile(p, Method::Exclusive)),
            Self::NearestRank => Some(samples.percentile(p, Method::NearestRank)),
            Self::Hey | Self::JmeterAggregate | Self::Averaged | Self::Halves => among(samples.sorted()),
            Self::Ab => among(samples.sorted()).map(f64::round),
            Self::Locust => among(samples.sorted()).map(rounded_as_locust),
            Self::JmeterDashboard => {
                let mut window = samples.in_input_order().last(DASHBOARD_WINDOW);
                select::sort(&mut window);
                among(&window)
            }
            Self::Prometheus => Some(histogram_quantile(samples, p)),
        }
    }
}

/// f × n, in [`Percent::WHOLE`]ths of a rank.
fn share(p: Percent, n: usize) -> u128 {
    u128::from(p.parts()) * n as u128
}

/// The middle of all the ranks, or of either half of them. An odd list's middle value is in neither half,
/// unless it is the only one.
fn by_halves(p: Percent, n: usize) -> Option<Position> {
    let half = (n / 2).max(1);
    let (before, count) = match p {
        Percent::Q1 => (0, half),
        Percent::MEDIAN => (0, n),
        Percent::Q3 => (n - half, half),
        _ => return None,
    };
    let middle = before + count.div_ceil(2);
    Some(if count % 2 == 0 { Position::halfway_after(middle) } else { Position::at(middle) })
}

/// JMeter divides p by 100 in 32 bits, and only then widens it. 0.95 falls just short, so 9.5 rounds down.
fn jmeter_rank(p: Percent, n: usize) -> u128 {
    let fraction = f64::from(p.get() as f32 / 100.0);
    u128::from((n as f64 * fraction).round() as u64)
}

/// Rounding keeps the order, so rounding the chosen value is the same as choosing among rounded ones.
fn rounded_as_locust(ms: f64) -> f64 {
    let step = match ms {
        ..100.0 => 1.0,
        ..1e3 => 10.0,
        ..1e4 => 100.0,
        _ => 1e3,
    };
    (ms / step).round_ties_even() * step
}

fn histogram_quantile(samples: Samples, p: Percent) -> f64 {
    // In integers, since a rank that noise puts just past a bucket would jump over the empty ones.
    let rank = share(p, samples.count());
    let (mut start, mut below) = (0.0, 0);
    for end in PROMETHEUS_BOUNDS {
        let count = share(Percent::MAX, samples.count_at_most(end));
        if count >= rank {
            return start + (end - start) * ((rank - below) as f64 / (count - below) as f64);
        }
        (start, below) = (end, count);
    }
    start
}

impl From<Method> for Rule {
    fn from(method: Method) -> Self {
        match method {
            Method::Inclusive => Self::Inclusive,
            Method::Exclusive => Self::Exclusive,
            Method::NearestRank => Self::NearestRank,
        }
    }
}

impl FromStr for Rule {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.into_iter().find(|&(_, each)| each == id);
        known.map(|(rule, _)| rule).ok_or_else(|| Refusal::from(RefusalCode::UnknownMethod).quoting(id))
    }
}
