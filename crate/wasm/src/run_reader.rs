use latency_engine::analysis::TallyForm;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};

#[wasm_bindgen(js_name = readTally, unchecked_return_type = "RunFinding | TallyFault")]
pub fn read_tally(form: Ts<TallyForm>, median_includes_errors: bool) -> Answer {
    Ok(match typed(form)?.finding(median_includes_errors) {
        Ok(finding) => to_js(&finding),
        Err(fault) => to_js(&fault),
    })
}
