//! Percentiles that someone typed or that a tool listed, on lines or in a small table.
//! They are read only if every number and word is accounted for, so that no tool's report is half read.

use crate::import::ReadOptions;
use crate::import::common::convention::{Evidence, Setting};
use crate::import::common::printed::decimal;
use crate::import::common::printed::draft::Draft;
use crate::import::common::printed::pieces::{Kind, Term, cleaned};
use crate::import::common::printed::statistic::Statistic;
use crate::import::common::printed::terms::{self, Line};
use crate::import::common::reader::{HEAD_LINES, Head, Reader, Recognised};
use crate::note::{MarkRole, Note};
use crate::refusal::{Refusal, RefusalCode, excerpt};
use crate::run::{Format, Millis, Run, Source};
use crate::text::cell::{Cell, CellReader};
use crate::text::names::Name;
use crate::text::numeral::{COMMA, Conventions, Figure, POINT, Scale};
use crate::unit::Unit;

const MOST_TITLES: usize = 5;
/// Percentiles under such a title are not of durations.
const OTHER_QUANTITIES: &str =
    "b byte bytes kb mb gb kib mib size tamano cpu memory memoria bw bandwidth load carga حجم";

/// A statistic, and its figure as written.
struct Entry<'a> {
    statistic: Statistic,
    name: &'a str,
    /// From beside the name, as in `p95 (s)`.
    scale: Option<Scale>,
    text: &'a str,
    line: u32,
}

#[derive(Default)]
struct Listing<'a> {
    entries: Vec<Entry<'a>>,
    titles: Vec<&'a str>,
    /// From a title.
    scale: Option<Scale>,
    /// Tools write tables and shares, in units of their own. People who name each figure mean what a list means.
    is_from_tool: bool,
}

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
    let is_bare = || head.text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic() && byte != b'%');
    if !head.is_whole || head.lines.len() == HEAD_LINES || is_bare() {
        return Ok(None);
    }
    let texts: Vec<String> = head.lines.iter().map(|line| cleaned(line)).collect();
    // The comma in `p95,80` separates, and the one in `p99,9: 80` does not.
    let listing = [true, false].into_iter().find_map(|commas_join| Listing::of(terms::lines(&texts, commas_join)));
    let Some(listing) = listing else { return Ok(None) };
    // `980` and then `1.250` can be read only one way.
    let by = |mark| listing.read(&ReadOptions { mark: options.mark.or(mark), ..options.clone() });
    let run =
        by(None).or_else(|refusal| by(Some(MarkRole::Thousands)).or(by(Some(MarkRole::Decimal))).or(Err(refusal)));
    Ok(Some(Box::new(Done(run?))))
}

/// It has no figure, though it may have a date or the number of a run.
fn is_title(line: &Line) -> bool {
    let is_serial = |pair: &[Term]| {
        let is_attached = matches!(pair[1].gap, " " | " #" | "-" | "_");
        pair[0].kind == Kind::Word && is_attached && pair[1].text().len() < 5 && decimal(pair[1].text()).is_some()
    };
    match line.numbers() + line.shares() {
        0 => true,
        1 => line.names() == 0 && line.terms.windows(2).any(is_serial),
        _ => false,
    }
}

/// Gives names to the levels in a table such as `percentile,ms` and `50,12`.
fn name_levels(header: &Line, rows: &mut [Line]) -> Option<()> {
    let at = header.terms.iter().position(|term| term.kind == Kind::Percentile || term.is_in("percentage"))?;
    let column = usize::from(header.terms[1..=at].iter().any(Term::opens_cell));
    let level = |row: &Line| match row.terms.get(column)?.kind {
        _ if row.terms.len() != 2 || row.names() > 0 => None,
        Kind::Share(share) => Some(share),
        _ => decimal(row.terms[column].text()),
    };
    let levels: Vec<f64> = rows.iter().filter_map(level).collect();
    let is_usual = |&p: &f64| [0.5, 0.9, 0.95, 0.99, 50.0, 90.0, 95.0, 99.0].contains(&p);
    // Under a mere title, pairs of numbers are as likely to be samples.
    let least = if header.terms[1..].iter().any(Term::opens_cell) { 1 } else { 2 };
    let is_share_column = column > 0 && header.terms[at].kind != Kind::Percentile;
    if levels.iter().filter(|p| is_usual(p)).count() < least || is_share_column {
        return None;
    }
    for row in rows {
        if let Some(p) = level(row) {
            row.terms.swap(0, column);
            row.terms[0].kind = Kind::Name(Statistic::Level(p));
        }
    }
    Some(())
}

