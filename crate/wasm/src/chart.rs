//! Draws a chart on a canvas, and reads dragged values off its axis.

use std::cell::Cell;

use js_sys::Reflect;
use latency_charts::axis::{Ruler, Scale};
use latency_charts::charts::{ChartId, Subject, Target};
use latency_charts::scene::{Font, Scene, Spot};
use latency_charts::wording::Wording;
use latency_charts::{Page, Palette, Pen, draw, layout};
use latency_engine::notation::Notation;
use latency_engine::run::{Millis, Population};
use latency_engine::stats::{Method, Percent};
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::convert::{Answer, from_js, to_js};
use crate::run::RunHandle;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartRequest {
    chart: ChartId,
    method: Method,
    population: Population,
    targets: Vec<ChartTarget>,
    numbers: Vec<f64>,
    names: Vec<String>,
    #[tsify(optional)]
    errors_under: Option<f64>,
    scale: Scale,
    /// The horizontal axis of an earlier drawing, to keep it still.
    #[tsify(optional)]
    held: Option<Ruler>,
    notation: Notation,
    is_rtl: bool,
    width: f64,
    /// Canvas pixels in one unit of `width`.
    ratio: f64,
    font_family: String,
    palette: Palette,
}

/// Percentile `p` should stay under `ms`.
#[derive(Deserialize, Tsify)]
pub struct ChartTarget {
    p: f64,
    ms: f64,
}

#[derive(Serialize, Tsify)]
pub struct Drawing {
    height: f64,
    spots: Vec<Spot>,
    ruler: Ruler,
    summary: String,
    notes: Vec<String>,
    /// Rows of cells. The first row and the first column are headings.
    tables: Vec<Vec<Vec<String>>>,
}

/// Sizes the canvas and draws on it.
#[wasm_bindgen(js_name = drawChart, unchecked_return_type = "Drawing | null")]
pub fn draw_chart(
    canvas: HtmlCanvasElement,
    run: Option<RunHandle>,
    other: Option<RunHandle>,
    #[wasm_bindgen(unchecked_param_type = "ChartRequest")] request: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<Word, string>")] words: &JsValue,
) -> Answer {
    let request: ChartRequest = from_js(request)?;
    let ChartRequest { method, population, scale, held, notation, is_rtl, width, ratio, .. } = request;
    let mut targets = Vec::new();
    for target in &request.targets {
        targets.push(Target { p: Percent::new(target.p)?, ms: Millis::new(target.ms)?.get() });
    }
    let subject = Subject {
        run: run.as_ref().map(|run| &*run.0),
        other: other.as_ref().map(|other| &*other.0),
        numbers: &request.numbers,
        names: &request.names,
        population,
        method,
        targets: &targets,
        errors_under: request.errors_under,
        scale,
    };
    let words = |word| Reflect::get(words, &to_js(&word)).ok().and_then(|text| text.as_string()).unwrap_or_default();
    let figure = request.chart.figure(subject, Wording { notation, words: &words });
    let (Some(figure), Ok(Some(context))) = (figure, canvas.get_context("2d")) else {
        return Ok(JsValue::NULL);
    };
    let context: CanvasRenderingContext2d = context.unchecked_into();

    // At the size it is drawn, because a font's widths do not scale exactly.
    let current_font = Cell::new(None);
    let measure = |text: &str, font: Font| {
        if current_font.replace(Some(font)) != Some(font) {
            let weight = if font == Font::Strong { "bold" } else { "normal" };
            context.set_font(&format!("{weight} {}px {}", font.size() * ratio, request.font_family));
        }
        context.measure_text(text).map_or(0.0, |metrics| metrics.width() / ratio)
    };
    let scene = layout(&figure.plot, Page { width, is_rtl, notation, measure: &measure, held });

    canvas.set_width((width * ratio).round() as u32);
    canvas.set_height((scene.height * ratio).round() as u32);
    let pen = Pen { palette: request.palette, font_family: &request.font_family, ratio };
    let area = CanvasBackend::with_canvas_object(canvas).unwrap_throw().into_drawing_area();
    draw(&scene, &area, &pen).ok().unwrap_throw();

    let Scene { height, spots, ruler, .. } = scene;
    let (summary, notes, tables) = (figure.summary, figure.plot.notes, figure.tables);
    Ok(to_js(&Drawing { height, spots, ruler, summary, notes, tables }))
}

#[wasm_bindgen(js_name = valueAt)]
pub fn value_at(#[wasm_bindgen(unchecked_param_type = "Ruler")] ruler: JsValue, pixel: f64) -> Answer<f64> {
    Ok(from_js::<Ruler>(ruler)?.value_at(pixel))
}

#[wasm_bindgen]
pub fn nudge(#[wasm_bindgen(unchecked_param_type = "Ruler")] ruler: JsValue, value: f64, presses: f64) -> Answer<f64> {
    Ok(from_js::<Ruler>(ruler)?.nudge(value, presses))
}
