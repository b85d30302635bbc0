use latency_engine::explore::fan_out::slow_pages;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = exploreSlowPages)]
pub fn explore_slow_pages(calls: f64, slow_share: f64) -> f64 {
    slow_pages(calls, slow_share)
}
