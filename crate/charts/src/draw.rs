//! Drawing a scene with plotters.

use plotters::coord::Shift;
use plotters::prelude::{
    Circle, Color, DrawingArea, DrawingAreaErrorKind, DrawingBackend, FontDesc, FontFamily, FontStyle, PathElement,
    Polygon, RGBAColor, Rectangle,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::bidi;
use crate::palette::Palette;
use crate::scene::{Dash, Font, Geometry, Point, Scene};

pub struct Pen<'a> {
    pub palette: Palette,
    pub font_family: &'a str,
    /// The backend's pixels in one of the scene's.
    pub ratio: f64,
}

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

pub fn draw<B: DrawingBackend>(scene: &Scene, area: &DrawingArea<B, Shift>, pen: &Pen) -> Drawn<B> {
    for shape in &scene.shapes {
        let colour = pen.palette.colour(shape.role).mix(shape.opacity);
        match shape.geometry {
            Geometry::Rect(rect) => {
                let corners = [pen.pixel([rect.left, rect.top]), pen.pixel([rect.right, rect.bottom])];
                area.draw(&Rectangle::new(corners, colour.filled()))?;
            }
            Geometry::Disc { centre, radius } => {
                area.draw(&Circle::new(pen.pixel(centre), pen.length(radius), colour.filled()))?;
            }
            Geometry::Triangle(corners) => {
                area.draw(&Polygon::new(corners.map(|corner| pen.pixel(corner)), colour.filled()))?;
            }
            Geometry::Segment { from, to, width, dash } => {
                for ends in dashes(from, to, width, dash) {
                    draw_line(area, ends.map(|end| pen.pixel(end)), pen.length(width), colour)?;
                }
            }
        }
    }
    for label in &scene.labels {
        let weight = if label.font == Font::Strong { FontStyle::Bold } else { FontStyle::Normal };
        let font = FontDesc::new(FontFamily::Name(pen.font_family), label.font.size() * pen.ratio, weight);
        let style = font.color(&pen.palette.colour(label.role)).pos(Pos::new(HPos::Center, VPos::Center));
        area.draw_text(&bidi::for_canvas(&label.text), &style, pen.pixel(label.rect.centre()))?;
    }
    area.present()
}

impl Pen<'_> {
    fn pixel(&self, [x, y]: Point) -> (i32, i32) {
        ((x * self.ratio).round() as i32, (y * self.ratio).round() as i32)
    }

    fn length(&self, length: f64) -> i32 {
        ((length * self.ratio).round() as i32).max(1)
    }
}

/// Level and upright lines are filled rectangles, which land on whole pixels and so stay sharp.
fn draw_line<B: DrawingBackend>(
    area: &DrawingArea<B, Shift>,
    ends: [(i32, i32); 2],
    width: i32,
    colour: RGBAColor,
) -> Drawn<B> {
    let [(x0, y0), (x1, y1)] = ends;
    let (before, after) = (width / 2, width - width / 2);
    let corners = match (x0 == x1, y0 == y1) {
        (true, _) => [(x0 - before, y0.min(y1)), (x0 + after, y0.max(y1))],
        (_, true) => [(x0.min(x1), y0 - before), (x0.max(x1), y0 + after)],
        _ => return area.draw(&PathElement::new(ends, colour.stroke_width(width as u32))),
    };
    area.draw(&Rectangle::new(corners, colour.filled()))
}

fn dashes(from: Point, to: Point, width: f64, dash: Dash) -> Vec<[Point; 2]> {
    let (on, period) = match dash {
        Dash::Solid => return vec![[from, to]],
        Dash::Dashed => (6.0, 10.0),
        Dash::Dotted => (width, width + 2.5),
    };
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let length = (across * across + down * down).sqrt();
    let at = |distance: f64| [from[0] + across * distance / length, from[1] + down * distance / length];
    let starts = (0..(length / period).ceil() as usize).map(|index| index as f64 * period);
    starts.map(|start| [at(start), at((start + on).min(length))]).collect()
}
