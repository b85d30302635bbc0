//! What surrounds the marks: axes, grid and row names.

use super::marks::DOT_CLEARANCE;
use super::placer::{LINE, Placer, Text, Towards, breadth};
use super::{Page, Sheet};
use crate::axis::{Extent, Ruler, Scale, Tick};
use crate::scene::{Dash, Font, Geometry, Rect, Role};
use crate::spec::{Axis, Labelled, Mark, Plot, Row, Vertical};

/// Leaves room for a dot at either end of the axis.
pub const MARGIN: f64 = 9.0;
/// Row names go above their rows if they would take over this share of the width and leave a narrow plot.
const WIDEST_GUTTER: f64 = 0.22;
const NARROW_PLOT: f64 = 320.0;
/// A name beside a taller row goes by its top, where a box is.
const NAME_HEIGHT: f64 = 27.0;
const TICK: f64 = 4.0;

fn ruler(axis: &Axis, mut extent: Extent) -> Ruler {
    extent.cover(axis.includes.as_slice());
    let round = axis.ruler.unwrap_or_else(|| Ruler::covering(extent, axis.scale));
    Ruler { high: axis.ends_at.filter(|&end| end > round.low).unwrap_or(round.high), ..round }
}

fn widest(texts: &[Text]) -> f64 {
    texts.iter().fold(0.0, |widest, text| text.width.max(widest))
}

impl<'a> Sheet<'a> {
    pub(super) fn framing(plot: &Plot, page: Page<'a>) -> Self {
        let [across, up] = plot.extents();
        let mut sheet = Self {
            page,
            area: Rect { left: MARGIN, top: 0.0, right: page.width - MARGIN, bottom: 0.0 },
            x: page.held.unwrap_or_else(|| ruler(&plot.x, across)),
            y: None,
            rows: Vec::new(),
            placer: Placer::new(page),
            shapes: Vec::new(),
            spots: Vec::new(),
        };
        match &plot.y {
            Vertical::Axis { axis, height } => sheet.add_vertical_axis(axis, ruler(axis, up).between(*height, 0.0)),
            Vertical::Rows(rows) => sheet.add_rows(rows, &plot.marks),
        }
        sheet.make_room_for_figures(&plot.marks);
        sheet.x = sheet.x.between(sheet.area.left, sheet.area.right);
        sheet.add_horizontal_axis(&plot.x);
        if let Vertical::Axis { axis, .. } = &plot.y {
            sheet.add_axis_title(&format!("↑ \u{2068}{}\u{2069}", axis.title), 0.0);
        }
        sheet.add_axis_title(&format!("\u{2068}{}\u{2069} →", plot.x.title), page.width);
        sheet
    }

    /// Shortens the axis, to a quarter at the least, until each dot's label fits on its right.
    fn make_room_for_figures(&mut self, marks: &[Mark]) {
        let Rect { left, right, .. } = self.area;
        let mut length = right - left;
        for mark in marks {
            if let Mark::Dot { at, role, .. } = mark {
                let needed = DOT_CLEARANCE + self.placer.text(&at.label, Font::Strong, *role).width + 1.0;
                length = length.min((self.page.width - needed - left) / self.x.between(0.0, 1.0).pixel(at.x));
            }
        }
        self.area.right = left + length.max((right - left) / 4.0);
    }

    fn add_axis_title(&mut self, title: &str, x: f64) {
        let text = self.placer.text(title, Font::Small, Role::Muted);
        self.placer.place(&text, [x, self.area.bottom + TICK + LINE + 2.0 + text.height() / 2.0], Towards::Bottom);
    }

    fn add_vertical_axis(&mut self, axis: &Axis, y: Ruler) {
        let ticks = y.ticks(self.page.notation, axis.counts, &|_| 1.2 * LINE);
        let texts: Vec<Text> =
            ticks.iter().map(|tick| self.placer.text(&tick.text, Font::Small, Role::Muted)).collect();
        let gutter = widest(&texts).min(self.page.width / 2.0);
        (self.area.left, self.area.bottom, self.y) = (gutter + MARGIN, y.start, Some(y));
        for (Tick { pixel, .. }, text) in ticks.iter().zip(&texts) {
            self.hairline([[self.area.left, *pixel], [self.area.right, *pixel]], Role::Line);
            self.placer.place_if_free(text, [gutter - text.width / 2.0, pixel.min(y.start - TICK)]);
        }
    }

