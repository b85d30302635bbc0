//! What the readers of all the tools do alike: take a duration, and deal with a record that stops early.

use super::convention::Setting;
use super::values::Values;
use crate::import::ReadOptions;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Millis, Outcome, Run};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{self, Scale};
use crate::text::words;
use crate::unit::Unit;

pub struct Log {
    pub values: Values,
    /// The line being read is the last, and has no end.
    pub is_unended: bool,
    cells: CellReader,
    /// A record that stopped early: a cut if it proves to be the last, and otherwise a fault.
    unfinished: Option<Refusal>,
}

impl Log {
    /// The tool decides the unit, whatever the options say.
    pub fn new(format: Format, unit: Unit, options: &ReadOptions) -> Self {
        let mut values = Values::new(format, &ReadOptions { unit: None, ..options.clone() });
        values.restate(Some(Scale::of(unit)));
        Self::of(values)
    }

    /// For a format that leaves the unit to `values`.
    pub fn of(values: Values) -> Self {
        Self { values, is_unended: false, cells: CellReader::new(true), unfinished: None }
    }

    pub fn note(&mut self, note: Note) {
        self.values.note(note);
    }

    pub fn is_in_order(&self) -> bool {
        self.unfinished.is_none()
    }

    pub fn stops_early(&mut self, line: u32, text: &[u8]) -> Result<(), Refusal> {
        self.go_on()?;
        let fault = Refusal::from(RefusalCode::IncompleteRecord).at_line(line);
        self.unfinished = Some(fault.quoting(String::from_utf8_lossy(text).trim()));
        Ok(())
    }

    fn go_on(&mut self) -> Result<(), Refusal> {
        match self.unfinished.take() {
            Some(Refusal { code, line: Some(line), text: Some(text), .. }) => self.values.bad(code, line, &text),
            _ => Ok(()),
        }
    }

    pub fn bad(&mut self, code: RefusalCode, line: u32, text: &[u8]) -> Result<(), Refusal> {
        self.go_on()?;
        self.values.bad(code, line, &String::from_utf8_lossy(text))
    }

    /// A request whose duration is `text`. Only one that did not succeed may leave it empty.
    pub fn request(&mut self, text: &[u8], outcome: Outcome, line: u32) -> Result<(), Refusal> {
        self.go_on()?;
        if let Some(duration) = self.values.plain().and_then(|plain| plain.whole(text)) {
            return Ok(self.values.record(Some(duration), outcome)?);
        }
        let text = &*String::from_utf8_lossy(text);
        match self.cells.read(if words::is_missing(text) { "" } else { text }) {
            Cell::Number(figure) => self.values.number(figure, Setting::alone(line, text), outcome),
            Cell::Timeout => self.values.timeout(line),
            Cell::Empty if outcome != Outcome::Ok => self.values.untimed(line, outcome),
            Cell::Empty => {
                self.count(|count| Note::EmptyCells { count });
                Ok(())
            }
            Cell::Bad(code) => self.values.bad(code, line, text),
            Cell::Text => self.values.bad(RefusalCode::NotANumber, line, text),
        }
    }

    /// A request whose duration was worked out. A log holds either these or those of [`Log::request`].
    pub fn timed(&mut self, duration: Millis, outcome: Outcome) -> Result<(), Refusal> {
        self.go_on()?;
        self.values.source.unit = Some(Unit::Ms);
        Ok(self.values.record(Some(duration), outcome)?)
    }

    /// Adds one to the count of a note.
    pub fn count(&mut self, note: fn(usize) -> Note) {
        for known in &mut self.values.source.notes {
            if let Note::EmptyCells { count }
            | Note::TransactionsSkipped { count }
            | Note::SubResultsSkipped { count }
            | Note::EntriesSkipped { count }
            | Note::UnderOneMs { count } = *known
                && *known == note(count)
            {
                *known = note(count + 1);
                return;
            }
        }
        self.values.source.notes.push(note(1));
    }

    pub fn finish(mut self) -> Result<Run, Refusal> {
        if let Some(line) = self.unfinished.as_ref().and_then(|cut| cut.line) {
            self.note(Note::CutShort { line });
        }
        let is_left_out = |note: &Note| matches!(note, Note::TransactionsSkipped { .. } | Note::EntriesSkipped { .. });
        let has_left_out = self.values.source.notes.iter().any(is_left_out);
        match self.values.finish() {
            Ok(run) if !run.requests().is_empty() || run.source().rejected > 0 || has_left_out => Ok(run),
            Err(refusal) if refusal.code != RefusalCode::NoNumbers => Err(refusal),
            _ => Err(self.unfinished.unwrap_or(RefusalCode::NoNumbers.into())),
        }
    }
}

#[inline(always)]
pub fn plain_duration(text: &[u8], mark: Option<u8>, shift: i8) -> Option<Millis> {
    match numeral::plain(text, mark, shift) {
        Some((ms, length)) if length == text.len() => Millis::new(ms).ok(),
        _ => None,
    }
}
