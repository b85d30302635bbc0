//! Every chart as a picture in `snapshots/`. `UPDATE_EXPECT=1 cargo test -p latency-charts` writes them again.

#[allow(dead_code)]
mod support;

use expect_test::expect_file;
use latency_charts::axis::Scale;
use latency_charts::charts::Figure;
use latency_charts::charts::live::{GaugeLabels, GaugeLine, GaugePoint, LiveMetric, LiveSubject};
use latency_charts::charts::load::{LoadSubject, SweepChart, SweptTest};
use latency_charts::charts::repeats::Repeats;
use latency_charts::charts::run::{ChartId, Subject, Target};
use latency_charts::wording::{Word, Wording};
use latency_engine::live::{CounterPoint, DurationPoint, Estimate, Estimates, FailurePoint};
use latency_engine::notation::Notation;
use latency_engine::run::{Format, LabelId, Millis, Outcome, Population, Request, Requests, Run, Source};
use latency_engine::sim::{LoadFigures, LoadSettings, Stall};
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
        Word::StallSummary => name,
        Word::ShareSummary => format!("{name} {{share}};{{target}};{{count}};{{total}}"),
        Word::OutliersSummary => format!("{name} {{count}};{{total}};{{max}}"),
        Word::QuartilesSummary => format!("{name} {BLANKS};{{range}};{{whiskers}}"),
        _ if name.ends_with("Summary") => format!("{name} {BLANKS}"),
        _ => name,
    }
}

const WORDING: Wording = Wording { notation: Notation::PLAIN, is_rtl: false, words: &word };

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

#[test]
fn the_charts_of_a_run() {
    let subject = Subject {
        run: &timed_run(),
        other: None,
        population: Population::Ok,
        method: Method::Inclusive,
        targets: &[Target { p: Percent::P95, ms: 40.0 }],
        errors_under: Some(5.0),
        scale: Scale::Linear,
    };
    for chart in [ChartId::OFFERED, ChartId::SPECIAL].concat() {
        let name = serde_json::to_value(chart).unwrap();
        assert_snapshot(name.as_str().unwrap(), support::figure(chart, subject, WORDING));
    }
}

const LOAD: LoadSettings = LoadSettings {
    users: 10,
    think: 1.0,
    pool: 2,
    service: 100.0,
    timeout: 1.0,
    length: 8.0,
    stall: None,
    is_steady: false,
};

#[test]
fn the_charts_of_a_growing_number_of_users() {
    let tests = [10, 20, 30, 40, 50, 60].map(|users| {
        let LoadFigures { throughput, p95, error_rate, utilisation, queue, .. } =
            LoadSettings { users, ..LOAD }.figures().unwrap();
        SweptTest { users: users as f64, throughput, p95, error_rate, utilisation, queue }
    });
    for (name, chart) in [
        ("load-throughput", SweepChart::Throughput),
        ("load-p95", SweepChart::P95),
        ("load-errors", SweepChart::Errors),
        ("load-utilisation", SweepChart::Utilisation),
        ("load-queue", SweepChart::Queue),
    ] {
        assert_snapshot(name, LoadSubject::Sweep { chart, users: 30.0, tests: tests.to_vec() }.figure(WORDING));
    }
}

#[test]
fn the_chart_of_a_stall() {
    let stall = Stall { from: 2.0, to: 5.0 };
    let sent = |is_steady| {
        LoadSettings { stall: Some(stall), timeout: f64::INFINITY, is_steady, ..LOAD }.figures().unwrap().sent
    };
    assert_snapshot(
        "load-stall",
        LoadSubject::Stall { stall, waiting: sent(false), steady: sent(true) }.figure(WORDING),
    );
}

fn assert_live_snapshot(name: &str, metric: LiveMetric) {
    assert_snapshot(name, Some(LiveSubject { end: 30.0, metric }.series(WORDING).figure(WORDING)));
}

#[test]
fn the_chart_of_live_durations() {
    let around = |p95: f64| {
        let [p50, p90, p95, p99] =
            [p95 / 3.0, p95 - 1.0, p95, p95 * 4.0 / 3.0].map(|value| Estimate { value, low: 0.0, high: None });
        Estimates { p50, p90, p95, p99 }
    };
    let point = |from, at, p95: Option<f64>, cumulative_p95| DurationPoint {
        from,
        at,
        count: 0.0,
        total: 0.0,
        interval: p95.map(around),
        cumulative: Some(around(cumulative_p95)),
    };
    let points = vec![
        point(0.0, 5.0, Some(30.0), 30.0),
        point(5.0, 10.0, Some(90.0), 60.0),
        point(10.0, 15.0, None, 60.0),
        point(15.0, 25.0, Some(36.0), 45.0),
    ];
    assert_live_snapshot("series-percentiles", LiveMetric::Percentiles(points));
}

#[test]
fn the_charts_of_live_counts() {
    let point =
        |from, at, throughput, error_rate| FailurePoint { from, at, throughput, error_rate, total: 0.0, failed: 0.0 };
    let points =
        || vec![point(0.0, 5.0, 80.0, Some(2.0)), point(5.0, 10.0, 0.0, None), point(10.0, 20.0, 60.0, Some(25.0))];
    assert_live_snapshot("series-throughput", LiveMetric::Throughput(points()));
    assert_live_snapshot("series-errors", LiveMetric::Errors(points()));

    let count = |from, at, per_second| CounterPoint { from, at, per_second, total: 0.0 };
    assert_live_snapshot("series-rate", LiveMetric::Rate(vec![count(0.0, 5.0, 300.0), count(5.0, 10.0, 450.0)]));
}

#[test]
fn the_chart_of_live_gauges() {
    let line = |machine: &str, device: &str, points: &[(f64, f64)]| GaugeLine {
        labels: GaugeLabels { machine_id: machine.to_owned(), device: device.to_owned() },
        points: points.iter().map(|&(at, value)| GaugePoint { at, value }).collect(),
    };
    let lines = vec![
        line("1", "0", &[(5.0, 50.0), (10.0, 70.0), (15.0, 60.0)]),
        line("1", "1", &[(5.0, 20.0), (10.0, 25.0)]),
        line("2", "", &[(10.0, 90.0), (15.0, 80.0)]),
    ];
    assert_live_snapshot("series-gauge", LiveMetric::Gauge { name: "gpu_percent".to_owned(), lines });
}

#[test]
fn repeats_have_a_row_each_even_without_a_p95() {
    let repeats = Repeats { a: vec![Some(118.0), Some(118.0), Some(123.5)], b: vec![Some(141.0), None, Some(136.2)] };
    assert_snapshot("repeats", repeats.figure(WORDING));
    assert!(Repeats { a: vec![None], b: vec![None, None] }.figure(WORDING).is_none());
}