/// Whether the words that are no part of a name are one subject's: `checkout p50: 12`, `checkout p95: 80`.
fn has_one_subject<'a>(body: &[Line<'a>]) -> bool {
    let subject = |line: &Line<'a>| -> Vec<&'a str> {
        line.terms.iter().filter(|term| term.kind == Kind::Word).map(Term::text).collect()
    };
    let is_one_row = body.len() == 2 && body[0].numbers() == 0;
    let others = || body[1..].iter().map(subject);
    is_one_row || others().all(|words| words.is_empty()) || others().all(|words| words == subject(&body[0]))
}

impl<'a> Listing<'a> {
    fn of(mut lines: Vec<Line<'a>>) -> Option<Self> {
        let mut first = lines.iter().position(|line| !is_title(line))?;
        let end = lines.iter().rposition(|line| line.numbers() + line.shares() + line.names() > 0)? + 1;
        let mut listing = Self::default();
        if let (Some(header), rows) = (first.checked_sub(1), first..end) {
            let (above, below) = lines.split_at_mut(first);
            let (header, rows) = (&above[header], &mut below[..rows.len()]);
            listing.is_from_tool = name_levels(header, rows).is_some();
            let starts_with_share = matches!(rows[0].terms[0].kind, Kind::Share(_)) && rows[0].numbers() > 0;
            let is_other_table = header.terms[1..].iter().any(Term::opens_cell) && header.terms[0].kind == Kind::Word;
            if starts_with_share && is_other_table {
                return None;
            }
            first -= usize::from(header.names() > 0 && rows[0].names() + rows[0].shares() == 0);
        }
        if lines.len() - (end - first) > MOST_TITLES || !has_one_subject(&lines[first..end]) {
            return None;
        }
        lines[..first].iter().chain(&lines[end..]).try_for_each(|title| listing.take_title(title))?;
        listing.take_figures(&lines[first..end])?;
        listing.settle_levels()?;
        Some(listing)
    }

    fn take_title(&mut self, line: &Line<'a>) -> Option<()> {
        self.titles.push(line.text.trim());
        let is_foreign = |term: &Term| {
            matches!(term.kind, Kind::Rate | Kind::Name(Statistic::Failures)) || term.is_in(OTHER_QUANTITIES)
        };
        let in_brackets = line.terms.iter().find_map(|term| match term.kind {
            Kind::Unit(scale) if term.gap.ends_with(['(', '[', '_']) => Some(scale),
            _ => None,
        });
        Name::of(line.text).scale().or(in_brackets).map_or(Some(()), |scale| self.state(scale))?;
        (!line.terms.iter().any(is_foreign)).then_some(())
    }

    fn state(&mut self, scale: Scale) -> Option<()> {
        (*self.scale.get_or_insert(scale) == scale).then_some(())
    }

