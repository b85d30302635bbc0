//! Rows and columns, of which one column holds the durations.

use crate::import::ReadOptions;
use crate::import::common::convention::Setting;
use crate::import::common::label::label_id;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Reader};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::import::common::table::columns::{self, Status};
use crate::import::common::table::layout::Layout;
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Millis, Outcome, Run};
use crate::text::bytes::is_decoration;
use crate::text::cell::{Cell, CellReader};
use crate::text::glyphs::zero_of;
use crate::text::names::Name;
use crate::text::numeral::{self, COMMA, POINT};
use crate::text::words::{self, Key};

struct Table {
    rows: Rows,
    /// Titles and the header end before this line.
    first_line: u32,
    body: Body,
}

struct Body {
    delimiter: Delimiter,
    width: usize,
    column: usize,
    /// The header of that column, by which a repeated header is known.
    heading: Vec<u8>,
    status: Option<Status>,
    starts: Option<usize>,
    labels: Option<usize>,
    cells: CellReader,
    values: Values,
    empty_cells: usize,
    /// The last first cell that was found not to be a summary, since labels repeat.
    last_label: Vec<u8>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Result<Option<Box<dyn Reader>>, Refusal> {
    let Some(layout) = Layout::of(head) else { return Ok(None) };
    let note = match layout.comma_doubt(head, options) {
        Some((false, _)) => return Ok(None),
        doubt => doubt.and_then(|(_, note)| note),
    };
    let (column, choices) = columns::choose(&layout.columns, options.column.as_deref())?;
    let mut values = Values::new(Format::Table, options);
    for line in head.lines[..layout.first_line as usize - 1].iter().filter(|line| !is_decoration(line)) {
        if Some(*line) != layout.header_line.map(|number| head.lines[number as usize - 1]) {
            values.skip(line.trim_end_matches([',', ';']));
            values.take_unit_from(line);
        } else if line.contains('\u{fffd}') {
            values.skip(line);
        }
    }
    let heading = &layout.columns[column].heading;
    values.take_unit_from(heading);
    values.source.column = Some(columns::name(&layout.columns, column));
    values.source.columns = choices;
    values.source.notes.extend(note);
    let status = Status::find(&layout.columns, column);
    values.source.has_outcomes = status.is_some();
    let body = Body {
        delimiter: layout.delimiter,
        width: layout.columns.len(),
        column,
        heading: heading.clone().into_bytes(),
        status,
        starts: columns::find_starts(&layout.columns, column),
        labels: columns::find_labels(&layout.columns),
        cells: CellReader::default(),
        values,
        empty_cells: 0,
        last_label: Vec::new(),
    };
    Ok(Some(Box::new(Lines::new(Table { rows: Rows::new(layout.delimiter), first_line: layout.first_line, body }))))
}

impl LineReader for Table {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        if number < self.first_line {
            return Ok(());
        }
        match self.rows.split(line, number)? {
            Some(row) => self.body.read(&row, line),
            None => Ok(()),
        }
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.rows.finish()?;
        let Body { mut values, empty_cells: count, .. } = self.body;
        values.source.notes.extend((count > 0).then_some(Note::EmptyCells { count }));
        let run = values.finish()?;
        if count > 0 && run.requests().is_empty() && run.source().rejected == 0 {
            return Err(RefusalCode::NoNumbers.into());
        }
        Ok(run)
    }
}

/// What P49 and P50 have in common.
fn letters(label: &[u8]) -> impl Iterator<Item = &u8> {
    label.iter().filter(|byte| !byte.is_ascii_digit())
}

impl Body {
    fn read(&mut self, row: &Row, line: &[u8]) -> Result<(), Refusal> {
        let Some(first) = row.cells().find(|cell| !cell.is_empty()) else { return Ok(()) };
        let whole = || String::from_utf8_lossy(line);
        if !first[0].is_ascii_digit() && !letters(first).eq(letters(&self.last_label)) {
            let label = String::from_utf8_lossy(first);
            if is_decoration(&whole()) {
                return Ok(());
            } else if Name::of(&label).is_summary() && row.cell(self.column) != self.heading {
                self.values.skip_summary(row.line, &whole());
                return Ok(());
            } else if label.starts_with("# ") && row.width() != self.width || whole().contains("dtype: ") {
                self.values.skip(&whole());
                return Ok(());
            }
            first.clone_into(&mut self.last_label);
        }
        // A cell too many or too few may have moved the durations, unless the row only stops early.
        let fits = match self.delimiter {
            Delimiter::Byte(_) | Delimiter::ArabicComma => {
                row.width() > self.column && (self.width..row.width()).all(|at| row.cell(at).is_empty())
            }
            Delimiter::Spaces(_) => row.width() == self.width,
        };
        if !fits {
            if Name::of(&whole()).is_summary() {
                self.values.skip_summary(row.line, &whole());
            } else if !self.is_header(&whole()) {
                return self.values.bad(RefusalCode::UnevenRow, row.line, &whole());
            }
            return Ok(());
        }
        let cell = row.cell(self.column);
        let outcome = self.status.as_mut().map_or(Outcome::Ok, |status| status.outcome(row));
        if let Some((mark, shift, _)) = self.values.short_cut()
            && let Some((ms, length)) = numeral::plain(cell, mark, shift)
            && let (true, Ok(duration)) = (length == cell.len(), Millis::new(ms))
        {
            self.describe(row);
            return Ok(self.values.record(Some(duration), outcome)?);
        }
        let text = &*String::from_utf8_lossy(cell);
        let is_header = !cell.is_empty() && cell == self.heading;
        let has_digits = text.chars().any(|character| zero_of(character).is_some());
        if !is_header && (has_digits || outcome != Outcome::Ok || Key::of(text).is_in(words::TIMEOUT)) {
            self.describe(row);
        }
        match self.cells.read(text) {
            Cell::Number(figure) => {
                let setting = Setting {
                    line: row.line,
                    text,
                    allowed: POINT | COMMA,
                    stands_apart: true,
                    in_code: false,
                    among_semicolons: self.delimiter == Delimiter::Byte(b';'),
                };
                return self.values.number(figure, setting, outcome);
            }
            Cell::Timeout => return self.values.timeout(row.line),
            _ if is_header => {}
            _ if outcome == Outcome::Timeout || (outcome == Outcome::Failed && !has_digits) => {
                return self.values.untimed(row.line, outcome);
            }
            Cell::Empty => self.empty_cells += 1,
            // A row of units under the header.
            Cell::Text if Name::of(text).scale().is_some() && Name::of(text).is_one_word() => {
                self.values.take_unit_from(text)
            }
            Cell::Bad(code) => return self.values.bad(code, row.line, text),
            Cell::Text => return self.values.bad(RefusalCode::NotANumber, row.line, text),
        }
        Ok(())
    }

    /// Gives the request in `row` its start and its label.
    fn describe(&mut self, row: &Row) {
        let values = &mut self.values;
        values.start = self.starts.and_then(|at| values.clock.read(row.cell(at), row.line));
        if let Some(at) = self.labels {
            values.label = label_id(&mut values.requests.labels, row.cell(at));
        }
    }

    /// A title seen before, or a repeated header that leaves its index column unnamed.
    fn is_header(&self, line: &str) -> bool {
        self.values.has_skipped(line)
            || (!self.heading.is_empty() && line.trim_end().as_bytes().ends_with(&self.heading))
    }
}