    fn add_rows(&mut self, rows: &[Row], marks: &[Mark]) {
        let name = |row: &Row| match row.is_strong {
            true => self.placer.text(&row.name, Font::Strong, Role::Ink),
            false => self.placer.text(&row.name, Font::Plain, Role::Muted),
        };
        let names: Vec<Text> = rows.iter().map(name).collect();
        let gutter = widest(&names);
        let spare = self.page.width - self.widest_box_labels(marks);
        let widest_gutter = (WIDEST_GUTTER * self.page.width).max(self.page.width - NARROW_PLOT);
        let is_beside = gutter <= widest_gutter.min(spare - TICK).max(0.0);
        // Figures too long for one line take one each.
        let extra_height = if spare < 0.0 { 2.0 * LINE } else { 0.0 };
        if is_beside && gutter > 0.0 {
            self.area.left = gutter + MARGIN + TICK;
        }
        for (row, name) in rows.iter().zip(&names) {
            let mut top = self.area.bottom;
            if is_beside {
                self.placer.place(
                    name,
                    [gutter - name.width / 2.0, top + row.height.min(NAME_HEIGHT) / 2.0],
                    Towards::Bottom,
                );
            } else if name.width > 0.0 {
                // Shows which row a name belongs to, when it is at the far side from its mark.
                self.hairline([[0.0, top], [self.page.width, top]], Role::Line);
                top = self
                    .placer
                    .place(name, [self.placer.margin_x(), top + 4.0 + name.height() / 2.0], Towards::Bottom)
                    .bottom;
            }
            self.area.bottom = top + row.height + extra_height;
            self.rows.push(Rect { top, ..self.area });
        }
    }

    fn widest_box_labels(&self, marks: &[Mark]) -> f64 {
        let text = |quartile: &Labelled| (0.0, self.placer.text(&quartile.label, Font::Strong, Role::Ink));
        marks.iter().fold(0.0, |widest, mark| match mark {
            Mark::Box { quartiles, .. } => breadth(&quartiles.each_ref().map(text)).max(widest),
            _ => widest,
        })
    }

    fn add_horizontal_axis(&mut self, axis: &Axis) {
        let Rect { left, top, right, bottom } = self.area;
        let measure = self.page.measure;
        let least = if self.x.scale == Scale::Log { 26.0 } else { 36.0 };
        // Half as much again, because a label at either end is moved inwards.
        let room = |text: &str| (1.5 * measure(text, Font::Small) + 6.0).max(least);
        let named =
            axis.names.iter().filter(|name| (self.x.floor.unwrap_or(self.x.low)..=self.x.high).contains(&name.x));
        let ticks = match axis.names.is_empty() {
            true => self.x.ticks(self.page.notation, axis.counts, &room),
            false => named.map(|name| Tick { pixel: self.x.pixel(name.x), text: name.label.clone() }).collect(),
        };
        for Tick { pixel, text } in ticks {
            if self.rows.len() > 1 || !axis.names.is_empty() {
                let line = Geometry::Segment { from: [pixel, top], to: [pixel, bottom], width: 1.0, dash: Dash::Solid };
                self.fill(line, Role::Line, 0.55);
            }
            self.hairline([[pixel, bottom], [pixel, bottom + TICK]], Role::Muted);
            let text = self.placer.text(&text, Font::Small, Role::Muted);
            self.placer.place_if_free(&text, [pixel, bottom + TICK + 1.0 + text.height() / 2.0]);
        }
        let mut from = left;
        let zero_gap = self.x.floor.map(|_| left.midpoint(self.x.origin()));
        let far_gap = self.x.farthest.map(|_| self.x.terminus().midpoint(self.x.pixel(self.x.high.next_up())));
        if let Some(gap) = far_gap {
            self.stroke([[gap, top], [gap, bottom - TICK]], 1.0, Dash::Dotted, Role::Muted);
        }
        if let Some(gap) = zero_gap.or(far_gap) {
            self.hairline([[left, bottom], [gap - 2.5, bottom]], Role::Muted);
            for x in [gap - 2.5, gap + 2.5] {
                self.hairline([[x - 2.0, bottom + TICK], [x + 2.0, bottom - TICK]], Role::Muted);
            }
            from = gap + 2.5;
        }
        self.hairline([[from, bottom], [right, bottom]], Role::Muted);
    }

    /// The top and bottom of `y`: a row's edges, or one pixel twice.
    pub(super) fn edges(&self, y: f64) -> [f64; 2] {
        match self.y {
            Some(ruler) => [ruler.pixel(y); 2],
            None => [self.rows[y as usize].top, self.rows[y as usize].bottom],
        }
    }
}
