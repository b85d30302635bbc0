//! A box for each method, under the samples that they describe.

use latency_engine::stats::{Method, Percent};

use super::distribution::{MOST_DOTS, dot, histogram};
use super::{Figure, Subject, label, latency_axis, tip};
use crate::axis::Scale;
use crate::scene::Role;
use crate::spec::{Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording};

/// Tukey's fences: a sample this many box widths from the box is an outlier.
const FENCE: f64 = 1.5;

pub fn figure(subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { method, scale, .. } = subject;
    let samples = subject.samples()?;
    let sorted = samples.sorted();
    let quartiles = |method| [Percent::Q1, Percent::MEDIAN, Percent::Q3].map(|p| samples.percentile(p, method));
    let [q1, median, q3] = quartiles(method);
    // The exclusive box holds the other two, and using it keeps the axis still when the method changes.
    let widest = quartiles(Method::Exclusive);
    let shown = if scale == Scale::Linear { near_the_box(sorted, widest[0], widest[2]) } else { sorted };

    let data = if sorted.len() <= MOST_DOTS {
        Mark::Dots { row: 0, samples: shown.iter().map(|&ms| dot(ms, wording)).collect() }
    } else {
        Mark::Bars { row: Some(0), bins: histogram(shown, scale, wording).0 }
    };
    let mut marks = vec![Mark::Band { x: [q1, q3], y: [0.0; 2], role: Role::Percentile }, data];
    let mut rows = vec![Row::unnamed(64.0)];

    let names = ["Q1".to_owned(), wording.word(Word::Median), "Q3".to_owned()];
    let mut table = vec![[&[wording.word(Word::Method)], &names[..]].concat()];
    for each in Method::ALL {
        let name = wording.method(each);
        let values = quartiles(each);
        let is_strong = each == method;
        let figures = values.map(|value| wording.starred(value, samples));
        let quartiles = [0, 1, 2].map(|at| Labelled { x: values[at], label: label(&names[at], &figures[at]) });
        let tips = [0, 1, 2].map(|at| tip(&names[at], &figures[at], wording));
        marks.push(Mark::Box { row: rows.len(), quartiles, is_strong, tip: format!("{name}\n{}", tips.join("\n")) });
        table.push([std::slice::from_ref(&name), &figures[..]].concat());
        rows.push(Row { name, height: 54.0, is_strong });
    }

    let mut notes = Vec::from_iter(wording.footnote(&widest, samples));
    if shown.len() < sorted.len() {
        let blanks = [
            ("count", &*wording.number((sorted.len() - shown.len()) as f64)),
            ("total", &wording.number(sorted.len() as f64)),
            ("min", &wording.figure(samples.min())),
            ("max", &wording.figure(samples.max())),
        ];
        notes.push(wording.fill(Word::Zoomed, &blanks));
    }
    let blanks = [
        ("method", &*wording.method(method)),
        ("q1", &wording.figure(q1)),
        ("median", &wording.figure(median)),
        ("q3", &wording.figure(q3)),
    ];
    Some(Figure {
        plot: Plot { x: latency_axis(scale, wording), y: Vertical::Rows(rows), marks, notes },
        summary: wording.fill(Word::QuartilesSummary, &blanks),
        tables: vec![table],
    })
}

/// Leaves out the outliers, if they would squeeze everything else into less than half of the axis.
fn near_the_box(sorted: &[f64], q1: f64, q3: f64) -> &[f64] {
    let reach = FENCE * (q3 - q1);
    let near = &sorted[sorted.partition_point(|&ms| ms < q1 - reach)..sorted.partition_point(|&ms| ms <= q3 + reach)];
    let span = |values: &[f64]| values.last().zip(values.first()).map_or(0.0, |(max, min)| max - min);
    if span(near) > 0.0 && 2.0 * span(near) < span(sorted) { near } else { sorted }
}
