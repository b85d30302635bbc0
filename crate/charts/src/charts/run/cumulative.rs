//! The share of all requests that had succeeded by each time, with a target and a percentile read off it.
//!
//! [`super::ChartId::figure`] never comes here, so that a page can draw its first chart without this code.

use latency_engine::explore::threshold::{Certain, Cumulative};
use latency_engine::run::{Millis, Summary};
use latency_engine::stats::Percent;
use serde::Deserialize;

use super::distribution::{MOST_DOTS, spaced};
use super::{Figure, Subject, Table, Target, label, latency_axis, tip};
use crate::axis::{Extent, Ruler, SMALLEST, Scale};
use crate::charts::row_tip;
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Bin, Labelled, Mark, Plot, Vertical};
use crate::wording::{Word, Wording};

const HEIGHT: f64 = 200.0;
/// The least share of the axis between two steps of the curve, and between two rows of a long run's table.
const STEP_SPACING: f64 = 0.002;
const ROW_SPACING: f64 = 0.04;
/// A level line between these crosses the whole plot, wherever its axis ends.
const ACROSS: [f64; 2] = [0.0, Millis::MAX];

/// What a reader can do to the curve.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Experiment {
    pub added_timeouts: u32,
    pub can_move_target: bool,
}

/// Of several targets it shows p95's, or else the first. Failures count against it in either population.
pub fn figure(subject: Subject, experiment: Experiment, wording: Wording) -> Option<Figure> {
    let Subject { run, targets, scale, .. } = subject;
    let target = targets.iter().find(|target| target.p == Percent::P95).or(targets.first()).copied();
    if let Some(summary) = run.summary() {
        return printed(summary, target, scale, wording);
    }
    let curve = Cumulative::of(run, experiment.added_timeouts)?;
    let (ruler, objective) = (ruler(&curve.times, target, scale), target.map_or(Percent::P95, |target| target.p));
    let mut chart = Chart { curve: &curve, objective, wording, marks: Vec::new(), notes: Vec::new() };
    chart.add_losses();
    chart.add_steps(ruler, !run.has_samples());
    let mut sentences = vec![chart.add_percentile(run.has_samples())];
    if let Some(target) = target {
        sentences.insert(0, chart.add_target(target.ms, experiment.can_move_target));
    }
    let tables = vec![chart.add_readings(ruler)];
    let x = Axis { ruler: Some(ruler), ..latency_axis(scale, wording) };
    Some(Figure { plot: plot(x, chart.marks, chart.notes, wording), summary: sentences.join(" "), tables })
}

/// It starts before the first step, so that the curve is seen to rise from 0.
fn ruler(times: &[f64], target: Option<Target>, scale: Scale) -> Ruler {
    let mut extent = Extent::default();
    let first_positive = times.get(times.partition_point(|&ms| ms < SMALLEST)).copied();
    let lead_in = if scale == Scale::Log { first_positive.map(|ms| 0.9 * ms) } else { Some(0.0) };
    for end in [lead_in, first_positive, times.first().copied(), times.last().copied(), target.map(|target| target.ms)]
    {
        extent.cover(end.as_slice());
    }
    Ruler::covering(extent, scale)
}

fn plot(x: Axis, marks: Vec<Mark>, notes: Vec<String>, wording: Wording) -> Plot {
    let mut whole = Extent::default();
    whole.cover(&[0.0, 100.0]);
    let ruler = Some(Ruler { high: 100.0, ..Ruler::covering(whole, Scale::Linear) });
    let axis = Axis { title: wording.word(Word::ShareAxis), ruler, ..Axis::default() };
    Plot { x, y: Vertical::Axis { axis, height: HEIGHT }, marks, notes }
}

fn dot(x: f64, y: f64, role: Role, tip: String) -> Mark {
    Mark::Dot { at: Labelled { x, label: String::new() }, y, role, is_hollow: false, has_stem: false, tip }
}

struct Chart<'a> {
    curve: &'a Cumulative<'a>,
    objective: Percent,
    wording: Wording<'a>,
    marks: Vec<Mark>,
    notes: Vec<String>,
}

