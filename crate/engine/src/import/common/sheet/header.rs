//! Describes a tool that writes a table, and finds its columns from a header or from a first row.

use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::note::Note;
use crate::run::{Format, Outcome};
use crate::text::words::Key;
use crate::unit::Unit;

/// The places in [`Tool::names`] and [`Fields`] that mean the same for every tool. The rest decide the outcome.
pub const DURATION: usize = 0;
pub const START: usize = 1;
pub const LABEL: usize = 2;
pub const FIELDS: usize = 7;
pub const ABSENT: usize = usize::MAX;

/// The cells of a row that matter; empty where the file has no such column.
pub type Fields<'a> = [&'a [u8]; FIELDS];

pub enum Verdict {
    Request(Outcome),
    /// A request, in a file that does not say how it ended.
    Untold,
    /// The cell at this place in [`Fields`] should tell the outcome, and does not.
    Unclear(usize),
    Transaction,
    /// A row about something else.
    Other,
}

pub struct Tool {
    pub format: Format,
    pub unit: Unit,
    /// Whether durations are whole numbers, so that a mark in one groups thousands.
    pub is_whole: bool,
    /// The headings of each field, as [`Key`] spells them. The earlier of two is preferred.
    pub names: [&'static str; FIELDS],
    /// Whether a header with these fields, one of them the duration, is this tool's.
    pub is_header: fn([bool; FIELDS]) -> bool,
    /// The columns of a file that starts with this row and no header.
    pub without_header: fn(&Row) -> Option<[usize; FIELDS]>,
    pub judge: fn(&Fields, &Layout) -> Verdict,
    pub caveat: Option<Note>,
}

pub struct Layout {
    pub delimiter: Delimiter,
    pub width: usize,
    pub columns: [usize; FIELDS],
    /// The heading of the durations; `None` if the file has no header.
    pub heading: Option<String>,
}

/// The first delimiter for which `read` makes something of `line`.
pub fn with_any_delimiter(line: &[u8], read: &mut dyn FnMut(&Row, Delimiter) -> bool) -> Option<Delimiter> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let bytes = b"\t;,|".iter().filter(|byte| line.contains(byte)).map(|&byte| Delimiter::Byte(byte));
    bytes.chain([Delimiter::ArabicComma, Delimiter::Spaces(1)]).find(|&delimiter| {
        matches!(Rows::new(delimiter).unwrapping().split(line, 0), Ok(Some(row)) if row.width() > 1 && read(&row, delimiter))
    })
}

impl Layout {
    /// `asked` is the heading of a column to read in place of the tool's durations.
    pub fn of_header(tool: &Tool, row: &Row, delimiter: Delimiter, asked: Option<&str>) -> Option<Self> {
        let place = |names: &str| {
            let is_named = |cell, name| str::from_utf8(cell).is_ok_and(|cell| Key::of(cell).is_in(name));
            let mut names = names.split(' ').filter(|name| !name.is_empty());
            names.find_map(|name| row.cells().position(|cell| is_named(cell, name))).unwrap_or(ABSENT)
        };
        let mut columns = [ABSENT; FIELDS];
        for (column, names) in columns.iter_mut().zip(tool.names) {
            *column = place(names);
            if row.cell(*column).is_empty() && names == tool.names[DURATION] {
                return None;
            }
        }
        if !(tool.is_header)(columns.map(|column| column != ABSENT)) {
            return None;
        }
        if let Some(asked) = asked {
            columns[DURATION] = row.cells().position(|cell| cell.eq_ignore_ascii_case(asked.trim().as_bytes()))?;
        }
        let heading = Some(String::from_utf8_lossy(row.cell(columns[DURATION])).into_owned());
        // Pasting turns ab's tabs into spaces, and its date into five cells. Other tools' cells cannot be told apart.
        let shift = match (delimiter, tool.format) {
            (Delimiter::Spaces(_), Format::AbTsv) if row.cell(0).eq_ignore_ascii_case(b"starttime") => 4,
            (Delimiter::Spaces(_), Format::JmeterCsv | Format::K6Csv) => return None,
            _ => 0,
        };
        let columns = columns.map(|column| column.saturating_add(shift));
        Some(Self { delimiter, width: row.width() + shift, columns, heading })
    }

    pub fn of_first_row(tool: &Tool, row: &Row, delimiter: Delimiter) -> Option<Self> {
        let columns = (tool.without_header)(row).filter(|_| !matches!(delimiter, Delimiter::Spaces(_)))?;
        Some(Self { delimiter, width: row.width(), columns, heading: None })
    }

    #[inline(always)]
    pub fn has(&self, field: usize) -> bool {
        self.columns[field] != ABSENT
    }

    /// How many cells it takes to hold every field.
    pub fn reach(&self) -> usize {
        self.columns.iter().map(|column| column.wrapping_add(1)).max().unwrap_or(0)
    }
}
