//! The page's colours.

use plotters::style::RGBAColor;
use serde::Deserialize;

use crate::scene::Role;

/// In sRGB. `alpha` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: f64,
}

/// A colour for each [`Role`].
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Palette {
    pub ink: Colour,
    pub muted: Colour,
    pub line: Colour,
    pub surface: Colour,
    pub data: Colour,
    pub mean: Colour,
    pub percentile: Colour,
    pub warning: Colour,
    pub good: Colour,
}

impl Palette {
    pub(crate) fn colour(&self, role: Role) -> RGBAColor {
        let Colour { red, green, blue, alpha } = match role {
            Role::Ink => self.ink,
            Role::Muted => self.muted,
            Role::Line => self.line,
            Role::Surface => self.surface,
            Role::Data => self.data,
            Role::Mean => self.mean,
            Role::Percentile => self.percentile,
            Role::Warning => self.warning,
            Role::Good => self.good,
        };
        RGBAColor(red, green, blue, alpha)
    }
}
