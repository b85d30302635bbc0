//! Reads the table of any [`Tool`], however it was saved since.

pub mod header;

use super::label::label_id;
use super::lines::{LineReader, Lines};
use super::log::{Log, plain_duration};
use super::reader::{Head, Reader};
use super::rows::{Delimiter, Row, Rows};
use super::scan::Scanner;
use crate::import::ReadOptions;
use crate::import::formats::k6_csv as k6;
use crate::note::{MarkRole, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Millis, Outcome, Request, Run};
use crate::text::bytes::is_decoration;
use crate::text::names::Name;
use crate::text::{read_number, words};
use header::{ABSENT, DURATION, FIELDS, Fields, LABEL, Layout, START, Tool, Verdict, with_any_delimiter};

/// A header is looked for among this many lines that are not blank.
const TITLE_LINES: usize = 20;

struct Sheet {
    rows: Rows,
    scanner: Scanner,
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
    /// hey counts from the start of each run, so a second run is put after the latest start of the first.
    run_start: f64,
    latest_start: f64,
    /// Whether k6 has been seen to write times finer than a second.
    has_fine_times: bool,
}

pub fn recognise(tool: &'static Tool, head: &Head, options: &ReadOptions) -> Option<Box<dyn Reader>> {
    let (mut found, mut widest_title) = (None, 0);
    let mut lines = (1..).zip(&head.lines).filter(|(_, line)| !line.trim_matches([',', ';', '\t', ' ']).is_empty());
    let (number, _) = lines.by_ref().take(TITLE_LINES).find(|(_, line)| {
        let above = widest_title;
        let delimiter = with_any_delimiter(line.as_bytes(), &mut |row, delimiter| {
            if let Delimiter::Byte(_) = delimiter {
                widest_title = widest_title.max(row.cells().filter(|cell| !cell.is_empty()).count());
            }
            // Under a header that no tool wrote, the columns are whatever it says.
            let is_first_row = above < 5 && options.column.is_none();
            found = Layout::of_header(tool, row, delimiter, options.column.as_deref())
                .or_else(|| Layout::of_first_row(tool, row, delimiter).filter(|_| is_first_row));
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
    log.values.source.notes.extend(tool.caveat.clone());
    let (rows, first_line) = (Rows::new(layout.delimiter).unwrapping(), number + u32::from(layout.heading.is_some()));
    let asked = options.column.clone();
    let body =
        Body { tool, layout, asked, log, is_ragged: false, run_start: 0.0, latest_start: 0.0, has_fine_times: false };
    Some(Box::new(Lines::new(Sheet { rows, scanner: Scanner::new(), first_line, last_line: 0, body })))
}

impl LineReader for Sheet {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        self.last_line = number;
        let body = &mut self.body;
        let is_ignored = body.starts_with_metric() && k6::is_other_metric(line) && !line.contains(&b'"');
        if number < self.first_line || (is_ignored && !self.rows.is_open() && !body.log.is_unended) {
            return Ok(());
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        if let Some(row) = self.rows.split(line, number)?
            && let Some(layout) = body.read(&row, line)?
        {
            self.rows = Rows::new(layout.delimiter).unwrapping();
            (body.layout, body.run_start) = (layout, body.latest_start);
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
        let (reach, skips_metrics) = (body.layout.reach(), body.starts_with_metric());
        let starts_with_name = skips_metrics || body.layout.columns[LABEL] == 0;
        let (mut rest, mut lines) = (bytes, 0);
        let mut fields: Fields = [&[]; FIELDS];
        loop {
            let is_ignored = skips_metrics && k6::is_other_metric(rest);
            let Some((width, length)) = self.scanner.scan(rest, delimiter, if is_ignored { 0 } else { reach }) else {
                break;
            };
            if !is_ignored {
                // What starts with neither a digit nor a name may be a footer.
                if width != body.layout.width || !(rest[0].is_ascii_digit() || starts_with_name) {
                    break;
                }
                let mut field = 0;
                while field < FIELDS {
                    if body.layout.columns[field] != ABSENT {
                        fields[field] = self.scanner.cell(rest, body.layout.columns[field]);
                    }
                    field += 1;
                }
                if body.take_plain(&fields, mark, shift, number.saturating_add(lines)).is_none() {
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
        self.body.log.finish()
    }
}

fn is_unit(cell: &[u8]) -> bool {
    str::from_utf8(cell).is_ok_and(|cell| words::scale(cell.trim_matches(['(', ')', '[', ']'])).is_some())
}

impl Body {
    fn starts_with_metric(&self) -> bool {
        self.tool.format == Format::K6Csv && self.layout.columns[k6::METRIC] == 0
    }

    #[inline(always)]
    fn take_plain(&mut self, fields: &Fields, mark: Option<u8>, shift: i8, line: u32) -> Option<()> {
        let duration = Some(plain_duration(fields[DURATION], mark, shift)?);
        let Verdict::Request(outcome) = (self.tool.judge)(fields, &self.layout) else { return None };
        let start = self.start(fields, line);
        let requests = &mut self.log.values.requests;
        let label = label_id(&mut requests.labels, fields[LABEL]);
        requests.record(Request { duration, outcome, start, label }).ok()
    }

    #[inline(always)]
    fn start(&mut self, fields: &Fields, line: u32) -> Option<f64> {
        if self.tool.format == Format::HeyCsv {
            return self.offset(fields[START]);
        }
        let time = self.log.values.clock.read(fields[START], line)?;
        Some(if self.tool.format == Format::K6Csv { self.before(time, fields[DURATION]) } else { time })
    }

    /// k6 stamps a request when it ends. Where it drops the fraction, this is the second in which it most likely began.
    fn before(&mut self, end: f64, duration: &[u8]) -> f64 {
        let respelled = || read_number(str::from_utf8(duration).ok()?, duration.contains(&b',')).ok();
        let ms = plain_duration(duration, Some(b'.'), 0).map(Millis::get).or_else(respelled).unwrap_or(0.0);
        self.has_fine_times |= (end / 1000.0).fract() != 0.0;
        end - if self.has_fine_times { ms } else { (ms / 1000.0).round() * 1000.0 }
    }

    fn offset(&mut self, text: &[u8]) -> Option<f64> {
        let ms = match plain_duration(text, Some(b'.'), 3) {
            Some(ms) => ms.get(),
            None => (read_number(str::from_utf8(text).ok()?, false).ok()? * 1e6).round() / 1e3,
        };
        self.latest_start = self.latest_start.max(self.run_start + ms);
        Some(self.run_start + ms)
    }

    /// Gives the new layout if `row` is the header of another run.
    fn read(&mut self, row: &Row, line: &[u8]) -> Result<Option<Layout>, Refusal> {
        let Some(first) = row.cells().find(|cell| !cell.is_empty()) else { return Ok(None) };
        let fields = self.layout.columns.map(|column| row.cell(column));
        let has_duration = fields[DURATION].first().is_some_and(u8::is_ascii_digit);
        let mut layout = None;
        if !has_duration && !line.is_empty() && line.iter().filter(|byte| byte.is_ascii_digit()).count() < 10 {
            with_any_delimiter(line, &mut |row, delimiter| {
                layout = Layout::of_header(self.tool, row, delimiter, self.asked.as_deref());
                layout.is_some()
            });
        }
        let is_data = first[0].is_ascii_digit() || (has_duration && self.starts_with_metric());
        if layout.is_none() && (is_data || !self.is_remark(row, line)) {
            self.request(row, &fields, line)?;
        }
        Ok(layout)
    }

    /// Passes over a rule, a footer, a row of units, or the title of another run.
    fn is_remark(&mut self, row: &Row, line: &[u8]) -> bool {
        let text = &*String::from_utf8_lossy(line);
        let mut filled = row.cells().enumerate().filter(|(_, cell)| !cell.is_empty());
        let Some((place, first)) = filled.next() else { return true };
        // A request may be called "Total", but then it has an outcome.
        let fields = self.layout.columns.map(|column| row.cell(column));
        let is_judged = matches!((self.tool.judge)(&fields, &self.layout), Verdict::Request(_) | Verdict::Untold);
        let is_label = place == self.layout.columns[LABEL] && is_judged;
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

    fn request(&mut self, row: &Row, fields: &Fields, line: &[u8]) -> Result<(), Refusal> {
        let verdict = (self.tool.judge)(fields, &self.layout);
        let is_other = matches!(verdict, Verdict::Other);
        if row.width() < self.layout.width && (self.log.is_unended || !is_other) {
            // Only empty cells can be missing from a row that has its end, and its last field may be the one cut.
            let is_whole =
                row.width() >= self.layout.reach() + usize::from(!self.is_ragged && !self.starts_with_metric());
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
            Verdict::Unclear(field) if self.log.is_unended || fields[field].is_empty() => {
                return self.log.stops_early(row.line, line);
            }
            Verdict::Unclear(field) => return self.log.bad(RefusalCode::UnclearOutcome, row.line, fields[field]),
            Verdict::Transaction => {
                self.log.count(|count| Note::TransactionsSkipped { count });
                return Ok(());
            }
            Verdict::Other => return Ok(()),
        };
        if self.tool.format == Format::K6Csv && k6::is_regrouped(fields[DURATION]) {
            return self.log.bad(RefusalCode::MixedNotation, row.line, fields[DURATION]);
        }
        self.log.values.start = self.start(fields, row.line);
        self.log.values.label = label_id(&mut self.log.values.requests.labels, fields[LABEL]);
        self.log.request(fields[DURATION], outcome, row.line)
    }
}
