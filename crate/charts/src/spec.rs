//! What a chart shows, in data units. Nothing here knows the chart's width.

use crate::axis::{Extent, Ruler, Scale};
use crate::scene::{Dash, Role};

/// Marks on two axes.
pub struct Plot {
    pub x: Axis,
    pub y: Vertical,
    /// Drawn in this order, so the last is on top.
    pub marks: Vec<Mark>,
    /// Small print under the axis.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Axis {
    pub title: String,
    pub scale: Scale,
    /// Covered as well as the marks: 0, say, for lengths that are to be compared.
    pub includes: Option<f64>,
    /// The axis stops here, and not at the next round number.
    pub ends_at: Option<f64>,
    /// For a chart that chooses its own ends, whatever its marks cover.
    pub ruler: Option<Ruler>,
    /// Ticks fall on whole numbers only.
    pub counts: bool,
    /// Ticks by name, for a horizontal axis whose numbers would mean nothing.
    pub names: Vec<Labelled>,
}

pub enum Vertical {
    Axis {
        axis: Axis,
        height: f64,
    },
    /// Categories from the top down. A mark's `y` is then the index of its row.
    Rows(Vec<Row>),
}

pub struct Row {
    pub name: String,
    pub height: f64,
    pub is_strong: bool,
}

impl Row {
    pub fn unnamed(height: f64) -> Self {
        Self { name: String::new(), height, is_strong: false }
    }
}

/// A place on the horizontal axis, and what is written there.
pub struct Labelled {
    pub x: f64,
    pub label: String,
}

/// One request in a stack of dots.
pub struct Sample {
    pub x: f64,
    /// Its place in the input, if it may be moved.
    pub index: Option<usize>,
    pub tip: String,
}

pub struct Bin {
    pub from: f64,
    pub to: f64,
    pub count: f64,
    pub tip: String,
}

/// A `tip` is shown on hover or focus. An empty label or tip is left out.
pub enum Mark {
    /// Piled up in a row so that none hides another. In rising order.
    Dots { row: usize, samples: Vec<Sample> },
    /// A single point, which a stem may join to the start of the horizontal axis.
    Dot { at: Labelled, y: f64, role: Role, is_hollow: bool, has_stem: bool, tip: String },
    /// Counts against the vertical axis or, given a row, as high as that row.
    Bars { row: Option<usize>, bins: Vec<Bin> },
    /// Counts as areas in a row, each with its label above it where that fits.
    Areas { row: usize, bars: Vec<(Bin, String)> },
    /// A vertical line, labelled above the plot.
    Rule { at: Labelled, role: Role, dash: Dash, tip: String },
    /// A dashed line across the plot, labelled above it, where no line can cross the label.
    Level { y: f64, role: Role, label: String },
    /// A thin dashed line across the plot, labelled under its start.
    Guide { y: f64, role: Role, label: String },
    /// A knob that moves sideways, and can be taken by the vertical through it too.
    Handle { x: f64, y: f64, role: Role, tip: String },
    /// Stretches of the horizontal axis that show nothing but their tips.
    Readings { bins: Vec<Bin> },
    /// A shaded rectangle. It covers the rows at both ends of `y`.
    Band { x: [f64; 2], y: [f64; 2], role: Role },
    /// Labelled at its last point.
    Line { points: Vec<[f64; 2]>, role: Role, dash: Dash, label: String },
    /// Through many close points, and unlabelled.
    Curve { points: Vec<[f64; 2]>, role: Role, dash: Dash },
    /// Shading from a low to a high value at each x, in rising order of x.
    Ribbon { points: Vec<[f64; 3]>, role: Role },
    /// A level line, with a pointer at the place where a curve should pass under it.
    Ceiling { at: Labelled, y: f64, role: Role, tip: String },
    /// A step along a row, labelled above.
    Arrow { row: usize, x: [f64; 2], role: Role, label: String },
    /// A length along a row, labelled above.
    Span { row: usize, x: [f64; 2], role: Role, label: String },
    /// Three quartiles, labelled below, and the ends of the whiskers.
    Box { row: usize, quartiles: [Labelled; 3], whiskers: Option<[f64; 2]>, is_strong: bool, tip: String },
    /// Rings in line with a row's box, in rising order, which share one tip.
    Outliers { row: usize, xs: Vec<f64>, is_strong: bool, tip: String },
}

impl Plot {
    /// What the horizontal and the vertical axis must cover.
    pub fn extents(&self) -> [Extent; 2] {
        let (mut across, mut up) = (Extent::default(), Extent::default());
        for mark in &self.marks {
            match mark {
                Mark::Dots { samples, .. } => samples.iter().for_each(|sample| across.cover(&[sample.x])),
                Mark::Dot { at, y, .. } | Mark::Ceiling { at, y, .. } => {
                    across.cover(&[at.x]);
                    up.cover(&[*y]);
                }
                Mark::Bars { bins, .. } => {
                    for bin in bins {
                        across.cover(&[bin.from, bin.to]);
                        up.cover(&[bin.count]);
                    }
                }
                Mark::Areas { bars, .. } => bars.iter().for_each(|(bin, _)| across.cover(&[bin.from, bin.to])),
                Mark::Rule { at, .. } => across.cover(&[at.x]),
                Mark::Level { y, .. } | Mark::Guide { y, .. } => up.cover(&[*y]),
                Mark::Handle { x, .. } => across.cover(&[*x]),
                Mark::Readings { bins } => bins.iter().for_each(|bin| across.cover(&[bin.from, bin.to])),
                Mark::Band { x, y, .. } => {
                    across.cover(x);
                    up.cover(y);
                }
                Mark::Ribbon { points, .. } => points.iter().for_each(|point| up.cover(&point[1..])),
                Mark::Line { points, .. } | Mark::Curve { points, .. } => {
                    for &[x, y] in points {
                        across.cover(&[x]);
                        up.cover(&[y]);
                    }
                }
                Mark::Arrow { x, .. } | Mark::Span { x, .. } => across.cover(x),
                Mark::Outliers { xs, .. } => across.cover(xs),
                Mark::Box { quartiles, .. } => quartiles.iter().for_each(|quartile| across.cover(&[quartile.x])),
            }
        }
        [across, up]
    }
}
