use latency_engine::import::{self, Import, ReadOptions};
use latency_engine::note::Note;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, typed};
use crate::run::RunHandle;

#[wasm_bindgen]
pub struct ImportHandle(Import);

#[wasm_bindgen]
impl ImportHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<ReadOptions>) -> Answer<Self> {
        Ok(Self(Import::new(typed(options)?)))
    }

    pub fn push(&mut self, chunk: &[u8]) -> Answer<()> {
        Ok(self.0.push(chunk)?)
    }

    /// `sheet` is the one that was read, where a workbook had several.
    pub fn finish(self, sheet: Option<String>) -> Answer<RunHandle> {
        Ok(self.0.finish()?.noting(sheet.map(|read| Note::OtherSheets { read })).into())
    }
}

#[wasm_bindgen(js_name = replaceValue)]
pub fn replace_value(text: &str, options: Ts<ReadOptions>, index: usize, ms: f64) -> Answer<Option<String>> {
    Ok(import::replace_value(text, &typed(options)?, index, ms))
}
