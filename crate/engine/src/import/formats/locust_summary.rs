//! Locust's `_stats.csv`, of which the row `Aggregated` covers the run.

use crate::import::ReadOptions;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::printed::draft::Draft;
use crate::import::common::reader::{Head, Reader, Recognised};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Run};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{self, POINT};
use crate::text::words::Key;
use crate::text::{read_duration, read_number};
use crate::unit::Unit;

const REQUESTS: &str = "requestcount #requests";
const MEAN: &str = "averageresponsetime";

struct Stats {
    rows: Rows,
    delimiter: u8,
    header: Vec<String>,
    draft: Option<Draft>,
}

fn texts(row: &Row) -> Vec<String> {
    row.cells().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect()
}

fn is_header(cells: &[String]) -> bool {
    [REQUESTS, MEAN].iter().all(|names| cells.iter().any(|cell| Key::of(cell).is_in(names)))
}

pub fn recognise(head: &Head, _: &ReadOptions) -> Recognised {
    Ok(open(head))
}

fn open(head: &Head) -> Option<Box<dyn Reader>> {
    let line = head.lines.iter().find(|line| line.to_ascii_lowercase().contains("average"))?;
    let delimiter = b",;\t|".iter().copied().find(|&byte| {
        matches!(Rows::new(Delimiter::Byte(byte)).split(line.as_bytes(), 1), Ok(Some(row)) if is_header(&texts(&row)))
    })?;
    let rows = Rows::new(Delimiter::Byte(delimiter));
    Some(Box::new(Lines::new(Stats { rows, delimiter, header: Vec::new(), draft: None })))
}

impl Stats {
    /// One convention holds for the row. Where its figures fit both, semicolons speak for a decimal comma.
    fn has_decimal_comma(&self, cells: &[String]) -> bool {
        let mut reader = CellReader::default();
        let fitting = cells.iter().fold(numeral::ANY, |fitting, cell| match reader.read(cell) {
            Cell::Number(figure) => fitting & numeral::conventions(figure.numeral),
            _ => fitting,
        });
        fitting & POINT == 0 || (fitting & numeral::COMMA != 0 && self.delimiter == b';')
    }

    fn aggregated(&self, cells: &[String]) -> Result<Draft, Refusal> {
        let comma = self.has_decimal_comma(cells);
        let mut draft = Draft::default();
        for (name, cell) in self.header.iter().zip(cells) {
            if name.is_empty() || Key::of(cell).is_in("n/a #n/a #n/d") {
                continue;
            }
            let figure = || read_duration(cell, comma, Unit::Ms).map(|figure| figure.get());
            let is = |names| Key::of(name).is_in(names);
            if is(REQUESTS) {
                draft.total = Some(figure()? as usize);
            } else if is("failurecount #failures") {
                draft.failed = Some(figure()? as usize);
            } else if is(MEAN) {
                draft.mean = Some(figure()?);
            } else if is("minresponsetime") {
                draft.min = Some(figure()?);
            } else if is("maxresponsetime") {
                draft.max = Some(figure()?);
            } else if is("requests/s") {
                draft.rate = Some(figure()?);
            } else if let Ok(level) = read_number(name.trim_end_matches(['%', '٪']), comma) {
                // A spreadsheet keeps 95% as 0.95.
                draft.percentile(if name.ends_with(['%', '٪']) { level } else { level * 100.0 }, figure()?)?;
            }
        }
        Ok(draft)
    }
}

/// A spreadsheet that takes the decimal point for a thousands mark leaves figures far above the percentiles.
fn is_mangled(draft: &Draft) -> bool {
    let Some(&(_, slowest)) = draft.percentiles.last() else { return false };
    [draft.min, draft.mean, draft.max].into_iter().flatten().any(|ms| ms > 100.0 * (slowest + 1.0))
}

impl LineReader for Stats {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let Some(row) = self.rows.split(line, number)? else { return Ok(()) };
        let cells = texts(&row);
        let refusal = |code| Refusal::from(code).at_line(number).quoting(&String::from_utf8_lossy(line));
        let has = |names| cells.iter().any(|cell| Key::of(cell).is_in(names));
        let is_total = has("aggregated") || (has("total") && has("none"));
        if self.draft.is_some() && (is_total || is_header(&cells)) {
            return Err(refusal(RefusalCode::SeveralSummaries));
        } else if is_header(&cells) {
            self.header = cells;
            while self.header.pop_if(|name| name.is_empty()).is_some() {}
        } else if is_total && !self.header.is_empty() {
            if cells.len() < self.header.len() {
                return Err(refusal(RefusalCode::IncompleteSummary));
            } else if cells[self.header.len()..].iter().any(|cell| !cell.is_empty()) {
                return Err(refusal(RefusalCode::UnevenRow));
            }
            let draft = self.aggregated(&cells).map_err(|refusal| refusal.at_line(number))?;
            if is_mangled(&draft) {
                return Err(refusal(RefusalCode::MixedNotation));
            } else if !draft.percentiles.is_sorted_by(|a, b| a.1 <= b.1) {
                return Err(refusal(RefusalCode::IncompleteSummary));
            }
            self.draft = Some(draft);
        }
        Ok(())
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.rows.finish()?;
        let draft = self.draft.ok_or_else(|| Refusal::from(RefusalCode::IncompleteSummary).quoting("Aggregated"))?;
        Ok(draft.into_run(Format::LocustSummary))
    }
}
