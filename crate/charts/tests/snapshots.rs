//! Every chart as a picture in `snapshots/`. `UPDATE_EXPECT=1 cargo test -p latency-charts` writes them again.

#[allow(dead_code)]
mod support;

use expect_test::expect_file;
use latency_charts::axis::Scale;
use latency_charts::charts::{ChartId, Figure, Subject, Target};
use latency_charts::wording::{Word, Wording};
use latency_engine::notation::Notation;
use latency_engine::run::{Format, LabelId, Millis, Outcome, Population, Request, Requests, Run, Source, Span};
use latency_engine::sim::{Arrivals, LoadFigures, LoadModel};
use latency_engine::stats::{Method, Percent};
use support::svg::svg_of;
use support::{Reader, View};

/// A summary shows whichever blanks its chart fills.
const BLANKS: &str = "{users};{value};{step};{min};{mean};{median};{q1};{q3};{p50};{p95};{max};{from};{to};{method}";

fn word(word: Word) -> String {
    let name = Reader::Terse.word(word);
    match word {
        Word::Stretch => "{from} to {to} s".to_owned(),
        Word::ErrorTarget => "target {value}%".to_owned(),
        _ if name.ends_with("Summary") => format!("{name} {BLANKS}"),
        _ => name,
    }
}

const WORDING: Wording = Wording { notation: Notation::PLAIN, words: &word };

fn assert_snapshot(name: &str, figure: Option<Figure>) {
    let svg = svg_of(&figure.expect(name), View::of(ChartId::MeanVsP95));
    expect_file![format!("snapshots/{name}.svg")].assert_eq(&svg);
}

/// Six seconds, of which the fourth is slow and has failures.
fn timed_run() -> Run {
    let mut requests = Requests::default();
    for index in 0..36_u32 {
        let is_slow = index / 6 == 3;
        let ms = f64::from(10 + index * 7 % 13) * if is_slow { 3.0 } else { 1.0 };
        let outcome = if is_slow && index % 3 == 0 { Outcome::Timeout } else { Outcome::Ok };
        let start = Some(f64::from(index) * 165.0);
        requests.record(Request { duration: Millis::new(ms).ok(), outcome, start, label: LabelId::NONE }).unwrap();
    }
    Run::new(requests, Source { has_outcomes: true, ..Source::new(Format::Simulated) })
}

fn subject<'a>(numbers: &'a [f64], names: &'a [String]) -> Subject<'a> {
    Subject {
        run: None,
        other: None,
        numbers,
        names,
        population: Population::Ok,
        method: Method::Inclusive,
        targets: &[Target { p: Percent::P95, ms: 40.0 }],
        errors_under: Some(5.0),
        scale: Scale::Linear,
    }
}

#[test]
fn the_charts_of_a_run() {
    let run = timed_run();
    for (name, chart) in [
        ("mean-vs-p95", ChartId::MeanVsP95),
        ("quartiles", ChartId::Quartiles),
        ("tail-signature", ChartId::TailSignature),
        ("tail-curve", ChartId::TailCurve),
        ("percentiles-over-time", ChartId::PercentilesOverTime),
        ("errors-over-time", ChartId::ErrorsOverTime),
    ] {
        assert_snapshot(name, chart.figure(Subject { run: Some(&run), ..subject(&[], &[]) }, WORDING));
    }
}

fn model(users: usize) -> LoadModel {
    let arrivals = Arrivals::Users { count: users, think: 1000.0 };
    LoadModel { arrivals, pool: 2, service: 100.0, timeout: 1000.0, stall: None, length: 8000.0, seed: 1 }
}

#[test]
fn the_charts_of_a_growing_number_of_users() {
    let tests = [10, 20, 30, 40, 50, 60].map(|users| (users as f64, model(users).figures().unwrap()));
    let charts: [(_, _, fn(&LoadFigures) -> f64); 5] = [
        ("load-throughput", ChartId::LoadThroughput, |test| test.throughput),
        ("load-p95", ChartId::LoadP95, |test| test.p95),
        ("load-errors", ChartId::LoadErrors, |test| test.error_rate),
        ("load-utilisation", ChartId::LoadUtilisation, |test| test.utilisation),
        ("load-queue", ChartId::LoadQueue, |test| test.queue),
    ];
    for (name, chart, figure) in charts {
        let rows = tests.iter().flat_map(|(users, test)| [*users, figure(test)]);
        let numbers: Vec<f64> = [30.0, 30.0].into_iter().chain(rows).collect();
        assert_snapshot(name, chart.figure(subject(&numbers, &[]), WORDING));
    }
}

#[test]
fn the_chart_of_a_stall() {
    let model = LoadModel { stall: Some(Span { start: 2000.0, end: 5000.0 }), timeout: f64::INFINITY, ..model(10) };
    let [waiting, steady] = [model, model.with_steady_arrivals().unwrap()].map(|model| model.figures().unwrap().sent);
    let rows = (0..waiting.len()).flat_map(|second| [second as f64 + 0.5, waiting[second], steady[second]]);
    let numbers: Vec<f64> = [2.0, 5.0].into_iter().chain(rows).collect();
    assert_snapshot("load-stall", ChartId::LoadStall.figure(subject(&numbers, &[]), WORDING));
}

#[test]
fn the_charts_of_live_metrics() {
    const NONE: f64 = f64::NAN;
    let check = |name: &str, names: &[&str], numbers: &[&[f64]]| {
        let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
        assert_snapshot(name, ChartId::Series.figure(subject(&numbers.concat(), &names), WORDING));
    };
    check(
        "series-percentiles",
        &["Latency", "p50", "p95", "p99", "CumulativeP95"],
        &[
            &[30.0, 1.0, 0.0, 3.0, 10.0],
            &[0.0, 5.0, 10.0, 30.0, 40.0, 30.0],
            &[5.0, 10.0, 30.0, 90.0, 120.0, 60.0],
            &[10.0, 15.0, NONE, NONE, NONE, 60.0],
            &[15.0, 25.0, 12.0, 36.0, 48.0, 45.0],
        ],
    );
    check(
        "series-throughput",
        &["Throughput", "Throughput"],
        &[&[30.0, 2.0], &[0.0, 5.0, 80.0, 5.0, 10.0, 0.0, 10.0, 20.0, 60.0]],
    );
    check(
        "series-errors",
        &["ErrorRate", "ErrorRate"],
        &[&[30.0, 4.0], &[0.0, 5.0, 2.0, 5.0, 10.0, NONE, 10.0, 20.0, 25.0]],
    );
    check("series-rate", &["PerSecond", "PerSecond"], &[&[30.0, 0.0], &[0.0, 5.0, 300.0, 5.0, 10.0, 450.0]]);
    check(
        "series-gauge",
        &["gpu_percent", "1/0", "1/1", "2"],
        &[
            &[30.0, 0.0, 6.0, 1.0],
            &[5.0, 5.0, 50.0, 20.0, NONE],
            &[10.0, 10.0, 70.0, 25.0, 90.0],
            &[15.0, 15.0, 60.0, NONE, 80.0],
        ],
    );
}
