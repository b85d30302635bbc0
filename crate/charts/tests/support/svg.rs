//! A chart as an SVG file, with all that it says outside the picture in its description.

use latency_charts::charts::Figure;
use latency_charts::scene::Scene;
use latency_charts::{Colour, Palette, Pen, draw};
use plotters::prelude::{IntoDrawingArea, WHITE};
use plotters_svg::SVGBackend;

use super::{View, visible};

const fn colour(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour { red, green, blue, alpha: 1.0 }
}

const PALETTE: Palette = Palette {
    ink: colour(0x1d2330),
    muted: colour(0x596273),
    line: colour(0xdcdad3),
    surface: colour(0xffffff),
    data: colour(0x707b8e),
    mean: colour(0xb04a00),
    percentile: colour(0x1558c0),
    warning: colour(0xb0204e),
    good: colour(0x16704a),
};

fn description(figure: &Figure, scene: &Scene) -> String {
    let rows = figure.tables.iter().flatten().map(|row| row.join(" | "));
    let tips = scene.spots.iter().map(|spot| spot.tip.replace('\n', " / "));
    let lines: Vec<String> = [figure.summary.clone()].into_iter().chain(rows).chain(tips).collect();
    visible(&lines.join("\n")).replace('&', "&amp;").replace('<', "&lt;")
}

pub fn svg_of(figure: &Figure, view: View) -> String {
    let scene = view.lay_out(&figure.plot, None);
    let mut svg = String::new();
    {
        let size = (view.width as u32, scene.height.ceil() as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE).unwrap();
        draw(&scene, &area, &Pen { palette: PALETTE, font_family: "sans-serif", ratio: 1.0 }).unwrap();
    }
    // The defaults of SVG, which would be a third of the file.
    let svg = svg.replace(" opacity=\"1\"", "").replace(" stroke=\"none\"", "");
    svg.replace("</svg>", &format!("<desc>\n{}\n</desc>\n</svg>", description(figure, &scene)))
}
