//! Gatling's `simulation.log`. Its columns move between versions, but a request always ends in name, times and status.

use crate::import::ReadOptions;
use crate::import::common::label::label_id;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::log::Log;
use crate::import::common::outcome::{code, says_timeout};
use crate::import::common::reader::{Head, Reader, Recognised};
use crate::import::common::rows::{Delimiter, Row, Rows};
use crate::import::common::sheet::header::with_any_delimiter;
use crate::import::common::timestamp::from_unix;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Millis, Outcome, Run};
use crate::text::bytes::{as_written, has_any};
use crate::unit::Unit;

struct Gatling {
    delimiter: Delimiter,
    rows: Rows,
    log: Log,
}

/// The run's record type, then the length of Gatling's version, and the version.
pub fn is_binary(bytes: &[u8]) -> bool {
    matches!(bytes, [0, 0, 0, 0, 3..=32, b'3'..=b'9', b'.', ..])
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    Ok(open(head, options))
}

fn open(head: &Head, options: &ReadOptions) -> Option<Box<dyn Reader>> {
    // Thousands of users may start before the first request ends.
    let mut lines =
        head.lines.iter().map(|line| as_written(line.as_bytes())).filter(|line| has_any(line, "request|user")).take(20);
    let delimiter = lines.find_map(|line| {
        with_any_delimiter(&line, &mut |row, _| {
            let is_user = |at| row.cell(at).eq_ignore_ascii_case(b"START") && is_time(row.cell(at + 1));
            (is_kind(row, b"USER") && (2..5).any(is_user))
                || (is_kind(row, b"REQUEST") && status_place(row).is_some_and(|at| is_time(row.cell(at - 2))))
        })
    })?;
    let log = Log::new(Format::Gatling, Unit::Ms, options);
    Some(Box::new(Lines::new(Gatling { delimiter, rows: Rows::new(delimiter), log })))
}

/// The kind of record comes first, or third before version 2.2.
fn is_kind(row: &Row, kind: &[u8]) -> bool {
    let is_modern = [&b"RUN"[..], b"USER", b"GROUP", b"ERROR"].contains(&row.cell(0));
    row.cell(0).eq_ignore_ascii_case(kind) || (!is_modern && row.cell(2) == kind)
}

fn is_time(cell: &[u8]) -> bool {
    code(cell).and_then(from_unix).is_some()
}

fn status_place(row: &Row) -> Option<usize> {
    let is_status = |cell: &[u8]| cell.eq_ignore_ascii_case(b"OK") || cell.eq_ignore_ascii_case(b"KO");
    (4..row.width()).find(|&at| is_status(row.cell(at)) && code(row.cell(at - 2)).is_some())
}

impl LineReader for Gatling {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*as_written(line);
        let row = self.rows.split_alone(line, number)?;
        let is_request = is_kind(&row, b"REQUEST");
        let Some(status) = status_place(&row).filter(|_| is_request) else {
            let is_cut = self.log.is_unended && !line.is_empty() && b"REQUEST".starts_with(line);
            return if is_request || is_cut { self.log.stops_early(number, line) } else { Ok(()) };
        };
        // Before version 2.2, two more times stand between the start and the end.
        let first = if status > 5 && is_time(row.cell(status - 4)) && is_time(row.cell(status - 3)) { 4 } else { 2 };
        let times = [row.cell(status - first), row.cell(status - 1)];
        // A spreadsheet's 1,7E+12 would make every duration 0.
        let is_rounded = |time: &[u8]| time.len() < 16 && time.iter().any(|byte| byte.eq_ignore_ascii_case(&b'e'));
        if let Some(time) = times.into_iter().find(|time| is_rounded(time)) {
            return self.log.bad(RefusalCode::RoundedTimes, number, time);
        }
        let [Some(start), Some(end)] = times.map(code) else {
            return self.log.bad(RefusalCode::NotANumber, number, times[1]);
        };
        let outcome = match row.cell(status) {
            [b'O' | b'o', _] => Outcome::Ok,
            _ if row.cells().skip(status + 1).any(says_timeout) => Outcome::Timeout,
            _ => Outcome::Failed,
        };
        let duration = match Millis::new(end - start) {
            Ok(duration) => duration,
            Err(code) => return self.log.bad(code, number, line),
        };
        let values = &mut self.log.values;
        values.start = Some(start);
        // Between spaces, there is no telling where a name begins.
        if !matches!(self.delimiter, Delimiter::Spaces(_)) {
            values.label = label_id(&mut values.requests.labels, row.cell(status - first - 1));
        }
        self.log.timed(duration, outcome)
    }

    fn expect_unended(&mut self) {
        self.log.is_unended = true;
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.log.finish()
    }
}
