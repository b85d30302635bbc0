use latency_engine::explore::fan_out::{FanOutSteps, slow_pages};
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js};

#[wasm_bindgen(js_name = exploreSlowPages)]
pub fn explore_slow_pages(calls: f64, slow_share: f64) -> f64 {
    slow_pages(calls, slow_share)
}

#[wasm_bindgen(js_name = exploreFanOut, unchecked_return_type = "FanOutSteps")]
pub fn explore_fan_out(calls: u32, slow_share: f64) -> Answer {
    Ok(to_js(&FanOutSteps::of(calls, slow_share)?))
}
