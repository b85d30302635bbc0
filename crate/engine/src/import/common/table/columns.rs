//! Which column holds the durations, and which says whether a request failed.

use crate::import::common::rows::Row;
use crate::import::common::timestamp::Clock;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Outcome;
use crate::text::cell::{Cell, CellReader};
use crate::text::names::Name;
use crate::text::numeral::{POINT, Scale};
use crate::text::words::{self, Key};
use crate::unit::Unit;

/// A column whose every number is above this holds seconds or milliseconds since 1970.
const EPOCH: f64 = 1e9;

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

pub struct Column {
    pub heading: String,
    pub content: Content,
    has_units: bool,
    /// Every number could be an HTTP status, and every other cell is a word for an outcome.
    has_outcomes: bool,
    is_binary: bool,
    /// Every cell is a date with its time, or a Unix time under a heading that says so.
    has_times: bool,
}

impl Column {
    pub fn of(heading: String, is_first: bool, cells: &mut dyn Iterator<Item = &str>) -> Self {
        let mut reader = CellReader::default();
        let (mut numbers, mut texts, mut has_units, mut has_outcomes) = (Vec::new(), 0, false, true);
        let (mut clock, mut has_times) = (Clock::default(), true);
        let is_named_for_time = Name::of(&heading).has(words::MOMENT) || Name::of(&heading).has(words::TIME);
        for text in cells {
            has_times = has_times
                && (text.is_empty()
                    || (is_named_for_time || text.contains(':'))
                        && clock.read(text.as_bytes(), 0).is_some_and(|ms| ms > EPOCH));
            match reader.read(text) {
                Cell::Number(figure) => {
                    has_units |= figure.scale.is_some();
                    numbers.push(figure.ms(POINT, Scale::of(Unit::Ms)).unwrap_or(0.5));
                }
                Cell::Empty | Cell::Timeout => {}
                cell => {
                    let is_stamp = text.bytes().filter(|byte| b":-/".contains(byte)).count() > 1 || text.contains(':');
                    texts +=
                        usize::from(is_stamp || (matches!(cell, Cell::Text) && text.len() > usize::from(text == "-")));
                    has_outcomes &= outcome_in(text).is_some();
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
        let content = match numbers.len() {
            0 if texts == 0 => Content::Nothing,
            count if count < texts => Content::Text,
            _ if has_units => Content::Numbers,
            _ if counts_up || all(|number| number > EPOCH) => Content::Key,
            _ if all(is_code)
                && numbers.iter().filter(|&&code| code == 200.0).count() > 1
                && all(|code| code % 100.0 < 30.0) =>
            {
                Content::Codes
            }
            _ => Content::Numbers,
        };
        let is_binary = all(|number| number == 0.0 || number == 1.0);
        has_outcomes &= numbers.iter().all(|&number| is_code(number) || number == 0.0)
            && numbers.iter().any(|&number| is_code(number)) != numbers.is_empty();
        has_times &= matches!(content, Content::Key | Content::Text);
        Self { heading, content, has_units, has_outcomes, is_binary, has_times }
    }

    /// How likely it is to hold the durations; `None` if it cannot.
    pub fn rank(&self) -> Option<u8> {
        let name = Name::of(&self.heading);
        match (self.content, name.duration_rank()) {
            (Content::Text | Content::Nothing, 3) => Some(1),
            (Content::Text | Content::Nothing, _) => None,
            (_, 3) => Some(4),
            (Content::Key, _) => Some(u8::from(name.scale().is_some())),
            (_, 2) => Some(3),
            _ if self.has_units => Some(3),
            (Content::Codes, _) => Some(0),
            _ if name.is_other_quantity() || name.has(words::SUCCEEDED) || self.heading == "#" => Some(0),
            _ => Some(if name.has(words::ORDINAL) { 1 } else { 2 }),
        }
    }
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
            None => Err(Refusal::from(RefusalCode::UnknownColumn).quoting(asked).offering(names(0))),
        };
    }
    let best = ranks.iter().flatten().max().copied().ok_or(RefusalCode::NoNumbers)?;
    match ranked(best)[..] {
        [index] if best > 0 => Ok((index, names(0))),
        _ => Err(Refusal::from(RefusalCode::ChooseColumn).offering(names(best.min(1)))),
    }
}

/// The column that says when each request started.
pub fn find_starts(columns: &[Column], durations: usize) -> Option<usize> {
    let is_start = |column: &Column| column.has_times && !Name::of(&column.heading).has("end ended finished fin نهايه");
    (0..columns.len()).find(|&at| at != durations && is_start(&columns[at]))
}

/// The column that names each request's endpoint.
pub fn find_labels(columns: &[Column]) -> Option<usize> {
    words::ENDPOINT.iter().find_map(|list| {
        columns.iter().position(|column| column.content == Content::Text && Name::of(&column.heading).has(list))
    })
}

fn outcome_in(text: &str) -> Option<Outcome> {
    let key = Key::of(text);
    let lists = [(words::SUCCESS, Outcome::Ok), (words::FAILURE, Outcome::Failed), (words::TIMEOUT, Outcome::Timeout)];
    lists.into_iter().find(|(list, _)| key.is_in(list)).map(|(_, outcome)| outcome)
}

/// A column that says how each request ended.
pub struct Status {
    column: usize,
    cells: CellReader,
    /// The last cell and its meaning, since nearly every row repeats it.
    last: (Vec<u8>, Outcome),
}

impl Status {
    /// A column named for success comes before one named for status.
    pub fn find(columns: &[Column], durations: usize) -> Option<Self> {
        let find = |list, test: fn(&Column) -> bool| {
            (0..columns.len())
                .find(|&at| at != durations && Name::of(&columns[at].heading).has(list) && test(&columns[at]))
        };
        let column = find(words::SUCCEEDED, |column| column.is_binary)
            .or_else(|| find(words::STATUS, |column| column.has_outcomes || column.content == Content::Codes))
            .or_else(|| find("status estado حاله", |column| column.content == Content::Text))?;
        Some(Self { column, cells: CellReader::default(), last: (Vec::new(), Outcome::Ok) })
    }

    pub fn outcome(&mut self, row: &Row) -> Outcome {
        self.outcome_of(row.cell(self.column))
    }

    pub fn outcome_of(&mut self, cell: &[u8]) -> Outcome {
        if cell != self.last.0 {
            let text = String::from_utf8_lossy(cell);
            // The code may have its phrase after it: "503 Service Unavailable".
            let code = match self.cells.read(text.split(' ').next().unwrap_or_default()) {
                Cell::Number(figure) => figure.ms(POINT, Scale::of(Unit::Ms)),
                _ => None,
            };
            let by_code = code.map(|code| if code == 0.0 || code >= 400.0 { Outcome::Failed } else { Outcome::Ok });
            self.last.1 = by_code.or_else(|| outcome_in(&text)).unwrap_or(Outcome::Ok);
            cell.clone_into(&mut self.last.0);
        }
        self.last.1
    }
}
