use latency_engine::notation::Notation;
use latency_engine::stats::Percent;
use latency_engine::text;
use latency_engine::unit::Unit;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, typed};
use crate::run::RunHandle;

/// Reads and writes single numbers in one notation.
#[wasm_bindgen]
pub struct Numbers(pub(crate) Notation);

#[wasm_bindgen]
impl Numbers {
    #[wasm_bindgen(constructor)]
    pub fn new(notation: Ts<Notation>) -> Answer<Self> {
        Ok(Self(typed(notation)?))
    }

    pub fn figure(&self, value: f64) -> String {
        self.0.figure(value)
    }

    pub fn number(&self, value: f64) -> String {
        self.0.number(value)
    }

    pub fn rounded(&self, value: f64, decimals: usize) -> String {
        self.0.rounded(value, decimals, decimals)
    }

    pub fn typed(&self, value: f64) -> String {
        self.0.typed(value)
    }

    pub fn list(&self, run: &RunHandle) -> String {
        self.0.list(&run.0)
    }

    #[wasm_bindgen(js_name = readDuration)]
    pub fn read_duration(&self, text: &str) -> Answer<f64> {
        Ok(text::read_duration(text, self.0.decimal == ',', Unit::Ms)?.get())
    }

    /// A number that is not negative: seconds, a rate or a percentage.
    #[wasm_bindgen(js_name = readAmount)]
    pub fn read_amount(&self, text: &str) -> Answer<f64> {
        Ok(text::read_amount(text, self.0.decimal == ',')?)
    }

    /// "99.9" or "p99.9".
    #[wasm_bindgen(js_name = readPercent)]
    pub fn read_percent(&self, text: &str) -> Answer<f64> {
        let number = text.trim().trim_start_matches(['p', 'P']).trim_end_matches(['%', '٪']);
        Ok(Percent::new(text::read_number(number, self.0.decimal == ',')?)?.get())
    }
}
