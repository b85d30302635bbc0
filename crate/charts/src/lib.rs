//! Charts in three steps: a [`spec::Plot`] in data units, a pure [`layout()`] into a [`scene::Scene`],
//! and [`draw()`] on any plotters backend. A new chart is one file in [`charts::run`] that builds a plot.

pub mod axis;
mod bidi;
pub mod charts;
mod draw;
mod layout;
mod palette;
pub mod scene;
pub mod spec;
pub mod wording;

pub use draw::{Pen, draw};
pub use layout::{Page, layout};
pub use palette::{Colour, Palette};
