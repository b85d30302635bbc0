use latency_engine::weight::{self, Weight};
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js};

#[wasm_bindgen(js_name = bodyWeight, unchecked_return_type = "BodyWeight")]
pub fn body_weight(body: &[u8]) -> Answer {
    Ok(to_js(&Weight::of(body)?))
}

#[wasm_bindgen(js_name = shareOfBytes)]
pub fn share_of_bytes(bytes: u32, whole: u32) -> Option<f64> {
    weight::share(bytes, whole)
}
