//! The calls behind the run report.

use latency_engine::analysis::{Analysis, Goals, narrowed};
use latency_engine::run::Population;
use latency_engine::stats::Method;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Answer, to_js, typed};
use crate::run::RunHandle;

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analysis(
        &self,
        method: Ts<Method>,
        population: Ts<Population>,
        percents: &[f64],
        goals: Ts<Goals>,
    ) -> Answer {
        let goals = typed(goals)?.checked()?;
        let method = convert::parsed(method)?;
        let percents = convert::percents(percents)?;
        Ok(to_js(&Analysis::of(&self.0, method, typed(population)?, &percents, &goals)))
    }

    #[wasm_bindgen(unchecked_return_type = "GroupFigures[]")]
    pub fn endpoints(&self, method: Ts<Method>, population: Ts<Population>, most: usize) -> Answer {
        Ok(to_js(&self.0.endpoints(convert::parsed(method)?, typed(population)?, most)?))
    }

    #[wasm_bindgen(unchecked_return_type = "GroupFigures[]")]
    pub fn timeline(&self, method: Ts<Method>, population: Ts<Population>) -> Answer {
        Ok(to_js(&self.0.timeline(convert::parsed(method)?, typed(population)?)?.buckets))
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
