//! Cuts lines into cells. A quoted cell may hold the delimiter and run over several lines.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::lines::LONGEST_LINE;
use crate::refusal::{Refusal, RefusalCode};
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Byte(u8),
    ArabicComma,
    /// A run of at least this many spaces, as in a table that was aligned to be looked at.
    Spaces(usize),
}

pub struct Rows {
    delimiter: Delimiter,
    /// Built at the first quote, since that takes longer than splitting many rows.
    quoted: Option<csv_core::Reader>,
    unwraps: bool,
    /// The cells of a row that has quotes, without them.
    unquoted: Vec<u8>,
    cells: Vec<Range<usize>>,
    /// The line on which an unfinished row began.
    open_since: Option<u32>,
}

pub struct Row<'a> {
    pub line: u32,
    bytes: &'a [u8],
    cells: &'a [Range<usize>],
}

impl<'a> Row<'a> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// A cell without the spaces around it; empty past the end of the row.
    pub fn cell(&self, index: usize) -> &'a [u8] {
        self.cells.get(index).map_or(&[], |cell| self.bytes[cell.clone()].trim_ascii())
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.width()).map(|index| self.cell(index))
    }
}

impl Rows {
    pub fn new(delimiter: Delimiter) -> Self {
        Self { delimiter, quoted: None, unwraps: false, unquoted: Vec::new(), cells: Vec::new(), open_since: None }
    }

    /// Also splits a row that is all in one quoted cell, as saved by a spreadsheet that expected another delimiter.
    pub fn unwrapping(self) -> Self {
        Self { unwraps: true, ..self }
    }

    pub fn is_open(&self) -> bool {
        self.open_since.is_some()
    }

    /// For a format whose rows never span lines: a quote that is left open ends with its line.
    pub fn split_alone<'a>(&'a mut self, line: &'a [u8], number: u32) -> Result<Row<'a>, Refusal> {
        if self.split(line, number)?.is_none() {
            self.split(b"\"", number)?;
        }
        let is_quoted = matches!(self.delimiter, Delimiter::Byte(_)) && !self.unquoted.is_empty();
        Ok(Row { line: number, bytes: if is_quoted { &self.unquoted } else { line }, cells: &self.cells })
    }

    /// The row that `line` ends, or `None` while a quoted cell goes on.
    pub fn split<'a>(&'a mut self, line: &'a [u8], number: u32) -> Result<Option<Row<'a>>, Refusal> {
        if self.open_since.is_none() {
            self.cells.clear();
            self.unquoted.clear();
        }
        match self.delimiter {
            Delimiter::Spaces(least) => self.split_at_spaces(line, least),
            Delimiter::Byte(byte) if self.open_since.is_some() || memchr::memchr(b'"', line).is_some() => {
                let mut first_line = self.split_quoted(line, number, byte)?;
                if let Some(number) =
                    first_line.filter(|_| self.unwraps && self.cells.len() == 1 && self.unquoted.contains(&byte))
                {
                    let mut inner = std::mem::take(&mut self.unquoted);
                    inner.truncate(self.cells[0].end);
                    self.cells.clear();
                    first_line = self.split_quoted(&inner, number, byte)?;
                }
                return Ok(first_line.map(|line| Row { line, bytes: &self.unquoted, cells: &self.cells }));
            }
            Delimiter::ArabicComma => {
                let (comma, mut start) = ("،".as_bytes(), 0);
                for end in (0..line.len()).filter(|&at| line[at..].starts_with(comma)).chain([line.len()]) {
                    self.cells.push(start..end);
                    start = end + comma.len();
                }
            }
            Delimiter::Byte(delimiter) => {
                let mut start = 0;
                for end in memchr::memchr_iter(delimiter, line).chain([line.len()]) {
                    self.cells.push(start..end);
                    start = end + 1;
                }
            }
        }
        Ok(Some(Row { line: number, bytes: line, cells: &self.cells }))
    }

    /// Refuses a quote that was never closed, which would hide every row after it.
    pub fn finish(&self) -> Result<(), Refusal> {
        let Some(line) = self.open_since else { return Ok(()) };
        let cell = &self.unquoted[self.cells.last().map_or(0, |cell| cell.end)..];
        Err(Refusal::from(RefusalCode::UnclosedQuote).at_line(line).quoting(&String::from_utf8_lossy(cell)))
    }

    /// The first line of the row that `line` ends.
    fn split_quoted(&mut self, line: &[u8], number: u32, delimiter: u8) -> Result<Option<u32>, Refusal> {
        let quoted = self.quoted.get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
        let first_line = *self.open_since.get_or_insert(number);
        let mut filled = self.unquoted.len();
        self.unquoted.resize(filled + line.len() + 2, 0);
        for mut input in [line, b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = quoted.read_field(input, &mut self.unquoted[filled..]);
                input = &input[read..];
                filled += written;
                if let ReadFieldResult::Field { record_end } = result {
                    self.cells.push(self.cells.last().map_or(0, |cell| cell.end)..filled);
                    if record_end {
                        self.open_since = None;
                        return Ok(Some(first_line));
                    }
                }
            }
        }
        self.unquoted.truncate(filled);
        if filled + self.cells.len() > LONGEST_LINE {
            self.finish()?;
        }
        Ok(None)
    }

    /// A unit stays with what it follows: `12 ms`, `latency (s)`.
    fn split_at_spaces(&mut self, line: &[u8], least: usize) {
        let mut start = 0;
        for word in line.split(u8::is_ascii_whitespace) {
            let end = start + word.len();
            let is_unit_of = |cell: &Range<usize>| {
                let follows_number = line[cell.end - 1].is_ascii_digit();
                word[0] == b'(' || (follows_number && str::from_utf8(word).ok().and_then(words::scale).is_some())
            };
            match self.cells.last_mut() {
                _ if word.is_empty() => {}
                Some(cell) if start - cell.end < least || is_unit_of(cell) => cell.end = end,
                _ => self.cells.push(start..end),
            }
            start = end + 1;
        }
    }
}
