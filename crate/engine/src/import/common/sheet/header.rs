//! Finds a tool's columns from a header or from a first row.

use super::tool::{Cells, FIELDS, Field, Tool};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::text::words::Key;

const ABSENT: usize = usize::MAX;

/// Where each [`Field`] stands in a row.
pub struct Columns([usize; FIELDS]);

impl Columns {
    pub fn of(places: &[(Field, usize)]) -> Self {
        let mut columns = [ABSENT; FIELDS];
        for &(field, place) in places {
            columns[field as usize] = place;
        }
        Self(columns)
    }

    #[inline(always)]
    pub fn has(&self, field: Field) -> bool {
        self.0[field as usize] != ABSENT
    }

    pub fn is_at(&self, field: Field, place: usize) -> bool {
        self.0[field as usize] == place
    }

    pub fn cells<'a>(&self, row: &Row<'a>) -> Cells<'a> {
        Cells(self.0.map(|place| row.cell(place)))
    }

    /// For each field that the file has: its index in [`Cells`], and its place in a row.
    pub fn present(&self) -> Vec<(usize, usize)> {
        self.0.into_iter().enumerate().filter(|&(_, place)| place != ABSENT).collect()
    }

    /// How many cells it takes to hold every field.
    pub fn reach(&self) -> usize {
        self.0.iter().map(|place| place.wrapping_add(1)).max().unwrap_or(0)
    }
}

pub struct Layout {
    pub delimiter: Delimiter,
    pub width: usize,
    pub columns: Columns,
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
        let shift = if let Delimiter::Spaces(_) = delimiter { (tool.shift_among_spaces)(row)? } else { 0 };
        let is_named = |cell, name| str::from_utf8(cell).is_ok_and(|cell| Key::of(cell).is_in(name));
        let mut columns = Columns::of(&[]);
        for &(field, names) in tool.headings {
            match names.split(' ').find_map(|name| row.cells().position(|cell| is_named(cell, name))) {
                Some(place) => columns.0[field as usize] = place,
                None if field == Field::Duration => return None,
                None => {}
            }
        }
        if !(tool.is_header)(&columns) {
            return None;
        }
        let Columns(mut places) = columns;
        if let Some(asked) = asked {
            let place = row.cells().position(|cell| cell.eq_ignore_ascii_case(asked.trim().as_bytes()))?;
            places[Field::Elapsed as usize] = std::mem::replace(&mut places[Field::Duration as usize], place);
        }
        let heading = Some(String::from_utf8_lossy(row.cell(places[Field::Duration as usize])).into_owned());
        let columns = Columns(places.map(|place| place.saturating_add(shift)));
        Some(Self { delimiter, width: row.width() + shift, columns, heading })
    }

    /// A row that `is_cut` by the end of the head is taken to go on to one cell past its last field.
    pub fn of_first_row(tool: &Tool, row: &Row, delimiter: Delimiter, is_cut: bool) -> Option<Self> {
        let mut columns = (tool.without_header)(row).filter(|_| !matches!(delimiter, Delimiter::Spaces(_)))?;
        let width = if is_cut { row.width().max(columns.reach() + 1) } else { row.width() };
        // Older versions of a tool write fewer columns.
        columns.0.iter_mut().filter(|place| **place >= width).for_each(|place| *place = ABSENT);
        Some(Self { delimiter, width, columns, heading: None })
    }
}
