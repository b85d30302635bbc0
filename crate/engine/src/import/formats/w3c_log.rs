//! The W3C extended log of IIS, CloudFront and others, in which a `#Fields:` line names the columns.

use crate::import::ReadOptions;
use crate::import::common::label::{endpoint, label_id};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::log::Log;
use crate::import::common::reader::{Head, Recognised};
use crate::import::common::status::{Spelling, Status};
use crate::import::common::values::Values;
use crate::note::{MarkRole, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Run};
use crate::text::bytes::{as_written, has_any, starts_with};
use crate::text::numeral::Scale;
use crate::unit::Unit;

const FIELDS: &str = "#fields:";

/// The places of the fields that are read.
struct Columns {
    width: usize,
    duration: usize,
    status: Option<usize>,
    date: Option<usize>,
    time: Option<usize>,
    method: Option<usize>,
    path: Option<usize>,
}

struct W3cLog {
    log: Log,
    columns: Option<Columns>,
    statuses: Status,
}

fn names(line: &[u8]) -> Option<Vec<&[u8]>> {
    let names = line.get(FIELDS.len()..).filter(|_| starts_with(line, FIELDS))?;
    Some(names.split(u8::is_ascii_whitespace).filter(|name| !name.is_empty()).collect())
}

impl Columns {
    fn of(names: &[&[u8]]) -> Result<Self, RefusalCode> {
        let place = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted.as_bytes()));
        Ok(Self {
            width: names.len(),
            duration: place("time-taken").ok_or(RefusalCode::NoDurations)?,
            status: place("sc-status"),
            date: place("date"),
            time: place("time"),
            method: place("cs-method"),
            path: place("cs-uri-stem").or(place("cs-uri")),
        })
    }
}

/// Tabs part the fields where there are any, and spaces outside quotes otherwise.
fn fields(line: &[u8]) -> Vec<&[u8]> {
    if line.contains(&b'\t') {
        return line.split(|&byte| byte == b'\t').collect();
    }
    let mut is_quoted = false;
    let is_gap = |&byte: &u8| {
        is_quoted ^= byte == b'"';
        byte == b' ' && !is_quoted
    };
    line.split(is_gap).filter(|field| !field.is_empty()).collect()
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let mut lines = head.lines.iter().map(|line| line.trim().as_bytes());
    let Some(names) = lines.find_map(names) else { return Ok(None) };
    let duration = Columns::of(&names)?.duration;
    let has_fractions = lines
        .any(|line| !line.starts_with(b"#") && fields(line).get(duration).is_some_and(|text| text.contains(&b'.')));
    let is_iis = has_any(head.text.as_bytes(), "microsoft|sc-win32-status|sc-substatus");
    // The standard, and CloudFront with it, counts seconds. IIS writes whole ms.
    let mut values = Values::new(
        Format::W3cLog,
        &ReadOptions { mark: Some(MarkRole::Decimal), decimal_comma: false, ..options.clone() },
    );
    values.restate(if has_fractions { Some(Unit::S) } else { is_iis.then_some(Unit::Ms) }.map(Scale::of));
    values.assume(Unit::Ms);
    Ok(Some(Box::new(Lines::new(W3cLog {
        log: Log::of(values),
        columns: None,
        statuses: Status::new(Spelling::Status),
    }))))
}

impl LineReader for W3cLog {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = as_written(line);
        let line = line.trim_ascii();
        if let Some(names) = names(line) {
            self.columns = Some(Columns::of(&names).map_err(|code| Refusal::from(code).at_line(number))?);
        }
        let Some(columns) = self.columns.as_ref().filter(|_| !line.is_empty() && line[0] != b'#') else {
            return Ok(());
        };
        let fields = fields(line);
        if fields.len() != columns.width {
            // Only the first field is quoted, as the others name the client.
            return self
                .log
                .stops_early(number, fields[0].get(..10).filter(|_| columns.date == Some(0)).unwrap_or(b"..."));
        }
        let field = |place: Option<usize>| place.map_or(&[][..], |at| fields[at]);
        if field(columns.status) == b"101" {
            self.log.count(|count| Note::EntriesSkipped { count });
            return Ok(());
        }
        let outcome = self.statuses.outcome_of(field(columns.status));
        if self.statuses.is_unclear {
            self.log.note(Note::OutcomesUnknown);
        }
        let values = &mut self.log.values;
        values.start = values.clock.read([field(columns.date), field(columns.time)].join(&b' ').trim_ascii(), number);
        values.label = label_id(&mut values.requests.labels, &endpoint(field(columns.method), field(columns.path)));
        self.log.request(fields[columns.duration], outcome, number)
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.log.finish()
    }
}
