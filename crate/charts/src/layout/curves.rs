//! Marks that follow a curve of many short pieces.

use super::Sheet;
use super::placer::Towards;
use crate::scene::{Dash, Font, Geometry, Point, Rect, Role};
use crate::spec::Labelled;

const DASH: f64 = 7.0;
const GAP: f64 = 4.0;
const KNOB: f64 = 8.5;

fn between(from: Point, to: Point, share: f64) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

impl Sheet<'_> {
    /// Dashes run on from one piece to the next, since a piece may be shorter than a dash.
    pub(super) fn add_curve(&mut self, points: &[[f64; 2]], role: Role, dash: Dash) {
        let mut dash_start = 0.0;
        for pair in points.windows(2) {
            let (from, to) = (self.point(pair[0]), self.point(pair[1]));
            if dash == Dash::Solid {
                self.stroke([from, to], 2.0, Dash::Solid, role);
                continue;
            }
            let length = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
            while dash_start < length && length > 0.0 {
                let ends =
                    [dash_start, dash_start + DASH].map(|at| between(from, to, at.max(0.0).min(length) / length));
                self.stroke(ends, 2.0, Dash::Solid, role);
                if dash_start + DASH > length {
                    break;
                }
                dash_start += DASH + GAP;
            }
            dash_start -= length;
        }
    }

    /// In columns a pixel wide, which meet without the seams that translucent triangles would show.
    pub(super) fn add_ribbon(&mut self, points: &[[f64; 3]], role: Role) {
        for pair in points.windows(2) {
            let [low, high] = [1, 2].map(|end| [0, 1].map(|at| self.point([pair[at][0], pair[at][end]])));
            let (start, end) = (low[0][0], low[1][0]);
            for column in start.ceil() as usize..end.ceil() as usize {
                let left = column as f64;
                let [bottom, top] = [low, high].map(|[from, to]| between(from, to, (left - start) / (end - start))[1]);
                self.fill(Geometry::Rect(Rect { left, top, right: left + 1.0, bottom }), role, 0.18);
            }
        }
    }

    pub(super) fn add_guide(&mut self, y: f64, role: Role, label: &str) {
        let ([y, _], Rect { left, right, .. }) = (self.edges(y), self.area);
        self.stroke([[left, y], [right, y]], 1.0, Dash::Dashed, role);
        let text = self.placer.text(label, Font::Strong, role);
        self.placer.place(&text, [left + text.width / 2.0, y + 1.0 + text.height() / 2.0], Towards::Bottom);
    }

    pub(super) fn add_handle(&mut self, value: f64, y: f64, role: Role, tip: &str) {
        let centre @ [x, y] = self.point([value, y]);
        self.fill(Geometry::Disc { centre, radius: KNOB }, role, 1.0);
        for side in [-1.0, 1.0] {
            let corners = [[x + 6.0 * side, y], [x + 1.5 * side, y - 3.5], [x + 1.5 * side, y + 3.5]];
            self.fill(Geometry::Triangle(corners), Role::Surface, 1.0);
        }
        for rect in [Rect::around(centre, KNOB, KNOB), Rect { left: x, right: x, ..self.area }] {
            self.spot(rect, tip, value, Some(0));
        }
    }

    pub(super) fn add_ceiling(&mut self, at: &Labelled, y: f64, role: Role, tip: &str) {
        let (Rect { left, right, .. }, [x, y]) = (self.area, self.point([at.x, y]));
        self.stroke([[left, y], [right, y]], 1.5, Dash::Dashed, role);
        self.fill(Geometry::Triangle([[x, y], [x - 5.0, y - 8.0], [x + 5.0, y - 8.0]]), role, 1.0);
        let text = self.placer.text(&at.label, Font::Strong, role);
        // A curve only rises, so it is least in the way above the start of the line, or else under its end.
        let (across, down) = (text.width / 2.0 + 4.0, text.height() / 2.0 + 2.0);
        let centre = if left + text.width + 16.0 < x { [left + across, y - down] } else { [right - across, y + down] };
        self.placer.place(&text, centre, Towards::Top);
        self.spot(Rect::around([x, y - 4.0], 5.0, 4.0), tip, at.x, None);
    }
}
