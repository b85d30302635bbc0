//! Cuts chunks into lines that end in LF, CRLF or CR, copying only those that span two chunks.

use super::reader::Reader;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;

/// The most of one line that is held at once.
pub const LONGEST_LINE: usize = 256 * 1024;

/// A format that is read line by line. [`Lines`] makes a [`Reader`] of it.
pub trait LineReader {
    /// Takes a line without its end. Lines are numbered from 1.
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal>;

    /// Takes what it can of the start of a line that is too long to hold, and says how many bytes that was.
    fn part(&mut self, _start: &[u8], _number: u32) -> Result<usize, Refusal> {
        Ok(0)
    }

    /// A short cut: takes whole lines ending in LF from the start of `bytes`, and says how many bytes and lines.
    fn skim(&mut self, _bytes: &[u8], _number: u32) -> (usize, u32) {
        (0, 0)
    }

    /// Told before a last line that has no end, and so may have been cut.
    fn expect_unended(&mut self) {}

    fn finish(self) -> Result<Run, Refusal>;
}

pub struct Lines<R> {
    reader: R,
    unfinished: Vec<u8>,
    number: u32,
    after_cr: bool,
}

impl<R: LineReader> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, unfinished: Vec::new(), number: 1, after_cr: false }
    }

    fn hold(&mut self, mut bytes: &[u8]) -> Result<(), Refusal> {
        while self.unfinished.len() + bytes.len() > LONGEST_LINE {
            let (start, rest) = bytes.split_at(LONGEST_LINE - self.unfinished.len());
            self.unfinished.extend_from_slice(start);
            bytes = rest;
            let taken = self.reader.part(&self.unfinished, self.number)?;
            if taken == 0 {
                return Err(too_long(&self.unfinished, self.number));
            }
            self.unfinished.drain(..taken);
        }
        self.unfinished.extend_from_slice(bytes);
        Ok(())
    }

    fn end_line(&mut self, end: &[u8]) -> Result<(), Refusal> {
        if self.unfinished.is_empty() && end.len() <= LONGEST_LINE {
            self.reader.line(end, self.number)?;
        } else {
            self.hold(end)?;
            self.reader.line(&self.unfinished, self.number)?;
            self.unfinished.clear();
        }
        self.number = self.number.saturating_add(1);
        Ok(())
    }
}

impl<R: LineReader> Reader for Lines<R> {
    fn push(&mut self, mut chunk: &[u8]) -> Result<(), Refusal> {
        while let Some(&first) = chunk.first() {
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                chunk = &chunk[1..];
            }
            if self.unfinished.is_empty() {
                let (bytes, lines) = self.reader.skim(chunk, self.number);
                chunk = &chunk[bytes..];
                self.number = self.number.saturating_add(lines);
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', chunk) else { return self.hold(chunk) };
            self.end_line(&chunk[..end])?;
            self.after_cr = chunk[end] == b'\r';
            chunk = &chunk[end + 1..];
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Run, Refusal> {
        if !self.unfinished.is_empty() {
            self.reader.expect_unended();
            self.end_line(&[])?;
        }
        self.reader.finish()
    }
}

pub fn too_long(start: &[u8], number: u32) -> Refusal {
    Refusal::from(RefusalCode::LineTooLong).at_line(number).quoting(&String::from_utf8_lossy(start))
}
