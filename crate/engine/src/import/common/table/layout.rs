//! Decides from the head of an input whether it is a table, and finds its delimiter and header.

use super::columns::{Column, Content};
use crate::import::ReadOptions;
use crate::import::common::reader::Head;
use crate::import::common::rows::{Delimiter, Rows};
use crate::note::{MarkRole, Note};
use crate::refusal::excerpt;
use crate::text::bytes::is_decoration;
use crate::text::cell::{Cell, CellReader};
use crate::text::names::Name;
use crate::text::words;

const COMMAS: Delimiter = Delimiter::Byte(b',');
const TABS: Delimiter = Delimiter::Byte(b'\t');
/// From the least likely to be part of a cell.
pub const DELIMITERS: [Delimiter; 7] = [
    TABS,
    Delimiter::Byte(b'|'),
    Delimiter::Byte(b';'),
    COMMAS,
    Delimiter::ArabicComma,
    Delimiter::Spaces(2),
    Delimiter::Spaces(1),
];

pub struct Layout {
    pub delimiter: Delimiter,
    pub header_line: Option<u32>,
    /// The line of the first row of data.
    pub first_line: u32,
    pub columns: Vec<Column>,
}

struct HeadRow {
    line: u32,
    cells: Vec<String>,
    numbers: usize,
    /// Cells that stand for a value, good or bad.
    values: usize,
    filled: usize,
}

impl Layout {
    pub fn of(head: &Head) -> Option<Self> {
        let declared = head.lines.first().and_then(|line| line.trim_matches('"').strip_prefix("sep="));
        if let Some(&[delimiter]) = declared.map(str::as_bytes) {
            return Self::with(head, Delimiter::Byte(delimiter), 1);
        }
        // A header is better evidence than any delimiter: `id,ms` may stand above `GET /a;b,12`.
        let mut headerless = None;
        for layout in DELIMITERS.into_iter().filter_map(|delimiter| Self::with(head, delimiter, 0)) {
            if layout.header_line.is_some() {
                return Some(layout);
            }
            headerless.get_or_insert(layout);
        }
        headerless
    }

    fn with(head: &Head, delimiter: Delimiter, skip: usize) -> Option<Self> {
        let mut rows = split(head, delimiter, skip);
        let width = usual_width(&rows).filter(|&width| width > 1)?;
        let header = find_header(&rows, delimiter, width);
        let start = match header {
            Some(index) => index + 1,
            None => {
                rows.iter().position(|row| row.values > 0 && (row.cells.len() == width || row.values == row.filled))?
            }
        };
        let first_line = rows.get(start)?.line;
        let header_line = header.map(|index| rows[index].line);
        let mut headings = header.map(|index| std::mem::take(&mut rows[index].cells)).unwrap_or_default();
        if matches!(delimiter, Delimiter::Spaces(_)) && headings.len() + 1 == width {
            headings.insert(0, String::new());
        }
        // Under a header, a comma too many is a fault of the row, never one more column.
        let width = if header.is_some() { headings.len() } else { width };
        headings.resize(width, String::new());
        let is_footer = |row: &HeadRow| {
            row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| Name::of(cell).is_summary())
        };
        let body: Vec<_> = rows[start..].iter().filter(|row| row.values > 0 && !is_footer(row)).collect();
        let column = |(index, heading)| {
            let cells: Vec<_> = body.iter().map(|row| row.cells.get(index).map_or("", String::as_str)).collect();
            Column::of(heading, index == 0, &cells)
        };
        let layout = Self {
            delimiter,
            header_line,
            first_line,
            columns: headings.into_iter().enumerate().map(column).collect(),
        };
        layout.is_table(head, &body).then_some(layout)
    }

    /// Lines of numbers are a list unless a header or a column of something else says otherwise.
    fn is_table(&self, head: &Head, body: &[&HeadRow]) -> bool {
        let line = |number: u32| head.lines[number as usize - 1];
        let first = line(self.first_line).trim_start();
        let contents = || self.columns.iter().map(|column| column.content);
        let is_spaced = matches!(self.delimiter, Delimiter::Spaces(_));
        let has_key = contents().any(|content| matches!(content, Content::Key | Content::Codes));
        // After a number and a space, a word is more likely a unit that is not known than a label.
        let has_label = contents()
            .take_while(|&content| !is_spaced || content != Content::Numbers)
            .any(|content| content == Content::Text);
        let is_code =
            |text: &str| text.trim_start().starts_with(['[', '{', '(']) || text.trim_end().ends_with(['[', '{', '(']);
        if let Some(header) = self.header_line.map(line) {
            let is_named = |column: &Column| {
                let name = Name::of(&column.heading);
                name.is_other_quantity() || name.has(words::ORDINAL)
            };
            let is_title = match self.delimiter {
                COMMAS => header.contains(", ") != first.contains(", ") && !self.columns.iter().any(is_named),
                Delimiter::Spaces(1) | Delimiter::ArabicComma => !self.columns.iter().any(is_named) || body.len() < 2,
                _ => false,
            };
            return !is_code(header) && !header.trim_end().ends_with(':') && (has_key || has_label || !is_title);
        }
        let is_prose = |row: &&HeadRow| {
            let text = line(row.line);
            let is_marked = |cell: &String| cell.ends_with([':', '.', ')']) || matches!(cell.as_str(), "#" | "//");
            let is_listed = (is_spaced && text.contains(", "))
                || (self.delimiter == COMMAS && [": ", " #", " //"].iter().any(|sign| text.contains(sign)));
            is_code(text)
                || is_listed
                || text.contains(" = ")
                || (is_spaced && text.contains('='))
                || (is_spaced
                    && (row.cells.iter().any(is_marked) || text.trim_start().starts_with(['-', '*', '•', '–'])))
        };
        let even = body.iter().filter(|row| row.cells.len() == self.columns.len()).count();
        let is_sheet = self.delimiter == TABS
            && body.len() > self.columns.len()
            && contents().filter(|&content| content == Content::Numbers).count() > 1;
        even > 1
            && self.delimiter != Delimiter::ArabicComma
            && !head.lines[..self.first_line as usize].iter().any(|line| is_code(line))
            && 3 * even >= 2 * body.len()
            && contents().any(|content| content == Content::Numbers)
            && (has_key || has_label || is_sheet)
            && !body.iter().any(is_prose)
    }

    /// `1,12` above `2,250` is a numbered column, or decimals that happen to rise by one.
    /// Says whether to read it as a table, with the note that offers the other reading.
    pub fn comma_doubt(&self, head: &Head, options: &ReadOptions) -> Option<(bool, Option<Note>)> {
        let lines = || {
            head.lines[self.first_line as usize - 1..].iter().map(|line| line.trim()).filter(|line| !line.is_empty())
        };
        let mut cells = CellReader::default();
        let is_open = self.delimiter == COMMAS
            && self.header_line.is_none()
            && self.columns.len() == 2
            && lines().take(2).all(|line| matches!(cells.read(line), Cell::Number(_)));
        if is_open && !lines().all(|line| line.contains(',')) {
            return Some((false, None));
        }
        // One decimal throughout is how people write, and three digits may be thousands.
        let is_uniform = |digits| lines().all(|line| line.rsplit(',').next().is_some_and(|last| last.len() == digits));
        let is_table = match options.mark {
            Some(role) => role == MarkRole::Separator,
            None => !options.decimal_comma && lines().count() > 2 && !is_uniform(1) && !is_uniform(3),
        };
        let roles = [MarkRole::Decimal, MarkRole::Separator];
        let (chosen, other) = (roles[usize::from(is_table)], roles[usize::from(!is_table)]);
        let text = excerpt(lines().next()?);
        is_open.then_some((is_table, Some(Note::AmbiguousMark { line: self.first_line, text, chosen, other })))
    }
}

