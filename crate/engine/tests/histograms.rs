//! Runs that are known only by their buckets.

use latency_engine::refusal::RefusalCode;
use latency_engine::report::{Report, ReportKind};
use latency_engine::run::{Bucket, Format, Histogram, Population, Run, Source, handover};
use latency_engine::stats::{Bounds, Method, Percent};

/// With as many edges as counts, the last bucket is open.
fn buckets(edges: &[f64], counts: &[u64]) -> Histogram {
    let bucket =
        |(place, &count): (usize, &u64)| Bucket { low: edges[place], high: edges.get(place + 1).copied(), count };
    Histogram { buckets: counts.iter().enumerate().map(bucket).collect(), sum: None, failed: None }
}

fn run_of(histogram: Histogram) -> Run {
    Run::from_histogram(histogram, Source::new(Format::Classes))
}

fn run(edges: &[f64], counts: &[u64]) -> Run {
    run_of(buckets(edges, counts))
}

fn report(run: &Run, p: f64) -> Report {
    Report::of(run, Method::Inclusive, &[Percent::new(p).unwrap()], Population::Ok)
}

fn estimate(run: &Run, p: f64) -> (f64, f64, Option<f64>) {
    let report = report(run, p);
    let Bounds { low, high } = report.bounds[0].1.unwrap();
    (report.percentiles[0].1.unwrap(), low, high)
}

#[test]
fn a_percentile_lies_on_a_straight_line_inside_its_bucket() {
    let run = run(&[0.0, 20.0, 40.0, 100.0], &[4, 10, 6]);
    assert_eq!(estimate(&run, 50.0), (32.0, 20.0, Some(40.0)));
    assert_eq!(estimate(&run, 95.0), (90.0, 40.0, Some(100.0)));
    assert_eq!(estimate(&run, 100.0), (100.0, 40.0, Some(100.0)));
    let report = report(&run, 50.0);
    assert_eq!((report.kind, report.method, report.population), (ReportKind::Histogram, None, Population::All));
    assert_eq!([report.min, report.mean, report.max], [None; 3]);
    assert_eq!([report.counts.total, report.counts.ok, report.counts.failed], [Some(20), None, None]);
}

#[test]
fn a_rank_on_an_edge_stays_in_the_bucket_that_reaches_it() {
    // In floating point, 7% of 100 is a hair over 7.
    assert_eq!(estimate(&run(&[0.0, 5.0, 10.0, 20.0, 30.0], &[0, 7, 0, 93]), 7.0), (10.0, 5.0, Some(10.0)));
}

#[test]
fn in_an_open_bucket_the_estimate_is_its_low_edge() {
    assert_eq!(estimate(&run(&[0.0, 100.0], &[90, 10]), 95.0), (100.0, 100.0, None));
}

#[test]
fn billions_of_requests_are_counted_exactly() {
    let run = run(&[0.0, 10.0, 20.0], &[2_000_000_000, 2_000_000_000]);
    assert_eq!(estimate(&run, 75.0), (15.0, 10.0, Some(20.0)));
    assert_eq!(run.counts().total, Some(4_000_000_000));
}

#[test]
fn the_sum_gives_the_mean_and_the_failures_the_successes() {
    let run = run_of(Histogram { sum: Some(130.0), failed: Some(3), ..buckets(&[0.0, 10.0], &[15, 5]) });
    let report = report(&run, 50.0);
    assert_eq!((report.mean, report.counts.ok, report.counts.failed), (Some(6.5), Some(17), Some(3)));
}

#[test]
fn empty_buckets_give_no_figure() {
    let report = report(&run_of(Histogram { sum: Some(0.0), ..buckets(&[0.0, 10.0], &[0, 0]) }), 50.0);
    assert_eq!((report.percentiles[0].1, report.bounds[0].1, report.mean), (None, None, None));
    assert_eq!(report.counts.total, Some(0));
}

#[test]
fn buckets_never_pass_for_samples() {
    let run = run(&[0.0, 10.0], &[1]);
    assert_eq!(Run::merge(&[&run]).unwrap_err().code, RefusalCode::NeedsSamples);
}

#[test]
fn a_handover_carries_the_buckets() {
    let sent = run(&[0.0, 10.0, 20.0], &[3, 4, 1]);
    let arrived = handover::Arrival::new(&handover::manifest(&sent).unwrap()).unwrap().finish();
    assert_eq!(report(&arrived, 50.0), report(&sent, 50.0));
}
