//! Draws a chart on a canvas, and reads dragged values off its axis.

mod painter;

use latency_charts::axis::{Ruler, Scale};
use latency_charts::charts::Figure;
use latency_charts::charts::live::LiveSubject;
use latency_charts::charts::load::LoadSubject;
use latency_charts::charts::repeats::Repeats;
use latency_charts::charts::run::cumulative::{self, Experiment};
use latency_charts::charts::run::{ChartId, Subject, Target};
use latency_charts::wording::Wording;
use latency_engine::analysis::LatencyTarget;
use latency_engine::run::{Millis, Population};
use latency_engine::stats::{Method, Percent};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::convert::{Answer, typed};
use crate::run::RunHandle;
use painter::{ChartPage, Painter};

/// Which chart of a run to draw, and how the reader wants to see it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunSubject {
    chart: ChartId,
    method: Method,
    population: Population,
    #[tsify(type = "readonly LatencyTarget[]")]
    targets: Vec<LatencyTarget>,
    /// The target for the error rate, as a percentage.
    #[tsify(optional)]
    errors_under: Option<f64>,
    scale: Scale,
}

/// `other` is for the charts that overlay two runs. The call consumes its handle.
#[wasm_bindgen(js_name = drawRunChart, unchecked_return_type = "Drawing | null")]
pub fn draw_run_chart(
    canvas: HtmlCanvasElement,
    run: &RunHandle,
    other: Option<RunHandle>,
    subject: Ts<RunSubject>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    draw_run(canvas, run, other, subject, Painter::new(page, words)?, ChartId::figure)
}

/// As `drawRunChart`, where either run is a histogram.
#[wasm_bindgen(js_name = drawHistogramChart, unchecked_return_type = "Drawing | null")]
pub fn draw_histogram_chart(
    canvas: HtmlCanvasElement,
    run: &RunHandle,
    other: Option<RunHandle>,
    subject: Ts<RunSubject>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    draw_run(canvas, run, other, subject, Painter::new(page, words)?, ChartId::figure_of_buckets)
}

/// As `drawRunChart`, for the cumulative curve of a run of any kind.
#[wasm_bindgen(js_name = drawCumulativeChart, unchecked_return_type = "Drawing | null")]
pub fn draw_cumulative_chart(
    canvas: HtmlCanvasElement,
    run: &RunHandle,
    subject: Ts<RunSubject>,
    experiment: Ts<Experiment>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    let (experiment, painter) = (typed(experiment)?, Painter::new(page, words)?);
    draw_run(canvas, run, None, subject, painter, |_, subject, wording| {
        cumulative::figure(subject, experiment, wording)
    })
}

/// Generic, since a function that is called by pointer would stay in the engine's core.
fn draw_run(
    canvas: HtmlCanvasElement,
    run: &RunHandle,
    other: Option<RunHandle>,
    subject: Ts<RunSubject>,
    painter: Painter,
    figure: impl Fn(ChartId, Subject, Wording) -> Option<Figure>,
) -> Answer {
    let RunSubject { chart, method, population, targets: given, errors_under, scale } = typed(subject)?;
    let mut targets = Vec::new();
    for target in given {
        targets.push(Target { p: Percent::new(target.p)?, ms: Millis::new(target.ms)?.get() });
    }
    let other = other.as_ref().map(|other| &*other.0);
    let subject = Subject { run: &run.0, other, population, method, targets: &targets, errors_under, scale };
    Ok(painter.paint(canvas, figure(chart, subject, painter.wording()), Vec::new()))
}

#[wasm_bindgen(js_name = drawLoadChart, unchecked_return_type = "Drawing | null")]
pub fn draw_load_chart(
    canvas: HtmlCanvasElement,
    subject: Ts<LoadSubject>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    let painter = Painter::new(page, words)?;
    let figure = typed(subject)?.figure(painter.wording());
    Ok(painter.paint(canvas, figure, Vec::new()))
}

#[wasm_bindgen(js_name = drawRepeatsChart, unchecked_return_type = "Drawing | null")]
pub fn draw_repeats_chart(
    canvas: HtmlCanvasElement,
    subject: Ts<Repeats>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    let painter = Painter::new(page, words)?;
    let figure = typed(subject)?.figure(painter.wording());
    Ok(painter.paint(canvas, figure, Vec::new()))
}

#[wasm_bindgen(js_name = drawLiveChart, unchecked_return_type = "Drawing | null")]
pub fn draw_live_chart(
    canvas: HtmlCanvasElement,
    subject: Ts<LiveSubject>,
    page: Ts<ChartPage>,
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<Word, string>>")] words: JsValue,
) -> Answer {
    let painter = Painter::new(page, words)?;
    let wording = painter.wording();
    let series = typed(subject)?.series(wording);
    Ok(painter.paint(canvas, Some(series.figure(wording)), series.legend(wording)))
}

#[wasm_bindgen(js_name = valueAt)]
pub fn value_at(ruler: Ts<Ruler>, pixel: f64) -> Answer<f64> {
    Ok(typed(ruler)?.value_at(pixel))
}

#[wasm_bindgen]
pub fn nudge(ruler: Ts<Ruler>, value: f64, presses: f64) -> Answer<f64> {
    Ok(typed(ruler)?.nudge(value, presses))
}
