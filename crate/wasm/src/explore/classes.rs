use latency_engine::explore::classes::{ClassesExample, CountedClasses};
use latency_engine::run::Millis;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, optional_millis, to_js, typed};

#[wasm_bindgen(js_name = exploreClasses, unchecked_return_type = "CountedClasses")]
pub fn explore_classes(example: Ts<ClassesExample>, edges: &[f64], target: Option<f64>) -> Answer {
    let edges = edges.iter().map(|&edge| Millis::new(edge)).collect::<Result<Vec<_>, _>>()?;
    Ok(to_js(&CountedClasses::of(typed(example)?, &edges, optional_millis(target)?)?))
}
