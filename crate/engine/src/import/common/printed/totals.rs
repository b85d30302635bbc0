//! A table with a row of statistics for each endpoint, and one for the whole run. Only that one is read.

use super::draft::Draft;
use super::{decimal, whole};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Reader};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Run};
use crate::text::bytes::has_any;
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{self, POINT};
use crate::text::read_duration;
use crate::text::words::Key;
use crate::unit::Unit;

/// A header is looked for in this many lines that could be one.
const MOST_TITLES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Requests,
    Failures,
    /// As a percentage, or as the fraction that a spreadsheet keeps of one.
    FailedShare,
    /// Requests per second.
    Rate,
    Min,
    Max,
    Mean,
    Percentile(f64),
}

pub struct Tool {
    pub format: Format,
    /// The headings of the columns that are read, spelled as [`Key`] spells.
    pub headings: &'static [(Column, &'static str)],
    /// The percentile that any other heading names.
    pub level: fn(&str) -> Option<f64>,
    pub is_header: fn(&[Option<Column>], &str) -> bool,
    /// Whether it writes its counts and durations as whole numbers.
    pub is_whole: bool,
    pub is_total: fn(&[String]) -> bool,
    /// What the tool calls that row.
    pub total: &'static str,
}

impl Tool {
    /// What each cell heads, if `cells` are the header.
    fn columns(&self, cells: &[String]) -> Option<Vec<Option<Column>>> {
        let named = |cell: &String| {
            let key = Key::of(cell);
            self.headings.iter().find(|(_, names)| key.is_in(names)).map(|&(column, _)| column)
        };
        if !cells.iter().any(|cell| named(cell) == Some(Column::Requests)) {
            return None;
        }
        let width = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
        let column = |cell: &String| named(cell).or_else(|| (self.level)(cell).map(Column::Percentile));
        let columns: Vec<_> = cells[..width].iter().map(column).collect();
        (self.is_header)(&columns, &cells.concat()).then_some(columns)
    }
}

struct Totals {
    tool: &'static Tool,
    rows: Rows,
    delimiter: Delimiter,
    columns: Vec<Option<Column>>,
    draft: Option<Draft>,
}

fn texts(row: &Row) -> Vec<String> {
    row.cells().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect()
}

pub fn recognise(tool: &'static Tool, head: &Head) -> Option<Box<dyn Reader>> {
    // Every such table has a column of means, so rows of requests need not be split.
    let has_mean = |line: &&&str| has_any(line.as_bytes(), "average|media");
    let delimiter = head.lines.iter().filter(has_mean).take(MOST_TITLES).find_map(|line| {
        b",;\t|".map(Delimiter::Byte).into_iter().chain([Delimiter::Spaces(2)]).find(|&delimiter| {
            let mut rows = Rows::new(delimiter).unwrapping();
            matches!(rows.split(line.as_bytes(), 1), Ok(Some(row)) if tool.columns(&texts(&row)).is_some())
        })
    })?;
    let rows = Rows::new(delimiter).unwrapping();
    Some(Box::new(Lines::new(Totals { tool, rows, delimiter, columns: Vec::new(), draft: None })))
}

/// `2,000%` is two in a hundred, whatever the rest of the row does with commas.
pub fn percentage(cell: &str) -> Option<f64> {
    let number = cell.trim_matches(['%', '٪']);
    Some(decimal(number)? * if number.len() < cell.len() { 1.0 } else { 100.0 }).filter(|&share| share <= 100.0)
}

impl Totals {
    /// One convention holds for the row. Where its figures fit both, semicolons speak for a decimal comma.
    fn has_decimal_comma(&self, cells: &[String]) -> bool {
        let mut reader = CellReader::default();
        let fitting = cells.iter().fold(numeral::ANY, |fitting, cell| match reader.read(cell) {
            Cell::Number(figure) => fitting & numeral::conventions(figure.numeral),
            _ => fitting,
        });
        fitting & POINT == 0 || (fitting & numeral::COMMA != 0 && self.delimiter == Delimiter::Byte(b';'))
    }

