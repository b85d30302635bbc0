//! What a question bank is written from.

use latency_engine::exercise::Question;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};

#[wasm_bindgen(js_name = exerciseKey, unchecked_return_type = "AnswerKey")]
pub fn exercise_key(question: Ts<Question>) -> Answer {
    Ok(to_js(&typed(question)?.variant()?.into_key()))
}
