//! What a column holds, and which one holds the durations.

use crate::import::common::heading::{Tally, conventional_scale, is_nginx_time, is_partial, is_summarised};
use crate::import::common::status::Spelling;
use crate::import::common::timestamp::Clock;
use crate::import::common::values::Values;
use crate::refusal::{Preview, Refusal, RefusalCode, excerpt};
use crate::text::cell::{Cell, CellReader};
use crate::text::clock::Clocks;
use crate::text::names::Name;
use crate::text::numeral::{COMMA, POINT, Scale};
use crate::text::words::{self, Key};
use crate::unit::Unit;

/// A column whose every number is above this holds seconds or milliseconds since 1970.
const EPOCH: f64 = 1e9;
const PREVIEW_ROWS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Numbers,
    /// Row numbers or timestamps.
    Key,
    /// HTTP statuses, 200 among them.
    Codes,
    Text,
    Nothing,
}

#[derive(Clone)]
pub struct Column {
    pub heading: String,
    pub content: Content,
    /// Its first cells.
    pub samples: Vec<String>,
    pub numbers: Vec<f64>,
    pub clocks: Option<Clocks>,
    /// Every number is an HTTP status that is in use, and some are successes.
    pub has_statuses: bool,
    has_units: bool,
    /// Every number could be an HTTP status, and every other cell is a word for an outcome.
    has_outcomes: bool,
    is_binary: bool,
    /// Every cell is a date with its time, or a Unix time under a heading that says so.
    pub has_times: bool,
}

