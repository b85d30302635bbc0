//! Which of the numbers on a log's lines is the duration.

use super::record::{Record, SETTINGS, Slot};
use crate::import::ReadOptions;
use crate::import::common::heading::{conventional_scale, is_nginx_time, is_partial};
use crate::import::common::values::Values;
use crate::refusal::{Preview, Refusal, RefusalCode};
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::text::{float, read_duration};
use crate::unit::Unit;

const MOST_FIELDS: usize = 24;

/// A [`Slot`] that outlives its line.
#[derive(Clone, PartialEq)]
pub enum Place {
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

    pub fn text_in<'a>(&self, record: &Record<'a>) -> Option<&'a [u8]> {
        let slot = match self {
            Self::Named(key) => Slot::Named(key),
            Self::WithUnit(index) => Slot::WithUnit(*index),
            Self::Bare(index) => Slot::Bare(*index),
        };
        record.numbers.iter().find(|number| number.slot == slot).map(|number| number.text)
    }
}

/// A number that most lines have, and that could be the duration.
pub struct Candidate {
    pub place: Place,
    pub name: String,
    samples: Vec<String>,
    has_unit: bool,
}

impl Candidate {
    pub fn all(records: &[&Record]) -> Vec<Self> {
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
    pub fn rank(&self) -> u8 {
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
    pub fn prepare(&self, values: &mut Values, is_common: bool) {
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

pub fn choose<'a>(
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
    // The whole is never shorter than a part of it.
    let is_longer = |other: &Candidate, first: &Candidate| {
        let ms = |text: &String| read_duration(text, false, Unit::Ms).ok();
        other.has_unit && other.samples.iter().zip(&first.samples).all(|(one, own)| ms(one) > ms(own))
    };
    let is_outlasted = |first: &Candidate| {
        let mut rivals = all.iter().filter(|other| matches!(other.place, Place::WithUnit(_)) || other.rank() > 2);
        matches!(first.place, Place::WithUnit(_)) && rivals.any(|other| is_longer(other, first))
    };
    let leading: Vec<&Candidate> = all.iter().filter(|each| each.rank() == best).collect();
    // nginx writes the request's own time before those of its upstream.
    let in_seconds = leading.iter().find(|each| is_common && best == 1 && each.decimals(|count| count == 3));
    match (&leading[..], in_seconds) {
        (_, Some(chosen)) => Ok(chosen),
        ([only], _) if (best > 1 || is_common) && !is_outlasted(only) => Ok(only),
        _ => Err(ask(RefusalCode::ChooseColumn)),
    }
}
