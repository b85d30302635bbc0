//! One field of plain JSON: its first values, by which it is judged, and what is then kept of all of them.

use super::walk::{Kind, Leaf};
use crate::import::common::convention::Setting;
use crate::import::common::label::label_id;
use crate::import::common::request_line::request_line;
use crate::import::common::status::{Spelling, Status};
use crate::import::common::table::columns::{Column, Content};
use crate::import::common::timestamp::Clock;
use crate::import::common::values::Values;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Labels, MAX_REQUESTS, Millis, Outcome};
use crate::text::cell::{Cell, CellReader};
use crate::text::clock::Clocks;
use crate::text::names::Name;
use crate::text::numeral::{self, COMMA, POINT};
use crate::text::words::{self, Key};

const ENDPOINTS: &str = "label name endpoint url uri path route requesturi requestpath requesturl etiqueta nombre ruta \
    labels urls اسم مسار";

/// Under one of these, a `name` is no endpoint's.
const PEOPLE: &str = "user users client customer author account person usuario cliente مستخدم";

pub struct Sample {
    pub kind: Kind,
    pub text: String,
    pub line: u32,
    pub row: u32,
}

/// What a field says about the requests beside their durations.
pub enum Role {
    Status(Box<Status>),
    Start(Box<Clock>),
    Label(Labels),
    Unit,
}

/// A number for each of some rows, in the order of the rows.
#[derive(Default)]
pub struct Series {
    rows: Vec<u32>,
    numbers: Vec<f64>,
    next: usize,
}

pub struct Durations {
    pub values: Values,
    /// The row of each request in `values`.
    pub rows: Vec<u32>,
    cells: CellReader,
    pub refusal: Option<Refusal>,
}

pub struct Field {
    pub path: String,
    pub samples: Vec<Sample>,
    pub count: u32,
    /// Set once there are enough samples, or no more.
    pub column: Option<Column>,
    pub durations: Option<Box<Durations>>,
    pub role: Option<Role>,
    pub series: Series,
}

#[inline(always)]
fn add<T>(list: &mut Vec<T>, item: T) -> Result<(), RefusalCode> {
    if list.len() == MAX_REQUESTS {
        return Err(RefusalCode::TooManyRequests);
    } else if list.len() == list.capacity() {
        list.try_reserve(1).map_err(|_| RefusalCode::OutOfMemory)?;
    }
    list.push(item);
    Ok(())
}

impl Series {
    /// Its first row from `row` on. Rows must be asked for in order.
    #[inline(always)]
    pub fn row_from(&mut self, row: u32) -> Option<u32> {
        let rows = self.rows.as_slice();
        while self.next < rows.len() && rows[self.next] < row {
            self.next += 1;
        }
        if self.next < rows.len() { Some(rows[self.next]) } else { None }
    }

    #[inline(always)]
    pub fn at(&mut self, row: u32) -> Option<f64> {
        if self.row_from(row)? == row { Some(self.numbers.as_slice()[self.next]) } else { None }
    }

    pub fn first(&self) -> Option<f64> {
        self.numbers.first().copied()
    }
}

impl Field {
    pub fn new(path: String) -> Self {
        Self {
            path,
            samples: Vec::new(),
            count: 0,
            column: None,
            durations: None,
            role: None,
            series: Series::default(),
        }
    }

    /// An array of values, as opposed to a value in each of several objects.
    #[inline(always)]
    pub fn is_array(&self) -> bool {
        matches!(self.path.as_bytes(), [] | [.., b'[', b']'])
    }

    /// The array of objects that it is in, and its name there.
    #[inline(never)]
    pub fn place(&self) -> (&str, &str) {
        let path = self.path.strip_suffix("[]").unwrap_or(&self.path);
        let end = path.as_bytes().windows(3).rposition(|mark| mark == b"[].");
        end.map_or(("", path), |end| (&path[..end], &path[end + 3..]))
    }

    #[inline(never)]
    pub fn key(&self) -> &str {
        self.place().1.rsplit('.').next().unwrap_or_default()
    }

