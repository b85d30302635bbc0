use latency_engine::compare::{Window, Windows};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};

#[wasm_bindgen(js_name = mergeWindows, unchecked_return_type = "Windows")]
pub fn merge_windows(a: Ts<Window>, b: Ts<Window>, digits: u8) -> Answer {
    Ok(to_js(&Windows::of(typed(a)?, typed(b)?, digits)?))
}
