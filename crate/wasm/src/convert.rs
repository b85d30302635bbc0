//! Values across the boundary. A refusal is thrown as a plain object, which the facade makes an `Error`.

use std::str::FromStr;

use latency_engine::refusal::{Refusal, RefusalCode};
use latency_engine::run::Millis;
use latency_engine::stats::Percent;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub struct Refused(Refusal);

pub type Answer<T = JsValue> = Result<T, Refused>;

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<RefusalCode> for Refused {
    fn from(code: RefusalCode) -> Self {
        Self(code.into())
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        to_js(&refused.0)
    }
}

/// As JSON would have it: null for `None`, and plain objects for maps.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let reason = String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message());
        Refusal::from(RefusalCode::BadOption).quoting(&reason).into()
    })
}

/// An argument whose TypeScript type is that of the value it becomes, so that the two cannot differ.
pub fn typed<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    from_js(value.into())
}

/// For a method or a rule. A wrong id is refused as an unknown method, where [`typed`] would call it a bad option.
pub fn parsed<T: Tsify + FromStr<Err = Refusal>>(id: Ts<T>) -> Answer<T> {
    Ok(JsValue::from(id).as_string().unwrap_or_default().parse()?)
}

pub fn percents(list: &[f64]) -> Answer<Vec<Percent>> {
    list.iter().map(|&p| Ok(Percent::new(p)?)).collect()
}

pub fn optional_millis(ms: Option<f64>) -> Answer<Option<Millis>> {
    Ok(ms.map(Millis::new).transpose()?)
}
