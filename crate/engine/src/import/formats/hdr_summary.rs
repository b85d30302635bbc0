//! HdrHistogram's percentile table: an `.hgrm` file, vegeta's `hdrplot`, or their rows alone.

use crate::import::ReadOptions;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::printed::draft::Draft;
use crate::import::common::printed::spectrum::Step;
use crate::import::common::printed::{after, decimal, tidied, word};
use crate::import::common::reader::{Head, Recognised};
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode, excerpt};
use crate::run::{Format, Millis, Run, Source};
use crate::stats::Percent;
use crate::text::bytes::is_decoration;
use crate::text::glyphs::zero_of;
use crate::text::names::Name;
use crate::text::numeral::{Figure, POINT, Scale};
use crate::unit::Unit;

/// Without a header, it takes this many different fractions to know the rows by their shape.
const LEAST_STEPS: usize = 3;
const FIRST_LINES: usize = 24;
/// With more lines of other numbers than this, the table is only a part of some tool's report.
const MOST_OTHER_LINES: usize = 3;
const LISTED_TITLES: usize = 5;

struct Table {
    /// As printed, until the unit is known.
    draft: Draft,
    last: Option<Step>,
    chosen_unit: Option<Unit>,
    stated_unit: Option<Unit>,
    titles: Vec<String>,
    other_lines: Vec<u32>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let mut fractions: Vec<f64> =
        head.lines.iter().take(FIRST_LINES).filter_map(|line| Some(step(line)?.fraction)).collect();
    // Rows that end in 0, a count and 1, or in 1 and a count, fit the shape by chance.
    fractions.retain(|&fraction| fraction > 0.0 && fraction < 1.0);
    fractions.dedup();
    let is_table = fractions.len() >= LEAST_STEPS || head.lines.iter().any(|line| is_header(line));
    let table = || Table {
        draft: Draft::default(),
        last: None,
        chosen_unit: options.unit,
        stated_unit: None,
        titles: Vec::new(),
        other_lines: Vec::new(),
    };
    Ok(is_table.then(|| Box::new(Lines::new(table())) as _))
}

fn is_header(line: &str) -> bool {
    line.contains("1/(1") && tidied(line).replace(' ', "").contains("1/(1-percentile)")
}

fn step(line: &str) -> Option<Step> {
    let line = line.trim_matches(|each: char| each.is_whitespace() || each == '\u{feff}');
    [&[';', '\t', '|'][..], &[' ', '\t', '\u{a0}'], &['"'], &[',']].into_iter().find_map(|separators| {
        let cells = line.split(separators).map(|cell| cell.trim_matches([' ', '"', ',', ';']));
        Step::of(&cells.filter(|cell| !cell.is_empty()).take(5).collect::<Vec<_>>())
    })
}

impl Table {
    fn take(&mut self, step: Step) -> Result<(), RefusalCode> {
        if self.last.is_some_and(|last| step.fraction < last.fraction || step.value < last.value) {
            return Err(RefusalCode::SeveralSummaries);
        }
        self.last = Some(step);
        if step.fraction == 1.0 {
            self.draft.percentiles.pop_if(|(p, _)| *p == Percent::MAX);
            (self.draft.max, self.draft.total) = (Some(step.value), Some(step.running_count));
        }
        step.fill(&mut self.draft, step.value)
    }

    fn take_other(&mut self, line: &str, number: u32) -> Result<(), RefusalCode> {
        let tidy = tidied(line);
        let footer = |label| decimal(word(after(&tidy, label)?, 0).trim_end_matches([',', ';', '"']));
        if tidy.contains("[mean =") {
            self.draft.mean = footer("[mean =");
        } else if tidy.contains("[max =") || tidy.contains("[buckets =") || is_decoration(line) {
            // They say nothing that the last row does not.
        } else if tidy.contains("detailed percentile spectrum") {
            // wrk2's heading.
            self.stated_unit = Some(Unit::Ms);
        } else if self.last.is_none() {
            self.stated_unit = Name::of(line).scale().and_then(Scale::unit).or(self.stated_unit);
            if !is_header(line)
                && !line.trim_matches([' ', '\t', ',', ';', '"']).is_empty()
                && self.titles.len() < LISTED_TITLES
            {
                self.titles.push(excerpt(line.trim()));
            }
        }
        let is_known = is_header(line) || tidy.contains("[m") || tidy.contains("[buckets");
        if !is_known && line.contains(|each| zero_of(each).is_some()) {
            self.other_lines.push(number);
        }
        if self.other_lines.len() > MOST_OTHER_LINES { Err(RefusalCode::UnknownSummary) } else { Ok(()) }
    }
}

impl LineReader for Table {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = String::from_utf8_lossy(line);
        let read = match step(&line) {
            Some(step) => {
                // What stands above the table is listed as its titles.
                if self.last.is_none() {
                    self.other_lines.clear();
                }
                self.take(step)
            }
            None => self.take_other(&line, number),
        };
        read.map_err(|code| match code {
            RefusalCode::UnknownSummary => code.into(),
            _ => Refusal::from(code).at_line(number).quoting(line.trim()),
        })
    }

    fn finish(self) -> Result<Run, Refusal> {
        let Self { mut draft, chosen_unit, stated_unit, titles, other_lines, .. } = self;
        if draft.percentiles.is_empty() {
            return Err(Refusal::from(RefusalCode::IncompleteSummary).quoting("1/(1-Percentile)"));
        }
        let unit = chosen_unit.or(stated_unit).unwrap_or(Unit::Ms);
        let figures = [&mut draft.min, &mut draft.max, &mut draft.mean].into_iter().flatten();
        for value in figures.chain(draft.percentiles.iter_mut().map(|(_, value)| value)) {
            let numeral = value.to_string();
            let ms = Figure { numeral: numeral.as_bytes(), scale: None, minutes: 0 }.ms(POINT, Scale::of(unit));
            *value = Millis::new(ms.unwrap_or(f64::NAN))?.get();
        }
        draft.notes.extend(chosen_unit.or(stated_unit).is_none().then_some(Note::UnitAssumed { unit }));
        draft.notes.extend(other_lines.first().map(|&line| Note::LinesSkipped { line, count: other_lines.len() }));
        Ok(draft.into_run_from(Source { unit: Some(unit), skipped: titles, ..Source::new(Format::HdrSummary) }))
    }
}