impl Column {
    pub fn of(heading: String, is_first: bool, cells: &[&str]) -> Self {
        let name = Name::of(&heading);
        let filled: Vec<&str> =
            cells.iter().copied().filter(|text| !text.is_empty() && !words::is_missing(text)).collect();
        let clocks = Clocks::of(&filled, name.duration_rank() == 3);
        let mut reader = CellReader::new(clocks == Some(Clocks::Durations));
        let (mut numbers, mut texts, mut has_units, mut has_outcomes) = (Vec::new(), 0, false, true);
        let (mut clock, mut has_times) = (Clock::default(), true);
        let is_named_for_time = name.has(words::MOMENT) || name.has(words::TIME);
        for text in filled {
            has_times = has_times
                && (is_named_for_time || text.contains(':'))
                && clock.read(text.as_bytes(), 0).is_some_and(|ms| ms > EPOCH || clocks == Some(Clocks::TimesOfDay));
            match reader.read(text) {
                Cell::Number(figure) => {
                    has_units |= figure.scale.is_some();
                    let ms = |convention| figure.ms(convention, Scale::of(Unit::Ms));
                    numbers.push(ms(POINT).or_else(|| ms(COMMA)).unwrap_or(0.5));
                }
                Cell::Empty | Cell::Timeout => {}
                cell => {
                    let is_stamp = text.bytes().filter(|byte| b":-/".contains(byte)).count() > 1 || text.contains(':');
                    texts += usize::from(is_stamp || matches!(cell, Cell::Text));
                    has_outcomes = has_outcomes && Spelling::Status.read(text).is_some();
                }
            }
        }
        let all = |test: fn(f64) -> bool| numbers.iter().all(|&number| test(number));
        let is_code = |number: f64| number.fract() == 0.0 && (100.0..600.0).contains(&number);
        let steps = numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1.0).count();
        // Sorted latencies rise too, so a count that starts elsewhere must come first and never skip.
        let counts_up = match numbers[..] {
            [0.0, 1.0, ..] | [1.0, 2.0, ..] => 3 * steps >= 2 * (numbers.len() - 1),
            _ => is_first && steps > 3 && steps + 1 == numbers.len(),
        };
        let successes = numbers.iter().filter(|&&code| code == 200.0).count();
        let has_statuses = !has_units && successes > 0 && all(is_http_status);
        let content = match numbers.len() {
            0 if texts == 0 => Content::Nothing,
            count if count < texts => Content::Text,
            _ if has_units => Content::Numbers,
            _ if counts_up || all(|number| number > EPOCH) && name.duration_rank() < 3 => Content::Key,
            _ if successes > 1 && (has_statuses || all(is_code) && all(|code| code % 100.0 < 30.0)) => Content::Codes,
            _ => Content::Numbers,
        };
        let is_binary = all(|number| number == 0.0 || number == 1.0);
        has_outcomes &= numbers.iter().all(|&number| is_code(number) || number == 0.0)
            && numbers.iter().any(|&number| is_code(number)) != numbers.is_empty();
        has_times &= matches!(content, Content::Key | Content::Text);
        let samples = cells.iter().map(|&text| text.into()).collect();
        Self { heading, content, samples, numbers, clocks, has_statuses, has_units, has_outcomes, is_binary, has_times }
    }

    pub fn cells(&self) -> Vec<&str> {
        self.samples.iter().map(String::as_str).collect()
    }

    pub fn is_numbering(&self) -> bool {
        self.content == Content::Key && self.numbers.iter().all(|&number| number < EPOCH)
    }

    /// Whether its heading or its cells show that it holds no durations.
    fn is_something_else(&self) -> bool {
        let name = Name::of(&self.heading);
        let is_tally = Tally::of(&self.heading).is_some_and(|tally| tally != Tally::Count) && self.heading.len() > 1;
        is_tally || self.has_times || self.is_numbering() || name.has(words::OTHER_QUANTITY) || name.is_other_quantity()
    }

    /// How its heading says that it spells outcomes. An `error` of 0.01 is that of a measurement.
    pub fn spelling(&self, name: &str) -> Option<Spelling> {
        Spelling::named(name).filter(|_| self.numbers.iter().all(|number| number.fract() == 0.0))
    }

    pub fn is_named_durations(&self) -> bool {
        self.content == Content::Numbers && self.rank() >= Some(3)
    }

    pub fn is_flag(&self) -> bool {
        Name::of(&self.heading).has(words::SUCCEEDED) && self.is_binary
    }

    pub fn is_status(&self) -> bool {
        let name = Name::of(&self.heading);
        (name.has(words::STATUS) && (self.has_outcomes || self.content == Content::Codes))
            || (name.has("status estado حاله") && self.content == Content::Text)
    }

    /// 200 and 500 may as well be sizes or users, so any other heading rules it out.
    pub fn is_unnamed_status(&self) -> bool {
        self.has_statuses
            && Name::of(&self.heading).all(|key| key.is_in("http rc sc st cod") || key.is_in(words::RESPONSE))
    }

    /// Tells `values` what is known of this column before they are read from it.
    pub fn prepare(&self, values: &mut Values) {
        if let Some(scale) = conventional_scale(self.key(), &self.cells()) {
            values.restate(Some(scale));
        }
        values.take_unit_from(&self.heading);
        values.expect_like(&self.cells());
    }

    /// The last part of a heading such as `nginx.request_time`.
    fn key(&self) -> &str {
        self.heading.rsplit('.').next().unwrap_or_default()
    }

    /// How likely it is to hold the durations; `None` if it cannot.
    pub fn rank(&self) -> Option<u8> {
        let name = Name::of(&self.heading);
        let is_nginx = is_nginx_time(self.key()) && self.content != Content::Key;
        let is_whole = !is_partial(&self.heading);
        Some(match (self.content, if is_nginx { 3 } else { name.duration_rank() }) {
            (Content::Text | Content::Nothing, 3) => 1,
            (Content::Text | Content::Nothing, _) => return None,
            _ if name.has("count counts frequency frecuencia cuenta recuento") => 0,
            (_, 3) => 5 + u8::from(is_whole),
            // Under "second" or "minute", rising numbers are a clock.
            (Content::Key, _) if name.has("second minute hour segundo minuto") || name.has(words::MOMENT) => 0,
            (Content::Key, _) => u8::from(name.scale().is_some()),
            (_, 2) => 3 + u8::from(is_whole),
            _ if self.has_units => 3 + u8::from(is_whole),
            _ if is_summarised(&self.heading) && !name.is_other_quantity() => 3,
            (Content::Codes, _) => 0,
            _ if name.is_other_quantity() || name.has(words::SUCCEEDED) || self.heading == "#" => 0,
            _ if Spelling::named(&self.heading).is_some() => 0,
            _ if name.has(words::ORDINAL) => 1,
            _ if Tally::of(&self.heading).is_some() && !name.has("samples muestras observations") => 0,
            _ if self.has_statuses && self.numbers.len() > 1 => 1,
            _ => 2,
        })
    }
}

