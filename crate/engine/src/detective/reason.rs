//! Why no rule gives a figure.

use serde::Serialize;

use super::{PrintedFigure, RuleFigure, likeliest, rule_figures};
use crate::run::{Population, Run};
use crate::stats::Percent;
use crate::unit::Unit;

const USUAL_LEVELS: [f64; 8] = [100.0, 99.9, 99.0, 98.0, 95.0, 90.0, 75.0, 50.0];
/// How far a sketch's estimate is taken to stray, as a share of the figure.
const SKETCH_ERROR: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Reason {
    /// Read in this unit instead of ms, it is `like`.
    OtherUnit {
        unit: Unit,
        like: RuleFigure,
    },
    /// It is `like` for the percentile `p`.
    OtherPercentile {
        p: f64,
        like: RuleFigure,
    },
    Mean {
        population: Population,
        count: usize,
    },
    /// It is close to `like`, as an estimate would be.
    Sketch {
        like: RuleFigure,
    },
    /// It may cover a part of the run. `below` of all `count` durations are at most the figure.
    Window {
        below: usize,
        count: usize,
    },
    /// It lies outside the durations, so no part of this run gives it.
    OtherData {
        min: f64,
        max: f64,
    },
}

/// The likeliest first. `table` holds the figures for `p`.
pub(super) fn reasons(run: &Run, p: Percent, table: &[RuleFigure], figure: PrintedFigure) -> Vec<Reason> {
    let Some(all) = run.samples(Population::All) else { return Vec::new() };
    let mut reasons = Vec::new();
    if figure.is_telling() {
        for (unit, factor) in [(Unit::S, 1e3), (Unit::Us, 1e-3), (Unit::Ns, 1e-6)] {
            reasons.extend(likeliest(run, table, figure.times(factor)).map(|like| Reason::OtherUnit { unit, like }));
        }
        let others = USUAL_LEVELS.into_iter().filter_map(|level| {
            let other = Percent::new(level).ok().filter(|&other| other != p)?;
            let like = likeliest(run, &rule_figures(run, other), figure)?;
            Some((other.parts().abs_diff(p.parts()), Reason::OtherPercentile { p: level, like }))
        });
        reasons.extend(others.min_by_key(|&(distance, _)| distance).map(|(_, reason)| reason));
        reasons.extend([Population::Ok, Population::All].into_iter().find_map(|population| {
            let samples = run.samples(population).filter(|samples| figure.stands_for(samples.mean()))?;
            Some(Reason::Mean { population, count: samples.count() })
        }));
    }
    if !reasons.is_empty() {
        return reasons;
    }
    if all.is_outside(figure.ms) {
        return vec![Reason::OtherData { min: all.min(), max: all.max() }];
    }
    let gap = |each: &RuleFigure| each.value.map_or(f64::INFINITY, |value| (value - figure.ms).abs());
    let nearest = table.iter().filter(|each| !each.rule.is_from_school()).min_by_key(|each| gap(each).to_bits());
    reasons.extend(nearest.filter(|each| gap(each) <= SKETCH_ERROR * figure.ms).map(|&like| Reason::Sketch { like }));
    reasons.push(Reason::Window { below: all.count_at_most(figure.ms), count: all.count() });
    reasons
}
