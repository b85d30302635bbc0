//! Bars whose areas, and not their heights, stand for their counts.

use super::Sheet;
use super::marks::SHORTEST_BAR;
use super::placer::LINE;
use crate::scene::{Font, Geometry, Rect, Role};
use crate::spec::Bin;

/// For a bar whose edges are one value.
const POINT_WIDTH: f64 = 6.0;

impl Sheet<'_> {
    /// Heights follow from widths in pixels, so that the areas are true on a log axis too.
    pub(super) fn add_areas(&mut self, row: Rect, bars: &[(Bin, String)]) {
        let x = self.x;
        let width = |bin: &Bin| Some(x.pixel(bin.to) - x.pixel(bin.from)).filter(|&width| width > 0.0);
        let density = |bin: &Bin| bin.count / width(bin).unwrap_or(POINT_WIDTH);
        let most = bars.iter().fold(0.0, |most, (bin, _)| density(bin).max(most));
        for (bin, label) in bars {
            let top = row.bottom - ((row.bottom - row.top - LINE) * density(bin) / most).max(SHORTEST_BAR);
            let (middle, width) = (x.pixel(bin.from).midpoint(x.pixel(bin.to)), width(bin).unwrap_or(POINT_WIDTH));
            let half_width = (width / 2.0 - 0.5).max(0.5);
            let rect = Rect { left: middle - half_width, top, right: middle + half_width, bottom: row.bottom };
            self.fill(Geometry::Rect(rect), Role::Data, 0.6);
            let text = self.placer.text(label, Font::Small, Role::Muted);
            if text.width + 2.0 <= width {
                self.placer.place_if_free(&text, [middle, top - text.height() / 2.0]);
            }
            self.spot(rect, &bin.tip, bin.from, None);
        }
    }
}
