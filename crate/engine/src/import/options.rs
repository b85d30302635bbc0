//! What a caller may say about an input before it is read.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ImportOptions"))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// Whether the reader's locale writes 12,5. It decides only what the input leaves open.
    pub decimal_comma: bool,
    /// The unit of numbers that carry none. It overrides a unit in a header.
    pub unit: Option<Unit>,
    pub column: Option<String>,
    pub invalid: OnInvalid,
    /// Settles an `ambiguous-mark` note.
    pub mark: Option<MarkRole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    S,
    Ms,
    Us,
    Ns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum OnInvalid {
    #[default]
    Refuse,
    /// Set bad values aside and count them.
    Quarantine,
}

/// What a comma or a point between digits is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MarkRole {
    Decimal,
    Thousands,
    Separator,
}
