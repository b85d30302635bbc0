//! The buckets as bars, under the mean, the median and p95, or over a box of the quartiles.

use latency_engine::run::{Bucket, Histogram};
use latency_engine::stats::{GroupedMean, Percent};

use super::estimate::{Estimate, drawn_ends, range, summary, table};
use crate::axis::Scale;
use crate::charts::run::{Subject, latency_axis};
use crate::charts::{Figure, Table};
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Bin, Labelled, Mark, Plot, Row, Vertical};
use crate::wording::{Word, Wording};

/// With more, or with narrower buckets than so many would be, the axis has its usual round ticks.
const MOST_NAMED_BUCKETS: usize = 12;

/// The buckets in the top row of a plot.
struct Bars {
    marks: Vec<Mark>,
    axis: Axis,
    notes: Vec<String>,
}

impl Bars {
    /// Empty buckets at either end are left out, since they would only squeeze the others.
    fn of(histogram: &Histogram, scale: Scale, wording: Wording) -> Option<Self> {
        let is_used = |bucket: &Bucket| bucket.count > 0;
        let all = &histogram.buckets;
        let shown = &all[all.iter().position(is_used)?..=all.iter().rposition(is_used)?];
        let (mut bars, mut marks, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for bucket in shown.iter().filter(|bucket| is_used(bucket)) {
            let ([from, to], label) = (drawn_ends(bucket.bounds(), scale), wording.number(bucket.count as f64));
            let bounds = range(bucket.bounds(), wording);
            let tip =
                format!("{}: {bounds}\n{}: {label}", wording.word(Word::BucketHeading), wording.word(Word::Requests));
            let bin = Bin { from, to, count: bucket.count as f64, tip };
            if bucket.high.is_some() {
                bars.push((bin, label));
            } else {
                marks.push(Mark::Arrow { row: 0, x: [from, to], role: Role::Data, label });
                marks.push(Mark::Readings { bins: vec![bin] });
                notes.push(wording.word(Word::BucketArrow));
            }
        }
        let width = |(bin, _): &(Bin, String)| bin.to - bin.from;
        let are_unequal = |pair: &[(Bin, String)]| (width(&pair[0]) - width(&pair[1])).abs() > 0.05 * width(&pair[0]);
        if scale == Scale::Log || bars.windows(2).any(are_unequal) {
            notes.insert(0, wording.word(Word::BucketAreas));
        }
        marks.insert(0, Mark::Areas { row: 0, bars });

        notes.insert(0, wording.word(Word::BucketBands));
        Some(Self {
            marks,
            axis: Axis { names: edge_ticks(shown, scale, wording), ..latency_axis(scale, wording) },
            notes,
        })
    }
}

/// The buckets' own edges, where they have room.
fn edge_ticks(buckets: &[Bucket], scale: Scale, wording: Wording) -> Vec<Labelled> {
    let mut edges: Vec<f64> = buckets.iter().flat_map(|bucket| [Some(bucket.low), bucket.high]).flatten().collect();
    edges.dedup();
    let least_gap = (edges[edges.len() - 1] - edges[0]) / (MOST_NAMED_BUCKETS + 1) as f64;
    let are_spread = scale == Scale::Log || edges.windows(2).all(|pair| pair[1] - pair[0] >= least_gap);
    let have_room = are_spread && (2..=MOST_NAMED_BUCKETS + 1).contains(&edges.len());
    // The spaces keep two neighbours from reading as one number.
    let tick = |x| Labelled { x, label: format!("\u{202f}{}\u{202f}", wording.edge(x)) };
    edges.into_iter().filter(|_| have_room).map(tick).collect()
}

/// Shades each bucket once, in the colour of the last estimate in it.
fn bands(estimates: &[(&Estimate, Role)], scale: Scale) -> Vec<Mark> {
    let is_last = |&(place, (each, _)): &(usize, &(&Estimate, Role))| {
        estimates.get(place + 1).is_none_or(|(next, _)| next.bounds != each.bounds)
    };
    estimates.iter().enumerate().filter(is_last).filter_map(|(_, (each, role))| each.band(0, *role, scale)).collect()
}

fn counts(histogram: &Histogram, wording: Wording) -> Table {
    let row = |bucket: &Bucket| vec![range(bucket.bounds(), wording), wording.number(bucket.count as f64)];
    let heading = vec![wording.word(Word::BucketHeading), wording.word(Word::Requests)];
    [heading].into_iter().chain(histogram.buckets.iter().map(row)).collect()
}

fn mean(histogram: &Histogram, wording: Wording) -> Option<Estimate> {
    let estimated = GroupedMean::of(histogram);
    let value = histogram.mean().or(estimated.map(|mean| mean.value))?;
    Some(Estimate { name: wording.word(Word::Mean), value, bounds: estimated.map(|mean| mean.bounds) })
}

pub fn with_mean_and_p95(histogram: &Histogram, subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { targets, scale, .. } = subject;
    let Bars { marks: bars, axis, mut notes } = Bars::of(histogram, scale, wording)?;
    let median = Estimate::of(histogram, Percent::MEDIAN, wording.word(Word::Median))?;
    let p95 = Estimate::of(histogram, Percent::P95, "p95".to_owned())?;
    let mut marks = bands(&[(&median, Role::Ink), (&p95, Role::Percentile)], scale);
    marks.extend(bars);

    // Only targets for the percentiles that are marked, and near enough to leave the bars half of the axis.
    let reach = 2.0 * drawn_ends(Estimate::of(histogram, Percent::MAX, String::new())?.bounds?, scale)[1];
    for target in targets.iter().filter(|each| [Percent::MEDIAN, Percent::P95].contains(&each.p) && each.ms <= reach) {
        marks.push(target.rule(wording.number(target.ms), wording));
        notes.push(target.label(wording));
    }
    let mut estimates = Vec::new();
    for (estimate, role, dash) in [
        (Some(median), Role::Ink, Dash::Dotted),
        (mean(histogram, wording), Role::Mean, Dash::Dashed),
        (Some(p95), Role::Percentile, Dash::Solid),
    ] {
        let Some(estimate) = estimate else { continue };
        marks.push(Mark::Rule { at: estimate.labelled(wording), role, dash, tip: estimate.tip(wording) });
        estimates.push(estimate);
    }
    Some(Figure {
        plot: Plot { x: axis, y: Vertical::Rows(vec![Row::unnamed(124.0)]), marks, notes },
        summary: summary(&estimates, wording),
        tables: vec![table(&estimates, wording), counts(histogram, wording)],
    })
}

/// The box has no whiskers, since buckets give no least or greatest value.
pub fn with_quartiles(histogram: &Histogram, scale: Scale, wording: Wording) -> Option<Figure> {
    let Bars { marks: bars, axis, notes } = Bars::of(histogram, scale, wording)?;
    let estimates = [
        Estimate::of(histogram, Percent::Q1, "Q1".to_owned())?,
        Estimate::of(histogram, Percent::MEDIAN, wording.word(Word::Median))?,
        Estimate::of(histogram, Percent::Q3, "Q3".to_owned())?,
    ];
    let mut marks = bands(&estimates.each_ref().map(|each| (each, Role::Percentile)), scale);
    marks.extend(bars);
    let quartiles = estimates.each_ref().map(|each| each.labelled(wording));
    let tip = estimates.each_ref().map(|each| each.tip(wording)).join("\n");
    marks.push(Mark::Box { row: 2, quartiles, whiskers: None, is_strong: true, tip });
    let rows = [84.0, 4.0, 54.0].map(Row::unnamed).into();
    Some(Figure {
        plot: Plot { x: axis, y: Vertical::Rows(rows), marks, notes },
        summary: summary(&estimates, wording),
        tables: vec![table(&estimates, wording)],
    })
}
