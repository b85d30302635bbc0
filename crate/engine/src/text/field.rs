//! The one reader of every field that takes a number.

use serde::{Deserialize, Serialize};

use super::cell::{Cell, CellReader};
use super::glyphs::zero_of;
use super::numeral::{COMMA, POINT, Scale};
use super::words::{Key, PERCENT, is_per_second};
use crate::note::MarkRole;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Millis;
use crate::stats::Percent;
use crate::unit::Unit;

/// What a field asks for. That settles a mark which could be read in two ways, as in `2.000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// In ms, unless it names its unit. The locale decides, but thousands are unlikely in seconds.
    Duration,
    /// Seconds or a rate, with or without its sign: `30 s`, `44.1/s`, `44.1 req/s`. The locale decides.
    Amount,
    /// It has no decimals, so the mark groups.
    Count,
    /// A percentage, in which the mark is decimal.
    Share,
    /// `99.999` or `p99,9`.
    Percentile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FieldReading {
    pub value: f64,
    /// What the mark was taken as, if it could be read in two ways.
    pub doubt: Option<MarkRole>,
    /// The value under the other of those ways.
    #[serde(skip)]
    pub other: Option<f64>,
}

impl Field {
    pub fn read(self, text: &str, decimal_comma: bool) -> Result<FieldReading, Refusal> {
        let reading = self.read_number(self.without_sign(text), decimal_comma);
        let reading = reading.map_err(|code| Refusal::from(code).quoting(text))?;
        if self == Self::Percentile {
            return Ok(FieldReading { value: Percent::new(reading.value)?.get(), ..reading });
        }
        Millis::new(reading.value).map(|_| reading).map_err(|code| Refusal::from(code).quoting(text))
    }

    /// As [`Self::read`], but only what this kind of field can hold, and refused in that kind's terms.
    /// A reply to an exercise is not read so, since an impossible one may show a known mistake.
    pub fn accept(self, text: &str, decimal_comma: bool) -> Result<FieldReading, Refusal> {
        use RefusalCode::*;
        let code = match (self, self.read(text, decimal_comma).map_err(|refusal| refusal.code)) {
            (Self::Percentile, _) if text.trim().is_empty() => EmptyPercentile,
            _ if text.trim().is_empty() => EmptyField,
            (Self::Percentile, Err(Negative | TooLong)) => BadPercent,
            (_, Err(Negative)) => BelowZero,
            (Self::Share, Err(TooLong)) => OverHundred,
            (Self::Amount | Self::Count, Err(TooLong)) => TooHigh,
            (_, Err(code)) => code,
            (Self::Share, Ok(read)) if read.value > 100.0 => OverHundred,
            (Self::Count, Ok(read)) if read.value > f64::from(u32::MAX) => TooHigh,
            (Self::Count, Ok(read)) if read.value.trunc() != read.value => NotWhole,
            (_, Ok(read)) => return Ok(read),
        };
        Err(Refusal::from(code).quoting(text))
    }

    /// `text`, typed under one decimal mark, as it must be written to keep its value and its digits under another.
    pub fn carried(self, text: &str, from_comma: bool, to_comma: bool) -> String {
        let value = |comma| self.read(text.trim().trim_start_matches(['-', '−']), comma).ok().map(|read| read.value);
        if value(from_comma) == value(to_comma) {
            return text.to_owned();
        }
        let swapped = |character| match character {
            '.' => ',',
            ',' | '،' => '.',
            other => other,
        };
        text.chars().map(swapped).collect()
    }

    fn without_sign(self, text: &str) -> &str {
        let text = text.trim();
        let (digits, words) = text.split_at(text.trim_end_matches(|each| zero_of(each).is_none()).len());
        let number = match self {
            Self::Amount if !digits.is_empty() && is_per_second(words) => digits,
            Self::Share if !digits.is_empty() && Key::of(words).is_in(PERCENT) => digits,
            Self::Duration => text,
            Self::Percentile => text.trim_start_matches(['p', 'P']).trim_end_matches(['%', '٪']),
            _ => text.trim_end_matches(['s', 'S', 'ث']).trim_end().trim_matches(['/', '%', '٪']),
        };
        // A decimal comma with nothing after it yet is a figure half typed.
        number.trim().trim_end_matches([',', '٫'])
    }

    fn read_number(self, text: &str, decimal_comma: bool) -> Result<FieldReading, RefusalCode> {
        let mut reader = CellReader::default();
        let figure = match reader.read(text) {
            Cell::Number(figure) if self == Self::Duration || figure.scale.is_none() => figure,
            Cell::Bad(code) => return Err(code),
            _ => return Err(RefusalCode::NotANumber),
        };
        let [by_point, by_comma] = [POINT, COMMA].map(|convention| figure.ms(convention, Scale::of(Unit::Ms)));
        let has_comma = figure.numeral.contains(&b',');
        let (as_decimal, as_grouped) = if has_comma { (by_comma, by_point) } else { (by_point, by_comma) };
        let groups = match self {
            Self::Count => true,
            Self::Share | Self::Percentile => false,
            Self::Duration if figure.scale.is_some_and(|scale| scale.shift > 0) => false,
            Self::Duration | Self::Amount => has_comma != decimal_comma,
        };
        let (likelier, other) = if groups { (as_grouped, as_decimal) } else { (as_decimal, as_grouped) };
        let value = likelier.or(other).ok_or(RefusalCode::NotANumber)?;
        let other = other.filter(|&other| other != value);
        let doubt = other.map(|_| if groups { MarkRole::Thousands } else { MarkRole::Decimal });
        if value.is_finite() { Ok(FieldReading { value, doubt, other }) } else { Err(RefusalCode::NotFinite) }
    }
}
