//! The tail curve, and what the tail charts make of a printed summary.

mod support;

use latency_charts::charts::run::ChartId::{MeanVsP95, TailCurve, TailSignature};
use latency_charts::spec::Mark;
use latency_engine::run::{Counts, Format, Population, Run, Source, Summary};
use latency_engine::stats::Percent;
use support::{TEN, View, texts, visible};

fn one_to(count: u32) -> Vec<f64> {
    (1..=count).map(f64::from).collect()
}

fn tips(view: View, run: &Run, other: Option<&Run>) -> Vec<String> {
    let scene = view.lay_out(&view.figure_of(run, other).unwrap().plot, None);
    scene.spots.iter().map(|spot| visible(&spot.tip)).collect()
}

#[test]
fn the_nines_are_evenly_spaced_as_far_as_the_samples_go() {
    let scene = View { width: 600.0, ..View::of(TailCurve) }.scene(&one_to(10_000), None);
    let ticks = scene.labels.iter().zip(texts(&scene)).filter(|(_, text)| text.starts_with('p'));
    let (places, names): (Vec<f64>, Vec<String>) = ticks.map(|(label, text)| (label.rect.centre()[0], text)).unzip();
    assert_eq!(names, ["p50", "p90", "p99", "p99.9", "p99.99"]);
    assert!(places.windows(2).all(|pair| (pair[1] - pair[0] - (places[1] - places[0])).abs() < 0.01), "{places:?}");
}

#[test]
fn the_dots_are_the_runs_own_figures() {
    let ten = Run::from_values(TEN.to_vec()).unwrap();
    let view = View { target: Some(100.0), ..View::of(TailCurve) };
    assert_eq!(tips(view, &ten, None), ["p95 target: 100 ms", "p50: 11.5 ms", "p90: 37.6 ms", "Max: 250.0 ms"]);
}

#[test]
fn the_band_stops_where_the_samples_no_longer_bound_it() {
    let marks = View::of(TailCurve).figure(&one_to(200_000)).plot.marks;
    let [Mark::Ribbon { points: band, .. }, Mark::Curve { points: curve, .. }, ..] = &marks[..] else {
        panic!("no band")
    };
    assert!(band.len() < curve.len() && curve.len() < 100);
    assert!(band.iter().zip(curve).all(|([x, low, high], [at, ms])| x == at && low < ms && ms < high));
}

#[test]
fn a_summary_shows_only_what_was_printed() {
    let percentiles = vec![(Percent::Q1, 4.0), (Percent::MEDIAN, 5.0), (Percent::P95, 40.0)];
    let (population, counts, max) = (Population::All, Counts::default(), Some(90.0));
    let summary = Summary { rule: None, population, counts, min: None, max, mean: None, percentiles, seconds: None };
    let printed = Run::from_summary(summary, Source::new(Format::WrkSummary));
    assert_eq!(tips(View::of(TailSignature), &printed, None), ["p50: 5.0 ms", "p95: 40.0 ms", "Max: 90.0 ms"]);
    assert_eq!(tips(View::of(TailCurve), &printed, None), ["p50: 5.0 ms", "p95: 40.0 ms"]);
    assert!(View::of(MeanVsP95).figure_of(&printed, None).is_none());

    let one = Run::from_values(vec![7.0]).unwrap();
    assert_eq!(tips(View::of(TailCurve), &printed, Some(&one)), ["A p50: 5.0 ms", "A p95: 40.0 ms", "B Max: 7.0 ms"]);
}

#[test]
fn a_target_joins_the_mean_and_p95_only_if_it_is_near_the_data() {
    let has_target =
        |ms| texts(&View { target: Some(ms), ..View::of(MeanVsP95) }.scene(&TEN, None)).concat().contains("target");
    assert_eq!([100.0, 400.0, 5000.0].map(has_target), [true, true, false]);
}
