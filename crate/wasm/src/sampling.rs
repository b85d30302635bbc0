use latency_engine::sim::Draw;
use latency_engine::stats::Percent;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js};

#[wasm_bindgen(js_name = drawSamples, unchecked_return_type = "Draw")]
pub fn draw_samples(count: u16, seed: u32, p: f64) -> Answer {
    Ok(to_js(&Draw::of(count, seed, Percent::new(p)?)?))
}
