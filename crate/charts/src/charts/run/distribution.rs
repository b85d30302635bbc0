//! The samples themselves: dots for a short list, a histogram for a long one.

use std::f64::consts::LN_10;

use latency_engine::stats::Samples;

use super::Table;
use crate::axis::{Ruler, SMALLEST, Scale, Step};
use crate::spec::{Bin, Sample};
use crate::wording::{Word, Wording};

pub const MOST_DOTS: usize = 100;
const MOST_BINS: f64 = 64.0;

/// Every sample in rising order, each knowing its place in the input.
pub fn movable_dots(samples: Samples, wording: Wording) -> Vec<Sample> {
    let mut dots: Vec<Sample> = Vec::new();
    for (index, ms) in samples.in_input_order().to_vec().into_iter().enumerate() {
        dots.insert(dots.partition_point(|dot| dot.x <= ms), Sample { index: Some(index), ..dot(ms, wording) });
    }
    dots
}

pub fn dot(ms: f64, wording: Wording) -> Sample {
    Sample { x: ms, index: None, tip: wording.millis(&wording.number(ms)) }
}

/// How often each value occurs.
pub fn tally(sorted: &[f64], wording: Wording) -> Table {
    let row = |equals: &[f64]| vec![wording.number(equals[0]), wording.number(equals.len() as f64)];
    [heading(wording)].into_iter().chain(sorted.chunk_by(|a, b| a == b).map(row)).collect()
}

/// The bins that hold any of `sorted`, each from one edge up to but not including the next, and their table.
pub fn histogram(sorted: &[f64], scale: Scale, wording: Wording) -> (Vec<Bin>, Table) {
    let mut bins = Vec::new();
    let mut table = vec![heading(wording)];
    let mut add = |from: f64, to: f64, count: usize| {
        let [start, end] = [from, to].map(|edge| wording.number(edge));
        let count_text = wording.number(count as f64);
        let range = if from == to { start } else { wording.fill(Word::Range, &[("from", &start), ("to", &end)]) };
        let tip = format!("{}\n{}: {count_text}", wording.millis(&range), wording.word(Word::Requests));
        bins.push(Bin { from, to, count: count as f64, tip });
        table.push(vec![range, count_text]);
    };
    let zeros = if scale == Scale::Log { sorted.partition_point(|&ms| ms < SMALLEST) } else { 0 };
    if zeros > 0 {
        add(0.0, 0.0, zeros);
    }
    match &sorted[zeros..] {
        [] => {}
        rest @ &[min, .., max] if max - min >= SMALLEST * max.max(1.0) => {
            let is_wide = scale == Scale::Log && max >= 3.0 * min;
            let edges = if is_wide { log_edges(min, max) } else { even_edges(min, max, grain(rest)) };
            let below = |edge: f64| rest.partition_point(|&ms| ms < edge);
            for pair in edges.windows(2).filter(|pair| below(pair[1]) > below(pair[0])) {
                add(pair[0], pair[1], below(pair[1]) - below(pair[0]));
            }
        }
        equal => add(equal[0], equal[0], equal.len()),
    }
    (bins, table)
}

fn heading(wording: Wording) -> Vec<String> {
    vec![wording.word(Word::Latency), wording.word(Word::Requests)]
}

/// 1 if the values look like whole milliseconds, as many tools record them: narrower bins would make a comb.
fn grain(sorted: &[f64]) -> f64 {
    let mut spread_out = sorted.iter().step_by(sorted.len() / 64 + 1);
    if spread_out.all(|ms| ms.fract() == 0.0) { 1.0 } else { 0.0 }
}

fn even_edges(min: f64, max: f64, least_width: f64) -> Vec<f64> {
    let step = Step::at_least(((max - min) / MOST_BINS).max(least_width));
    // One to spare at each end, against rounding. Empty bins are dropped.
    let (first, last) = (step.count_in(min).floor() - 1.0, step.count_in(max).floor() + 2.0);
    (0..=(last - first) as usize).map(|index| step.times(first + index as f64)).collect()
}

/// Evenly spaced on a log axis, to three digits so that they read well.
fn log_edges(min: f64, max: f64) -> Vec<f64> {
    let (low, high) = (libm::log(min) / LN_10, libm::log(max) / LN_10);
    let round = |exponent: f64| {
        let edge = libm::exp(exponent * LN_10);
        let mut step = Step::at_least(edge / 1000.0);
        while !step.is_decade(1) {
            step = step.next();
        }
        step.times((edge / step.get()).round())
    };
    even_edges(low, high, 0.02).into_iter().map(round).collect()
}

/// The first and the last of `sorted`, and between them as many as are `spacing` apart on `ruler`.
pub fn spaced(sorted: &[f64], ruler: Ruler, spacing: f64) -> Vec<f64> {
    let (mut xs, mut rest) = (Vec::new(), sorted);
    while let [next, others @ ..] = rest {
        xs.push(*next);
        let clear = ruler.pixel(*next) + spacing;
        let hidden = others.partition_point(|&ms| ruler.pixel(ms) < clear);
        rest = &others[hidden.min(others.len().saturating_sub(1))..];
    }
    xs
}