    /// Whether their rows are the same requests.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.place().0 == other.place().0
            && self.is_array() == other.is_array()
            && (!self.is_array() || self.count == other.count)
    }

    pub fn judge(&self) -> Column {
        // In `latency.id` the key decides; in `latency.total` it needs the name around it.
        let is_plain = Name::of(self.key()).is_other_quantity();
        let heading = if is_plain { self.key() } else { self.place().1 };
        Column::of(heading.into(), false, &self.samples.iter().map(|sample| &*sample.text).collect::<Vec<_>>())
    }

    pub fn role_of(&self, column: &Column) -> Option<Role> {
        let (key, name) = (Key::of(self.key()), Name::of(self.key()));
        let is_text = column.content == Content::Text;
        let is_dated = || {
            let mut clock = Clock::default();
            self.samples.iter().all(|sample| clock.read(sample.text.as_bytes(), 0).is_some_and(|ms| ms > 6e11))
        };
        let quotes_requests =
            || key.is_in("request") && self.samples.iter().any(|sample| request_line(sample.text.as_bytes()).is_some());
        let status = |spelling| Role::Status(Box::new(Status::new(spelling)));
        Some(if let Some(spelling) = column.spelling(self.key()) {
            status(spelling)
        } else if key.is_in("timeout timedout") && !matches!(column.content, Content::Numbers | Content::Codes) {
            status(Spelling::Fault(Outcome::Timeout))
        } else if column.is_flag() || column.is_status() || column.is_unnamed_status() {
            status(Spelling::Status)
        } else if key.is_in(words::UNIT) {
            Role::Unit
        } else if is_text && (key.is_in(ENDPOINTS) || quotes_requests()) && !Name::of(&self.path).has(PEOPLE) {
            Role::Label(Labels::default())
        } else if (name.has("timestamp timestamps ts t start started date datetime fecha inicio تاريخ")
            || name.has(words::TIME))
            && !name.has("end fin")
            && is_dated()
        {
            Role::Start(Box::default())
        } else {
            return None;
        })
    }

    /// Keeps what is wanted of `leaf`, which is in `row`.
    pub fn keep(&mut self, leaf: &Leaf, row: u32) -> Result<(), RefusalCode> {
        if let Some(durations) = &mut self.durations
            && durations.refusal.is_none()
            && let Err(refusal) = durations.take(leaf, row, self.path.is_empty())
        {
            if matches!(refusal.code, RefusalCode::TooManyRequests | RefusalCode::OutOfMemory) {
                return Err(refusal.code);
            }
            // It matters only if this field is the one chosen.
            durations.refusal = Some(refusal);
        }
        let number = match &mut self.role {
            None => None,
            Some(Role::Status(status)) => match status.outcome_of(leaf.text) {
                Outcome::Ok => None,
                failure => Some(f64::from(failure as u8)),
            },
            Some(Role::Start(clock)) => clock.read(leaf.text, leaf.line),
            Some(Role::Label(labels)) => Some(label_id(labels, request_line(leaf.text).unwrap_or(leaf.text)).0.into()),
            Some(Role::Unit) => {
                let scale = str::from_utf8(leaf.text).ok().and_then(words::scale);
                scale.map(|scale| f64::from(i16::from_be_bytes([scale.shift as u8, scale.times])))
            }
        };
        let Some(number) = number else { return Ok(()) };
        add(&mut self.series.rows, row)?;
        add(&mut self.series.numbers, number)
    }
}

impl Durations {
    pub fn new(values: Values, column: &Column) -> Self {
        Self {
            values,
            rows: Vec::new(),
            cells: CellReader::new(column.clocks == Some(Clocks::Durations)),
            refusal: None,
        }
    }

    fn take(&mut self, leaf: &Leaf, row: u32, is_alone: bool) -> Result<(), Refusal> {
        let rejected = self.values.source.rejected;
        let is_request = match self.plain_duration(leaf) {
            Some(duration) => self.values.requests.push(duration, Outcome::Ok).map(|()| true)?,
            None => self.read(leaf, is_alone)? && self.values.source.rejected == rejected,
        };
        if is_request && !is_alone {
            add(&mut self.rows, row)?;
        }
        Ok(())
    }

    /// A short cut, which gives what [`Durations::read`] would.
    #[inline(always)]
    fn plain_duration(&mut self, leaf: &Leaf) -> Option<Millis> {
        let plain = self.values.plain()?;
        match plain.whole(leaf.text) {
            // A program prints a fraction with more digits than a plain number has.
            None if leaf.kind == Kind::Number && plain.mark == Some(b'.') => {
                Millis::new(numeral::long(leaf.text, plain.shift?)?).ok()
            }
            duration => duration,
        }
    }

    /// Says whether there was a value. In an array that stands alone, no outcome can explain a null.
    fn read(&mut self, leaf: &Leaf, is_alone: bool) -> Result<bool, Refusal> {
        let (text, line) = (&*String::from_utf8_lossy(leaf.text), leaf.line);
        match self.cells.read(if words::is_missing(text) && !is_alone { "" } else { text }) {
            Cell::Number(figure) => {
                let allowed = if leaf.kind == Kind::Number { POINT } else { POINT | COMMA };
                let setting = Setting { allowed, ..Setting::alone(line, text) };
                self.values.number(figure, setting, Outcome::Ok)?;
            }
            Cell::Timeout => self.values.timeout(line)?,
            Cell::Empty if is_alone && leaf.kind == Kind::Null => {
                self.values.bad(RefusalCode::NotANumber, line, "null")?
            }
            Cell::Empty => return Ok(false),
            Cell::Bad(code) => self.values.bad(code, line, text)?,
            Cell::Text => self.values.bad(RefusalCode::NotANumber, line, text)?,
        }
        Ok(true)
    }
}
