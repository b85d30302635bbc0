//! A box of quartiles, its whiskers and its outliers.

use super::Sheet;
use super::placer::Towards;
use crate::scene::{Dash, Font, Geometry, Rect, Role};
use crate::spec::Labelled;

/// From the top of a row to the middle of its box.
const MIDDLE: f64 = 13.5;
const HALF_HEIGHT: f64 = 9.5;
const RING: f64 = 4.0;

fn pen(is_strong: bool) -> (Role, Font, f64) {
    if is_strong { (Role::Percentile, Font::Strong, 2.0) } else { (Role::Muted, Font::Plain, 1.0) }
}

impl Sheet<'_> {
    pub(super) fn add_box(
        &mut self,
        row: Rect,
        quartiles: &[Labelled; 3],
        whiskers: Option<[f64; 2]>,
        is_strong: bool,
        tip: &str,
    ) {
        let [left, median, right] = quartiles.each_ref().map(|quartile| self.x.pixel(quartile.x));
        let (top, bottom) = (row.top + MIDDLE - HALF_HEIGHT, row.top + MIDDLE + HALF_HEIGHT);
        let rect = Rect { left, top, right, bottom };
        let (role, font, width) = pen(is_strong);
        // An interpolated quartile may lie past its whisker's end, which the box then covers.
        if let Some(ends) = whiskers {
            self.add_capped_line(ends.map(|x| self.x.pixel(x)), row.top + MIDDLE, width, role);
        }
        self.fill(Geometry::Rect(rect), Role::Surface, 1.0);
        self.fill(Geometry::Rect(rect), role, if is_strong { 0.22 } else { 0.07 });
        for y in [top, bottom] {
            self.stroke([[left - width / 2.0, y], [right + width / 2.0, y]], width, Dash::Solid, role);
        }
        for (x, width) in [(left, width), (median, width + 1.0), (right, width)] {
            self.stroke([[x, top], [x, bottom]], width, Dash::Solid, role);
        }
        let text = |quartile: &Labelled| (self.x.pixel(quartile.x), self.placer.text(&quartile.label, font, role));
        let texts = quartiles.each_ref().map(text);
        self.add_callouts(&texts, &[role; 3], bottom, Towards::Bottom);
        self.spot(rect, tip, quartiles[1].x, None);
    }

    pub(super) fn add_outliers(&mut self, row: Rect, xs: &[f64], is_strong: bool, tip: &str) {
        let ([first, ..], [.., last]) = (xs, xs) else { return };
        let ((role, _, width), y) = (pen(is_strong), row.top + MIDDLE);
        for &x in xs {
            let centre = [self.x.pixel(x), y];
            self.fill(Geometry::Disc { centre, radius: RING }, role, 1.0);
            self.fill(Geometry::Disc { centre, radius: RING - width }, Role::Surface, 1.0);
        }
        let centres = Rect { left: self.x.pixel(*first), top: y, right: self.x.pixel(*last), bottom: y };
        self.spot(centres.grown(RING, RING), tip, *first, None);
    }
}
