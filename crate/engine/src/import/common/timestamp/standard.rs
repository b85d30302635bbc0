//! A short cut for the times that programs write: RFC 3339, and `05/Jan/2026:10:00:00 +0000` as in access logs.

use super::{DAY, day_number};
use crate::text::bytes::word;

const EACH_BYTE: u64 = u64::MAX / 0xff;
const MONTHS: &[u8] = b"JanFebMarAprMayJunJulAugSepOctNovDec";
const TENS: [f64; 10] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/// Remembers the last date, since a file has few.
#[derive(Default)]
pub struct StandardTimes {
    /// Its text, with the mark that follows, as two words that overlap.
    date: (u64, u64),
    midnight: Option<f64>,
}

impl StandardTimes {
    /// Milliseconds since 1970, or `None` for any other spelling.
    #[inline(never)]
    pub fn read(&mut self, text: &[u8]) -> Option<f64> {
        if text.len() < 19 {
            return None;
        }
        let time_at = if text[2] == b'/' { 12 } else { 11 };
        let date = (word(text, 0), word(text, time_at - 8));
        if date.0 != self.date.0 || date.1 != self.date.1 {
            (self.date, self.midnight) = (date, midnight(&text[..time_at]));
        }
        let midnight = self.midnight?;
        let seconds = seconds_of_day(word(text, time_at))?;
        let (mut time, mut at) = (f64::from(seconds) * 1000.0, time_at + 8);
        if at < text.len() && matches!(text[at], b'.' | b',') {
            let (mut fraction, mut digits) = (0, 0);
            at += 1;
            while at < text.len() && digits < 9 && text[at].wrapping_sub(b'0') < 10 {
                fraction = fraction * 10 + u32::from(text[at] - b'0');
                (at, digits) = (at + 1, digits + 1);
            }
            time += f64::from(fraction) * 1000.0 / TENS[digits];
        }
        let is_utc = at == text.len() || (at + 1 == text.len() && text[at] == b'Z');
        Some(midnight + if is_utc { time } else { time - f64::from(offset_minutes(&text[at..])?) * 60_000.0 })
    }
}

/// From the eight bytes of `10:00:00`.
#[inline(always)]
fn seconds_of_day(word: u64) -> Option<u32> {
    const COLONS: u64 = u64::from_le_bytes([0, 0, 0xff, 0, 0, 0xff, 0, 0]);
    let digits = word ^ const { u64::from_le_bytes(*b"00:00:00") };
    let faults = ((digits.wrapping_add(EACH_BYTE * (0x80 - 10)) | digits) & (EACH_BYTE * 0x80)) | (digits & COLONS);
    let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8);
    let (hour, minute, second) = (pairs as u32 & 0xff, (pairs >> 24) as u32 & 0xff, (pairs >> 48) as u32 & 0xff);
    if faults == 0 && hour < 24 && minute < 60 && second <= 60 {
        Some((hour * 60 + minute) * 60 + second)
    } else {
        None
    }
}

#[inline(always)]
fn two_digits(tens: u8, ones: u8) -> Option<u32> {
    let (tens, ones) = (tens.wrapping_sub(b'0'), ones.wrapping_sub(b'0'));
    if tens < 10 && ones < 10 { Some(u32::from(tens) * 10 + u32::from(ones)) } else { None }
}

fn midnight(date: &[u8]) -> Option<f64> {
    let number = |at: usize| two_digits(date[at], date[at + 1]);
    let (year_at, month, day) = match date {
        [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b' '] => (0, number(5)?, number(8)?),
        [_, _, b'/', name @ .., b'/', _, _, _, _, b':'] => {
            (7, MONTHS.chunks(3).position(|month| month == name)? as u32 + 1, number(0)?)
        }
        _ => return None,
    };
    let year = Some(number(year_at)? * 100 + number(year_at + 2)?).filter(|&year| year >= 1970)?;
    Some(day_number(year, month, day)? * DAY)
}

fn offset_minutes(zone: &[u8]) -> Option<i32> {
    let ([b' ', zone @ ..] | zone) = zone;
    let (sign, hours, minutes) = match *zone {
        [sign, a, b, b':', c, d] | [sign, a, b, c, d] => (sign, two_digits(a, b)?, two_digits(c, d)?),
        [sign, a, b] => (sign, two_digits(a, b)?, 0),
        _ => return None,
    };
    match (sign, (hours * 60 + minutes) as i32) {
        (b'+', minutes @ ..1440) => Some(minutes),
        (b'-', minutes @ ..1440) => Some(-minutes),
        _ => None,
    }
}
