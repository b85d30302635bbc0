//! A server's or an application's log, with a line for each request. Nothing is kept of it but durations, outcomes,
//! times and endpoints.

use crate::import::ReadOptions;
use crate::import::common::heading::{conventional_scale, is_nginx_time, is_partial};
use crate::import::common::label::{endpoint, label_id};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::log::Log;
use crate::import::common::reader::{Head, Recognised};
use crate::import::common::rows::Delimiter;
use crate::import::common::server_log::record::{Record, Slot};
use crate::import::common::status::{Spelling, Status};
use crate::import::common::table::columns::{Column, Content};
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::{Preview, Refusal, RefusalCode};
use crate::run::{Format, Outcome, Run};
use crate::text::bytes::as_written;
use crate::text::float;
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::unit::Unit;

/// What has a unit of time, and is not how long a request took.
const SETTINGS: &str = "timeout ttl uptime interval retry age expires backoff limit deadline every";
const MOST_FIELDS: usize = 24;

/// A [`Slot`] that outlives its line.
#[derive(Clone, PartialEq)]
enum Place {
    Named(Vec<u8>),
    WithUnit(usize),
    Bare(usize),
}

impl Place {
    fn of(slot: Slot) -> Self {
        match slot {
            Slot::Named(key) => Self::Named(key.into()),
            Slot::WithUnit(index) => Self::WithUnit(index),
            Slot::Bare(index) => Self::Bare(index),
        }
    }

    fn text_in<'a>(&self, record: &Record<'a>) -> Option<&'a [u8]> {
        let slot = match self {
            Self::Named(key) => Slot::Named(key),
            Self::WithUnit(index) => Slot::WithUnit(*index),
            Self::Bare(index) => Slot::Bare(*index),
        };
        record.numbers.iter().find(|number| number.slot == slot).map(|number| number.text)
    }
}

/// A number that most lines have, and that could be the duration.
struct Candidate {
    place: Place,
    name: String,
    samples: Vec<String>,
    has_unit: bool,
}

impl Candidate {
    fn all(records: &[&Record]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for number in records.iter().flat_map(|record| &record.numbers) {
            let place = Place::of(number.slot);
            if all.len() < MOST_FIELDS && all.iter().all(|known| known.place != place) {
                let name =
                    if let Place::Named(key) = &place { String::from_utf8_lossy(key).into() } else { String::new() };
                all.push(Self { place: place.clone(), name, samples: Vec::new(), has_unit: false });
            }
            if let Some(known) = all.iter_mut().find(|known| known.place == place) {
                known.samples.push(String::from_utf8_lossy(number.text).into());
                known.has_unit |= number.has_unit;
            }
        }
        let most = all.iter().filter(|each| each.rank() > 0).map(|each| each.samples.len()).max().unwrap_or(0);
        // Some programs log a request as it begins and again as it ends.
        all.retain(|each| each.rank() > 0 && 2 * each.samples.len() >= most && 4 * each.samples.len() >= records.len());
        for (number, each) in (1..).zip(&mut all).filter(|(_, each)| each.name.is_empty()) {
            each.name = u32::to_string(&number);
        }
        all
    }

    fn decimals(&self, test: fn(usize) -> bool) -> bool {
        self.samples.iter().all(|text| test(text.split_once('.').map_or(0, |(_, fraction)| fraction.len())))
    }

    /// How surely it is the duration of the whole request. 0 if it cannot be.
    fn rank(&self) -> u8 {
        let name = Name::of(&self.name);
        let is_moment = || self.samples.iter().all(|text| float(text).is_some_and(|number| number > 1e9));
        match self.place {
            Place::Named(_) if name.has(SETTINGS) || (name.duration_rank() < 3 && is_moment()) => 0,
            Place::Named(_) if is_partial(&self.name) => {
                u8::from(self.has_unit || name.duration_rank() > 0 || is_nginx_time(&self.name))
            }
            Place::Named(_) if name.duration_rank() == 3 || is_nginx_time(&self.name) => 6,
            Place::WithUnit(0) => 5,
            Place::Named(_) if name.duration_rank() == 2 || (self.has_unit && name.has("total")) => 4,
            Place::Named(_) => 3 * u8::from(self.has_unit),
            Place::Bare(_) if is_moment() => 0,
            Place::WithUnit(_) | Place::Bare(_) => 1,
        }
    }

