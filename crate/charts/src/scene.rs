//! A laid-out chart, in CSS pixels from its top left corner.

use serde::Serialize;

use crate::axis::Ruler;

/// What a colour is for. The page's theme says which colour it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Ink,
    Muted,
    Line,
    Surface,
    Data,
    Mean,
    Percentile,
    Warning,
    Good,
}

/// Tells lines apart without their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn around([x, y]: Point, half_width: f64, half_height: f64) -> Self {
        Self { left: x - half_width, top: y - half_height, right: x + half_width, bottom: y + half_height }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn grown(self, across: f64, down: f64) -> Self {
        Self { left: self.left - across, top: self.top - down, right: self.right + across, bottom: self.bottom + down }
    }

    pub fn centre(self) -> Point {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Geometry {
    Rect(Rect),
    Disc { centre: Point, radius: f64 },
    Segment { from: Point, to: Point, width: f64, dash: Dash },
    Triangle([Point; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    pub role: Role,
    pub opacity: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Plain,
    Strong,
}

impl Font {
    pub fn size(self) -> f64 {
        if self == Self::Small { 12.0 } else { 13.0 }
    }
}

/// One line of text, centred in its rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub font: Font,
    pub role: Role,
}

/// A part of the chart that says something on hover or focus.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Spot {
    pub rect: Rect,
    pub tip: String,
    /// Where it is on the horizontal axis.
    pub value: f64,
    /// For a dot that may be moved: its place among the run's successes.
    pub index: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub height: f64,
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
    pub spots: Vec<Spot>,
    /// The horizontal axis, which a drag holds still and reads values from.
    pub ruler: Ruler,
}

impl Scene {
    pub(crate) fn move_down(&mut self, by: f64) {
        let lower = |rect: &mut Rect| (rect.top, rect.bottom) = (rect.top + by, rect.bottom + by);
        self.height += by;
        self.labels.iter_mut().for_each(|label| lower(&mut label.rect));
        self.spots.iter_mut().for_each(|spot| lower(&mut spot.rect));
        for shape in &mut self.shapes {
            match &mut shape.geometry {
                Geometry::Rect(rect) => lower(rect),
                Geometry::Disc { centre, .. } => centre[1] += by,
                Geometry::Segment { from, to, .. } => (from[1], to[1]) = (from[1] + by, to[1] + by),
                Geometry::Triangle(corners) => corners.iter_mut().for_each(|corner| corner[1] += by),
            }
        }
    }
}
