//! A row of HdrHistogram's percentile table, which several tools print.

use super::decimal;
use super::draft::Draft;
use crate::refusal::RefusalCode;
use crate::stats::Percent;

/// Past this, a fraction is printed with too few digits to check its inverse by.
const LAST_CHECKED: f64 = 0.999;

#[derive(Clone, Copy)]
pub struct Step {
    /// In a unit that the row does not name.
    pub value: f64,
    pub fraction: f64,
    pub running_count: usize,
}

impl Step {
    /// The cells are a value, a fraction, a running count and 1/(1-fraction), which the last row may lack.
    pub fn of(cells: &[&str]) -> Option<Self> {
        let [value, fraction, count, inverse @ ..] = cells else { return None };
        let (value, fraction) = (decimal(value)?, decimal(fraction)?);
        let is_sound = match inverse {
            [] | [_] if fraction == 1.0 => true,
            [inverse] if fraction > LAST_CHECKED => fraction < 1.0 && decimal(inverse).is_some(),
            [inverse] => (decimal(inverse)? * (1.0 - fraction) - 1.0).abs() < 0.01,
            _ => false,
        };
        let running_count = decimal(&count.replace([',', '.', '٬', ' ', '\u{a0}'], ""))? as usize;
        is_sound.then_some(Self { value, fraction, running_count })
    }

    /// The row that ends a tidied line, before which a log may have put a time or a name.
    pub fn ending(line: &str) -> Option<Self> {
        let mut words: Vec<&str> = line.rsplit(' ').take(4).collect();
        words.reverse();
        Self::of(&words)
    }

    /// A level that is already there stays: the last fractions of a long table are rounded to the same digits.
    pub fn fill(self, draft: &mut Draft, ms: f64) -> Result<(), RefusalCode> {
        match Percent::new(self.fraction * 100.0) {
            Err(_) => draft.min = Some(ms),
            Ok(p) if draft.percentiles.iter().any(|&(each, _)| each == p) => {}
            Ok(p) => draft.percentile(p.get(), ms)?,
        }
        Ok(())
    }
}
