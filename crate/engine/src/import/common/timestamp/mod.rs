//! When requests started: Unix times, RFC 3339, and dates as load tools and spreadsheets spell them.

mod standard;

use crate::note::{Note, TimeFault};
use crate::refusal::excerpt;
use crate::run::Requests;
use crate::text::glyphs::{DECIMAL, Glyphs};
use crate::text::{numeral, read_number};
use standard::StandardTimes;

const DAY: f64 = 86_400_000.0;
/// The Unix seconds of 1980 to 2286. Each smaller unit has the same range a thousand times higher.
const UNIX_SECONDS: std::ops::Range<f64> = 315_532_800.0..1e10;
/// How the name of each month starts.
const MONTHS: &str = "jan ene ينا,feb فبر,mar مار,apr abr أبر ابر إبر,may ماي,jun يون,jul يول,aug ago أغس اغس,\
    sep set سبت,oct أكت اكت,nov نوف,dec dic ديس";

/// Unix seconds, milliseconds, microseconds or nanoseconds, told apart by their size, as milliseconds.
#[inline(always)]
pub fn from_unix(mut count: f64) -> Option<f64> {
    if UNIX_SECONDS.contains(&count) {
        return Some(count * 1000.0);
    }
    for _ in 0..3 {
        if (UNIX_SECONDS.start * 1000.0..UNIX_SECONDS.end * 1000.0).contains(&count) {
            return Some(count);
        }
        count /= 1000.0;
    }
    None
}

/// Reads the times of one input. A time without an offset is taken as UTC.
#[derive(Default)]
pub struct Clock {
    standard: StandardTimes,
    glyphs: Glyphs,
    /// Known from the first date that has a day past 12.
    month_first: Option<bool>,
    /// The first date that reads both ways. Until `month_first` is known, such dates are read day first.
    doubt: Option<Note>,
    /// The days, since 1970, that those dates were taken for.
    guessed: Vec<f64>,
    fault: Option<Note>,
    /// The last time that came without a date.
    time_of_day: f64,
}

/// The numbers of a date and time, before their order is known.
#[derive(Default)]
struct Fields {
    date: [u32; 3],
    dates: usize,
    named_month: Option<u32>,
    time: [u32; 3],
    times: usize,
    fraction: f64,
    is_afternoon: Option<bool>,
    offset_minutes: f64,
}

impl Clock {
    /// Milliseconds since 1970. `None` if `text` is blank, or is a fault that [`Clock::finish`] will name.
    #[inline(always)]
    pub fn read(&mut self, text: &[u8], line: u32) -> Option<f64> {
        let is_dated = text.len() >= 19 && (text[4] == b'-' || text[2] == b'/');
        if is_dated
            && self.fault.is_none()
            && let Some(ms) = self.standard.read(text)
        {
            return Some(ms);
        }
        if let Some((count, length)) = numeral::plain(text, Some(b'.'), 0)
            && length == text.len()
            && let Some(ms) = from_unix(count)
        {
            return Some(ms);
        }
        self.read_spelled(text, line)
    }

    /// Whether every time so far could be read.
    pub fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    /// Corrects or drops the starts of `requests` now that all are known, and gives the note that says why.
    pub fn finish(self, requests: &mut Requests) -> Option<Note> {
        if self.fault.is_some() {
            requests.map_starts(&|_| f64::NAN);
            return self.fault;
        }
        let doubt = self.doubt?;
        let turn = |start: f64| if self.guessed.contains(&(start / DAY).floor()) { turned(start) } else { start };
        // A run that passes midnight lasts a month when it is read the wrong way round.
        let lasts_weeks = requests.span().is_some_and(|span| span.end - span.start > 27.0 * DAY);
        if self.month_first.unwrap_or(lasts_weeks) {
            requests.map_starts(&turn);
        }
        if self.month_first.is_some() {
            return None;
        }
        let first = requests.span()?.start;
        requests.map_starts(&|start| start - first);
        Some(doubt)
    }

    fn read_spelled(&mut self, text: &[u8], line: u32) -> Option<f64> {
        if text.is_empty() || self.fault.is_some() {
            return None;
        }
        // Nanoseconds, and seconds with six decimals or more, have too many digits to be plain.
        if let Some(ms) = numeral::long(text, 0).and_then(from_unix) {
            return Some(ms);
        }
        let text = &*String::from_utf8_lossy(text);
        let note = |cause| Note::UnclearTimes { line, text: excerpt(text), cause };
        self.glyphs.load(text);
        let guesses = self.guessed.len();
        let read = if self.glyphs.bytes.contains(&b':') { self.read_date(text) } else { self.read_count(text) };
        if guesses == 0 && !self.guessed.is_empty() {
            self.doubt = Some(note(TimeFault::DayOrMonth));
        }
        read.map_err(|cause| self.fault = Some(note(cause))).ok()
    }

    fn read_count(&self, text: &str) -> Result<f64, TimeFault> {
        let count = read_number(text, false).map_err(|_| TimeFault::Unreadable)?;
        // A spreadsheet shows 1,7E+12, and saves what it shows. Ten digits reach the second.
        if self.glyphs.bytes.iter().position(|&glyph| glyph == b'e').is_some_and(|digits| digits <= 10) {
            return Err(TimeFault::Rounded);
        }
        // A spreadsheet's own dates count days from 1900.
        let is_serial = (36_526.0..73_051.0).contains(&count) && count.fract() != 0.0;
        from_unix(count).or(is_serial.then(|| ((count - 25_569.0) * DAY).round())).ok_or(TimeFault::Unreadable)
    }

