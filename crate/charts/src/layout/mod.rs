//! From a plot to a scene: a pure function of the plot and the page.

mod areas;
mod boxes;
mod curves;
mod frame;
mod marks;
mod pile;
mod placer;

use latency_engine::notation::Notation;
use placer::{LINE, Placer, Towards};

use crate::axis::Ruler;
use crate::scene::{Dash, Font, Geometry, Point, Rect, Role, Scene, Shape, Spot};
use crate::spec::Plot;

/// Where a chart is laid out. Its height follows from what it holds.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub width: f64,
    /// Mirrors headings and notes. Number axes always run left to right.
    pub is_rtl: bool,
    pub notation: Notation,
    /// The width of a line of text.
    pub measure: &'a dyn Fn(&str, Font) -> f64,
    /// An earlier scene's horizontal axis, to keep still during a drag.
    pub held: Option<Ruler>,
}

/// A scene in the making. The plot area's top is at 0, and labels may go above it.
struct Sheet<'a> {
    page: Page<'a>,
    area: Rect,
    x: Ruler,
    /// `None` when there are rows instead.
    y: Option<Ruler>,
    rows: Vec<Rect>,
    placer: Placer<'a>,
    shapes: Vec<Shape>,
    spots: Vec<Spot>,
}

pub fn layout(plot: &Plot, page: Page) -> Scene {
    let mut sheet = Sheet::framing(plot, page);
    sheet.add_marks(&plot.marks);
    for note in &plot.notes {
        let text = sheet.placer.text(note, Font::Small, Role::Muted);
        let centre = [sheet.placer.margin_x(), sheet.bottom() + 3.0 + text.height() / 2.0];
        sheet.placer.place(&text, centre, Towards::Bottom);
    }
    sheet.finish()
}

impl Sheet<'_> {
    fn fill(&mut self, geometry: Geometry, role: Role, opacity: f64) {
        self.shapes.push(Shape { geometry, role, opacity });
    }

    fn stroke(&mut self, [from, to]: [Point; 2], width: f64, dash: Dash, role: Role) {
        self.fill(Geometry::Segment { from, to, width, dash }, role, 1.0);
    }

    fn hairline(&mut self, ends: [Point; 2], role: Role) {
        self.stroke(ends, 1.0, Dash::Solid, role);
    }

    fn spot(&mut self, rect: Rect, tip: &str, value: f64, index: Option<usize>) {
        if !tip.is_empty() {
            self.spots.push(Spot { rect, tip: tip.to_owned(), value, index });
        }
    }

    fn bottom(&self) -> f64 {
        self.placer.labels.iter().fold(self.area.bottom + LINE, |bottom, label| bottom.max(label.rect.bottom))
    }

    fn finish(self) -> Scene {
        let height = self.bottom() + 2.0;
        let labels = self.placer.labels;
        // A dot or a pointer may sit at the very top of a vertical axis.
        let headroom = if self.y.is_some() { frame::MARGIN } else { 2.0 };
        let top = labels.iter().fold(-headroom, |top, label| label.rect.top.min(top));
        let mut shapes = Vec::new();
        for shape in self.shapes {
            let mut pieces = vec![shape.geometry];
            for label in &labels {
                cut_around(&mut pieces, label.rect.grown(3.0, 0.0));
            }
            shapes.extend(pieces.into_iter().map(|geometry| Shape { geometry, ..shape }));
        }
        let mut scene = Scene { height, shapes, labels, spots: self.spots, ruler: self.x };
        scene.move_down(-top.floor());
        scene.height = scene.height.ceil();
        scene
    }
}

/// Interrupts level and upright lines, which run rightwards or down, so that they never strike through a label.
fn cut_around(pieces: &mut Vec<Geometry>, hole: Rect) {
    for index in (0..pieces.len()).rev() {
        let Geometry::Segment { from, to, width, dash } = pieces[index] else { continue };
        let (before, after) = match (from[0] == to[0], from[1] == to[1]) {
            _ if !hole.overlaps(Rect { left: from[0], top: from[1], right: to[0], bottom: to[1] }) => continue,
            (true, _) => ([from[0], hole.top], [from[0], hole.bottom]),
            (_, true) => ([hole.left, from[1]], [hole.right, from[1]]),
            _ => continue,
        };
        pieces.swap_remove(index);
        for (from, to) in [(from, before), (after, to)] {
            if (to[0] - from[0]) + (to[1] - from[1]) > 2.0 {
                pieces.push(Geometry::Segment { from, to, width, dash });
            }
        }
    }
}
