//! The figures of a summary, as they are found.

use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::{Counts, Format, Population, Run, Source, Summary};
use crate::stats::Percent;
use crate::text::{float, read_duration};
use crate::unit::Unit;

const MOST_PERCENTILES: usize = 1000;

/// The part of a summary that the last heading opened.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    None,
    Percentiles,
    Statuses,
    Errors,
    /// Figures for a part of the run only.
    Breakdown,
    /// Figures of something else, which look like those that are read.
    Aside,
}

#[derive(Default)]
pub struct Draft {
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub mean: Option<f64>,
    pub percentiles: Vec<(Percent, f64)>,
    pub seconds: Option<f64>,
    /// Requests per second.
    pub rate: Option<f64>,
    pub total: Option<usize>,
    /// With the timeouts, where the tool does not tell them apart.
    pub failed: Option<usize>,
    pub timeouts: Option<usize>,
    /// Failures that the tool adds up without saying which requests they were.
    pub other_errors: Option<usize>,
    pub notes: Vec<Note>,
    /// The number of the line that is being read.
    pub line: u32,
    pub section: Section,
    /// Where a tool prints several kinds of duration: the one that was read, and its line.
    pub metric: Option<(&'static str, u32)>,
    /// The tool that wrote the summary, if it only imitates this layout.
    pub imitator: Option<&'static str>,
    /// Whether the tool's opening lines were seen, so that this is no excerpt.
    pub has_opening: bool,
}

/// A summary gives each figure once.
pub fn set<T>(field: &mut Option<T>, value: T) -> Result<(), RefusalCode> {
    if field.replace(value).is_some() { Err(RefusalCode::SeveralSummaries) } else { Ok(()) }
}

pub fn add(field: &mut Option<usize>, count: usize) {
    *field = Some(field.unwrap_or(0).saturating_add(count));
}

pub fn count(text: &str) -> Result<usize, RefusalCode> {
    text.trim_end_matches(',').parse().map_err(|_| RefusalCode::NotANumber)
}

pub fn number(text: &str) -> Result<f64, RefusalCode> {
    float(text).filter(|value| value.is_finite()).ok_or(RefusalCode::NotANumber)
}

/// A bare number is in ms.
pub fn ms(text: &str) -> Result<f64, RefusalCode> {
    read_duration(text, false, Unit::Ms).map(|ms| ms.get()).map_err(|refusal| refusal.code)
}

/// A duration that must end in its unit: without one it was cut, and would be misread.
pub fn with_unit(text: &str) -> Result<f64, RefusalCode> {
    if text.ends_with('s') { ms(text) } else { Err(RefusalCode::NotANumber) }
}

impl Draft {
    pub fn percentile(&mut self, p: f64, ms: f64) -> Result<(), RefusalCode> {
        // A level of 0 is how hey says that it has no result.
        let Ok(p) = Percent::new(p) else { return Ok(()) };
        let place = self.percentiles.partition_point(|&(each, _)| each < p);
        match self.percentiles.get(place) {
            Some(&(each, printed)) if each == p && printed != ms => return Err(RefusalCode::SeveralSummaries),
            Some(&(each, _)) if each == p => {}
            _ if self.percentiles.len() < MOST_PERCENTILES => {
                self.percentiles.insert(place, (p, ms));
            }
            _ => return Err(RefusalCode::UnknownSummary),
        }
        Ok(())
    }

    pub fn has_durations(&self) -> bool {
        self.mean.or(self.min).or(self.max).is_some() || !self.percentiles.is_empty()
    }

    /// For a run with no response, where tools print zeros.
    pub fn forget_durations(&mut self) {
        (self.min, self.max, self.mean) = (None, None, None);
        self.percentiles.clear();
    }

    /// For a tool whose figures have a known unit.
    pub fn into_run(self, format: Format) -> Run {
        self.into_run_from(Source { unit: None, ..Source::new(format) })
    }

    pub fn into_run_from(mut self, mut source: Source) -> Run {
        source.notes.append(&mut self.notes);
        if self.total == Some(0) {
            self.forget_durations();
        }
        let Self { min, max, mean, percentiles, total, failed, timeouts, .. } = self;
        let ok =
            total.zip(failed).and_then(|(total, failed)| total.checked_sub(failed)?.checked_sub(timeouts.unwrap_or(0)));
        let summary = Summary {
            rule: source.format.rules().first().copied(),
            population: Population::All,
            counts: Counts { total, ok, failed, timeouts, rejected: 0 },
            min,
            max,
            mean,
            percentiles,
            seconds: self.seconds.or_else(|| Some(total? as f64 / self.rate.filter(|&rate| rate > 0.0)?)),
        };
        Run::from_summary(summary, source)
    }
}
