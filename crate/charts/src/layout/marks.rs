//! Each mark's shapes, labels and spots.

use super::Sheet;
use super::frame::MARGIN;
use super::pile::pile;
use super::placer::{LINE, Text, Towards};
use crate::scene::{Dash, Font, Geometry, Point, Rect, Role};
use crate::spec::{Bin, Mark, Sample};

const DOT: f64 = 5.5;
/// From a dot's centre to its label.
pub const DOT_CLEARANCE: f64 = DOT + 4.0;
/// The height that a line has to bend towards its label.
const LEADER: f64 = 8.0;
/// One request among a million still shows.
pub const SHORTEST_BAR: f64 = 2.0;

impl Sheet<'_> {
    pub(super) fn add_marks(&mut self, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Dots { row, samples } => self.add_dots(self.rows[*row], samples),
                Mark::Dot { at, y, role, is_hollow, has_stem, tip } => {
                    let centre = self.point([at.x, *y]);
                    if *has_stem {
                        let (from, dash) =
                            ([self.area.left, centre[1]], if *is_hollow { Dash::Dashed } else { Dash::Solid });
                        self.fill(Geometry::Segment { from, to: centre, width: 3.0, dash }, *role, 0.45);
                    }
                    self.fill(Geometry::Disc { centre, radius: DOT }, *role, 1.0);
                    if *is_hollow {
                        self.fill(Geometry::Disc { centre, radius: DOT - 2.0 }, Role::Surface, 1.0);
                    }
                    self.placer.place_beside(&self.placer.text(&at.label, Font::Strong, *role), centre, DOT_CLEARANCE);
                    self.spot(Rect::around(centre, DOT, DOT), tip, at.x, None);
                }
                Mark::Bars { row, bins } => self.add_bars(*row, bins),
                Mark::Areas { row, bars } => self.add_areas(self.rows[*row], bars),
                Mark::Rule { at, role, dash, tip } => {
                    let (x, Rect { top, bottom, .. }) = (self.x.pixel(at.x), self.area);
                    self.stroke([[x, top], [x, bottom]], 1.5, *dash, *role);
                    self.spot(Rect { left: x - 1.0, top, right: x + 1.0, bottom }, tip, at.x, None);
                }
                Mark::Level { y, role, label } => {
                    let ([y, _], Rect { left, right, .. }) = (self.edges(*y), self.area);
                    self.stroke([[left, y], [right, y]], 1.5, Dash::Dashed, *role);
                    let text = self.placer.text(label, Font::Strong, *role);
                    let centre = [right - text.width / 2.0, self.area.top - 2.0 - text.height() / 2.0];
                    self.placer.place(&text, centre, Towards::Top);
                }
                Mark::Guide { y, role, label } => self.add_guide(*y, *role, label),
                Mark::Handle { x, y, role, tip } => self.add_handle(*x, *y, *role, tip),
                Mark::Readings { bins } => {
                    for bin in bins {
                        let rect = Rect { left: self.x.pixel(bin.from), right: self.x.pixel(bin.to), ..self.area };
                        self.spot(rect, &bin.tip, bin.from, None);
                    }
                }
                Mark::Band { x, y, role } => {
                    let ([left, right], [a, b]) = (x.map(|x| self.x.pixel(x)), y.map(|y| self.edges(y)));
                    let rect = Rect { left, top: a[0].min(b[0]), right, bottom: a[1].max(b[1]) };
                    self.fill(Geometry::Rect(rect), *role, 0.11);
                }
                Mark::Line { points, role, dash, label } => {
                    for pair in points.windows(2) {
                        self.stroke([self.point(pair[0]), self.point(pair[1])], 2.0, *dash, *role);
                    }
                    if let Some([x, y]) = points.last().map(|&last| self.point(last)) {
                        let text = self.placer.text(label, Font::Strong, *role);
                        self.placer.place_beside(&text, [x, y - LINE / 2.0 - 2.0], 0.0);
                    }
                }
                Mark::Curve { points, role, dash } => self.add_curve(points, *role, *dash),
                Mark::Ribbon { points, role } => self.add_ribbon(points, *role),
                Mark::Ceiling { at, y, role, tip } => self.add_ceiling(at, *y, *role, tip),
                Mark::Arrow { row, x, role, label } => self.add_arrow(self.rows[*row], *x, *role, label),
                Mark::Span { row, x, role, label } => self.add_span(self.rows[*row], *x, *role, label),
                Mark::Box { row, quartiles, whiskers, is_strong, tip } => {
                    self.add_box(self.rows[*row], quartiles, *whiskers, *is_strong, tip)
                }
                Mark::Outliers { row, xs, is_strong, tip } => self.add_outliers(self.rows[*row], xs, *is_strong, tip),
            }
        }
        self.label_rules(marks);
    }

    pub(super) fn point(&self, [x, y]: [f64; 2]) -> Point {
        let [top, bottom] = self.edges(y);
        [self.x.pixel(x), top.midpoint(bottom)]
    }

    fn add_dots(&mut self, row: Rect, samples: &[Sample]) {
        let xs: Vec<f64> = samples.iter().map(|sample| self.x.pixel(sample.x)).collect();
        let (radius, centres) = pile(&xs, row.bottom - 2.0, row.bottom - row.top - 2.0);
        for (sample, centre) in samples.iter().zip(centres) {
            self.fill(Geometry::Disc { centre, radius: radius + 0.5 }, Role::Surface, 1.0);
            self.fill(Geometry::Disc { centre, radius: radius - 0.4 }, Role::Data, 1.0);
            self.spot(Rect::around(centre, radius, radius), &sample.tip, sample.x, sample.index);
        }
    }

    fn add_bars(&mut self, row: Option<usize>, bins: &[Bin]) {
        let Rect { top: ceiling, bottom, .. } = row.map_or(self.area, |row| self.rows[row]);
        let most = bins.iter().fold(0.0, |most, bin| bin.count.max(most));
        for bin in bins {
            let in_row = bottom - (bottom - ceiling - 4.0) * bin.count / most;
            let top = self.y.map_or(in_row, |y| y.pixel(bin.count)).min(bottom - SHORTEST_BAR);
            let (from, to) = (self.x.pixel(bin.from), self.x.pixel(bin.to));
            let half_width = if to - from < 1.0 { 3.0 } else { ((to - from) / 2.0 - 0.5).max(0.5) };
            let rect = Rect { top, bottom, ..Rect::around([from.midpoint(to), 0.0], half_width, 0.0) };
            self.fill(Geometry::Rect(rect), Role::Data, 0.8);
            self.spot(rect, &bin.tip, bin.from, None);
        }
    }

    fn add_arrow(&mut self, row: Rect, x: [f64; 2], role: Role, label: &str) {
        let ([from, to], y) = (x.map(|x| self.x.pixel(x)), row.bottom - 6.0);
        let head = (to - from).min(8.0);
        self.stroke([[from, y - 4.0], [from, y + 4.0]], 1.5, Dash::Solid, role);
        self.stroke([[from, y], [to - head, y]], 1.5, Dash::Solid, role);
        self.fill(Geometry::Triangle([[to, y], [to - head, y - 4.0], [to - head, y + 4.0]]), role, 1.0);
        self.label_above([from.midpoint(to), y], role, label);
    }

    fn add_span(&mut self, row: Rect, x: [f64; 2], role: Role, label: &str) {
        let (ends, y) = (x.map(|x| self.x.pixel(x)), row.bottom - 4.0);
        self.add_capped_line(ends, y, 1.5, role);
        self.label_above([ends[0].midpoint(ends[1]), y], role, label);
    }

    pub(super) fn add_capped_line(&mut self, [from, to]: [f64; 2], y: f64, width: f64, role: Role) {
        for ends in [[[from, y], [to, y]], [[from, y - 4.0], [from, y + 4.0]], [[to, y - 4.0], [to, y + 4.0]]] {
            self.stroke(ends, width, Dash::Solid, role);
        }
    }

    fn label_above(&mut self, [x, y]: Point, role: Role, label: &str) {
        let text = self.placer.text(label, Font::Strong, role);
        let x = x.max(self.area.left + text.width / 2.0);
        self.placer.place(&text, [x, y - 5.0 - text.height() / 2.0], Towards::Top);
    }

    fn label_rules(&mut self, marks: &[Mark]) {
        let (mut texts, mut roles): (Vec<(f64, Text)>, _) = (Vec::new(), Vec::new());
        for mark in marks {
            if let Mark::Rule { at, role, .. } = mark {
                let x = self.x.pixel(at.x);
                let place = texts.partition_point(|earlier| earlier.0 <= x);
                // Only while the axis is held can a figure be past its end.
                let label =
                    if at.x > self.x.high { format!("\u{2068}{}\u{2069} →", at.label) } else { at.label.clone() };
                texts.insert(place, (x, self.placer.text(&label, Font::Strong, *role)));
                roles.insert(place, *role);
            }
        }
        self.add_callouts(&texts, &roles, self.area.top, Towards::Top);
    }

    /// Labels above or below the line at `y`, each joined to its own x by a leader.
    pub(super) fn add_callouts(&mut self, texts: &[(f64, Text)], roles: &[Role], y: f64, towards: Towards) {
        let away = if towards == Towards::Top { -1.0 } else { 1.0 };
        // Above the plot there are no row names to keep clear of.
        let margin = if towards == Towards::Top { 0.0 } else { self.area.left - MARGIN };
        let rects = self.placer.spread(texts, [margin, y + away * (LEADER + LINE / 2.0)], towards);
        for ((&(x, _), rect), &role) in texts.iter().zip(rects).zip(roles) {
            let end = x.min(rect.right - 6.0).max(rect.left + 6.0);
            self.hairline([[x, y], [end, y + away * LEADER]], role);
        }
    }
}
