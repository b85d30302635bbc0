//! Tukey's box for each method, under the samples that they describe.

use latency_engine::stats::{BoxPlot, Method, Percent, Samples};

use super::distribution::{MOST_DOTS, dot, histogram, spaced};
use super::{Figure, Subject, label, latency_axis, tip};
use crate::axis::{Extent, Ruler, Scale};
use crate::scene::Role;
use crate::spec::{Axis, Bin, Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording};

/// Outliers that are closer than this share of the axis are drawn as one.
const RING_SPACING: f64 = 0.012;

pub fn figure(subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { method, scale, .. } = subject;
    let samples = subject.samples()?;
    let sorted = samples.sorted();
    let box_of = |method| BoxPlot::around(samples, Percent::QUARTILES.map(|p| samples.percentile(p, method)));
    // The exclusive box holds the other two, and using it keeps the axis still when the method changes.
    let (chosen, widest) = (box_of(method), box_of(Method::Exclusive));
    let ruler = ruler(samples, widest, scale);
    let between = |from, to| wording.between(wording.figure(from), wording.figure(to));

    let [q1, q3] = ["Q1", "Q3"].map(str::to_owned);
    let [median, range, whiskers, outliers] =
        [Word::Median, Word::InterquartileRange, Word::Whiskers, Word::Outliers].map(|word| wording.word(word));
    let (x, role) = ([chosen.q1, chosen.q3], Role::Percentile);
    let mut marks = vec![
        Mark::Span { row: 0, x, role, label: label(&range, &wording.figure(chosen.interquartile_range)) },
        Mark::Band { x, y: [1.0; 2], role },
        data(sorted, ruler, scale, wording),
    ];
    let mut rows = vec![Row::unnamed(24.0), Row::unnamed(48.0)];

    let names = [q1, median, q3, range, whiskers];
    let mut table = vec![vec![wording.word(Word::Statistic)]];
    table.extend(names.iter().chain([&outliers]).map(|name| vec![name.clone()]));
    for each in Method::ALL {
        let (name, row, is_strong, plot) = (wording.method(each), rows.len(), each == method, box_of(each));
        let values = [plot.q1, plot.median, plot.q3];
        let [q1, median, q3] = values.map(|value| wording.starred(value, samples));
        let ends = [plot.low_whisker, plot.high_whisker];
        let figures = [q1, median, q3, wording.figure(plot.interquartile_range), between(ends[0], ends[1])];
        let quartiles = [0, 1, 2].map(|at| Labelled { x: values[at], label: label(&names[at], &figures[at]) });
        let tips = [0, 1, 2, 3, 4].map(|at| tip(&names[at], &figures[at], wording)).join("\n");
        marks.push(Mark::Box { row, quartiles, whiskers: Some(ends), is_strong, tip: format!("{name}\n{tips}") });
        for side in [&sorted[..plot.low_outliers], &sorted[sorted.len() - plot.high_outliers..]] {
            let ([from, ..], [.., to]) = (side, side) else { continue };
            let (count, values) = (wording.number(side.len() as f64), wording.millis(&between(*from, *to)));
            let tip = format!("{outliers}: {count}\n{values}");
            marks.push(Mark::Outliers { row, xs: spaced(side, ruler, RING_SPACING), is_strong, tip });
        }
        let count = wording.number((plot.low_outliers + plot.high_outliers) as f64);
        let column = [name.clone()].into_iter().chain(figures).chain([count]);
        table.iter_mut().zip(column).for_each(|(cells, cell)| cells.push(cell));
        rows.push(Row { name, height: 54.0, is_strong });
    }

    let mut notes = vec![wording.fill(Word::WhiskerRule, &[("reach", &wording.number(BoxPlot::FENCE_REACH))])];
    notes.extend(ruler.farthest.map(|_| wording.fill(Word::AxisCut, &[("from", &wording.number(ruler.high))])));
    notes.extend(wording.footnote(&[widest.q1, widest.q3], samples));
    let count = chosen.low_outliers + chosen.high_outliers;
    let blanks = [
        ("method", &*wording.method(method)),
        ("q1", &wording.figure(chosen.q1)),
        ("median", &wording.figure(chosen.median)),
        ("q3", &wording.figure(chosen.q3)),
        ("range", &wording.figure(chosen.interquartile_range)),
        ("whiskers", &between(chosen.low_whisker, chosen.high_whisker)),
        ("count", &wording.number(count as f64)),
        ("total", &wording.number(sorted.len() as f64)),
        ("max", &wording.figure(samples.max())),
    ];
    let sentences = [Word::QuartilesSummary, if count > 0 { Word::OutliersSummary } else { Word::NoOutliers }];
    let x = Axis { ruler: ruler.farthest.map(|_| ruler), ..latency_axis(scale, wording) };
    Some(Figure {
        plot: Plot { x, y: Vertical::Rows(rows), marks, notes },
        summary: sentences.map(|word| wording.fill(word, &blanks)).join(" "),
        tables: vec![table],
    })
}

/// Cut after the whiskers, if the outliers would squeeze everything else into less than half of a linear axis.
fn ruler(samples: Samples, widest: BoxPlot, scale: Scale) -> Ruler {
    let (min, max, near) = (samples.min().min(widest.q1), samples.max(), widest.high_whisker.max(widest.q3));
    let up_to = |end| {
        let mut extent = Extent::default();
        extent.cover(&[min, widest.q1, widest.median, end]);
        Ruler::covering(extent, scale)
    };
    let cut = up_to(near);
    let is_cut = scale == Scale::Linear && near > min && 2.0 * (near - min) < max - min && cut.high < max;
    if is_cut { Ruler { farthest: Some(max), ..cut } } else { up_to(max) }
}

/// Past a cut, bars could not be compared with the others, so one flat bar stands for all that is there.
fn data(sorted: &[f64], ruler: Ruler, scale: Scale, wording: Wording) -> Mark {
    if sorted.len() <= MOST_DOTS {
        return Mark::Dots { row: 1, samples: sorted.iter().map(|&ms| dot(ms, wording)).collect() };
    }
    let (near, far) = sorted.split_at(sorted.partition_point(|&ms| ms < ruler.high || ruler.farthest.is_none()));
    let mut bins = histogram(near, scale, wording).0;
    if let (&[from, ..], &[.., to]) = (far, far) {
        let values = wording.millis(&wording.between(wording.figure(from), wording.figure(to)));
        let count = wording.number(far.len() as f64);
        bins.push(Bin { from, to, count: 0.0, tip: format!("{values}\n{}: {count}", wording.word(Word::Requests)) });
    }
    Mark::Bars { row: Some(1), bins }
}
