//! The samples, with the mean, the median and p95 marked.

use latency_engine::stats::Percent;

use super::distribution::{MOST_DOTS, histogram, movable_dots, tally};
use super::{Figure, Subject, Target, label, latency_axis, tip};
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording};

const HEIGHT: f64 = 104.0;

pub fn figure(subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { method, targets, scale, .. } = subject;
    let samples = subject.samples()?;
    let sorted = samples.sorted();
    let [median, p95] = [Percent::MEDIAN, Percent::P95].map(|p| samples.percentile(p, method));
    let mean = samples.mean();

    // Only targets for the percentiles that are marked, and near enough to leave the samples half of the axis.
    let (min, max) = (samples.min(), samples.max());
    let is_shown = |Target { p, ms }: &&Target| {
        [Percent::MEDIAN, Percent::P95].contains(p) && (2.0 * min - max..=2.0 * max - min).contains(ms)
    };
    let (mut marks, mut notes) = (Vec::new(), Vec::new());
    for target in targets.iter().filter(is_shown) {
        // A phone has no room for a fourth name above the plot, so the name goes below.
        marks.push(target.rule(wording.number(target.ms), wording));
        notes.push(target.label(wording));
    }
    let mut figures = vec![vec![wording.word(Word::Statistic), wording.word(Word::Latency)]];
    for (name, x, role, dash) in [
        (wording.word(Word::Median), median, Role::Ink, Dash::Dotted),
        (wording.word(Word::Mean), mean, Role::Mean, Dash::Dashed),
        ("p95".to_owned(), p95, Role::Percentile, Dash::Solid),
    ] {
        let figure = wording.starred(x, samples);
        let at = Labelled { x, label: label(&name, &figure) };
        marks.push(Mark::Rule { at, role, dash, tip: tip(&name, &figure, wording) });
        figures.push(vec![name, figure]);
    }

    // Dots go over the rules, to be seen and grabbed whole. Bars would hide the rules, so they go under.
    let (y, counts) = if sorted.len() <= MOST_DOTS {
        marks.push(Mark::Dots { row: 0, samples: movable_dots(samples, wording) });
        (Vertical::Rows(vec![Row::unnamed(HEIGHT)]), tally(sorted, wording))
    } else {
        let (bins, counts) = histogram(sorted, scale, wording);
        marks.insert(0, Mark::Bars { row: None, bins });
        let axis = Axis { title: wording.word(Word::Requests), includes: Some(0.0), counts: true, ..Axis::default() };
        (Vertical::Axis { axis, height: HEIGHT }, counts)
    };

    let blanks = [
        ("mean", &*wording.figure(mean)),
        ("median", &wording.figure(median)),
        ("p95", &wording.figure(p95)),
        ("min", &wording.figure(min)),
        ("max", &wording.figure(max)),
    ];
    notes.extend(wording.footnote(&[p95], samples));
    Some(Figure {
        plot: Plot { x: latency_axis(scale, wording), y, marks, notes },
        summary: wording.fill(Word::MeanSummary, &blanks),
        tables: vec![figures, counts],
    })
}
