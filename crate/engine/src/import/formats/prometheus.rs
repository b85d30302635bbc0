//! A Prometheus histogram: its `_bucket` lines, alone or in a page of metrics, or a table with a column `le`.

use std::collections::BTreeMap;

use crate::import::ReadOptions;
use crate::import::common::counted::plan::unit_of_bounds;
use crate::import::common::counted::{count_in, histogram_run};
use crate::import::common::exposition::{Sample, sample};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Recognised};
use crate::import::common::rows::Rows;
use crate::import::common::status::Spelling;
use crate::import::common::table::layout::DELIMITERS;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Bucket, Format, Histogram, Millis, Outcome, Run, Source};
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::text::words::{self, Key};
use crate::text::{float, read_duration, read_number};
use crate::unit::Unit;

/// Lines of all series of all histograms.
const MOST_BUCKETS: usize = 1_000_000;
const STATUS_LABELS: &str = "status code statuscode responsecode httpstatuscode httpresponsestatuscode grpccode";
const VALUE_HEADINGS: &str = "value value#a valor count cumulativecount requests قيمه";
const OTHER_UNITS: &str = "bytes size ratio celsius items tokens objects";

/// One set of labels. A later scrape of it replaces an earlier one, since it counts from the start too.
#[derive(Default)]
struct Series {
    /// By the bits of the bound, which sort as it does: the bound as written, and the running count.
    buckets: BTreeMap<u64, (String, u64)>,
    sum: Option<f64>,
    count: Option<u64>,
    outcome: Option<Outcome>,
}

struct Prometheus {
    options: ReadOptions,
    /// By the metric's name, and then by its labels but for `le`.
    metrics: BTreeMap<String, BTreeMap<String, Series>>,
    lines: usize,
    /// The header and the rows of a table.
    table: Option<(Vec<String>, Rows)>,
    /// A histogram's line that could not be read.
    faults: Vec<(String, Refusal)>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let is_metric = |line: &&&str| {
        let is_typed = line.starts_with("# TYPE ") || line.starts_with("# HELP ");
        is_typed
            || (line.contains(['{', '='])
                && sample(line).is_some_and(|it| it.label("le").is_some() || it.is_labelled_metric()))
    };
    let table = head.lines.iter().take(5).find_map(|line| table_under(line));
    // Quantiles alone are a summary.
    let is_summary = head.is_whole && head.text.contains("quantile=\"") && !head.text.contains("_bucket");
    let is_prometheus = table.is_some() || (head.lines.iter().filter(is_metric).count() > 1 && !is_summary);
    let reader =
        || Prometheus { options: options.clone(), metrics: BTreeMap::new(), lines: 0, table, faults: Vec::new() };
    Ok(is_prometheus.then(|| Box::new(Lines::new(reader())) as _))
}

fn cells(rows: &mut Rows, line: &str) -> Vec<String> {
    let row = rows.split_alone(line.as_bytes(), 0);
    row.map_or(Vec::new(), |row| row.cells().map(|cell| String::from_utf8_lossy(cell).into()).collect())
}

fn table_under(line: &str) -> Option<(Vec<String>, Rows)> {
    let mut delimiters = DELIMITERS.into_iter().filter(|_| Name::of(line).has("le"));
    delimiters.find_map(|delimiter| {
        let mut rows = Rows::new(delimiter);
        let header = cells(&mut rows, line);
        let has = |names| header.iter().any(|heading| Key::of(heading).is_in(names));
        (has("le") && has(VALUE_HEADINGS)).then_some((header, rows))
    })
}

/// A count may be printed as `1.2e+06`.
fn count(text: &str) -> Result<u64, RefusalCode> {
    count_in(text).ok_or(if read_number(text, false).is_ok() {
        RefusalCode::NeedsCounts
    } else {
        RefusalCode::BadCount
    })
}

impl Prometheus {
    fn take(&mut self, sample: &Sample) -> Result<(), RefusalCode> {
        let (metric, part) = sample.name.rsplit_once('_').unwrap_or_default();
        let bound = sample.label("le");
        if bound.is_none() && !matches!(part, "sum" | "count") {
            return Ok(());
        }
        let metric = if bound.is_none() || part == "bucket" { metric } else { sample.name };
        let others = sample.labels.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("le"));
        let labels: String = others.flat_map(|(key, text)| [key, "=", text, ","]).collect();
        let series = self.metrics.entry(metric.into()).or_default().entry(labels).or_insert_with(|| {
            self.lines += 1;
            Series {
                outcome: sample.label(STATUS_LABELS).and_then(|text| Spelling::Status.read(text)),
                ..Series::default()
            }
        });
        match bound {
            Some(bound) => {
                let is_endless = Key::of(bound).is_in("+inf inf +infinity infinity");
                let size = if is_endless { f64::INFINITY } else { read_number(bound, false).map_err(|it| it.code)? };
                self.lines +=
                    usize::from(series.buckets.insert(size.to_bits(), (bound.into(), count(sample.value)?)).is_none());
            }
            None if part == "sum" => series.sum = float(sample.value).filter(|sum| sum.is_finite() && *sum >= 0.0),
            None => series.count = count(sample.value).ok(),
        }
        Ok(())
    }

    /// The one histogram of durations, or the one asked for, and the names of them all.
    fn choose(&self) -> Result<(&str, Vec<String>), Refusal> {
        let has_buckets = |name: &&String| {
            self.metrics[*name].values().any(|series| !series.buckets.is_empty())
                || self.faults.iter().any(|(faulty, _)| faulty.starts_with(*name))
        };
        let names: Vec<&String> =
            self.metrics.keys().filter(has_buckets).filter(|name| !Name::of(name).has(OTHER_UNITS)).collect();
        let choices = || names.iter().map(|&name| name.clone()).collect::<Vec<_>>();
        let chosen = match (self.options.column.as_deref(), &names[..]) {
            (_, []) => return Err(RefusalCode::NoBuckets.into()),
            (Some(asked), _) => {
                names.iter().find(|name| name.eq_ignore_ascii_case(asked.trim().trim_end_matches("_bucket")))
            }
            (None, [only]) => Some(only),
            (None, _) => return Err(Refusal::from(RefusalCode::ChooseColumn).offering(choices())),
        };
        let asked = self.options.column.as_deref().unwrap_or_default();
        let chosen =
            chosen.ok_or_else(|| Refusal::from(RefusalCode::UnknownColumn).quoting(asked).offering(choices()))?;
        Ok((chosen, choices()))
    }
}

