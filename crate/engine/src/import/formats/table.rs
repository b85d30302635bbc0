//! Rows and columns, of which one column holds the durations.

use crate::import::ReadOptions;
use crate::import::common::convention::Setting;
use crate::import::common::counted::bare;
use crate::import::common::label::label_id;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::plain::Plain;
use crate::import::common::reader::{Head, Recognised};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::import::common::scan::Scanner;
use crate::import::common::table::columns::{self, Column, Content};
use crate::import::common::table::doubts;
use crate::import::common::table::layout::Layout;
use crate::import::common::table::outcomes::Outcomes;
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Outcome, Run};
use crate::text::bytes::is_decoration;
use crate::text::cell::{Cell, CellReader};
use crate::text::clock::Clocks;
use crate::text::glyphs::has_digits;
use crate::text::names::Name;
use crate::text::numeral::Figure;
use crate::text::words::{self, Key};
use crate::unit::Unit;

struct Table {
    rows: Rows,
    scanner: Scanner,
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
    outcomes: Outcomes,
    starts: Option<usize>,
    labels: Option<usize>,
    units: Option<usize>,
    cells: CellReader,
    values: Values,
    empty_cells: usize,
    /// The last first cell that was found not to be a summary, since labels repeat.
    last_label: Vec<u8>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let Some(layout) = head.table() else { return Ok(None) };
    let note = match layout.comma_doubt(head, options) {
        Some((false, _)) => return Ok(None),
        doubt => doubt.and_then(|(_, note)| note),
    };
    let (column, choices) = choose(head, layout, options)?;
    let chosen = &layout.columns[column];
    let mut values = Values::new(Format::Table, options);
    take_titles(head, layout, &mut values);
    chosen.prepare(&mut values);
    // Beside row numbers alone, the column is a plain list.
    let is_data = |column: &&Column| column.content != Content::Nothing && !column.is_numbering();
    if layout.columns.iter().filter(is_data).count() > 1 || chosen.is_numbering() {
        values.assume(Unit::Ms);
    }
    values.source.column = Some(columns::name(&layout.columns, column));
    values.source.columns = choices;
    values.source.notes.extend(note.into_iter().chain(doubts::about_column(&layout.columns, column, options)));
    let body = Body {
        delimiter: layout.delimiter,
        width: layout.columns.len(),
        column,
        heading: chosen.heading.clone().into_bytes(),
        outcomes: Outcomes::find(&layout.columns, column),
        starts: columns::find_starts(&layout.columns, column),
        labels: columns::find_labels(&layout.columns),
        units: columns::find_units(&layout.columns).filter(|_| options.unit.is_none()),
        cells: CellReader::new(chosen.clocks == Some(Clocks::Durations)),
        values,
        empty_cells: 0,
        last_label: Vec::new(),
    };
    let rows = Rows::new(layout.delimiter);
    Ok(Some(Box::new(Lines::new(Table { rows, scanner: Scanner::new(), first_line: layout.first_line, body }))))
}

fn choose(head: &Head, layout: &Layout, options: &ReadOptions) -> Result<(usize, Vec<String>), Refusal> {
    doubts::check_kind(&layout.columns, options)?;
    columns::choose(&layout.columns, options.column.as_deref()).map_err(|refusal| Refusal {
        layouts: bare::other_readings(head, options).filter(|layouts| !layouts.is_empty()),
        ..refusal
    })
}

fn take_titles(head: &Head, layout: &Layout, values: &mut Values) {
    let header = layout.header_line.map(|number| head.lines[number as usize - 1]);
    for (number, &line) in (1..layout.first_line).zip(&head.lines).filter(|(_, line)| !is_decoration(line)) {
        if Some(line) != header {
            values.skip_title(number, line.trim_end_matches([',', ';']));
            values.take_unit_from(line);
        } else if line.contains('\u{fffd}') {
            values.skip(line);
        }
    }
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

    /// Takes the rows that are plain and whole, and leaves any other to [`Table::line`].
    fn skim(&mut self, bytes: &[u8], number: u32) -> (usize, u32) {
        let Self { scanner, body, .. } = self;
        let (Delimiter::Byte(delimiter), false) = (body.delimiter, self.rows.is_open()) else { return (0, 0) };
        let Some(plain) = body.plain() else { return (0, 0) };
        let (mut rest, mut lines) = (bytes, 0);
        while let Some((width, length)) = scanner.scan(rest, delimiter, body.width)
            && width == body.width
        {
            let cell = |at| trimmed(scanner.cell(rest, at));
            let Some(duration) = plain.whole(cell(body.column)).filter(|_| body.is_plainly_data(cell(0))) else {
                break;
            };
            let outcome = body.outcomes.of(cell);
            body.describe(cell, number.saturating_add(lines));
            if body.values.record(Some(duration), outcome).is_err() {
                break;
            }
            (rest, lines) = (&rest[length..], lines + 1);
        }
        (bytes.len() - rest.len(), lines)
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.rows.finish()?;
        let Body { mut values, outcomes, empty_cells: count, .. } = self.body;
        outcomes.describe(&mut values.source);
        values.source.notes.extend((count > 0).then_some(Note::EmptyCells { count }));
        let run = values.finish()?;
        if count > 0 && run.requests().is_empty() && run.source().rejected == 0 {
            return Err(RefusalCode::NoNumbers.into());
        }
        Ok(run)
    }
}

