//! p50, p90, p95 and p99, each inside its bucket. No jump is marked, since wide buckets can make or hide one.

use latency_engine::run::Histogram;
use latency_engine::stats::Percent;

use super::estimate::{Estimate, summary, table};
use crate::axis::Scale;
use crate::charts::Figure;
use crate::charts::run::{Subject, latency_axis};
use crate::scene::Role;
use crate::spec::{Axis, Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording};

pub fn figure(histogram: &Histogram, subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { targets, scale, .. } = subject;
    let mut marks: Vec<Mark> = targets.iter().map(|target| target.rule(target.label(wording), wording)).collect();
    let (mut rows, mut estimates) = (Vec::new(), Vec::new());
    for p in [Percent::MEDIAN, Percent::P90, Percent::P95, Percent::P99] {
        let estimate = Estimate::of(histogram, p, wording.percentile(p))?;
        let (row, role) = (rows.len(), Role::Percentile);
        let at = Labelled { x: estimate.value, label: estimate.figure(wording) };
        marks.extend(estimate.band(row, role, scale));
        marks.push(Mark::Dot { at, y: row as f64, role, is_hollow: false, has_stem: true, tip: estimate.tip(wording) });
        // The gap keeps two bands of one bucket apart.
        rows.extend([Row { name: estimate.name.clone(), height: 24.0, is_strong: false }, Row::unnamed(6.0)]);
        estimates.push(estimate);
    }
    // Stems are compared by length, so a linear axis starts at 0.
    let x = Axis { includes: (scale == Scale::Linear).then_some(0.0), ..latency_axis(scale, wording) };
    Some(Figure {
        plot: Plot { x, y: Vertical::Rows(rows), marks, notes: vec![wording.word(Word::BucketBands)] },
        summary: summary(&estimates, wording),
        tables: vec![table(&estimates, wording)],
    })
}