    fn total(&self, cells: &[String]) -> Result<Draft, Refusal> {
        let comma = self.has_decimal_comma(cells);
        let (mut draft, mut failed_share) = (Draft::default(), None);
        for (column, cell) in self.columns.iter().zip(cells) {
            let Some(column) = column.filter(|_| !Key::of(cell).is_in("n/a #n/a #n/d")) else { continue };
            let read = |text| read_duration(text, comma, Unit::Ms).map(|figure| figure.get());
            let figure = || match CellReader::default().read(cell) {
                Cell::Number(figure)
                    if self.tool.is_whole
                        && let Some(whole) = whole(figure) =>
                {
                    Ok(whole)
                }
                _ => read(cell),
            };
            match column {
                Column::Requests => draft.total = Some(figure()? as usize),
                Column::Failures => draft.failed = Some(figure()? as usize),
                Column::FailedShare => {
                    failed_share =
                        Some(percentage(cell).ok_or_else(|| Refusal::from(RefusalCode::NotANumber).quoting(cell))?);
                }
                Column::Rate => {
                    // On screen, a slow rate is shown per minute or per hour.
                    let (rate, period) = cell.split_once('/').unwrap_or((cell, "sec"));
                    let seconds = [("min", 60.0), ("hour", 3600.0)].into_iter().find(|(name, _)| *name == period);
                    draft.rate = Some(read(rate)? / seconds.map_or(1.0, |(_, seconds)| seconds));
                }
                Column::Min => draft.min = Some(figure()?),
                Column::Max => draft.max = Some(figure()?),
                Column::Mean => draft.mean = Some(figure()?),
                Column::Percentile(p) => draft.percentile(p, figure()?)?,
            }
        }
        if let Some((total, share)) = draft.total.zip(failed_share) {
            draft.failed = Some((total as f64 * share / 100.0).round() as usize);
            // No run is shorter than its slowest request, unless a spreadsheet dropped the rate's decimal mark.
            draft.rate = draft.rate.filter(|rate| 1100.0 * total as f64 / rate >= draft.max.unwrap_or(0.0));
        }
        Ok(draft)
    }
}

/// A spreadsheet that takes the decimal point for a thousands mark leaves figures far above the percentiles.
fn is_mangled(draft: &Draft) -> bool {
    let Some(&(p, slowest)) = draft.percentiles.last() else { return false };
    let is_far = |ms: f64| ms > 100.0 * (slowest + 1.0);
    p.get() == 100.0 && [draft.min, draft.mean, draft.max].into_iter().flatten().any(is_far)
}

impl LineReader for Totals {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let Some(row) = self.rows.split(line, number)? else { return Ok(()) };
        let cells = texts(&row);
        let refusal = |code| Refusal::from(code).at_line(number).quoting(&String::from_utf8_lossy(line));
        let (columns, is_total) = (self.tool.columns(&cells), (self.tool.is_total)(&cells));
        if self.draft.is_some() && (is_total || columns.is_some()) {
            return Err(refusal(RefusalCode::SeveralSummaries));
        } else if let Some(columns) = columns {
            self.columns = columns;
        } else if is_total && !self.columns.is_empty() {
            if cells.len() < self.columns.len() {
                return Err(refusal(RefusalCode::IncompleteSummary));
            } else if cells[self.columns.len()..].iter().any(|cell| !cell.is_empty()) {
                return Err(refusal(RefusalCode::UnevenRow));
            }
            let draft = self.total(&cells).map_err(|refusal| refusal.at_line(number))?;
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
        let draft = self.draft.ok_or_else(|| Refusal::from(RefusalCode::IncompleteSummary).quoting(self.tool.total))?;
        Ok(draft.into_run(self.tool.format))
    }
}