/// Few cells have spaces around them, and a build for size would call a function for each.
#[inline(always)]
fn trimmed(cell: &[u8]) -> &[u8] {
    if matches!(cell, [b'!'..=255, .., b'!'..=255]) { cell } else { cell.trim_ascii() }
}

/// What P49 and P50 have in common.
fn letters(label: &[u8]) -> impl Iterator<Item = &u8> {
    label.iter().filter(|byte| !byte.is_ascii_digit())
}

impl Body {
    fn plain(&mut self) -> Option<Plain> {
        self.values.plain().filter(|_| self.units.is_none())
    }

    /// Whether a row with this first cell can be no footer or remark.
    #[inline(always)]
    fn is_plainly_data(&self, first: &[u8]) -> bool {
        match first {
            [] => false,
            [b'0'..=b'9' | b'/', ..] => true,
            _ => letters(first).eq(letters(&self.last_label)) || (first[0] != b'#' && first.contains(&b'/')),
        }
    }

    fn read(&mut self, row: &Row, line: &[u8]) -> Result<(), Refusal> {
        let Some(first) = row.cells().find(|cell| !cell.is_empty()) else { return Ok(()) };
        let whole = || String::from_utf8_lossy(line);
        if !self.is_plainly_data(first) {
            let label = String::from_utf8_lossy(first);
            if is_decoration(&whole()) {
                return Ok(());
            } else if Name::of(&label).is_summary() && row.cell(self.column) != self.heading {
                self.values.skip_summary(row.line, &whole());
                return Ok(());
            } else if label.starts_with("# ") && row.width() != self.width || whole().contains("dtype: ") {
                self.values.skip_title(row.line, &whole());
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
        if fits {
            return self.request(row);
        } else if Name::of(&whole()).is_summary() {
            self.values.skip_summary(row.line, &whole());
        } else if !self.is_header(&whole()) {
            return self.values.bad(RefusalCode::UnevenRow, row.line, &whole());
        }
        Ok(())
    }

    fn request(&mut self, row: &Row) -> Result<(), Refusal> {
        let cell = row.cell(self.column);
        if !cell.is_empty() && cell == self.heading {
            return Ok(());
        } else if let Some(duration) = self.plain().and_then(|plain| plain.whole(cell)) {
            let outcome = self.outcomes.of(|at| row.cell(at));
            self.describe(|at| row.cell(at), row.line);
            return Ok(self.values.record(Some(duration), outcome)?);
        }
        let text = &*String::from_utf8_lossy(cell);
        let has_digits = has_digits(text);
        // A row of units under the header.
        if !has_digits && Name::of(text).scale().is_some() && Name::of(text).is_one_word() {
            self.values.take_unit_from(text);
            return Ok(());
        }
        let outcome = self.outcomes.of(|at| row.cell(at));
        if has_digits || outcome != Outcome::Ok || Key::of(text).is_in(words::TIMEOUT) {
            self.describe(|at| row.cell(at), row.line);
        }
        match self.cells.read(if words::is_missing(text) { "" } else { text }) {
            Cell::Number(figure) => {
                let in_row = || words::scale(str::from_utf8(row.cell(self.units?)).ok()?);
                let figure = Figure { scale: figure.scale.or_else(in_row), ..figure };
                let among_semicolons = self.delimiter == Delimiter::Byte(b';');
                self.values.number(figure, Setting { among_semicolons, ..Setting::alone(row.line, text) }, outcome)
            }
            Cell::Timeout => self.values.timeout(row.line),
            _ if outcome == Outcome::Timeout || (outcome == Outcome::Failed && (!has_digits || text == "-1")) => {
                self.values.untimed(row.line, outcome)
            }
            Cell::Empty => {
                self.empty_cells += 1;
                Ok(())
            }
            Cell::Bad(code) => self.values.bad(code, row.line, text),
            Cell::Text => self.values.bad(RefusalCode::NotANumber, row.line, text),
        }
    }

    /// Gives the request whose cells `cell` gives its start and its label.
    #[inline(always)]
    fn describe<'a>(&mut self, cell: impl Fn(usize) -> &'a [u8], line: u32) {
        let values = &mut self.values;
        if let Some(at) = self.starts {
            values.start = values.clock.read(cell(at), line);
        }
        if let Some(at) = self.labels {
            values.label = label_id(&mut values.requests.labels, cell(at));
        }
    }

    /// A title seen before, or a repeated header that leaves its index column unnamed.
    fn is_header(&self, line: &str) -> bool {
        self.values.has_skipped(line)
            || (!self.heading.is_empty() && line.trim_end().as_bytes().ends_with(&self.heading))
    }
}
