//! Gathers counted values into requests, and counted classes into a histogram.

use super::buckets::{Entry, Lone, Shape, buckets};
use super::class::Class;
use super::histogram_run;
use crate::import::ReadOptions;
use crate::import::common::convention::Setting;
use crate::import::common::values::Values;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Histogram, MAX_REQUESTS, Outcome, Requests, Run, Source};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{Figure, Scale};
use crate::text::words;

pub struct Gather {
    /// Takes each value or edge as one request, so that one convention and one unit hold for them all.
    pub values: Values,
    pub lone: Lone,
    /// Whether each count takes in those before it.
    pub is_running: bool,
    cells: CellReader,
    entries: Vec<Entry>,
    total: u64,
}

impl Gather {
    pub fn new(options: &ReadOptions) -> Self {
        let values = Values::new(Format::Counted, options);
        Self {
            values,
            lone: Lone::Value,
            is_running: false,
            cells: CellReader::default(),
            entries: Vec::new(),
            total: 0,
        }
    }

    /// The sum of the counts so far, as a footer would give it.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// `text` is a value, a timeout or a class.
    pub fn add(&mut self, text: &str, count: u64, outcome: Outcome, line: u32) -> Result<(), Refusal> {
        match Class::of(text) {
            Some(class) => self.add_class(class, count, line),
            None if self.add_edge(text, None, outcome, line)? => self.push(Shape::Lone, count, line),
            None => Ok(()),
        }
    }

    pub fn add_class(&mut self, class: Class, count: u64, line: u32) -> Result<(), Refusal> {
        let (shape, edges) = match class {
            Class::Between(low, high) => (Shape::Between, [Some(low), Some(high)]),
            Class::Below(high) => (Shape::Below, [Some(high), None]),
            Class::Above(low) => (Shape::Above, [Some(low), None]),
            Class::From(low) => (Shape::From, [Some(low), None]),
            Class::Rest => (Shape::Rest, [None, None]),
        };
        // The unit of `0-50 ms` covers both edges.
        let shared =
            edges[1].and_then(|high| if let Cell::Number(it) = self.cells.read(high) { it.scale } else { None });
        for edge in edges.into_iter().flatten() {
            // Without one of its classes, a histogram would put every percentile in the wrong place.
            if !self.add_edge(edge, shared, Outcome::Ok, line)? {
                return Err(Refusal::from(RefusalCode::BadClasses).at_line(line).quoting(edge));
            }
        }
        self.push(shape, count, line)
    }

    /// False if it was set aside.
    fn add_edge(&mut self, text: &str, scale: Option<Scale>, outcome: Outcome, line: u32) -> Result<bool, Refusal> {
        let rejected = self.values.source.rejected;
        match self.cells.read(text) {
            Cell::Number(figure) => {
                let figure = Figure { scale: figure.scale.or(scale), ..figure };
                self.values.number(figure, Setting::alone(line, text), outcome)?
            }
            Cell::Timeout => self.values.timeout(line)?,
            _ if outcome != Outcome::Ok && (text.is_empty() || words::is_missing(text)) => {
                self.values.untimed(line, outcome)?
            }
            Cell::Bad(code) => self.values.bad(code, line, text)?,
            _ => self.values.bad(RefusalCode::NotANumber, line, text)?,
        }
        Ok(self.values.source.rejected == rejected)
    }

    fn push(&mut self, shape: Shape, count: u64, line: u32) -> Result<(), Refusal> {
        self.entries.try_reserve(1).map_err(|_| RefusalCode::OutOfMemory)?;
        self.entries.push(Entry { shape, count, line });
        self.total = if self.is_running { self.total.max(count) } else { self.total.saturating_add(count) };
        Ok(())
    }

    pub fn finish(self) -> Result<Run, Refusal> {
        let Self { values, lone, is_running, mut entries, .. } = self;
        let read = values.finish()?;
        let edges_of = |entry: &Entry| match entry.shape {
            Shape::Rest => 0,
            shape => 1 + usize::from(shape == Shape::Between),
        };
        // A value that waited for the convention may prove bad only now, which leaves its count with no value.
        if read.requests().len() != entries.iter().map(edges_of).sum() {
            return Err(read.source().set_aside.last().cloned().unwrap_or(RefusalCode::NotANumber.into()));
        }
        // "Under 100" takes in "under 50", and "50 or more" takes in "100 or more".
        let has_many = |shape| entries.iter().filter(|entry| entry.shape == shape).count() > 2;
        let (rise, fall) =
            (entries.is_sorted_by(|a, b| a.count <= b.count), entries.is_sorted_by(|a, b| a.count >= b.count));
        if (is_running || has_many(Shape::Above)) && fall && !rise {
            take_differences(&mut entries.iter_mut().rev())?;
            let inner = entries.iter_mut().rev().skip(1).filter(|entry| entry.shape == Shape::Above);
            inner.for_each(|entry| entry.shape = Shape::From);
        } else if is_running || (has_many(Shape::Below) && rise) {
            take_differences(&mut entries.iter_mut())?;
        }
        if lone == Lone::Value && entries.iter().all(|entry| entry.shape == Shape::Lone) {
            return repeated(&read, &entries);
        }
        let format = if read.source().format == Format::Counted { Format::Classes } else { read.source().format };
        let histogram = Histogram { buckets: buckets(&read, &entries, lone)?, sum: None, failed: None };
        histogram_run(histogram, Source { format, has_outcomes: false, ..read.source().clone() })
    }
}

fn take_differences(entries: &mut dyn Iterator<Item = &mut Entry>) -> Result<(), Refusal> {
    let mut before = 0;
    for entry in entries {
        let own = entry.count.checked_sub(before).ok_or(Refusal::from(RefusalCode::BadClasses).at_line(entry.line))?;
        before = std::mem::replace(&mut entry.count, own);
    }
    Ok(())
}

fn repeated(read: &Run, entries: &[Entry]) -> Result<Run, Refusal> {
    if entries.iter().fold(0_u64, |total, entry| total.saturating_add(entry.count)) > MAX_REQUESTS as u64 {
        return Err(RefusalCode::TooManyRequests.into());
    }
    let mut requests = Requests::default();
    requests.labels = read.requests().labels.clone();
    for (request, entry) in read.requests().iter().zip(entries) {
        (0..entry.count).try_for_each(|_| requests.record(request))?;
    }
    Ok(Run::new(requests, read.source().clone()))
}
