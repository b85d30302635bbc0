//! The three methods side by side.

use serde::Serialize;

use super::{Method, Percent, Samples};
use crate::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MethodFigure {
    pub method: Method,
    pub value: f64,
    pub outside_data: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MethodRow {
    pub p: f64,
    pub figures: Vec<MethodFigure>,
    /// Whether the figures differ as they are shown, not merely in a hidden decimal.
    pub disagree: bool,
}

impl MethodRow {
    pub fn of(samples: Samples, p: Percent) -> Self {
        let figures = Method::ALL.map(|method| {
            let value = samples.percentile(p, method);
            MethodFigure { method, value, outside_data: samples.is_outside(value) }
        });
        let [first, second, third] = figures.map(|figure| Notation::PLAIN.figure(figure.value));
        Self { p: p.get(), figures: figures.to_vec(), disagree: first != second || second != third }
    }
}
