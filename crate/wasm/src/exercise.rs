use js_sys::Reflect;
use latency_engine::exercise::steps::GuidedSteps;
use latency_engine::exercise::{KINDS, Measure, Pool, Question};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};
use crate::run::RunHandle;

#[wasm_bindgen(js_name = exerciseKinds, unchecked_return_type = "ExerciseKind[]")]
pub fn exercise_kinds() -> JsValue {
    to_js(&KINDS.iter().map(|(id, _)| *id).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = drawVariant, unchecked_return_type = "Variant")]
pub fn draw_variant(question: Ts<Question>) -> Answer {
    Ok(to_js(&typed(question)?.variant()?))
}

/// Draws the variant again, which is quick, so that JavaScript has nothing to free.
#[wasm_bindgen(js_name = markReplies, unchecked_return_type = "Marking")]
pub fn mark_replies(
    question: Ts<Question>,
    #[wasm_bindgen(unchecked_param_type = "Readonly<Record<string, string>>")] replies: &JsValue,
    decimal_comma: bool,
) -> Answer {
    Ok(to_js(&typed(question)?.variant()?.grade(&|name| reply(replies, name), decimal_comma)))
}

#[wasm_bindgen(js_name = exerciseSteps, unchecked_return_type = "GuidedSteps | null")]
pub fn exercise_steps(
    question: Ts<Question>,
    #[wasm_bindgen(unchecked_param_type = "Readonly<Record<string, string>>")] replies: &JsValue,
    decimal_comma: bool,
) -> Answer {
    Ok(to_js(&GuidedSteps::of(&typed(question)?.variant()?, &|name| reply(replies, name), decimal_comma)))
}

#[wasm_bindgen(js_name = exercisePool, unchecked_return_type = "ExercisePool")]
pub fn exercise_pool(run: &RunHandle) -> Answer {
    Ok(to_js(&Pool::of(&run.0)?))
}

fn reply(replies: &JsValue, name: &str) -> Option<String> {
    let value = Reflect::get(replies, &name.into()).ok().filter(|value| !value.is_undefined())?;
    Some(value.as_string().unwrap_or_default())
}

#[wasm_bindgen(js_name = fieldOfMeasure, unchecked_return_type = "Field | null")]
pub fn field_of_measure(measure: Ts<Measure>) -> Answer {
    Ok(to_js(&typed(measure)?.field()))
}
