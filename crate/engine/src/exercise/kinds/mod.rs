//! Every kind of exercise, by lesson.

// mean-vs-percentiles
mod explain_a_run;
mod median_and_mean;
mod say_a_percentile;
mod shape_the_data;

// computing-percentiles
pub(super) mod percentile_by_hand;
mod place_a_percentile;
mod which_call;

// quartiles
pub(super) mod build_a_box;
mod find_the_quartiles;

// tail-signature
mod classify_signature;
mod enough_samples;
mod read_signatures;
mod supported_percentile;

// counted-data
mod counted_percentile;
mod grouped_percentile;

// within-the-target
mod fan_out;
pub(super) mod share_within_target;

// percentile-contract
mod combine_windows;
mod find_the_flaw;
mod merge_windows;
mod review_reports;
mod timeout_is_not_zero;

// response-time
mod curl_phases;
mod round_trip_floor;
mod what_each_tool_reports;

// reading-a-load-test
mod judge_a_run;
mod report_a_finding;
mod write_a_finding;

// live-metrics
mod between_snapshots;
mod deliver_batches;
mod interval_rate;
mod shipper_reply;

// measuring-an-endpoint
mod benchmark_capacity;
mod benchmark_throughput;
mod weigh_a_response;

// What the kinds share, through `use super::*`.
use super::draft::{Draft, percent, percentile_slips, sum, with_samples, working};
use super::{Fact, Id, Measure};
use crate::stats::Method;

type Draw = fn(&mut Draft);

/// Also lists the ids for TypeScript, where a kind without words then fails the type check.
macro_rules! kinds {
    ($($id:literal => $module:ident,)*) => {
        pub const KINDS: &[(Id, Draw)] = &[$(($id, $module::draw)),*];

        #[cfg(feature = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const KIND_TYPE: &str = concat!("export type ExerciseKind =", $(" | '", $id, "'",)* ";");
    };
}

kinds! {
    // mean-vs-percentiles
    "say-a-percentile" => say_a_percentile,
    "median-and-mean" => median_and_mean,
    "shape-the-data" => shape_the_data,
    "explain-a-run" => explain_a_run,

    // computing-percentiles
    "percentile-by-hand" => percentile_by_hand,
    "place-a-percentile" => place_a_percentile,
    "which-call" => which_call,

    // quartiles
    "find-the-quartiles" => find_the_quartiles,
    "build-a-box" => build_a_box,

    // tail-signature
    "classify-signature" => classify_signature,
    "enough-samples" => enough_samples,
    "read-signatures" => read_signatures,
    "supported-percentile" => supported_percentile,

    // counted-data
    "counted-percentile" => counted_percentile,
    "grouped-percentile" => grouped_percentile,

    // within-the-target
    "share-within-target" => share_within_target,
    "fan-out" => fan_out,

    // percentile-contract
    "find-the-flaw" => find_the_flaw,
    "combine-windows" => combine_windows,
    "timeout-is-not-zero" => timeout_is_not_zero,
    "review-reports" => review_reports,
    "merge-windows" => merge_windows,

    // response-time
    "curl-phases" => curl_phases,
    "what-each-tool-reports" => what_each_tool_reports,
    "round-trip-floor" => round_trip_floor,

    // reading-a-load-test
    "judge-a-run" => judge_a_run,
    "report-a-finding" => report_a_finding,
    "write-a-finding" => write_a_finding,

    // live-metrics
    "interval-rate" => interval_rate,
    "shipper-reply" => shipper_reply,
    "between-snapshots" => between_snapshots,
    "deliver-batches" => deliver_batches,

    // measuring-an-endpoint
    "benchmark-throughput" => benchmark_throughput,
    "weigh-a-response" => weigh_a_response,
    "benchmark-capacity" => benchmark_capacity,
}
