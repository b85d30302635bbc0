use latency_engine::explore::threshold::Cumulative;
use latency_engine::run::Millis;
use latency_engine::stats::Percent;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js};
use crate::run::RunHandle;

#[wasm_bindgen(js_name = exploreAttainment, unchecked_return_type = "Attainment | null")]
pub fn explore_attainment(run: &RunHandle, threshold: f64, objective: f64, added_timeouts: u32) -> Answer {
    let (threshold, objective) = (Millis::new(threshold)?, Percent::new(objective)?);
    Ok(to_js(&Cumulative::of(&run.0, added_timeouts).map(|curve| curve.against(threshold, objective))))
}
