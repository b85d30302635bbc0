//! Percentiles that someone typed or that a tool listed, with any minimum, maximum, mean and counts beside them.

use crate::import::ReadOptions;
use crate::import::common::convention::{Evidence, Setting};
use crate::import::common::printed::draft::Draft;
use crate::import::common::printed::listing::{Entry, Listing};
use crate::import::common::printed::pieces::cleaned;
use crate::import::common::printed::statistic::Statistic;
use crate::import::common::printed::whole;
use crate::import::common::reader::{HEAD_LINES, Head, Reader, Recognised};
use crate::note::{MarkRole, Note};
use crate::refusal::{Refusal, RefusalCode, excerpt};
use crate::run::{Format, Millis, Run, Source};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{COMMA, Conventions, Figure, POINT, Scale};
use crate::unit::Unit;

/// Each is checked against all the others.
const MOST_FIGURES: usize = 400;
const LISTED_SPREADS: usize = 5;

/// The input was all in the head.
struct Done(Run);

impl Reader for Done {
    fn push(&mut self, _: &[u8]) -> Result<(), Refusal> {
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<Run, Refusal> {
        Ok(self.0)
    }
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    if !head.is_whole || head.lines.len() == HEAD_LINES {
        return Ok(None);
    }
    let texts: Vec<String> = head.lines.iter().map(|line| cleaned(line)).collect();
    let Some(listing) = Listing::find(&texts) else { return Ok(None) };
    if listing.entries.len() > MOST_FIGURES {
        return Ok(None);
    }
    // `980` and then `1.250` can be read only one way.
    let by = |mark| listing.read(&ReadOptions { mark: options.mark.or(mark), ..options.clone() });
    let run =
        by(None).or_else(|refusal| by(Some(MarkRole::Thousands)).or(by(Some(MarkRole::Decimal))).or(Err(refusal)));
    Ok(Some(Box::new(Done(run?))))
}

impl Entry<'_> {
    fn refusal(&self, code: RefusalCode) -> Refusal {
        Refusal::from(code).at_line(self.line).quoting(&self.quoted())
    }

    fn quoted(&self) -> String {
        excerpt(&format!("{}: {}", self.name, self.text))
    }

    fn figure<'r>(&self, reader: &'r mut CellReader) -> Result<Figure<'r>, Refusal> {
        match reader.read(self.text) {
            Cell::Number(figure) => Ok(Figure { scale: figure.scale.or(self.scale), ..figure }),
            _ => Err(self.refusal(RefusalCode::NotANumber)),
        }
    }

    fn count(&self, reader: &mut CellReader) -> Result<usize, Refusal> {
        whole(self.figure(reader)?).map(|count| count as usize).ok_or_else(|| self.refusal(RefusalCode::BadCount))
    }

    /// Its place among the figures that must not fall.
    fn rank(&self) -> Option<f64> {
        match self.statistic {
            Statistic::Min => Some(0.0),
            Statistic::Level(p) => Some(p),
            Statistic::Max => Some(101.0),
            _ => None,
        }
    }
}

impl Listing<'_> {
    fn measures(&self) -> impl Iterator<Item = &Entry<'_>> {
        self.entries.iter().filter(|entry| entry.statistic.is_measure())
    }

    fn read(&self, options: &ReadOptions) -> Result<Run, Refusal> {
        let mut reader = CellReader::default();
        let scales = self.measures().map(|entry| Ok(entry.figure(&mut reader)?.scale));
        let scales = scales.collect::<Result<Vec<_>, Refusal>>()?;
        let (has_bare, written) = (scales.contains(&None), scales.iter().flatten().last().copied());
        let stated = options.unit.map(Scale::of).or(self.scale);
        // In `p50 0.2, p95 0.9 s` the unit is that of both, but not in `p50 200, p95 1.5 s`.
        let ms = Scale::of(Unit::Ms);
        let bare = stated.or(written.filter(|&scale| self.draft(scale, options).is_ok())).unwrap_or(ms);
        let mut draft = self.draft(bare, options)?;
        if let Some(unit) = bare.unit().filter(|_| has_bare && stated.is_none()) {
            if written.map_or(self.is_from_tool, |scale| scale != ms) {
                draft.notes.push(Note::UnitAssumed { unit });
            } else if written.is_none() && draft.percentiles.first().is_some_and(|&(_, ms)| ms < 1.0) {
                draft.notes.push(Note::LooksLikeSeconds);
            }
        }
        let spreads = self.entries.iter().filter(|entry| entry.statistic == Statistic::Spread).take(LISTED_SPREADS);
        let source = Source {
            unit: bare.unit().filter(|_| has_bare),
            skipped: self.titles.iter().map(|title| excerpt(title)).chain(spreads.map(Entry::quoted)).collect(),
            has_outcomes: draft.failed.is_some(),
            ..Source::new(Format::Percentiles)
        };
        Ok(draft.into_run_from(source))
    }

    fn convention(&self, bare: Scale, options: &ReadOptions) -> Result<(Conventions, Option<Note>), Refusal> {
        let (mut evidence, mut reader) = (Evidence::new(options), CellReader::default());
        for entry in self.measures() {
            let figure = entry.figure(&mut reader)?;
            let Entry { line, text, .. } = *entry;
            let allowed = POINT | COMMA;
            let setting = Setting { line, text, allowed, stands_apart: true, in_code: false, among_semicolons: false };
            if !evidence.admit(figure.numeral, figure.scale.unwrap_or(bare), setting) {
                return Err(entry.refusal(RefusalCode::MixedNotation));
            }
        }
        Ok(evidence.verdict())
    }

    fn draft(&self, bare: Scale, options: &ReadOptions) -> Result<Draft, Refusal> {
        let (convention, note) = self.convention(bare, options)?;
        let (mut draft, mut reader) =
            (Draft { notes: note.into_iter().collect(), ..Draft::default() }, CellReader::default());
        let mut earlier: Vec<(&Entry, f64)> = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.statistic != Statistic::Spread) {
            let value = if entry.statistic.is_measure() {
                let ms = entry.figure(&mut reader)?.ms(convention, bare).unwrap_or(f64::NAN);
                Millis::new(ms).map_err(|code| entry.refusal(code))?.get()
            } else {
                entry.count(&mut reader)? as f64
            };
            for &(other, other_value) in &earlier {
                // The median may stand beside p50.
                if other.statistic == entry.statistic && (other.name == entry.name || other_value != value) {
                    return Err(entry.refusal(RefusalCode::SeveralSummaries));
                } else if entry.rank().zip(other.rank()).is_some_and(|(a, b)| (a - b) * (value - other_value) < 0.0) {
                    return Err(entry.refusal(RefusalCode::PercentilesFall));
                }
            }
            earlier.push((entry, value));
            match entry.statistic {
                Statistic::Level(p) => draft.percentile(p, value)?,
                Statistic::Min => draft.min = Some(value),
                Statistic::Max => draft.max = Some(value),
                Statistic::Mean => draft.mean = Some(value),
                Statistic::Count => draft.total = Some(value as usize),
                Statistic::Failures => draft.failed = Some(value as usize),
                Statistic::Timeouts => draft.timeouts = Some(value as usize),
                Statistic::Spread => {}
            }
        }
        draft.max = draft.max.or(draft.percentiles.last().filter(|(p, _)| p.get() == 100.0).map(|&(_, ms)| ms));
        // Beside percentiles, a count of 0 is of something else.
        if draft.total == Some(0) { Err(RefusalCode::UnknownSummary.into()) } else { Ok(draft) }
    }
}
