//! The value of folded digits and marks under each way of using points and commas.

use super::float;
use super::glyphs::{DECIMAL, GROUP, THIN_SPACE};
use crate::unit::Unit;

/// Room for the longest way of writing any `f64` in full.
pub const LONGEST_NUMERAL: usize = 400;

/// A set of the three conventions below.
pub type Conventions = u8;
/// `1,234.5`
pub const POINT: Conventions = 1;
/// `1.234,5`
pub const COMMA: Conventions = 2;
/// `8,9,10.5`: a decimal point, and commas between values.
pub const LIST: Conventions = 4;
pub const ANY: Conventions = POINT | COMMA | LIST;

/// The powers of ten that an `f64` holds exactly.
const TENS: [f64; 23] = {
    let mut tens = [1.0; 23];
    let mut power = 1;
    while power < tens.len() {
        tens[power] = tens[power - 1] * 10.0;
        power += 1;
    }
    tens
};
const EXACT_DIGITS: usize = 15;

/// A unit of time: `times` × 10^`shift` milliseconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub shift: i8,
    pub times: u8,
}

impl Scale {
    pub const MINUTE: Self = Self { shift: 4, times: 6 };
    pub const HOUR: Self = Self { shift: 5, times: 36 };

    pub const fn of(unit: Unit) -> Self {
        let shift = match unit {
            Unit::S => 3,
            Unit::Ms => 0,
            Unit::Us => -3,
            Unit::Ns => -6,
        };
        Self { shift, times: 1 }
    }

    pub fn unit(self) -> Option<Unit> {
        [Unit::S, Unit::Ms, Unit::Us, Unit::Ns].into_iter().find(|&unit| Self::of(unit) == self)
    }
}

/// A number as written, before the input's convention is known.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub numeral: &'a [u8],
    pub scale: Option<Scale>,
    /// The whole minutes before it, as in `1m2.5s`.
    pub minutes: u16,
}

impl Figure<'_> {
    /// The double nearest to the figure in ms: a unit moves the exponent, so it adds no rounding.
    pub fn ms(self, convention: Conventions, bare: Scale) -> Option<f64> {
        let parts = Parts::of(self.numeral, convention)?;
        let scale = self.scale.unwrap_or(bare);
        let exponent = parts.exponent.saturating_add(i32::from(scale.shift) - parts.fraction.len() as i32);
        let digits = || parts.whole.iter().chain(parts.fraction).copied().filter(u8::is_ascii_digit);
        let value = if digits().count() <= EXACT_DIGITS && (exponent.unsigned_abs() as usize) < TENS.len() {
            scaled(digits().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0')), exponent)
        } else {
            float(format!("{}e{exponent}", digits().map(char::from).collect::<String>()))?
        };
        Some(value * f64::from(scale.times) + f64::from(self.minutes) * 60_000.0)
    }

    /// What a 1 in the figure's last digit is worth, in ms.
    pub fn step(self, convention: Conventions, bare: Scale) -> Option<f64> {
        let parts = Parts::of(self.numeral, convention)?;
        let one = format!("1e{}", parts.exponent.saturating_sub(parts.fraction.len() as i32));
        Figure { numeral: one.as_bytes(), minutes: 0, ..self }.ms(POINT, bare)
    }
}

/// The operands are exact and one of the powers is 1, so the result is rounded once.
#[inline(always)]
fn scaled(digits: i64, exponent: i32) -> f64 {
    digits as f64 * TENS[exponent.max(0) as usize] / TENS[(-exponent).max(0) as usize]
}

/// ASCII digits with at most one decimal `mark`, at the start of `bytes`: their value × 10^`shift`, and their length.
#[inline(always)]
pub fn plain(bytes: &[u8], mark: Option<u8>, shift: i8) -> Option<(f64, usize)> {
    if let Some(&word) = bytes.first_chunk()
        && let Some((digits, decimals, length)) = short(word, mark)
    {
        return Some((scaled(digits, i32::from(shift) - decimals), length));
    }
    let ((mut digits, mut length), mut exponent) = (take_digits(bytes, 0, 0), i32::from(shift));
    if length == 0 {
        return None;
    }
    if length < bytes.len() && Some(bytes[length]) == mark {
        let fraction = length + 1;
        (digits, length) = take_digits(bytes, fraction, digits);
        if length == fraction {
            return None;
        }
        exponent -= (length - fraction) as i32;
    }
    if length <= EXACT_DIGITS { Some((scaled(digits, exponent), length)) } else { None }
}

