//! Finds which rule, over which requests, gives a figure that another tool printed.

mod figure;
mod reason;

use serde::Serialize;

pub use figure::PrintedFigure;
pub use reason::Reason;

use crate::refusal::Refusal;
use crate::run::{Population, Run};
use crate::stats::{Percent, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RuleMatch {
    pub rule: Rule,
    pub population: Population,
}

/// A percentile under one rule, over one population.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct RuleFigure {
    pub rule: Rule,
    pub population: Population,
    pub value: Option<f64>,
    /// The size of the population, of which the rule looks at the last `used`.
    pub count: usize,
    pub used: usize,
    /// What the rule would give over all `count`. Null unless it leaves some out.
    pub without_window: Option<f64>,
    /// The ranks that the value lies between, equal if it is one sample. Null for buckets.
    pub ranks: Option<(usize, usize)>,
}

/// What became of one printed figure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Clue {
    pub ms: f64,
    pub decimals: usize,
    /// Places in the table.
    pub matches: Vec<usize>,
    /// The match that explains it most simply.
    pub best: Option<RuleFigure>,
    /// Empty if there is a match.
    pub reasons: Vec<Reason>,
}

/// What separates the best matches of two figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Separation {
    /// One value, printed in two ways.
    Rounding,
    Population,
    Rule,
    /// Only one rests on just the last requests.
    Window,
    /// The rule and the population.
    Both,
    WindowAndPopulation,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Inquiry {
    /// For each rule that defines the percentile, the successes and then all requests.
    pub table: Vec<RuleFigure>,
    pub clues: Vec<Clue>,
    /// Null unless there are two figures and both match.
    pub separation: Option<Separation>,
}

const MOST_DECIMALS: usize = 12;

fn rule_figures(run: &Run, p: Percent) -> Vec<RuleFigure> {
    let mut table = Vec::new();
    for (rule, _) in Rule::ALL.into_iter().filter(|(rule, _)| rule.defines(p)) {
        for population in [Population::Ok, Population::All] {
            let samples = run.samples(population);
            let count = samples.map_or(0, |samples| samples.count());
            let used = rule.samples_used(count);
            let ranks = samples.and_then(|_| rule.position(p, used)).map(|position| (position.lower, position.upper));
            let value = samples.and_then(|samples| rule.percentile(samples, p));
            let without_window = samples.and_then(|samples| rule.without_window(samples, p));
            table.push(RuleFigure { rule, population, value, count, used, without_window, ranks });
        }
    }
    table
}

fn places(table: &[RuleFigure], figure: PrintedFigure) -> Vec<usize> {
    (0..table.len()).filter(|&place| table[place].value.is_some_and(|value| figure.stands_for(value))).collect()
}

/// Whether the tool that wrote the run reports it in this way.
fn is_own(run: &Run, each: &RuleFigure) -> bool {
    each.population == Population::All && run.source().format.rules().contains(&each.rule)
}

/// Least for the tool's own way, then for a value that rounds to the figure.
fn surprise(run: &Run, each: &RuleFigure, figure: PrintedFigure) -> u8 {
    let is_truncated = each.value.is_some_and(|value| (value - figure.ms).abs() > figure.step / 2.0);
    if is_own(run, each) { 0 } else { 1 + u8::from(is_truncated) }
}

fn likeliest(run: &Run, table: &[RuleFigure], figure: PrintedFigure) -> Option<RuleFigure> {
    places(table, figure).into_iter().map(|place| table[place]).min_by_key(|each| surprise(run, each, figure))
}

pub fn rules_giving(run: &Run, p: Percent, figure: PrintedFigure) -> Result<Vec<RuleMatch>, Refusal> {
    let table = rule_figures(run.with_samples()?, p);
    let named = |place: usize| RuleMatch { rule: table[place].rule, population: table[place].population };
    Ok(places(&table, figure).into_iter().map(named).collect())
}

impl Separation {
    fn between(first: &RuleFigure, second: &RuleFigure) -> Self {
        let has_one_window = (first.used < first.count) != (second.used < second.count);
        // Where nothing failed, the two populations are one.
        match (first.rule == second.rule, first.count == second.count) {
            (_, true) if has_one_window => Self::Window,
            (_, false) if has_one_window => Self::WindowAndPopulation,
            (true, true) => Self::Rounding,
            (true, false) => Self::Population,
            (false, true) => Self::Rule,
            (false, false) => Self::Both,
        }
    }
}

impl Inquiry {
    pub fn of(run: &Run, p: Percent, figures: &[PrintedFigure]) -> Result<Self, Refusal> {
        let table = rule_figures(run.with_samples()?, p);
        let clue = |&figure: &PrintedFigure| {
            let best = likeliest(run, &table, figure);
            let reasons = if best.is_none() { reason::reasons(run, p, &table, figure) } else { Vec::new() };
            Clue {
                ms: figure.ms,
                decimals: figure.decimals(MOST_DECIMALS),
                matches: places(&table, figure),
                best,
                reasons,
            }
        };
        let mut clues: Vec<Clue> = figures.iter().map(clue).collect();
        let mut separation = None;
        if let [first, second] = &mut clues[..] {
            let pairs = first.matches.iter().flat_map(|&a| second.matches.iter().map(move |&b| (a, b)));
            let simplest = pairs.map(|(a, b)| (table[a], table[b])).min_by_key(|(a, b)| {
                // Whole milliseconds fit many rules by chance, so the tool's own two reports come before a simpler pair.
                let are_two_reports = first.ms != second.ms && a.rule != b.rule && is_own(run, a) && is_own(run, b);
                let surprise = surprise(run, a, figures[0]) + surprise(run, b, figures[1]);
                (!are_two_reports, Separation::between(a, b), surprise)
            });
            if let Some((a, b)) = simplest {
                (first.best, second.best, separation) = (Some(a), Some(b), Some(Separation::between(&a, &b)));
            }
        }
        Ok(Self { table, clues, separation })
    }
}
