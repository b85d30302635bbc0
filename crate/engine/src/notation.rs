//! Writing numbers: rounded as Python rounds them, in the digits and marks of a locale.

use serde::Deserialize;

use crate::run::{Outcome, Run};

/// Past this, a figure is 0 for any practical purpose.
const MOST_DECIMALS: usize = 12;

/// A locale's way of writing numbers, as `Intl` reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Notation {
    pub zero: char,
    pub decimal: char,
    pub group: char,
    /// The fewest whole digits that are grouped: Spanish writes 1234 but 12.345.
    pub group_from: usize,
}

impl Notation {
    /// What attributes, links and code use.
    pub const PLAIN: Self = Self { zero: '0', decimal: '.', group: ',', group_from: usize::MAX };

    /// A result: one decimal, or two significant digits where one decimal would hide them (0.036).
    pub fn figure(self, value: f64) -> String {
        let mut decimals = 1;
        let mut scaled = value.abs();
        while scaled > 0.0 && scaled < 1.0 && decimals < MOST_DECIMALS {
            scaled *= 10.0;
            decimals += 1;
        }
        self.rounded(value, 1, decimals)
    }

    /// A count, a tick or a step of a calculation: every digit that matters, and no binary noise.
    pub fn number(self, value: f64) -> String {
        let whole_digits = format!("{:.0}", value.abs().trunc()).len();
        self.rounded(value, 0, (MOST_DECIMALS + 1).saturating_sub(whole_digits))
    }

    /// Half to even on the binary value, as in Python, where 13.25 shows as 13.2.
    pub fn rounded(self, value: f64, least_decimals: usize, most_decimals: usize) -> String {
        let text = format!("{:.most_decimals$}", value.abs());
        let spare_zeros = text.bytes().rev().take(most_decimals - least_decimals).take_while(|&digit| digit == b'0');
        let digits = self.localise(text[..text.len() - spare_zeros.count()].trim_end_matches('.'));
        let is_negative = value < 0.0 && text.bytes().any(|digit| digit > b'0');
        if is_negative { format!("−{digits}") } else { digits }
    }

    /// A value as one would type it: ungrouped, with all its digits, so that it reads back exactly.
    pub fn typed(self, value: f64) -> String {
        Self { group_from: usize::MAX, ..self }.localise(&value.to_string())
    }

    /// A run's successes and timeouts as a list that reads back the same.
    pub fn list(self, run: &Run) -> String {
        let separator = match self.decimal {
            ',' => "; ",
            '٫' => "، ",
            _ => ", ",
        };
        let items = run.requests().iter().filter_map(|request| match (request.duration, request.outcome) {
            (Some(ms), Outcome::Ok) => Some(self.typed(ms.get())),
            (_, Outcome::Timeout) => Some("timeout".to_owned()),
            _ => None,
        });
        items.collect::<Vec<_>>().join(separator)
    }

    fn localise(self, plain: &str) -> String {
        let whole_digits = plain.bytes().take_while(u8::is_ascii_digit).count();
        let mut text = String::with_capacity(plain.len());
        for (index, byte) in plain.bytes().enumerate() {
            let starts_group = index > 0 && index < whole_digits && (whole_digits - index).is_multiple_of(3);
            if starts_group && whole_digits >= self.group_from {
                text.push(self.group);
            }
            text.push(match byte {
                b'0'..=b'9' => char::from_u32(u32::from(self.zero) + u32::from(byte - b'0')).unwrap_or(byte.into()),
                b'.' => self.decimal,
                _ => byte.into(),
            });
        }
        text
    }
}
