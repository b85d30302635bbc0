//! Cuts the engine into a core, which the playground's first chart waits for, and the rest, which follows it.
//! Binaryen's `wasm-split` does this too, but its npm package leaves it out.

mod halves;

use std::error::Error;
use std::fs;

/// How the names start of the exports that only work once `WHOLE_ENGINE` has arrived. Any other is in the core.
const EXPORTS: &[&str] = &[
    "arrival_",
    "bodyWeight",
    "checkFigure",
    "compareRuns",
    "curlReportOfMarks",
    "departure_",
    "drawCumulativeChart",
    "drawHistogramChart",
    "drawLiveChart",
    "drawLoadChart",
    "drawRepeatsChart",
    "drawSamples",
    "drawVariant",
    "exercise",
    "explore",
    "fieldOfMeasure",
    "importhandle_",
    "livehandle_",
    "markReplies",
    "measuredRun",
    "mergeWindows",
    "readTally",
    "recorderhandle_",
    "replaceValue",
    "runhandle_analysis",
    "runhandle_filter",
    "runhandle_finding",
    "runhandle_grouped",
    "runhandle_merge",
    "runhandle_roughTail",
    "runhandle_rulesGiving",
    "simulateLoad",
    "waterfall",
];

/// Only those exports may call into these by a pointer or through a `dyn` trait.
const MODULES: &[&str] = &["::exercise::", "::import::", "::live::"];

fn main() -> Result<(), Box<dyn Error>> {
    let [whole, core, rest] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: split WHOLE.wasm CORE.wasm REST.wasm".into());
    };
    let mut halves = halves::split(&fs::read(whole)?, &halves::Deferred { exports: EXPORTS, modules: MODULES })?;
    halves.core.emit_wasm_file(core)?;
    Ok(halves.rest.emit_wasm_file(rest)?)
}