    /// Names come singly or in a row, and then as many numbers.
    fn take_figures(&mut self, body: &[Line<'a>]) -> Option<()> {
        let mut filled = 0;
        for line in body {
            let (waiting_before, filled_before) = (self.entries.len(), filled);
            let mut terms = line.terms.iter().peekable();
            let mut is_after_word = false;
            while let Some(term) = terms.next() {
                let (is_waiting, has_figure) = (filled < self.entries.len(), filled > filled_before);
                let is_named_here = self.entries.len() > waiting_before;
                let mut name = |statistic| {
                    self.entries.push(Entry { statistic, name: term.text(), scale: None, text: "", line: line.number })
                };
                match term.kind {
                    Kind::Name(_) | Kind::Share(_) if is_after_word && is_waiting => return None,
                    Kind::Name(statistic) => name(statistic),
                    Kind::Share(p) if p <= 100.0 => name(Statistic::Level(p)),
                    Kind::Number => {
                        // `500 requests`.
                        if !is_waiting {
                            name(
                                terms
                                    .next()
                                    .filter(|next| next.gap == " ")?
                                    .name()
                                    .filter(|name| !name.is_measure())?,
                            );
                        }
                        self.is_from_tool |= self.entries.len() > filled + 1;
                        (self.entries[filled].text, self.entries[filled].line) = (term.text(), line.number);
                        filled += 1;
                    }
                    Kind::Unit(scale) if is_waiting && is_named_here => self.entries.last_mut()?.scale = Some(scale),
                    Kind::Unit(scale) => self.state(scale)?,
                    Kind::Word if !has_figure && !term.is_in(OTHER_QUANTITIES) && !term.text().starts_with(is_sign) => {
                        is_after_word = is_named_here;
                    }
                    Kind::Link | Kind::Percentile => {}
                    _ => return None,
                }
                is_after_word &= term.kind != Kind::Number;
                self.is_from_tool |= matches!(term.kind, Kind::Share(_) | Kind::Name(Statistic::Spread));
            }
            // A title with a few names, above a list.
            let is_title = (is_after_word || line.is_sentence()) && self.entries.len() > filled + 1;
            if is_title || (filled > filled_before && filled < self.entries.len()) {
                return None;
            }
        }
        (filled == self.entries.len()).then_some(())
    }

    fn settle_levels(&mut self) -> Option<()> {
        let level = |entry: &Entry| if let Statistic::Level(p) = entry.statistic { Some(p) } else { None };
        let levels: Vec<f64> = self.entries.iter().filter_map(level).collect();
        let is_share = |entry: &&Entry| {
            entry.name.ends_with(['%', '٪'])
                && entry.name.starts_with(|c: char| c.is_ascii_digit() || ('٠'..='۹').contains(&c))
        };
        // Shares are levels only if they rise. Those that add up to the whole are parts of it.
        let shares: Vec<f64> = self.entries.iter().filter(is_share).filter_map(level).collect();
        let are_parts = shares.len() == self.entries.len() && (shares.iter().sum::<f64>() - 100.0).abs() < 0.5;
        let is_lone_share = shares.len() == 1 && self.entries.len() == 1 && shares[0] < 90.0;
        if levels.is_empty() || levels.iter().any(|&p| p > 100.0) || are_parts || is_lone_share {
            return None;
        }
        let are_fractions = shares.is_empty() && levels.iter().all(|&p| p <= 1.0) && levels.iter().any(|&p| p < 1.0);
        for entry in &mut self.entries {
            entry.statistic = match entry.statistic {
                Statistic::Level(0.0) => Statistic::Min,
                Statistic::Level(p) if are_fractions => Statistic::Level(100.0 * p),
                statistic => statistic,
            };
        }
        (shares.is_sorted() || shares.iter().rev().is_sorted()).then_some(())
    }
}

fn is_sign(character: char) -> bool {
    "<>≤≥-−".contains(character)
}

impl Entry<'_> {
    fn refusal(&self, code: RefusalCode) -> Refusal {
        Refusal::from(code).at_line(self.line).quoting(&format!("{}: {}", self.name, self.text))
    }

    fn figure<'r>(&self, reader: &'r mut CellReader) -> Result<Figure<'r>, Refusal> {
        match reader.read(self.text) {
            Cell::Number(figure) => Ok(Figure { scale: figure.scale.or(self.scale), ..figure }),
            _ => Err(self.refusal(RefusalCode::NotANumber)),
        }
    }

    /// A count is whole, so a mark before three digits can only group them.
    fn count(&self, reader: &mut CellReader) -> Result<usize, Refusal> {
        let figure = self.figure(reader)?;
        let readings = [POINT, COMMA].into_iter().filter_map(|convention| figure.ms(convention, Scale::of(Unit::Ms)));
        let whole = readings.filter(|count| count.fract() == 0.0 && figure.scale.is_none()).reduce(f64::max);
        whole.map(|count| count as usize).ok_or_else(|| self.refusal(RefusalCode::BadCount))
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
        let source = Source {
            unit: bare.unit().filter(|_| has_bare),
            skipped: self.titles.iter().map(|title| excerpt(title)).collect(),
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
