//! Samples counted into classes, and what the counts then lose.

use serde::{Deserialize, Serialize};

use crate::notation::Notation;
use crate::refusal::RefusalCode;
use crate::run::{Bucket, Histogram, Millis};
use crate::sim::Random;
use crate::stats::{GroupedWorking, Percent};

/// The edges that stay where they are. The last is above every sample.
const FIXED_EDGES: [f64; 4] = [0.0, 50.0, 100.0, LAST_EDGE];
const LAST_EDGE: f64 = 1000.0;

/// Two hundred requests, none of them measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ClassesExample {
    LongTail,
    AllAlike,
}

impl ClassesExample {
    /// Ascending, in whole ms.
    fn samples(self) -> Vec<f64> {
        if self == Self::AllAlike {
            return vec![220.0; 200];
        }
        // The lesson works this table by hand, so each class is drawn until it has its count.
        let table = [(0, 50, 120), (50, 100, 50), (100, 200, 16), (200, 500, 12), (500, 1000, 2)];
        let mut random = Random::new(20, 0);
        let mut samples = Vec::new();
        for (low, high, count) in table {
            let draws = std::iter::repeat_with(|| random.log_normal(45.0, 0.9).round());
            samples.extend(draws.filter(|&ms| f64::from(low) < ms && ms <= f64::from(high)).take(count));
        }
        samples.sort_unstable_by(f64::total_cmp);
        samples
    }
}

/// Whether p95 is at most a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ClassesVerdict {
    /// `None` where the target lies inside p95's class.
    pub by_counts: Option<bool>,
    pub by_estimate: bool,
    pub by_samples: bool,
}

/// An example's p95, from its values and from its classes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CountedClasses {
    pub samples: Vec<f64>,
    /// Where the estimate takes each sample to be: evenly spread over its class.
    pub assumed: Vec<f64>,
    /// A row for each value. Its result is the nearest rank, which alone is sure to lie in the estimate's class.
    pub by_value: GroupedWorking,
    pub by_class: GroupedWorking,
    /// The estimate less the true p95.
    pub error: f64,
    pub verdict: Option<ClassesVerdict>,
    /// The classes as Prometheus exposes them.
    pub exposition: String,
}

impl CountedClasses {
    /// `moved` are edges beside the fixed ones, in any order. Edges that coincide count as one.
    pub fn of(example: ClassesExample, moved: &[Millis], target: Option<Millis>) -> Result<Self, RefusalCode> {
        let mut edges: Vec<f64> = moved.iter().map(|edge| edge.get()).chain(FIXED_EDGES).collect();
        if edges.iter().any(|&edge| edge > LAST_EDGE) {
            return Err(RefusalCode::TooHigh);
        }
        edges.sort_unstable_by(f64::total_cmp);
        edges.dedup();

        let samples = example.samples();
        let classes = in_classes(&samples, &edges);
        let p95 = |histogram: &Histogram| GroupedWorking::of(histogram, Percent::P95).ok_or(RefusalCode::NoNumbers);
        let (by_value, by_class) = (p95(&by_values(&samples))?, p95(&classes)?);
        let (truth, estimate) = (by_value.estimate.value, by_class.estimate);
        let verdict = target.map(Millis::get).map(|target| ClassesVerdict {
            by_counts: estimate.bounds().is_within(target),
            by_estimate: estimate.value <= target,
            by_samples: truth <= target,
        });
        Ok(Self {
            samples,
            assumed: classes.buckets.iter().flat_map(spread_evenly).collect(),
            by_value,
            by_class,
            error: estimate.value - truth,
            verdict,
            exposition: exposition(&classes),
        })
    }
}

fn histogram(buckets: impl Iterator<Item = Bucket>) -> Histogram {
    Histogram { buckets: buckets.collect(), sum: None, failed: None }
}

fn by_values(sorted: &[f64]) -> Histogram {
    let row = |same: &[f64]| Bucket { low: same[0], high: Some(same[0]), count: same.len() as u64 };
    histogram(sorted.chunk_by(|a, b| a == b).map(row))
}

/// A sample on an edge belongs to the class below it, as under Prometheus's `le`.
fn in_classes(sorted: &[f64], edges: &[f64]) -> Histogram {
    let at_most = |edge: f64| sorted.partition_point(|&ms| ms <= edge) as u64;
    let class = |pair: &[f64]| Bucket { low: pair[0], high: Some(pair[1]), count: at_most(pair[1]) - at_most(pair[0]) };
    histogram(edges.windows(2).map(class))
}

fn spread_evenly(&Bucket { low, high, count }: &Bucket) -> impl Iterator<Item = f64> + use<> {
    let width = high.unwrap_or(low) - low;
    (1..=count).map(move |place| low + width * place as f64 / count as f64)
}

fn exposition(classes: &Histogram) -> String {
    let line = |edge: &str, upto: u64| format!("latency_seconds_bucket{{le=\"{edge}\"}} {upto}");
    let seconds = |bucket: Bucket| Notation::PLAIN.number(bucket.high.unwrap_or(bucket.low) / 1000.0);
    let mut lines: Vec<String> = classes.running().map(|(bucket, upto)| line(&seconds(bucket), upto)).collect();
    lines.push(line("+Inf", classes.total()));
    lines.join("\n")
}
