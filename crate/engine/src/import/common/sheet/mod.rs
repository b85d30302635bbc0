//! Reads the table of any [`Tool`], however it was saved since.

pub mod header;
mod tool;

use super::lines::{LineReader, Lines};
use super::log::{Log, plain_duration};
use super::reader::{Head, Reader};
use super::rows::{Delimiter, Row, Rows};
use super::scan::Scanner;
use crate::import::ReadOptions;
use crate::note::{MarkRole, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Outcome, Request, Run};
use crate::text::bytes::is_decoration;
use crate::text::names::Name;
use crate::text::words;
pub use header::Columns;
use header::{Layout, with_any_delimiter};
use tool::FIELDS;
pub use tool::{Cells, Field, Place, Placer, Tool, Verdict};

/// A header is looked for among this many lines that are not blank.
const TITLE_LINES: usize = 20;
/// How much is looked at of a first line that outruns the head. It may as well be a list of a million numbers.
const CUT_ROW_BYTES: usize = 512;

struct Sheet {
    rows: Rows,
    scanner: Scanner,
    /// What the scanner is asked for: see [`Columns::present`].
    present: Vec<(usize, usize)>,
    /// Titles and the header end before this line.
    first_line: u32,
    last_line: u32,
    body: Body,
}

struct Body {
    tool: &'static Tool,
    layout: Layout,
    asked: Option<String>,
    log: Log,
    /// Whether rows have been seen to leave out their last, empty cells.
    is_ragged: bool,
    placer: Box<dyn Placer>,
}

pub fn recognise(tool: &'static Tool, head: &Head, options: &ReadOptions) -> Option<Box<dyn Reader>> {
    let (mut found, mut widest_title) = (None, 0);
    // A row may hold a response's body, and so be longer than the head.
    let is_cut = !head.is_whole && !head.text.contains(['\n', '\r']);
    let start = [head.text.get(..CUT_ROW_BYTES).unwrap_or_default()];
    let lines = if is_cut { &start[..] } else { &head.lines };
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim_matches([',', ';', '\t', ' ']).is_empty());
    let (number, _) = lines.by_ref().take(TITLE_LINES).find(|(_, line)| {
        let above = widest_title;
        let delimiter = with_any_delimiter(line.as_bytes(), &mut |row, delimiter| {
            if let Delimiter::Byte(_) = delimiter {
                widest_title = widest_title.max(row.cells().filter(|cell| !cell.is_empty()).count());
            }
            // Under a header that no tool wrote, the columns are whatever it says.
            let is_first_row = above < 5 && options.column.is_none();
            found = Layout::of_header(tool, row, delimiter, options.column.as_deref())
                .or_else(|| Layout::of_first_row(tool, row, delimiter, is_cut).filter(|_| is_first_row));
            found.is_some()
        });
        delimiter.is_some()
    })?;
    let layout = found?;
    let mark = options.mark.or(tool.is_whole.then_some(MarkRole::Thousands));
    let mut log = Log::new(tool.format, tool.unit, &ReadOptions { mark, ..options.clone() });
    for title in head.lines[..number as usize - 1].iter().filter(|line| !line.starts_with("sep=")) {
        log.values.skip(title.trim_end_matches([',', ';']));
    }
    log.values.source.column.clone_from(&layout.heading);
    log.values.source.notes.extend_from_slice(tool.caveats);
    let (rows, first_line) = (Rows::new(layout.delimiter).unwrapping(), number + u32::from(layout.heading.is_some()));
    let (asked, present) = (options.column.clone(), layout.columns.present());
    let body = Body { tool, layout, asked, log, is_ragged: false, placer: (tool.placer)(options) };
    Some(Box::new(Lines::new(Sheet { rows, scanner: Scanner::new(), present, first_line, last_line: 0, body })))
}