/// As [`plain`], for all of `bytes`, with a decimal point, and with up to 30 digits.
pub fn long(bytes: &[u8], shift: i8) -> Option<f64> {
    let (_, whole) = take_digits(bytes, 0, 0);
    let has_fraction = whole + 1 < bytes.len() && bytes[whole] == b'.';
    let end = if has_fraction { take_digits(bytes, whole + 1, 0).1 } else { whole };
    let mut text = [0; 33];
    if whole == 0 || end < bytes.len() || end + 3 > text.len() {
        return None;
    }
    text[..end].copy_from_slice(bytes);
    (text[end], text[end + 1], text[end + 2]) =
        (b'e', if shift < 0 { b'-' } else { b'+' }, b'0' + shift.unsigned_abs());
    float(&text[..end + 3])
}

/// `digits` followed by those that stand `at`, and where they end.
#[inline(always)]
fn take_digits(bytes: &[u8], mut at: usize, mut digits: i64) -> (i64, usize) {
    while at < bytes.len() && bytes[at].wrapping_sub(b'0') < 10 {
        digits = digits.wrapping_mul(10).wrapping_add(i64::from(bytes[at] - b'0'));
        at += 1;
    }
    (digits, at)
}

/// The digits, decimals and length of a plain number that ends within `word`. All eight bytes are handled at once,
/// because a loop would mispredict where each number ends.
#[inline(always)]
fn short(word: [u8; 8], mark: Option<u8>) -> Option<(i64, i32, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let word = u64::from_le_bytes(word);
    let values = word ^ (EACH_BYTE * u64::from(b'0'));
    let non_digits = (values.wrapping_add(EACH_BYTE * (0x80 - 10)) | values) & (EACH_BYTE * 0x80);
    let whole = non_digits.trailing_zeros() / 8;
    let has_mark = u32::from(word.wrapping_shr(8 * whole) as u8 == mark.unwrap_or(b'0'));
    let length = (non_digits & non_digits.wrapping_sub(has_mark.into())).trailing_zeros() / 8;
    let digits = length - has_mark;
    if (whole == 0) | (length == 8) | (digits < whole + has_mark) {
        return None;
    }
    let before_mark = (1 << (8 * whole)) - 1;
    let packed = ((values & before_mark) | ((values >> 8) & !before_mark)) << (64 - 8 * digits);
    let pairs = (packed.wrapping_mul(10) + (packed >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let eight = (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff;
    Some((eight as i64, (digits - whole) as i32, length as usize))
}

pub fn count(numeral: &[u8], mark: u8) -> usize {
    numeral.iter().filter(|&&glyph| glyph == mark).count()
}

/// The conventions under which `numeral` means something.
pub fn conventions(numeral: &[u8]) -> Conventions {
    let fits = |numeral, convention| Parts::of(numeral, convention).is_some();
    // No one lists 1 and 050.
    let is_item = |item| fits(item, POINT) && !matches!(item, [b'0', b'0'..=b'9', ..]);
    let is_list =
        if numeral.contains(&b',') { numeral.split(|&glyph| glyph == b',').all(is_item) } else { fits(numeral, POINT) };
    (u8::from(fits(numeral, POINT)) * POINT) | (u8::from(fits(numeral, COMMA)) * COMMA) | (u8::from(is_list) * LIST)
}

struct Parts<'a> {
    whole: &'a [u8],
    fraction: &'a [u8],
    exponent: i32,
}

impl<'a> Parts<'a> {
    fn of(numeral: &'a [u8], convention: Conventions) -> Option<Self> {
        let (decimal, group) = if convention == COMMA { (b',', b'.') } else { (b'.', b',') };
        let cut = |text: &'a [u8], marks: [u8; 2]| match text.iter().position(|glyph| marks.contains(glyph)) {
            Some(at) => (&text[..at], &text[at + 1..]),
            None => (text, &text[..0]),
        };
        let (digits, exponent) = cut(numeral, [b'e'; 2]);
        let (whole, fraction) = cut(digits, [decimal, DECIMAL]);
        let has_exponent = digits.len() < numeral.len();
        let exponent = if has_exponent { str::from_utf8(exponent).ok()?.parse().ok()? } else { 0 };
        let is_digits = |text: &[u8]| text.iter().all(u8::is_ascii_digit);
        let is_valid = is_digits(fraction)
            && whole.len() + fraction.len() > 0
            && (is_digits(whole) || (!has_exponent && is_grouped(whole, group)));
        is_valid.then_some(Self { whole, fraction, exponent })
    }
}

/// In threes, or as in India: twos and a last three.
fn is_grouped(whole: &[u8], group: u8) -> bool {
    let Some(&mark) = whole.iter().find(|glyph| !glyph.is_ascii_digit()) else { return false };
    let fits = |width: usize| {
        let last = count(whole, mark);
        whole.split(|&glyph| glyph == mark).enumerate().all(|(index, digits)| {
            let lengths = match index {
                0 => 1..=width,
                _ if index == last => 3..=3,
                _ => width..=width,
            };
            lengths.contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit)
        })
    };
    [group, GROUP, THIN_SPACE, b' ', b'\'', b'_'].contains(&mark)
        && whole[0] != b'0'
        && (fits(3) || (mark == b',' && fits(2)))
}
