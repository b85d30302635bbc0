//! The tail curve where a run has only buckets: a staircase of them, with the estimates running through it.

use latency_engine::compare::Side;
use latency_engine::run::Histogram;
use latency_engine::stats::{GroupedPercentile, Percent};

use super::estimate::{Estimate, summary, table};
use crate::charts::Figure;
use crate::charts::run::tail_curve::{
    self, Series, landmarks, pen, percentile_at, place, place_of_share, share_beyond,
};
use crate::charts::run::{Subject, label};
use crate::spec::{Labelled, Mark};
use crate::wording::{Word, Wording};

const STEPS: usize = 96;

/// One histogram on the chart. It stops at an open bucket, of which no height can be drawn.
struct Staircase<'a> {
    histogram: &'a Histogram,
    /// Empty when it is alone.
    name: &'static str,
    /// The landmarks that have at least one request beyond them.
    reached: Vec<(Percent, Estimate)>,
}

impl<'a> Staircase<'a> {
    fn new(histogram: &'a Histogram, name: &'static str, wording: Wording) -> Self {
        let is_reached = |&p: &Percent| share_beyond(p) * histogram.total() as f64 > 0.999_999_999;
        let named = |p| label(name, &wording.percentile(p)).trim_start().to_owned();
        let reached = landmarks().filter(is_reached).filter_map(|p| Some((p, Estimate::of(histogram, p, named(p))?)));
        Self { histogram, name, reached: reached.collect() }
    }

    fn end(&self) -> f64 {
        self.reached.last().map_or(0.0, |&(p, _)| place(p))
    }

    fn steps(&self) -> Vec<[f64; 3]> {
        let total = self.histogram.total();
        let at = |upto: u64| place_of_share((total - upto).max(1) as f64 / total as f64).min(self.end()).max(0.0);
        let mut points = Vec::new();
        for (bucket, upto) in self.histogram.running() {
            let ends = [at(upto - bucket.count), at(upto)];
            if let Some(high) = bucket.high.filter(|_| ends[0] < ends[1]) {
                points.extend(ends.map(|x| [x, bucket.low, high]));
            }
        }
        points
    }

    fn curve(&self) -> Vec<[f64; 2]> {
        let mut percents: Vec<Percent> =
            (0..=STEPS).filter_map(|step| percentile_at(self.end() * step as f64 / STEPS as f64)).collect();
        for &(p, _) in &self.reached {
            percents.insert(percents.partition_point(|&each| each < p), p);
        }
        let point =
            |p| GroupedPercentile::of(self.histogram, p).and_then(|each| each.width.map(|_| [place(p), each.value]));
        percents.into_iter().map_while(point).collect()
    }

    fn add_to(&self, marks: &mut Vec<Mark>, wording: Wording) {
        let (role, dash, is_hollow) = pen(self.name);
        marks.insert(0, Mark::Ribbon { points: self.steps(), role });
        marks.push(Mark::Curve { points: self.curve(), role, dash });
        for (count, (p, estimate)) in (1..).zip(&self.reached) {
            let is_open = estimate.bounds.is_some_and(|bounds| bounds.high.is_none());
            let is_last = is_open || count == self.reached.len();
            let figure = if is_open || self.name.is_empty() { estimate.figure(wording) } else { String::new() };
            let label = if is_last { label(self.name, &figure).trim().to_owned() } else { String::new() };
            let at = Labelled { x: place(*p), label };
            marks.push(Mark::Dot {
                at,
                y: estimate.value,
                role,
                is_hollow,
                has_stem: false,
                tip: estimate.tip(wording),
            });
            if is_last {
                break;
            }
        }
    }
}

pub fn figure(subject: Subject, wording: Wording) -> Option<Figure> {
    let Subject { run, other, population, method, .. } = subject;
    let first = (run, other, if other.is_some() { "A" } else { "" });
    let (mut marks, mut tables, mut said, mut end) = (Vec::new(), Vec::new(), String::new(), 1.0_f64);
    for (run, other, name) in [Some(first), other.map(|other| (other, Some(run), "B"))].into_iter().flatten() {
        if let Some(histogram) = run.histogram() {
            let staircase = Staircase::new(histogram, name, wording);
            if staircase.reached.is_empty() {
                continue;
            }
            staircase.add_to(&mut marks, wording);
            end = end.max(staircase.end());
            let estimates: Vec<Estimate> = staircase.reached.into_iter().map(|(_, estimate)| estimate).collect();
            tables.push(table(&estimates, wording));
            said = summary(&estimates, wording);
        } else if let Some(series) = Series::new(Side::of(run, other, method, population), name) {
            series.add_to(&mut marks, wording);
            tables.push(tail_curve::table(&series, wording));
        }
    }
    if tables.is_empty() {
        return None;
    }
    let ceilings = tail_curve::ceilings(subject.targets, end, wording);
    let marks = ceilings.into_iter().chain(marks).collect();
    Some(Figure {
        plot: tail_curve::plot(marks, vec![wording.word(Word::BucketBands)], subject.scale, wording),
        summary: if other.is_some() { wording.word(Word::CurvesSummary) } else { said },
        tables,
    })
}