pub fn is_http_status(code: f64) -> bool {
    matches!(code as u16, 100..=103 | 200..=208 | 300..=308 | 400..=431 | 444 | 451 | 499..=511 | 520..=530)
        && code.fract() == 0.0
}

/// A column's heading, or its place from 1 where that would not tell it from the others.
pub fn name(columns: &[Column], index: usize) -> String {
    let heading = &columns[index].heading;
    let is_repeated = columns[..index].iter().any(|other| other.heading == *heading);
    if heading.is_empty() || is_repeated { (index + 1).to_string() } else { heading.clone() }
}

/// The column to read, and the names of all that could be read.
pub fn choose(columns: &[Column], asked: Option<&str>) -> Result<(usize, Vec<String>), Refusal> {
    let ranks: Vec<_> = columns.iter().map(Column::rank).collect();
    let ranked = |least: u8| (0..columns.len()).filter(|&index| ranks[index] >= Some(least)).collect::<Vec<_>>();
    let names = |least: u8| ranked(least).into_iter().map(|index| name(columns, index)).collect();
    if let Some(asked) = asked {
        let find = |test: &dyn Fn(&str) -> bool| (0..columns.len()).find(|&index| test(&name(columns, index)));
        return match find(&|name| name == asked).or_else(|| find(&|name| name.eq_ignore_ascii_case(asked.trim()))) {
            Some(index) => Ok((index, names(0))),
            None => Err(Refusal::from(RefusalCode::UnknownColumn)
                .quoting(asked)
                .offering(names(0))
                .showing(preview(columns))),
        };
    }
    let best = ranks.iter().flatten().max().copied().ok_or(RefusalCode::NoNumbers)?;
    match ranked(best)[..] {
        [index] if best > 0 => Ok((index, names(0))),
        _ if ranked(0).iter().all(|&index| columns[index].is_something_else()) => Err(RefusalCode::NoDurations.into()),
        _ => Err(Refusal::from(RefusalCode::ChooseColumn).offering(names(best.min(1))).showing(preview(columns))),
    }
}

/// The first rows, by which a person can tell the columns apart.
pub fn preview(columns: &[Column]) -> Preview {
    let height = columns.iter().map(|column| column.samples.len()).max().unwrap_or(0).min(PREVIEW_ROWS);
    let row =
        |at: usize| columns.iter().map(|column| excerpt(column.samples.get(at).map_or("", |text| text))).collect();
    Preview {
        columns: (0..columns.len()).map(|index| name(columns, index)).collect(),
        rows: (0..height).map(row).collect(),
    }
}

/// The column that says when each request started.
pub fn find_starts(columns: &[Column], durations: usize) -> Option<usize> {
    let is_start = |column: &Column| column.has_times && !Name::of(&column.heading).has("end ended finished fin نهايه");
    (0..columns.len()).find(|&at| at != durations && is_start(&columns[at]))
}

/// The column that gives each row's unit.
pub fn find_units(columns: &[Column]) -> Option<usize> {
    columns.iter().position(|column| Key::of(&column.heading).is_in(words::UNIT))
}

/// The column that names each request's endpoint.
pub fn find_labels(columns: &[Column]) -> Option<usize> {
    words::ENDPOINT.iter().find_map(|list| {
        columns.iter().position(|column| column.content == Content::Text && Name::of(&column.heading).has(list))
    })
}
