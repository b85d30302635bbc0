//! p50, p90, p95, p99 and the maximum, with the biggest jump between them marked.

use latency_engine::run::Summary;
use latency_engine::stats::{Jump, Percent, Signature, TailPoint};

use super::{Figure, Subject, label, latency_axis, tip};
use crate::axis::Scale;
use crate::scene::Role;
use crate::spec::{Axis, Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording, left_to_right};

pub fn figure(subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { run, method, targets, scale, .. } = subject;
    let samples = subject.samples();
    let points = match run.summary() {
        Some(summary) => printed(summary),
        None => Signature::of(samples?, method).points(),
    };
    let first = points.first()?.1;
    let jump = Jump::biggest(&points);
    let times = |ratio: f64| left_to_right(&format!("×{}", wording.notation.rounded(ratio, 0, decimals(ratio))));

    let mut marks: Vec<Mark> = targets.iter().map(|target| target.rule(target.label(wording), wording)).collect();
    let (mut rows, mut figures, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    let mut table = vec![[Word::Statistic, Word::Latency, Word::TimesPrevious].map(|word| wording.word(word)).to_vec()];
    let mut previous = 0.0;
    for &(point, x) in &points {
        let ratio = Some(x / previous).filter(|ratio| ratio.is_finite()).map_or(String::new(), times);
        if jump.is_some_and(|jump| jump.to == point) {
            let (row, label) = (rows.len(), label(&wording.word(Word::BiggestJump), &ratio));
            marks.insert(0, Mark::Band { x: [previous, x], y: [row as f64 - 1.0, row as f64 + 1.0], role: Role::Data });
            marks.push(Mark::Arrow { row, x: [previous, x], role: Role::Ink, label });
            rows.push(Row::unnamed(30.0));
        }
        let (name, is_hollow) = (name(point, wording), samples.is_some_and(|samples| samples.is_outside(x)));
        let figure = samples.map_or_else(|| wording.figure(x), |samples| wording.starred(x, samples));
        notes.extend(samples.filter(|_| notes.is_empty()).and_then(|samples| wording.footnote(&[x], samples)));
        figures.push(tip(&name, &figure, wording));
        let role = if is_hollow { Role::Warning } else { Role::Percentile };
        let (at, tip) = (Labelled { x, label: figure.clone() }, tip(&name, &figure, wording));
        marks.push(Mark::Dot { at, y: rows.len() as f64, role, is_hollow, has_stem: true, tip });
        table.push(vec![name.clone(), figure, ratio]);
        rows.push(Row { name, height: 27.0, is_strong: false });
        previous = x;
    }

    let (p50, max) = (wording.figure(first), wording.figure(previous));
    let summary = match jump {
        _ if samples.is_none() => wording.fill(Word::PrintedSummary, &[("figures", &figures.join(" · "))]),
        Some(jump) => {
            let (from, to) = (name(jump.from, wording), name(jump.to, wording));
            wording.fill(Word::TailSummary, &[("p50", &p50), ("max", &max), ("from", &from), ("to", &to)])
        }
        None => wording.fill(Word::FlatTailSummary, &[("p50", &p50)]),
    };
    // Stems are compared by length, so a linear axis starts at 0.
    let start = if scale == Scale::Linear { 0.0 } else { first * 0.7 };
    let x = Axis { includes: Some(start), ..latency_axis(scale, wording) };
    Some(Figure { plot: Plot { x, y: Vertical::Rows(rows), marks, notes }, summary, tables: vec![table] })
}

/// The points of a signature that a tool printed.
fn printed(summary: &Summary) -> Vec<(TailPoint, f64)> {
    use TailPoint::{Max, P50, P90, P95, P99};
    let points =
        [(P50, Percent::MEDIAN), (P90, Percent::P90), (P95, Percent::P95), (P99, Percent::P99), (Max, Percent::MAX)];
    points.into_iter().filter_map(|(point, p)| Some((point, summary.percentile(p)?))).collect()
}

/// A jump of 3% should not read as "×1".
fn decimals(ratio: f64) -> usize {
    match ratio {
        ..1.1 => 2,
        ..100.0 => 1,
        _ => 0,
    }
}

fn name(point: TailPoint, wording: Wording) -> String {
    match point {
        TailPoint::P50 => "p50".to_owned(),
        TailPoint::P90 => "p90".to_owned(),
        TailPoint::P95 => "p95".to_owned(),
        TailPoint::P99 => "p99".to_owned(),
        TailPoint::Max => wording.word(Word::Max),
    }
}
