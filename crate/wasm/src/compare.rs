use latency_engine::compare::Comparison;
use latency_engine::run::Population;
use latency_engine::stats::Method;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Answer, to_js, typed};
use crate::run::RunHandle;

#[wasm_bindgen(js_name = compareRuns, unchecked_return_type = "Comparison")]
pub fn compare_runs(a: &RunHandle, b: &RunHandle, method: Ts<Method>, population: Ts<Population>) -> Answer {
    Ok(to_js(&Comparison::of(&a.0, &b.0, convert::parsed(method)?, typed(population)?)))
}
