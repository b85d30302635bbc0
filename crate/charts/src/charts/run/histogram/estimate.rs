//! How an estimate and its bucket are written and shaded.

use latency_engine::run::Histogram;
use latency_engine::stats::{Bounds, GroupedPercentile, Percent};

use crate::axis::Scale;
use crate::charts::Table;
use crate::charts::run::{label, tip};
use crate::scene::Role;
use crate::spec::{Labelled, Mark};
use crate::wording::{Word, Wording};

pub struct Estimate {
    pub name: String,
    pub value: f64,
    /// `None` for a figure that is known exactly.
    pub bounds: Option<Bounds>,
}

impl Estimate {
    pub fn of(histogram: &Histogram, p: Percent, name: String) -> Option<Self> {
        GroupedPercentile::of(histogram, p).map(|found| Self { name, value: found.value, bounds: Some(found.bounds()) })
    }

    /// "≈ 84.0", or "≥ 500.0" in an open bucket. The sign is outside the isolate, so that Arabic mirrors it.
    pub fn figure(&self, wording: Wording) -> String {
        let sign = self.bounds.map_or("", |bounds| if bounds.high.is_some() { "≈\u{a0}" } else { "≥\u{a0}" });
        format!("{sign}{}", wording.figure(self.value))
    }

    pub fn labelled(&self, wording: Wording) -> Labelled {
        Labelled { x: self.value, label: label(&self.name, &self.figure(wording)) }
    }

    pub fn tip(&self, wording: Wording) -> String {
        let figure = tip(&self.name, &self.figure(wording), wording);
        let Some(bounds) = self.bounds else { return figure };
        format!("{figure}\n{}: {}", wording.word(Word::BucketBounds), range(bounds, wording))
    }

    /// Across one row.
    pub fn band(&self, row: usize, role: Role, scale: Scale) -> Option<Mark> {
        self.bounds.map(|bounds| Mark::Band { x: drawn_ends(bounds, scale), y: [row as f64; 2], role })
    }
}

/// An open bucket is drawn a little way past its edge.
pub fn drawn_ends(Bounds { low, high }: Bounds, scale: Scale) -> [f64; 2] {
    [low, high.unwrap_or_else(|| if low > 0.0 { low * if scale == Scale::Log { 3.0 } else { 1.2 } } else { 1.0 })]
}

/// In ms, without the unit.
pub fn range(Bounds { low, high }: Bounds, wording: Wording) -> String {
    let [from, to] = [low, high.unwrap_or(low)].map(|edge| wording.edge(edge));
    match high {
        None => wording.fill(Word::BucketOpen, &[("from", &from)]),
        Some(high) if high == low => from,
        Some(_) => wording.fill(Word::BucketRange, &[("from", &from), ("to", &to)]),
    }
}

pub fn table(estimates: &[Estimate], wording: Wording) -> Table {
    let row = |each: &Estimate| {
        vec![each.name.clone(), each.figure(wording), each.bounds.map_or(String::new(), |each| range(each, wording))]
    };
    let heading = [Word::Statistic, Word::Latency, Word::BucketBounds].map(|word| wording.word(word)).to_vec();
    [heading].into_iter().chain(estimates.iter().map(row)).collect()
}

pub fn summary(estimates: &[Estimate], wording: Wording) -> String {
    let unbroken = |each: &Estimate| wording.millis(&each.labelled(wording).label).replace(' ', "\u{a0}");
    let figures: Vec<String> = estimates.iter().map(unbroken).collect();
    wording.fill(Word::BucketSummary, &[("figures", &figures.join(" · "))])
}