fn split(head: &Head, delimiter: Delimiter, skip: usize) -> Vec<HeadRow> {
    if let Delimiter::Byte(byte) = delimiter
        && !head.lines.iter().any(|line| line.as_bytes().contains(&byte))
    {
        return Vec::new();
    }
    let (mut splitter, mut reader, mut rows) = (Rows::new(delimiter), CellReader::default(), Vec::new());
    for (number, line) in (1..).zip(&head.lines).skip(skip).filter(|(_, line)| !is_decoration(line)) {
        let Ok(Some(row)) = splitter.split(line.as_bytes(), number) else { continue };
        let cells: Vec<_> = row.cells().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect();
        let (mut numbers, mut values, mut filled) = (0, 0, 0);
        for text in &cells {
            let cell = reader.read(text);
            numbers += usize::from(matches!(cell, Cell::Number(_)));
            values += usize::from(!matches!(cell, Cell::Empty | Cell::Text));
            filled += usize::from(!matches!(cell, Cell::Empty));
        }
        if filled > 0 {
            rows.push(HeadRow { line: row.line, cells, numbers, values, filled });
        }
    }
    rows
}

/// The commonest width among the rows that hold a value.
fn usual_width(rows: &[HeadRow]) -> Option<usize> {
    let widths = || rows.iter().filter(|row| row.values > 0).map(|row| row.cells.len());
    widths().max_by_key(|&width| widths().filter(|&other| other == width).count())
}

/// The last row of names above the data. A title may be as wide as the table and hold a number.
fn find_header(rows: &[HeadRow], delimiter: Delimiter, width: usize) -> Option<usize> {
    let mut header: Option<usize> = None;
    let mut after_data = false;
    for (index, row) in rows.iter().enumerate() {
        let names_duration = || row.cells.iter().any(|cell| Name::of(cell).duration_rank() > 0);
        let is_wide = match delimiter {
            Delimiter::Spaces(least) => row.cells.len() == width || (least > 1 && row.cells.len() + 1 == width),
            _ => row.cells.len() == width || (row.cells.len() > 1 && names_duration()),
        };
        // "error" and "timeout" head columns too.
        // A cell such as `2204.4 ms (00:02.2)` is a value, even though it cannot be read.
        let has_figure = || row.cells.iter().any(|cell| starts_with_figure(cell));
        let is_names =
            row.numbers == 0 && (row.values == 0 || (row.values < row.filled && names_duration() && !has_figure()));
        if is_names && is_wide && (!after_data || names_duration()) {
            let is_units = row
                .cells
                .iter()
                .all(|cell| cell.is_empty() || words::scale(cell.trim_matches(['(', ')', '[', ']'])).is_some());
            header = header.filter(|&best| rows[best].filled > row.filled || is_units).or(Some(index));
        } else if row.values > 0 && (row.cells.len() >= width || row.values == row.filled) {
            let is_full = header.is_some_and(|best| rows[best].filled > 1 && !rows[best].cells[0].starts_with('#'));
            if is_full || row.values == row.filled || index > 10 {
                break;
            }
            after_data |= row.filled >= width;
        }
    }
    header.filter(|&index| rows[index].filled > 1 || rows[index].cells[0].is_empty() || rows[index].cells.len() == 1)
}

/// `95th percentile` and `99%` do not.
fn starts_with_figure(cell: &str) -> bool {
    let mut reader = CellReader::default();
    matches!(reader.read(cell.split(' ').next().unwrap_or_default()), Cell::Number(_))
}