impl LineReader for Sheet {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        self.last_line = number;
        let body = &mut self.body;
        let is_ignored = body.starts_with_metric() && (body.tool.is_other_metric)(line) && !line.contains(&b'"');
        if number < self.first_line || (is_ignored && !self.rows.is_open() && !body.log.is_unended) {
            return Ok(());
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        if let Some(row) = self.rows.split(line, number)?
            && let Some(layout) = body.read(&row, line)?
        {
            self.rows = Rows::new(layout.delimiter).unwrapping();
            self.present = layout.columns.present();
            body.layout = layout;
            body.placer.next_run();
        }
        Ok(())
    }

    /// Takes the rows that are as the tool wrote them, and leaves any other to [`Sheet::line`].
    fn skim(&mut self, bytes: &[u8], number: u32) -> (usize, u32) {
        let body = &mut self.body;
        let (Delimiter::Byte(delimiter), true, Some((mark, shift, _))) =
            (body.layout.delimiter, body.log.is_in_order() && !self.rows.is_open(), body.log.values.short_cut())
        else {
            return (0, 0);
        };
        let (reach, skips_metrics) = (body.layout.columns.reach(), body.starts_with_metric());
        let starts_with_name = skips_metrics || body.layout.columns.is_at(Field::Label, 0);
        let (mut rest, mut lines) = (bytes, 0);
        let (present, mut cells) = (self.present.as_slice(), Cells([&[]; FIELDS]));
        loop {
            let is_ignored = skips_metrics && (body.tool.is_other_metric)(rest);
            let Some((width, length)) = self.scanner.scan(rest, delimiter, if is_ignored { 0 } else { reach }) else {
                break;
            };
            if !is_ignored {
                // What starts with neither a digit nor a name may be a footer.
                if width != body.layout.width || !(rest[0].is_ascii_digit() || starts_with_name) {
                    break;
                }
                let mut at = 0;
                while at < present.len() {
                    let (field, place) = present[at];
                    cells.0[field] = trimmed(self.scanner.cell(rest, place));
                    at += 1;
                }
                if body.take_plain(&cells, mark, shift, number.saturating_add(lines)).is_none() {
                    break;
                }
            }
            (rest, lines) = (&rest[length..], lines + 1);
        }
        (bytes.len() - rest.len(), lines)
    }

    fn expect_unended(&mut self) {
        self.body.log.is_unended = true;
    }

    fn finish(mut self) -> Result<Run, Refusal> {
        match self.rows.finish() {
            Err(open) if open.line == Some(self.last_line) => {
                self.body.log.stops_early(self.last_line, open.text.unwrap_or_default().as_bytes())?
            }
            closed => closed?,
        }
        self.body.log.values.source.notes.extend(self.body.placer.note());
        self.body.log.finish()
    }
}

/// As [`Row::cell`] gives it. Few cells have spaces around them, and `trim_ascii` is not inlined.
#[inline(always)]
fn trimmed(cell: &[u8]) -> &[u8] {
    if !cell.is_empty() && (cell[0] <= b' ' || cell[cell.len() - 1] <= b' ') { cell.trim_ascii() } else { cell }
}

fn is_unit(cell: &[u8]) -> bool {
    str::from_utf8(cell).is_ok_and(|cell| words::scale(cell.trim_matches(['(', ')', '[', ']'])).is_some())
}

impl Body {
    fn starts_with_metric(&self) -> bool {
        self.layout.columns.is_at(Field::Metric, 0)
    }

    #[inline(always)]
    fn take_plain(&mut self, cells: &Cells, mark: Option<u8>, shift: i8, line: u32) -> Option<()> {
        let duration = Some(plain_duration(&cells[Field::Duration], mark, shift)?);
        let Verdict::Request(outcome) = (self.tool.judge)(cells, &self.layout.columns) else { return None };
        match self.placer.place(cells, line, &mut self.log.values) {
            Place::At { start, label } => {
                self.log.values.requests.record(Request { duration, outcome, start, label }).ok()?
            }
            Place::LeftOut(note) => self.log.count(note),
        }
        Some(())
    }

