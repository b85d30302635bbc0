//! The charts of live metrics: which lines each kind of metric gets, and their colours.

use latency_engine::live::{CounterPoint, DurationPoint, FailurePoint};
use serde::Deserialize;

use super::series::{Line, Series, Stretch};
use crate::scene::Role;
use crate::wording::{Word, Wording};

/// Machines take these in turn.
const MACHINE_ROLES: [Role; 6] = [Role::Percentile, Role::Ink, Role::Good, Role::Data, Role::Warning, Role::Mean];

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LiveSubject {
    /// The time axis runs to here, in seconds.
    pub end: f64,
    pub metric: LiveMetric,
}

/// What to draw of a `Family`, with its points as the engine gave them.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LiveMetric {
    Percentiles(Vec<DurationPoint>),
    Throughput(Vec<FailurePoint>),
    Errors(Vec<FailurePoint>),
    Rate(Vec<CounterPoint>),
    Gauge { name: String, lines: Vec<GaugeLine> },
}

/// What a chart reads of the engine's `Line`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GaugeLine {
    pub labels: GaugeLabels,
    pub points: Vec<GaugePoint>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct GaugeLabels {
    pub machine_id: String,
    /// Counted from 0, and empty for a gauge of the whole machine.
    pub device: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GaugePoint {
    pub at: f64,
    pub value: f64,
}

impl LiveSubject {
    pub fn series(&self, wording: Wording) -> Series {
        let end = self.end;
        let single = |word, role, stretches| {
            let title = wording.word(word);
            Series { lines: vec![Line { name: title.clone(), role, is_dashed: false }], title, end, stretches }
        };
        let stretch = |from, to, value| Stretch { from, to, values: vec![value] };
        match &self.metric {
            LiveMetric::Percentiles(points) => percentiles(points, end, wording),
            LiveMetric::Throughput(points) => {
                let stretches = points.iter().map(|point| stretch(point.from, point.at, Some(point.throughput)));
                single(Word::Throughput, Role::Good, stretches.collect())
            }
            LiveMetric::Errors(points) => {
                let stretches = points.iter().map(|point| stretch(point.from, point.at, point.error_rate));
                single(Word::ErrorRate, Role::Warning, stretches.collect())
            }
            LiveMetric::Rate(points) => {
                let stretches = points.iter().map(|point| stretch(point.from, point.at, Some(point.per_second)));
                single(Word::PerSecond, Role::Percentile, stretches.collect())
            }
            LiveMetric::Gauge { name, lines } => {
                Series { title: name.clone(), end, lines: gauge_lines(lines, wording), stretches: moments(lines) }
            }
        }
    }
}

fn percentiles(points: &[DurationPoint], end: f64, wording: Wording) -> Series {
    let line = |name, role| Line { name: wording.latin(name), role, is_dashed: false };
    let lines = vec![
        line("p50", Role::Ink),
        line("p95", Role::Percentile),
        line("p99", Role::Data),
        Line { name: wording.word(Word::CumulativeP95), role: Role::Warning, is_dashed: true },
    ];
    let stretch = |&DurationPoint { from, at, interval, cumulative, .. }: &DurationPoint| {
        let values = vec![
            interval.map(|estimates| estimates.p50.value),
            interval.map(|estimates| estimates.p95.value),
            interval.map(|estimates| estimates.p99.value),
            cumulative.map(|estimates| estimates.p95.value),
        ];
        Stretch { from, to: at, values }
    };
    Series { title: wording.word(Word::Latency), end, lines, stretches: points.iter().map(stretch).collect() }
}

/// A colour for each machine. Its devices after the first are dashed.
fn gauge_lines(gauges: &[GaugeLine], wording: Wording) -> Vec<Line> {
    let mut machines = Vec::new();
    let mut lines = Vec::new();
    for GaugeLine { labels: GaugeLabels { machine_id, device }, .. } in gauges {
        let place = machines.iter().position(|&known| known == machine_id).unwrap_or(machines.len());
        if place == machines.len() {
            machines.push(machine_id);
        }
        let name = if device.is_empty() { machine_id.clone() } else { format!("{machine_id}/{device}") };
        let role = MACHINE_ROLES[place % MACHINE_ROLES.len()];
        lines.push(Line { name: wording.latin(&name), role, is_dashed: !matches!(&**device, "" | "0") });
    }
    lines
}

/// A stretch of no length at each time that any gauge was read, in order.
fn moments(gauges: &[GaugeLine]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for (index, gauge) in gauges.iter().enumerate() {
        for &GaugePoint { at, value } in &gauge.points {
            let place = stretches.partition_point(|stretch| stretch.to < at);
            if stretches.get(place).is_none_or(|stretch| stretch.to != at) {
                stretches.insert(place, Stretch { from: at, to: at, values: vec![None; gauges.len()] });
            }
            stretches[place].values[index] = Some(value);
        }
    }
    stretches
}