    fn read_date(&mut self, text: &str) -> Result<f64, TimeFault> {
        let fields = Fields::of(&self.glyphs, text).ok_or(TimeFault::Unreadable)?;
        let [hour, minute, second] = fields.time;
        if fields.times < 3 {
            return Err(TimeFault::Rounded);
        } else if hour > 23 || minute > 59 || second > 60 {
            return Err(TimeFault::Unreadable);
        }
        let hour = fields.is_afternoon.map_or(hour, |is_afternoon| hour % 12 + 12 * u32::from(is_afternoon));
        let time = f64::from((hour * 60 + minute) * 60 + second) * 1000.0 + fields.fraction;
        let time = time - fields.offset_minutes * 60_000.0;
        let day = match (fields.dates, fields.named_month, fields.date) {
            (0, None, _) => {
                self.time_of_day = time + ((self.time_of_day - time) / DAY).round().max(0.0) * DAY;
                return Ok(self.time_of_day);
            }
            (2, Some(month), [year @ 32..=9999, day, _] | [day, year, _])
            | (3, None, [year @ 32..=9999, month, day]) => day_number(year, month, day),
            (3, None, [first, second, year]) => self.day_in_either_order(first, second, year),
            _ => None,
        };
        Ok(day.ok_or(TimeFault::Unreadable)? * DAY + time)
    }

    fn day_in_either_order(&mut self, first: u32, second: u32, year: u32) -> Option<f64> {
        if first > 12 || second > 12 {
            self.month_first.get_or_insert(second > 12);
        }
        if self.month_first == Some(true) {
            return day_number(year, first, second);
        }
        let day = day_number(year, second, first)?;
        if self.month_first.is_none() && first != second && !self.guessed.contains(&day) {
            // No run has so many dates, and looking through them would slow every row.
            if self.guessed.len() > 400 {
                return None;
            }
            self.guessed.push(day);
        }
        Some(day)
    }
}

/// Days since 1970.
fn day_number(year: u32, month: u32, day: u32) -> Option<f64> {
    let year = if year < 100 { year + 2000 } else { year } as i32;
    let is_date = (1970..10_000).contains(&year)
        && (1..=12).contains(&month)
        && (1..=datealgo::days_in_month(year, month as u8).into()).contains(&day);
    is_date.then(|| datealgo::date_to_rd((year, month as u8, day as u8)).into())
}

/// The same time with its day and month exchanged.
fn turned(start: f64) -> f64 {
    let days = (start / DAY).floor();
    let (year, month, day) = datealgo::rd_to_date(days as i32);
    start + (day_number(year as u32, day.into(), month.into()).unwrap_or(days) - days) * DAY
}

impl Fields {
    fn of(glyphs: &Glyphs, text: &str) -> Option<Self> {
        let mut fields = Self::default();
        let is_letter: fn(u8) -> bool = |glyph| glyph.is_ascii_lowercase() || glyph == b'?';
        let digits_from = |start| glyphs.skip(start, |glyph| glyph.is_ascii_digit());
        let value = |start, end| glyphs.bytes[start..end].iter().fold(0.0, |sum, d| sum * 10.0 + f64::from(d - b'0'));
        let (mut start, mut time_end) = (0, usize::MAX);
        while start < glyphs.bytes.len() {
            let mut end = digits_from(start);
            if end == start {
                end = glyphs.skip(start, is_letter).max(start + 1);
                if is_letter(glyphs.at(start)) {
                    fields.take_word(&text[glyphs.place(start..end)]);
                }
                start = end;
                continue;
            }
            let (number, before) = (value(start, end), glyphs.at(start.wrapping_sub(1)));
            if time_end == start.wrapping_sub(1) && matches!(before, b'.' | b',' | DECIMAL) {
                let digits = (end - start).min(9);
                fields.fraction = value(start, start + digits) * 1000.0 / f64::from(10_u32.pow(digits as u32));
            } else if fields.times > 1 && fields.dates > 1 && matches!(before, b'+' | b'-') {
                let mut minutes = if end - start > 2 { (number / 100.0).floor() * 60.0 } else { number * 60.0 };
                if glyphs.at(end) == b':' {
                    (start, end) = (end + 1, digits_from(end + 1));
                    minutes += value(start, end);
                } else if end - start > 2 {
                    minutes += value(end - 2, end);
                }
                fields.offset_minutes =
                    (minutes < 1440.0).then_some(if before == b'-' { -minutes } else { minutes })?;
            } else if (glyphs.at(end) == b':' && end - start < 3) || (before == b':' && fields.times > 0) {
                *fields.time.get_mut(fields.times)? = number as u32;
                (fields.times, time_end) = (fields.times + 1, end);
            } else {
                *fields.date.get_mut(fields.dates)? = number as u32;
                fields.dates += 1;
            }
            start = end;
        }
        Some(fields)
    }

    fn take_word(&mut self, word: &str) {
        let starts = |names: &str| {
            names.split(' ').any(|name| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
        };
        let is_short = self.times > 0 && word.len() < 3;
        if (is_short && starts("a")) || starts("ص") {
            self.is_afternoon = Some(false);
        } else if (is_short && starts("p")) || word.chars().count() < 3 && starts("م") || starts("مسا") {
            self.is_afternoon = Some(true);
        } else if word.len() > 2 {
            // The last one wins, because "martes" comes before the month.
            self.named_month = MONTHS.split(',').position(starts).map(|index| index as u32 + 1).or(self.named_month);
        }
    }
}