    /// Gives the new layout if `row` is the header of another run.
    fn read(&mut self, row: &Row, line: &[u8]) -> Result<Option<Layout>, Refusal> {
        let Some(first) = row.cells().find(|cell| !cell.is_empty()) else { return Ok(None) };
        let cells = self.layout.columns.cells(row);
        let has_duration = cells[Field::Duration].first().is_some_and(u8::is_ascii_digit);
        let mut layout = None;
        if !has_duration && !line.is_empty() && line.iter().filter(|byte| byte.is_ascii_digit()).count() < 10 {
            with_any_delimiter(line, &mut |row, delimiter| {
                layout = Layout::of_header(self.tool, row, delimiter, self.asked.as_deref());
                layout.is_some()
            });
        }
        let is_data = first[0].is_ascii_digit() || (has_duration && self.starts_with_metric());
        if layout.is_none() && (is_data || !self.is_remark(row, &cells, line)) {
            self.request(row, &cells, line)?;
        }
        Ok(layout)
    }

    /// Passes over a rule, a footer, a row of units, or the title of another run.
    fn is_remark(&mut self, row: &Row, cells: &Cells, line: &[u8]) -> bool {
        let text = &*String::from_utf8_lossy(line);
        let mut filled = row.cells().enumerate().filter(|(_, cell)| !cell.is_empty());
        let Some((place, first)) = filled.next() else { return true };
        // A request may be called "Total", but then it has an outcome.
        let is_judged = !matches!((self.tool.judge)(cells, &self.layout.columns), Verdict::Unclear(_) | Verdict::Other);
        let is_label = self.layout.columns.is_at(Field::Label, place) && is_judged;
        let is_units = row.cells().all(|cell| matches!(cell, b"" | b"-") || is_unit(cell));
        let is_alone = filled.next().is_none() || first.starts_with(b"# ") || is_units;
        if !is_label && Name::of(&String::from_utf8_lossy(first)).is_summary() {
            self.log.values.skip_summary(row.line, text);
        } else if is_alone && !self.log.is_unended && !is_decoration(text) {
            self.log.values.skip(text.trim_end_matches([',', ';']));
        } else {
            return is_decoration(text);
        }
        true
    }

    fn request(&mut self, row: &Row, cells: &Cells, line: &[u8]) -> Result<(), Refusal> {
        let verdict = (self.tool.judge)(cells, &self.layout.columns);
        let is_other = matches!(verdict, Verdict::Other);
        if row.width() < self.layout.width && (self.log.is_unended || !is_other) {
            // Only empty cells can be missing from a row that has its end, and its last field may be the one cut.
            let is_whole =
                row.width() >= self.layout.columns.reach() + usize::from(!self.is_ragged && !self.starts_with_metric());
            if (self.log.is_unended && !self.is_ragged) || !(is_whole || is_other) {
                return self.log.stops_early(row.line, line);
            }
            self.is_ragged = true;
        }
        if !is_other && (self.layout.width..row.width()).any(|at| !row.cell(at).is_empty()) {
            return self.log.bad(RefusalCode::UnevenRow, row.line, line);
        }
        let outcome = match verdict {
            Verdict::Request(outcome) => outcome,
            Verdict::Untold => {
                self.log.note(Note::OutcomesUnknown);
                Outcome::Ok
            }
            Verdict::Unclear(field) if self.log.is_unended || cells[field].is_empty() => {
                return self.log.stops_early(row.line, line);
            }
            Verdict::Unclear(field) => return self.log.bad(RefusalCode::UnclearOutcome, row.line, &cells[field]),
            Verdict::Spoiled(code) => return self.log.bad(code, row.line, &cells[Field::Duration]),
            Verdict::Other => return Ok(()),
        };
        match self.placer.place(cells, row.line, &mut self.log.values) {
            Place::At { start, label } => {
                (self.log.values.start, self.log.values.label) = (start, label);
                self.log.request(&cells[Field::Duration], outcome, row.line)
            }
            Place::LeftOut(note) => {
                self.log.count(note);
                Ok(())
            }
        }
    }
}