    /// Says what is known of its unit. Where a web server adds a bare field, it follows its own custom.
    fn prepare(&self, values: &mut Values, is_common: bool) {
        let samples: Vec<&str> = self.samples.iter().map(String::as_str).collect();
        let is_bare = matches!(self.place, Place::Bare(_));
        let is_nginx = is_bare && is_common && self.decimals(|count| count == 3);
        values.restate(conventional_scale(&self.name, &samples).or(is_nginx.then_some(Scale::of(Unit::S))));
        values.take_unit_from(&self.name);
        // Apache's `%D` is in µs, and Tomcat's was in ms.
        let large = samples.iter().filter(|text| text.len() > 3).count();
        values.assume(match is_bare {
            true if self.decimals(|count| count > 2) => Unit::S,
            true if is_common && self.decimals(|count| count == 0) && 2 * large >= samples.len() => Unit::Us,
            _ => Unit::Ms,
        });
    }
}

struct RequestLog {
    log: Log,
    duration: Place,
    /// Whether requests have a status or a method here, so that a line with neither is about something else.
    has_requests: bool,
    statuses: Status,
    grpc_statuses: Status,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let is_wordy = |line: &&&str| line.contains(' ') && line.len() > 8;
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
    if records.is_empty() || (2 * logged <= filled && records.len() < 4) || is_table(head, is_web) {
        return Ok(None);
    }
    let candidates = Candidate::all(&records);
    let is_common = 2 * records.iter().filter(|record| record.is_common).count() > records.len();
    let is_sure = candidates.iter().any(|each| each.rank() > 1);
    // Bare numbers in aligned columns are left to the reader of tables, which shows its doubts.
    let has_methods = records.len() > 1 && records.iter().all(|record| !record.method.is_empty());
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

/// A header says more about its columns than their cells can.
fn is_table(head: &Head, is_web: bool) -> bool {
    head.table().is_some_and(|layout| {
        let is_named =
            |column: &Column| Name::of(&column.heading).duration_rank() > 0 && column.content == Content::Numbers;
        let is_delimited = matches!(layout.delimiter, Delimiter::Byte(b',' | b';' | b'\t'));
        let has_plain_header =
            layout.header_line.is_some_and(|line| !head.lines[line as usize - 1].contains(['=', ':']));
        let has_statuses = layout.columns.iter().any(|column| column.has_statuses);
        (has_plain_header && (is_delimited || layout.columns.iter().any(is_named)) && !is_web)
            || (is_delimited && has_statuses && !is_web)
    })
}

fn choose<'a>(
    all: &'a [Candidate],
    records: &[&Record],
    is_common: bool,
    options: &ReadOptions,
) -> Result<&'a Candidate, Refusal> {
    let ask = |code| {
        let cell = |record: &Record, each: &Candidate| {
            String::from_utf8_lossy(each.place.text_in(record).unwrap_or(b"-")).into()
        };
        let rows = records.iter().take(4).map(|record| all.iter().map(|each| cell(record, each)).collect()).collect();
        let names: Vec<String> = all.iter().map(|each| each.name.clone()).collect();
        Refusal::from(code).offering(names.clone()).showing(Preview { columns: names, rows })
    };
    let best = all.iter().map(Candidate::rank).max().ok_or(RefusalCode::NoDurations)?;
    if let Some(asked) = options.column.as_deref() {
        let found = all.iter().find(|each| each.name.eq_ignore_ascii_case(asked.trim()));
        return found.ok_or_else(|| ask(RefusalCode::UnknownColumn).quoting(asked));
    }
    let leading: Vec<&Candidate> = all.iter().filter(|each| each.rank() == best).collect();
    // nginx writes the request's own time before those of its upstream.
    let in_seconds = leading.iter().find(|each| is_common && best == 1 && each.decimals(|count| count == 3));
    match (&leading[..], in_seconds) {
        (_, Some(chosen)) => Ok(chosen),
        ([only], _) if best > 1 || is_common => Ok(only),
        _ => Err(ask(RefusalCode::ChooseColumn)),
    }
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
