//! Percentiles and errors as the run went on.

use latency_engine::analysis::{GROUP_PERCENTILES, GroupFigures, Timeline};

use super::{Figure, Subject, latency_axis, tip};
use crate::axis::Scale;
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Bin, Mark, Plot, Vertical};
use crate::wording::{NO_FIGURE, Word, Wording};

const HEIGHT: f64 = 170.0;
/// For each of [`GROUP_PERCENTILES`]. p90 lies so close to p95 that it is drawn only when it has a target.
const PENS: [(Role, Dash); 4] =
    [(Role::Ink, Dash::Solid), (Role::Data, Dash::Dotted), (Role::Percentile, Dash::Solid), (Role::Data, Dash::Solid)];
const P90: usize = 1;
const P95: usize = 2;

/// The buckets of a run, and what is written of each.
struct Sheet<'a> {
    timeline: Timeline,
    wording: Wording<'a>,
    marks: Vec<Mark>,
    table: Vec<Vec<String>>,
    readings: Vec<Bin>,
}

impl<'a> Sheet<'a> {
    fn of(subject: Subject, wording: Wording<'a>) -> Option<Self> {
        let timeline = subject.run.timeline(subject.method, subject.population).ok()?;
        let mut table = vec![vec![wording.word(Word::Elapsed), wording.word(Word::Requests)]];
        let mut readings = Vec::new();
        for bucket in &timeline.buckets {
            let from = bucket.from?;
            let count = bucket.counts.total? as f64;
            let to = from + timeline.width;
            let ends = [("from", &*wording.number(from)), ("to", &wording.number(to))];
            let tip = format!("{}\n{}: {}", wording.fill(Word::Stretch, &ends), table[0][1], wording.number(count));
            table.push(vec![wording.fill(Word::Range, &ends), wording.number(count)]);
            readings.push(Bin { from, to, count, tip });
        }
        Some(Self { timeline, wording, marks: Vec::new(), table, readings })
    }

    fn values(&self, value_of: &dyn Fn(&GroupFigures) -> Option<f64>) -> Vec<Option<f64>> {
        self.timeline.buckets.iter().map(value_of).collect()
    }

    /// A line that breaks where there is no figure, since a missing figure is not 0.
    fn add_line(&mut self, values: &[Option<f64>], (role, dash): (Role, Dash), name: &str) {
        let mut points = Vec::new();
        for (index, (value, bin)) in values.iter().zip(&self.readings).enumerate() {
            let Some(y) = *value else { continue };
            if points.is_empty() {
                points.push([bin.from, y]);
            }
            points.push([bin.from.midpoint(bin.to), y]);
            if values.get(index + 1).is_none_or(Option::is_none) {
                points.push([bin.to, y]);
                let label = if values[index + 1..].iter().all(Option::is_none) { name } else { "" }.to_owned();
                self.marks.push(Mark::Line { points: std::mem::take(&mut points), role, dash, label });
            }
        }
    }

    fn add_column(&mut self, values: &[Option<f64>], name: &str, line_of_tip: &dyn Fn(&str) -> String) {
        self.table[0].push(name.to_owned());
        for ((value, row), bin) in values.iter().zip(&mut self.table[1..]).zip(&mut self.readings) {
            let figure = value.map(|value| self.wording.figure(value));
            if let Some(figure) = &figure {
                bin.tip = format!("{}\n{}", bin.tip, line_of_tip(figure));
            }
            row.push(figure.unwrap_or_else(|| NO_FIGURE.to_owned()));
        }
    }

    fn add_target(&mut self, y: f64, label: String) {
        self.marks.push(Mark::Level { y, role: Role::Good, label });
    }

    /// Sums the chart up by the lowest and highest of `values`. `None` if there are none.
    fn finish(mut self, axis: Axis, values: &[Option<f64>], summary: Word) -> Option<Figure> {
        let known = || values.iter().zip(&self.readings).filter_map(|(value, bin)| Some(((*value)?, bin)));
        let (max, worst) = known().reduce(|worst, each| if each.0 > worst.0 { each } else { worst })?;
        let min = known().fold(max, |min, each| min.min(each.0));
        let wording = self.wording;
        let blanks = [
            ("min", &*wording.figure(min)),
            ("max", &wording.figure(max)),
            ("from", &wording.number(worst.from)),
            ("to", &wording.number(worst.to)),
            ("step", &wording.number(self.timeline.width)),
        ];
        let summary =
            wording.fill(if max == 0.0 && summary == Word::ErrorsSummary { Word::NoErrors } else { summary }, &blanks);
        self.marks.push(Mark::Readings { bins: self.readings });
        let x = Axis { title: wording.word(Word::Elapsed), ..Axis::default() };
        let axis = Axis { includes: (axis.scale == Scale::Linear).then_some(0.0), ..axis };
        let plot = Plot { x, y: Vertical::Axis { axis, height: HEIGHT }, marks: self.marks, notes: Vec::new() };
        Some(Figure { plot, summary, tables: vec![self.table] })
    }
}

pub fn percentiles(subject: Subject, wording: Wording) -> Option<Figure> {
    let mut sheet = Sheet::of(subject, wording)?;
    let values =
        |sheet: &Sheet, index: usize| sheet.values(&|bucket| [bucket.p50, bucket.p90, bucket.p95, bucket.p99][index]);
    let mut is_extrapolated = false;
    for (index, p) in GROUP_PERCENTILES.into_iter().enumerate() {
        let target = subject.targets.iter().find(|target| target.p == p);
        if let Some(target) = target {
            sheet.add_target(target.ms, target.label(wording));
        } else if index == P90 {
            continue;
        }
        let values = values(&sheet, index);
        let name = wording.percentile(p);
        is_extrapolated |= values.iter().zip(&sheet.timeline.buckets).any(|(value, bucket)| *value > bucket.max);
        sheet.add_line(&values, PENS[index], &name);
        sheet.add_column(&values, &name, &|figure| tip(&name, figure, wording));
    }
    let p95 = values(&sheet, P95);
    let mut figure = sheet.finish(latency_axis(subject.scale, wording), &p95, Word::OverTimeSummary)?;
    figure.plot.notes.extend(is_extrapolated.then(|| wording.word(Word::SomeOutsideData)));
    Some(figure)
}

pub fn errors(subject: Subject, wording: Wording) -> Option<Figure> {
    let mut sheet = Sheet::of(subject, wording)?;
    let values = sheet.values(&|bucket| bucket.rates.error_rate);
    let name = wording.word(Word::ErrorRate);
    sheet.add_line(&values, (Role::Warning, Dash::Solid), "");
    sheet.add_column(&values, &name, &|figure| format!("{name}: {figure}"));
    if let Some(limit) = subject.errors_under {
        sheet.add_target(limit, wording.fill(Word::ErrorTarget, &[("value", &wording.number(limit))]));
    }
    sheet.finish(Axis { title: name, scale: subject.scale, ..Axis::default() }, &values, Word::ErrorsSummary)
}
