//! The calls for runs that are known only within bounds.

use latency_engine::stats::{GroupedMean, GroupedWorking, Percent, RoughTail};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Answer, to_js};
use crate::run::RunHandle;

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(js_name = groupedWorking, unchecked_return_type = "GroupedWorking | null")]
    pub fn grouped_working(&self, p: f64) -> Answer {
        let p = Percent::new(p)?;
        Ok(to_js(&self.0.histogram().and_then(|histogram| GroupedWorking::of(histogram, p))))
    }

    #[wasm_bindgen(js_name = groupedMean, unchecked_return_type = "GroupedMean | null")]
    pub fn grouped_mean(&self) -> JsValue {
        to_js(&self.0.histogram().and_then(GroupedMean::of))
    }

    #[wasm_bindgen(js_name = roughTail, unchecked_return_type = "RoughTail | null")]
    pub fn rough_tail(&self, target: Option<f64>) -> Answer {
        Ok(to_js(&RoughTail::of(&self.0, convert::optional_millis(target)?)))
    }
}
