//! The charts of a run. A new one is a file here, and an entry in [`ChartId`].

pub mod cumulative;
mod distribution;
mod histogram;
mod mean_vs_p95;
mod over_time;
mod quartiles;
pub(super) mod tail_curve;
mod tail_signature;

use latency_engine::run::{Population, Run};
use latency_engine::stats::{Method, Percent, Samples};
use serde::{Deserialize, Serialize};

use super::{Figure, Table};
use crate::axis::Scale;
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Labelled, Mark};
use crate::wording::{Word, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ChartId {
    MeanVsP95,
    Quartiles,
    TailSignature,
    TailCurve,
    CumulativeCurve,
    PercentilesOverTime,
    ErrorsOverTime,
}

impl ChartId {
    /// Any list of latencies can fill these, so the widgets' attributes and the builder offer them, in this order.
    pub const OFFERED: &[Self] =
        &[Self::MeanVsP95, Self::Quartiles, Self::TailSignature, Self::TailCurve, Self::CumulativeCurve];
    /// These need more than a list, so a widget shows them only where it has that.
    pub const SPECIAL: &[Self] = &[Self::PercentilesOverTime, Self::ErrorsOverTime];
    pub const OPEN_ON_LOG: &[Self] = &[Self::TailCurve, Self::CumulativeCurve];

    /// `None` when the run has nothing that this chart can show. The cumulative curve has [`cumulative::figure`] instead.
    pub fn figure(self, subject: Subject, wording: Wording) -> Option<Figure> {
        match self {
            Self::MeanVsP95 => mean_vs_p95::figure(subject, wording),
            Self::Quartiles => quartiles::figure(subject, wording),
            Self::TailSignature => tail_signature::figure(subject, wording),
            Self::TailCurve => tail_curve::figure(subject, wording),
            Self::CumulativeCurve => None,
            Self::PercentilesOverTime => over_time::percentiles(subject, wording),
            Self::ErrorsOverTime => over_time::errors(subject, wording),
        }
    }
}

/// What a chart is about, and how the reader wants to see it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub run: &'a Run,
    /// A second run, for the charts that overlay two.
    pub other: Option<&'a Run>,
    pub population: Population,
    pub method: Method,
    pub targets: &'a [Target],
    /// The target for the error rate, as a percentage.
    pub errors_under: Option<f64>,
    pub scale: Scale,
}

impl<'a> Subject<'a> {
    /// `None` for a histogram, a summary, or a population with no durations.
    fn samples(self) -> Option<Samples<'a>> {
        self.run.samples(self.population)
    }
}

/// What a percentile should stay under.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub p: Percent,
    pub ms: f64,
}

impl Target {
    /// "p95 target: 300". Without the colon, Arabic would show two numbers side by side.
    fn label(self, wording: Wording) -> String {
        let name = wording.fill(Word::Target, &[("percentile", &wording.percentile(self.p))]);
        format!("{name}: {}", wording.number(self.ms))
    }

    /// Across a horizontal axis of latency.
    fn rule(self, label: String, wording: Wording) -> Mark {
        let tip = wording.millis(&self.label(wording));
        Mark::Rule { at: Labelled { x: self.ms, label }, role: Role::Good, dash: Dash::Dashed, tip }
    }
}

fn latency_axis(scale: Scale, wording: Wording) -> Axis {
    Axis { title: wording.word(Word::Latency), scale, ..Axis::default() }
}

/// "p95 143.8", as written beside a mark.
fn label(name: &str, figure: &str) -> String {
    format!("{name} {figure}")
}

/// "p95: 143.8 ms", as shown on hover.
fn tip(name: &str, figure: &str, wording: Wording) -> String {
    format!("{name}: {}", wording.millis(figure))
}
