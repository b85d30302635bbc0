use latency_engine::import::curl_times;
use latency_engine::phases::{Phases, Waterfall};
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js};

#[wasm_bindgen(unchecked_return_type = "Waterfall")]
pub fn waterfall(line: &str, round_trip: Option<f64>, is_reused: bool) -> Answer {
    Ok(to_js(&Waterfall::of(Phases::from_times(curl_times(line)?)?, round_trip, is_reused)))
}
