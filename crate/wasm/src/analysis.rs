//! The calls behind the run report.

use latency_engine::analysis::{Analysis, Goals, narrowed};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Answer, from_js, to_js};
use crate::run::RunHandle;

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analysis(
        &self,
        method: JsValue,
        population: JsValue,
        percents: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Goals")] goals: JsValue,
    ) -> Answer {
        let goals = from_js::<Goals>(goals)?.checked()?;
        let method = convert::method(&method)?;
        let percents = convert::percents(percents)?;
        Ok(to_js(&Analysis::of(&self.0, method, from_js(population)?, &percents, &goals)))
    }

    #[wasm_bindgen(unchecked_return_type = "GroupFigures[]")]
    pub fn endpoints(&self, method: JsValue, population: JsValue, most: usize) -> Answer {
        Ok(to_js(&self.0.endpoints(convert::method(&method)?, from_js(population)?, most)?))
    }

    #[wasm_bindgen(unchecked_return_type = "GroupFigures[]")]
    pub fn timeline(&self, method: JsValue, population: JsValue) -> Answer {
        Ok(to_js(&self.0.timeline(convert::method(&method)?, from_js(population)?)?.buckets))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn labels(&self) -> JsValue {
        to_js(&self.0.requests().labels.names())
    }

    #[wasm_bindgen(js_name = hasTimes)]
    pub fn has_times(&self) -> bool {
        self.0.span().is_some()
    }

    pub fn narrowed(&self, endpoint: Option<String>, warm_up: f64) -> Answer<RunHandle> {
        Ok(narrowed(&self.0, endpoint.as_deref(), warm_up)?.into())
    }
}