impl Chart<'_> {
    fn percentage(&self, value: f64) -> String {
        self.wording.fill(Word::SharePercent, &[("value", &self.wording.number(value))])
    }

    fn share(&self, count: u64) -> String {
        self.percentage(self.curve.shown_percent(count, self.objective))
    }

    /// The count and the share within `ms`, each of which is a range where buckets leave doubt.
    fn reading(&self, ms: f64) -> [String; 2] {
        let within = self.curve.within(ms);
        [within.map(|count| self.wording.number(count as f64)), within.map(|count| self.share(count))]
            .map(|Certain { least, most }| self.wording.between(least, most))
    }

    fn add_losses(&mut self) {
        let Self { curve, wording, .. } = *self;
        let named = |(word, count): (Word, u64)| {
            (count > 0).then(|| wording.fill(word, &[("count", &wording.number(count as f64))]))
        };
        let kinds = [(Word::ShareTimeouts, curve.timeouts), (Word::ShareFailures, curve.failed)];
        let losses: Vec<String> = kinds.into_iter().filter_map(named).collect();
        if !losses.is_empty() {
            self.marks.push(Mark::Band {
                x: ACROSS,
                y: [curve.percent(curve.succeeded()), 100.0],
                role: Role::Warning,
            });
            let blanks = [("share", &*self.share(curve.succeeded())), ("losses", &losses.join(" + "))];
            self.notes.push(wording.fill(Word::ShareLost, &blanks));
        }
    }

    /// The line is what is certain. Of buckets, shading shows how much higher it could be.
    fn add_steps(&mut self, ruler: Ruler, is_of_buckets: bool) {
        let curve = self.curve;
        let mut times = spaced(&curve.times, ruler, STEP_SPACING);
        times.push(ACROSS[1]);
        let (mut points, mut doubt, mut from) = (Vec::new(), Vec::new(), ACROSS[0]);
        points.push([from, 0.0]);
        for to in times {
            let [least, most] = [curve.within(from).least, curve.within(to.next_down()).most].map(|n| curve.percent(n));
            points.extend([[from, least], [to, least]]);
            doubt.extend([[from, least, most.max(least)], [to, least, most.max(least)]]);
            from = to;
        }
        if is_of_buckets {
            self.marks.push(Mark::Ribbon { points: doubt, role: Role::Data });
            self.notes.push(self.wording.word(Word::ShareOfBuckets));
        }
        let (y, role) = (self.objective.get(), Role::Percentile);
        self.marks.push(Mark::Guide { y, role, label: self.percentage(y) });
        self.marks.push(Mark::Curve { points, role: Role::Ink, dash: Dash::Solid });
    }

    /// Gives its sentence, as does [`Self::add_target`].
    fn add_percentile(&mut self, is_exact: bool) -> String {
        let Self { curve, objective, wording, .. } = *self;
        let (name, share) = (wording.percentile(objective), self.percentage(objective.get()));
        let Some(x) = curve.reaches(objective) else {
            let can_reach = curve.succeeded() >= curve.needed(objective);
            return wording
                .fill(if can_reach { Word::ShareUnknown } else { Word::ShareUnreached }, &[("share", &share)]);
        };
        let (value, role) = (wording.figure(x), Role::Percentile);
        let figure = if is_exact { value.clone() } else { format!("≤\u{a0}{value}") };
        let at = Labelled { x, label: label(&name, &figure) };
        self.marks.push(Mark::Rule { at, role, dash: Dash::Dotted, tip: String::new() });
        self.marks.push(dot(x, objective.get(), role, tip(&name, &figure, wording)));
        let word = if is_exact { Word::ShareReached } else { Word::ShareReachedBy };
        wording.fill(word, &[("share", &share), ("value", &value), ("percentile", &name)])
    }

    fn add_target(&mut self, x: f64, can_move: bool) -> String {
        let Self { curve, wording, .. } = *self;
        let ([count, share], y, role) = (self.reading(x), curve.percent(curve.within(x).least), Role::Good);
        let (target, total) = (wording.millis(&wording.number(x)), wording.number(curve.total as f64));
        let blanks = [("share", &*share), ("target", &target), ("count", &count), ("total", &total)];
        let tip = wording.fill(Word::ShareWithin, &blanks);
        self.marks.push(Mark::Rule {
            at: Labelled { x, label: tip.clone() },
            role,
            dash: Dash::Dashed,
            tip: String::new(),
        });
        self.marks.push(if can_move { Mark::Handle { x, y, role, tip } } else { dot(x, y, role, tip) });
        wording.fill(Word::ShareSummary, &blanks)
    }

    /// A row of the table, and a stretch of the chart with the same for its tip, for each step or for some of very many.
    fn add_readings(&mut self, ruler: Ruler) -> Table {
        let Self { curve, wording, .. } = *self;
        let mut times = spaced(&curve.times, ruler, if curve.times.len() <= MOST_DOTS { 0.0 } else { ROW_SPACING });
        times.dedup();
        let mut table =
            vec![[Word::ShareTime, Word::Requests, Word::ShareOfAll].map(|word| wording.word(word)).to_vec()];
        let mut bins = Vec::new();
        for (&from, &to) in times.iter().zip(times.iter().skip(1).chain(&ACROSS[1..])) {
            let [count, share] = self.reading(from);
            let cells = vec![wording.number(from), count, share];
            bins.push(Bin { from, to, count: 0.0, tip: row_tip(&table[0], &cells) });
            table.push(cells);
        }
        self.marks.push(Mark::Readings { bins });
        table
    }
}

/// A summary's percentiles are points of the curve, and nothing is known between them.
fn printed(summary: &Summary, target: Option<Target>, scale: Scale, wording: Wording) -> Option<Figure> {
    let mut marks = Vec::from_iter(target.map(|target| target.rule(target.label(wording), wording)));
    let mut table = vec![vec![wording.word(Word::Percentile), wording.word(Word::Latency)]];
    let mut figures = Vec::new();
    for &(p, ms) in &summary.percentiles {
        let (name, figure) = (wording.percentile(p), wording.figure(ms));
        figures.push(tip(&name, &figure, wording));
        marks.push(dot(ms, p.get(), Role::Percentile, tip(&name, &figure, wording)));
        table.push(vec![name, figure]);
    }
    (!figures.is_empty()).then(|| Figure {
        plot: plot(latency_axis(scale, wording), marks, vec![wording.word(Word::ShareOfSummary)], wording),
        summary: wording.fill(Word::PrintedSummary, &[("figures", &figures.join(" · "))]),
        tables: vec![table],
    })
}
