//! Adds the requests of a tool's JSON or XML to a [`Log`]. These formats always write a decimal point.

use super::json::damaged;
use super::label::label_id;
use super::log::{Log, plain_duration};
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Millis, Outcome, Run};
use crate::text::numeral::Scale;
use crate::text::read_duration;
use crate::unit::Unit;

/// One request, as the file wrote it. What is absent is empty.
pub struct Entry<'a> {
    pub duration: &'a [u8],
    pub unit: Unit,
    pub outcome: Option<Outcome>,
    pub time: &'a [u8],
    pub label: &'a [u8],
    pub line: u32,
}

impl Entry<'_> {
    pub fn add_to(self, log: &mut Log) -> Result<(), Refusal> {
        self.add(log, false)
    }

    /// For a tool whose `time` is when the request ended.
    pub fn add_ended_to(self, log: &mut Log) -> Result<(), Refusal> {
        self.add(log, true)
    }

    fn add(self, log: &mut Log, is_stamped_at_end: bool) -> Result<(), Refusal> {
        let duration = plain_duration(self.duration, Some(b'.'), Scale::of(self.unit).shift)
            .or_else(|| read_duration(str::from_utf8(self.duration).ok()?, false, self.unit).ok());
        if self.outcome.is_none() {
            log.note(Note::OutcomesUnknown);
        }
        let (values, outcome) = (&mut log.values, self.outcome.unwrap_or(Outcome::Ok));
        let since_start = duration.filter(|_| is_stamped_at_end).map_or(0.0, Millis::get);
        values.start = values.clock.read(self.time, self.line).map(|time| time - since_start);
        values.label = label_id(&mut values.requests.labels, self.label);
        values.source.unit = Some(self.unit);
        match duration {
            Some(_) => Ok(values.record(duration, outcome)?),
            // The log knows what a blank, a "timeout" and a bad value mean.
            None => log.request(self.duration, outcome, self.line),
        }
    }
}

/// `cut` is the line on which the input stops early.
pub fn finish(mut log: Log, cut: Option<u32>) -> Result<Run, Refusal> {
    log.values.source.notes.extend(cut.map(|line| Note::CutShort { line }));
    log.finish().map_err(|refusal| cut.filter(|_| refusal.code == RefusalCode::NoNumbers).map_or(refusal, damaged))
}
