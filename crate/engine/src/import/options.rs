//! What a caller may say about an input before it is read.

use serde::Deserialize;

use crate::note::MarkRole;
use crate::note::{Arrangement, Joined};
use crate::unit::Unit;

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
    /// Settles an `ambiguous-layout` note, or a `choose-layout` refusal.
    pub layout: Option<Arrangement>,
    /// Settles a `runs-joined` note.
    pub joined: Option<Joined>,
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