impl LineReader for Prometheus {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*String::from_utf8_lossy(line);
        let row = self.table.as_mut().map(|(header, rows)| (header.clone(), cells(rows, line)));
        let sample = match &row {
            Some((header, cells)) => row_sample(header, cells),
            None => sample(line).filter(|_| !line.starts_with('#')),
        };
        let taken = match &sample {
            Some(sample) => self.take(sample),
            None if line.contains("le=") && !line.starts_with(['#', '$']) => Err(RefusalCode::IncompleteRecord),
            None => Ok(()),
        };
        // It matters only if its metric is the one chosen.
        if let Err(code) = taken
            && self.faults.len() < 100
        {
            let name = if row.is_some() || line.starts_with("le") { "" } else { line.trim_start() };
            self.faults.push((name.into(), Refusal::from(code).at_line(number).quoting(line)));
        }
        if self.lines > MOST_BUCKETS { Err(RefusalCode::TooManyRequests.into()) } else { Ok(()) }
    }

    fn finish(self) -> Result<Run, Refusal> {
        let (name, choices) = self.choose()?;
        if let Some((_, fault)) = self.faults.iter().find(|(line, _)| line.starts_with(name)) {
            return Err(fault.clone());
        }
        let all: Vec<&Series> = self.metrics[name].values().filter(|series| !series.buckets.is_empty()).collect();
        let total_of =
            |series: &Series| series.buckets.get(&f64::INFINITY.to_bits()).map(|&(_, count)| count).or(series.count);
        let cut = || Refusal::from(RefusalCode::IncompleteSummary).quoting("le=\"+Inf\"");
        let totals: Vec<u64> = all.iter().map(|series| total_of(series)).collect::<Option<_>>().ok_or_else(cut)?;
        // Series can be added up only at the bounds that they all have.
        let is_common = |bits: &&u64| {
            **bits != f64::INFINITY.to_bits() && all.iter().all(|series| series.buckets.contains_key(bits))
        };
        let bounds: Vec<u64> = all[0].buckets.keys().filter(is_common).copied().collect();

        let stated = Name::of(name)
            .scale()
            .or(Name::of(name).has("seconds").then_some(Scale::of(Unit::S)))
            .and_then(Scale::unit);
        let guess = || unit_of_bounds(&bounds.iter().map(|&bits| f64::from_bits(bits)).collect::<Vec<_>>());
        let unit = self.options.unit.or(stated).unwrap_or_else(guess);
        let add = |counts: &mut dyn Iterator<Item = u64>| counts.fold(0, u64::saturating_add);
        let (mut buckets, mut low, mut below) = (Vec::new(), 0.0, 0);
        for bits in bounds.iter().map(Some).chain([None]) {
            let high =
                bits.map(|bits| read_duration(&all[0].buckets[bits].0, false, unit).map(Millis::get)).transpose()?;
            let running = add(&mut all
                .iter()
                .zip(&totals)
                .map(|(series, &total)| bits.map_or(total, |bits| series.buckets[bits].1)));
            buckets.push(Bucket { low, high, count: running.checked_sub(below).ok_or(RefusalCode::BadClasses)? });
            (low, below) = (high.unwrap_or(low), running);
        }
        let sum: Option<f64> = all.iter().map(|series| series.sum).sum();
        let sum = sum.and_then(|sum| float(format!("{sum}e{}", Scale::of(unit).shift)));
        let failures = all.iter().zip(&totals).filter(|(series, _)| series.outcome != Some(Outcome::Ok));
        let failed =
            all.iter().all(|series| series.outcome.is_some()).then(|| add(&mut failures.map(|(_, &total)| total)));
        let source = Source {
            unit: Some(unit),
            column: Some(name.to_owned()).filter(|name| !name.is_empty()),
            columns: if choices.len() > 1 { choices } else { Vec::new() },
            notes: self.options.unit.or(stated).is_none().then_some(Note::UnitAssumed { unit }).into_iter().collect(),
            has_outcomes: failed.is_some(),
            ..Source::new(Format::Prometheus)
        };
        histogram_run(Histogram { buckets, sum, failed }, source)
    }
}

/// Every column but the value and the time is a label.
fn row_sample<'a>(header: &'a [String], cells: &'a [String]) -> Option<Sample<'a>> {
    let pairs = || header.iter().zip(cells).map(|(heading, cell)| (heading.as_str(), cell.as_str()));
    let is_value = |heading: &str| Key::of(heading).is_in(VALUE_HEADINGS);
    let is_label = |heading: &str| {
        !is_value(heading) && !Name::of(heading).has(words::TIME) && !Name::of(heading).has(words::MOMENT)
    };
    let (_, value) = pairs().find(|&(heading, cell)| is_value(heading) && cell != heading && !cell.is_empty())?;
    let name = pairs().find(|&(heading, _)| heading == "__name__").map_or("", |(_, name)| name);
    Some(Sample { name, labels: pairs().filter(|&(heading, _)| is_label(heading)).collect(), value })
}
