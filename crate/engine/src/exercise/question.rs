//! All that fixes a variant.

use serde::Deserialize;

use super::{Variant, own};
use crate::refusal::Refusal;

/// Beside the kind and the seed, an instructor's own data, written as in an element's attributes.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Question {
    pub kind: String,
    pub seed: u32,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub values: Option<String>,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub percentile: Option<String>,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub method: Option<String>,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub target: Option<String>,
}

impl Question {
    pub fn variant(&self) -> Result<Variant, Refusal> {
        match &self.values {
            Some(values) => own::variant(self, values),
            None => Variant::draw(&self.kind, self.seed),
        }
    }
}
