//! Lays a figure out for a page and draws it on a canvas.

use std::cell::Cell;

use js_sys::Reflect;
use latency_charts::axis::Ruler;
use latency_charts::charts::{Figure, Key};
use latency_charts::scene::{Font, Scene, Spot};
use latency_charts::wording::{Word, Wording};
use latency_charts::{Page, Palette, Pen, draw, layout};
use latency_engine::notation::Notation;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::convert::{Answer, to_js, typed};

/// The reader, and the room that a chart has on their page.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartPage {
    notation: Notation,
    is_rtl: bool,
    width: f64,
    /// Canvas pixels in one unit of `width`.
    ratio: f64,
    font_family: String,
    palette: Palette,
    /// The horizontal axis of an earlier drawing, to keep it still.
    #[tsify(optional)]
    held: Option<Ruler>,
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
    /// Empty for a chart that labels its own marks.
    legend: Vec<Key>,
}

pub struct Painter {
    page: ChartPage,
    words: Box<dyn Fn(Word) -> String>,
}

impl Painter {
    pub fn new(page: Ts<ChartPage>, words: JsValue) -> Answer<Self> {
        let text_of = move |word: Word| Reflect::get(&words, &to_js(&word)).ok()?.as_string();
        Ok(Self { page: typed(page)?, words: Box::new(move |word| text_of(word).unwrap_or_default()) })
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording { notation: self.page.notation, is_rtl: self.page.is_rtl, words: &*self.words }
    }

    /// Sizes the canvas and draws on it. Gives a [`Drawing`], or null without a figure.
    pub fn paint(&self, canvas: HtmlCanvasElement, figure: Option<Figure>, legend: Vec<Key>) -> JsValue {
        let ChartPage { notation, is_rtl, width, ratio, ref font_family, palette, held } = self.page;
        let (Some(figure), Ok(Some(context))) = (figure, canvas.get_context("2d")) else {
            return JsValue::NULL;
        };
        let context: CanvasRenderingContext2d = context.unchecked_into();

        // At the size it is drawn, because a font's widths do not scale exactly.
        let current_font = Cell::new(None);
        let measure = |text: &str, font: Font| {
            if current_font.replace(Some(font)) != Some(font) {
                let weight = if font == Font::Strong { "bold" } else { "normal" };
                context.set_font(&format!("{weight} {}px {font_family}", font.size() * ratio));
            }
            context.measure_text(text).map_or(0.0, |metrics| metrics.width() / ratio)
        };
        let scene = layout(&figure.plot, Page { width, is_rtl, notation, measure: &measure, held });

        canvas.set_width((width * ratio).round() as u32);
        canvas.set_height((scene.height * ratio).round() as u32);
        let area = CanvasBackend::with_canvas_object(canvas).unwrap_throw().into_drawing_area();
        draw(&scene, &area, &Pen { palette, font_family, ratio }).ok().unwrap_throw();

        let Scene { height, spots, ruler, .. } = scene;
        let Figure { plot, summary, tables } = figure;
        to_js(&Drawing { height, spots, ruler, summary, notes: plot.notes, tables, legend })
    }
}
