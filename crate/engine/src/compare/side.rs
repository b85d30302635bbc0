//! One run of a comparison, read on the same terms as the other wherever that can be done.

use serde::Serialize;

use super::estimate::Estimate;
use crate::analysis::Rates;
use crate::run::{Population, Run};
use crate::stats::{Method, Percent, Rule, Samples};

/// How a run's figures were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Basis {
    /// Null for a summary whose rule is unknown.
    pub rule: Option<Rule>,
    pub population: Population,
    pub is_summary: bool,
}

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub run: &'a Run,
    pub basis: Basis,
}

impl<'a> Side<'a> {
    /// A summary cannot be recomputed, so samples beside one take its rule and population.
    pub fn of(run: &'a Run, other: Option<&Run>, method: Method, population: Population) -> Self {
        let basis = match (run.summary(), other.and_then(Run::summary)) {
            (Some(own), _) => Basis { rule: own.rule, population: own.population, is_summary: true },
            (None, printed) => Basis {
                rule: printed.and_then(|summary| summary.rule).or(Some(method.into())),
                population: printed.map_or(population, |summary| summary.population),
                is_summary: false,
            },
        };
        Self { run, basis }
    }

    pub fn samples(self) -> Option<Samples<'a>> {
        self.run.samples(self.basis.population)
    }

    pub fn percentile(self, p: Percent) -> Option<f64> {
        match self.run.summary() {
            Some(summary) => summary.percentile(p),
            None => self.basis.rule?.percentile(self.samples()?, p),
        }
    }

    pub(super) fn mean(self) -> Option<f64> {
        self.run.summary().map_or_else(|| self.samples().map(Samples::mean), |summary| summary.mean)
    }

    /// Failures and timeouts, in percent of all requests. `None` where a count of 0 may only mean that none was recorded.
    pub(super) fn error_rate(self) -> Option<Estimate> {
        let counts = self.run.counts();
        let total = counts.total.filter(|&total| total > 0)?;
        let errors = total.checked_sub(counts.ok?)?;
        Rates::of(self.run).error_rate.map(|_| Estimate::of_rate(errors, total))
    }
}
