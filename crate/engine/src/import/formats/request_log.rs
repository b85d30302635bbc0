//! A server's or an application's log, with a line for each request. Nothing is kept of it but durations, outcomes,
//! times and endpoints.

use crate::import::ReadOptions;
use crate::import::common::label::{endpoint, label_id};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::log::Log;
use crate::import::common::reader::{Head, LONGEST_RECORD, Recognised};
use crate::import::common::rows::Delimiter;
use crate::import::common::server_log::candidate::{Candidate, Place, choose};
use crate::import::common::server_log::record::Record;
use crate::import::common::status::{Spelling, Status};
use crate::import::common::table::columns::{Column, Content};
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::Refusal;
use crate::run::{Format, Outcome, Run};
use crate::text::bytes::as_written;
use crate::text::names::Name;

struct RequestLog {
    log: Log,
    duration: Place,
    /// Whether requests have a status or a method here, so that a line with neither is about something else.
    has_requests: bool,
    statuses: Status,
    grpc_statuses: Status,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let is_wordy = |line: &&&str| line.contains(' ') && (9..LONGEST_RECORD).contains(&line.len());
    let lines: Vec<_> = head.lines.iter().filter(is_wordy).map(|line| as_written(line.as_bytes())).collect();
    let all: Vec<Record> = lines.iter().map(|line| Record::of(line)).collect();
    let is_entry = |record: &&Record| !record.stamp.is_empty() && record.other_words > 0;
    let is_answered =
        |record: &&Record| !record.status.is_empty() || (!record.method.is_empty() && !record.stamp.is_empty());
    let has_requests =
        all.iter().filter(is_answered).count() * 10 > all.len() || all.iter().filter(is_answered).count() > 2;
    let is_wanted = |record: &&Record| if has_requests { is_answered(record) } else { is_entry(record) };
    let records: Vec<&Record> = all.iter().filter(is_wanted).collect();
    let is_web = 2 * records.iter().filter(|record| record.quotes_request).count() > records.len();
    let filled = head.lines.iter().filter(|line| !line.trim().is_empty()).count();
    let logged = all.iter().filter(|record| record.is_request() || is_entry(record)).count();
    if records.is_empty() || (2 * logged <= filled && records.len() < 4) || (!is_web && is_table(head, &records)) {
        return Ok(None);
    }
    let candidates = Candidate::all(&records);
    let is_common = 2 * records.iter().filter(|record| record.is_common).count() > records.len();
    let is_sure = candidates.iter().any(|each| each.rank() > 1);
    // Bare numbers in aligned columns are left to the reader of tables, which shows its doubts.
    let has_methods =
        records.len() > 1 && 3 * records.len() > logged && records.iter().all(|record| !record.method.is_empty());
    if !is_web && !is_sure && (head.table().is_some() || !has_methods) {
        return Ok(None);
    }
    // With no word on the line, 200 and 404 may as well be values of a list.
    let is_wordless =
        |record: &&Record| record.other_words + record.stamp.len() + record.path.len() == 0 && !record.has_named_status;
    let successes = records.iter().filter(|record| record.status == b"200").count();
    if records.iter().all(is_wordless) && (successes < 2 || records.len() + 2 < filled) {
        return Ok(None);
    }
    let chosen = choose(&candidates, &records, is_common, options)?;
    // A program writes `1.250` with a decimal point, whatever its reader's locale.
    let mut values = Values::new(Format::Log, &ReadOptions { decimal_comma: false, ..options.clone() });
    chosen.prepare(&mut values, is_common);
    let offered = candidates.iter().filter(|each| !is_sure || !matches!(each.place, Place::Bare(_)));
    values.source.columns = offered.map(|each| each.name.clone()).collect();
    if values.source.columns.len() > 1 || matches!(chosen.place, Place::Named(_)) {
        values.source.column = Some(chosen.name.clone());
    }
    Ok(Some(Box::new(Lines::new(RequestLog {
        log: Log::of(values),
        duration: chosen.place.clone(),
        has_requests,
        statuses: Status::new(Spelling::Status),
        grpc_statuses: Status::new(Spelling::Grpc),
    }))))
}

/// A header says more about its columns than their cells can, and a delimiter does unless it leaves a status among words.
fn is_table(head: &Head, records: &[&Record]) -> bool {
    let Some(layout) = head.table() else { return false };
    let is_delimited = matches!(layout.delimiter, Delimiter::Byte(b',' | b';' | b'\t'));
    let has_header = layout.header_line.is_some_and(|line| !head.lines[line as usize - 1].contains(['=', ':']));
    let is_named =
        |column: &Column| Name::of(&column.heading).duration_rank() > 0 && column.content == Content::Numbers;
    let loses_nothing = layout.columns.iter().any(|column| column.has_statuses)
        || records.iter().all(|record| record.status.is_empty());
    (has_header && (is_delimited || layout.columns.iter().any(is_named))) || (is_delimited && loses_nothing)
}

impl LineReader for RequestLog {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*as_written(line);
        let record = Record::of(line);
        let text = self.duration.text_in(&record);
        let is_request = if self.has_requests { record.is_request() } else { !record.stamp.is_empty() };
        let has_ended = text.is_some() || !record.status.is_empty() || (self.has_requests && record.trouble.is_some());
        if !is_request || !has_ended {
            if is_request || line.iter().any(u8::is_ascii_digit) {
                self.log.values.skip_line(number);
            }
            return Ok(());
        } else if record.status == b"101" {
            self.log.count(|count| Note::EntriesSkipped { count });
            return Ok(());
        }
        let statuses = if record.is_grpc { &mut self.grpc_statuses } else { &mut self.statuses };
        let told = (!record.status.is_empty()).then(|| statuses.outcome_of(record.status)).or(record.trouble);
        if told.is_none() || statuses.is_unclear {
            self.log.note(Note::OutcomesUnknown);
        }
        let values = &mut self.log.values;
        values.start = values.clock.read(record.stamp, number);
        let label = if record.path.is_empty() { Vec::new() } else { endpoint(record.method, record.path) };
        values.label = label_id(&mut values.requests.labels, &label);
        self.log.request(text.unwrap_or_default(), told.unwrap_or(Outcome::Ok), number)
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.log.finish()
    }
}
