use latency_engine::phases::{Phases, TimingMarks};
use latency_engine::run::{Measurement, Run};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};
use crate::run::RunHandle;

#[wasm_bindgen(js_name = measuredRun)]
pub fn measured_run(measurement: Ts<Measurement>) -> Answer<RunHandle> {
    Ok(Run::measured(&typed(measurement)?)?.into())
}

#[wasm_bindgen(js_name = totalOfMarks)]
pub fn total_of_marks(marks: Ts<TimingMarks>) -> Answer<f64> {
    Ok(Phases::from_marks(typed(marks)?).total())
}

#[wasm_bindgen(js_name = curlReportOfMarks, unchecked_return_type = "CurlReport | null")]
pub fn curl_report_of_marks(marks: Ts<TimingMarks>) -> Answer {
    Ok(to_js(&Phases::from_marks(typed(marks)?).curl_report()))
}
