//! Reads one number, as a file holds it or a tool printed it.

use super::cell::{Cell, CellReader};
use super::numeral::{self, COMMA, Conventions, Figure, POINT, Scale};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Millis;
use crate::unit::Unit;

/// One typed duration, such as `143,8` or `0.1438 s`. `unit` is that of a bare number.
pub fn read_duration(text: &str, decimal_comma: bool, unit: Unit) -> Result<Millis, Refusal> {
    read_figure(text, decimal_comma, Some(unit)).and_then(Millis::new).map_err(|code| Refusal::from(code).quoting(text))
}

/// One typed number from 0 up, such as the percentile `99,9`.
pub fn read_number(text: &str, decimal_comma: bool) -> Result<f64, Refusal> {
    read_figure(text, decimal_comma, None).map_err(|code| Refusal::from(code).quoting(text))
}

/// A duration as a tool printed it, and what a 1 in its last digit is worth, both in ms.
pub fn read_printed(text: &str, decimal_comma: bool) -> Result<(Millis, f64), Refusal> {
    let step =
        measure_figure(text, decimal_comma, Some(Unit::Ms), |figure, convention, bare| figure.step(convention, bare));
    Ok((read_duration(text, decimal_comma, Unit::Ms)?, step.map_err(|code| Refusal::from(code).quoting(text))?))
}

fn read_figure(text: &str, decimal_comma: bool, unit: Option<Unit>) -> Result<f64, RefusalCode> {
    measure_figure(text, decimal_comma, unit, |figure, convention, bare| figure.ms(convention, bare))
}

type Measure = fn(Figure, Conventions, Scale) -> Option<f64>;

fn measure_figure(text: &str, decimal_comma: bool, unit: Option<Unit>, measure: Measure) -> Result<f64, RefusalCode> {
    let mut reader = CellReader::default();
    // A decimal comma with nothing after it yet is a figure half typed.
    let figure = match reader.read(text.trim().trim_end_matches([',', '٫'])) {
        Cell::Number(figure) if unit.is_some() || figure.scale.is_none() => figure,
        Cell::Bad(code) => return Err(code),
        _ => return Err(RefusalCode::NotANumber),
    };
    let bare = Scale::of(unit.unwrap_or(Unit::Ms));
    // Thousands are unlikely in a percentile or in seconds.
    let is_small = unit.is_none() || figure.scale.unwrap_or(bare).shift > 0;
    let prefers_comma = if is_small { figure.numeral.contains(&b',') } else { decimal_comma };
    let convention = match numeral::conventions(figure.numeral) & (POINT | COMMA) {
        only @ (POINT | COMMA) => only,
        _ if prefers_comma => COMMA,
        _ => POINT,
    };
    measure(figure, convention, bare).filter(|value| value.is_finite()).ok_or(RefusalCode::NotFinite)
}
