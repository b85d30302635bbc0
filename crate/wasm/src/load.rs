use latency_engine::sim::LoadSettings;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};

#[wasm_bindgen(js_name = simulateLoad, unchecked_return_type = "LoadFigures")]
pub fn simulate_load(settings: Ts<LoadSettings>) -> Answer {
    Ok(to_js(&typed(settings)?.figures()?))
}
