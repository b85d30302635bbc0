//! The cumulative curve of samples, buckets and summaries.

mod support;

use expect_test::expect_file;
use latency_charts::axis::Scale;
use latency_charts::charts::Figure;
use latency_charts::charts::run::ChartId::CumulativeCurve;
use latency_charts::spec::Mark;
use latency_engine::run::{Counts, Format, Millis, Outcome, Population, Requests, Run, Source, Summary};
use latency_engine::sim::Random;
use latency_engine::stats::Percent;
use support::svg::svg_of;
use support::{TEN, View, histogram, texts, visible};

fn within(ms: f64) -> View {
    View { target: Some(ms), ..View::of(CumulativeCurve) }
}

fn assert_says(view: View, figure: &Figure, expected: &[&str]) {
    let labels = texts(&view.lay_out(&figure.plot, None));
    for text in expected {
        assert!(labels.iter().any(|label| label == text), "{text} is missing from {labels:?}");
    }
}

fn curve(figure: &Figure) -> &[[f64; 2]] {
    let points = figure.plot.marks.iter().find_map(|mark| match mark {
        Mark::Curve { points, .. } => Some(points),
        _ => None,
    });
    points.expect("a curve")
}

fn rows(figure: &Figure) -> Vec<String> {
    figure.tables[0][1..].iter().map(|row| visible(&row.join("|"))).collect()
}

#[test]
fn the_target_and_p95_are_read_off_one_curve() {
    let figure = within(100.0).figure(&TEN);
    assert_says(within(100.0), &figure, &["90% within 100 ms", "95%", "p95 250.0"]);
    let expected = ["8|1|10%", "9|2|20%", "10|4|40%", "11|5|50%", "12|7|70%", "13|8|80%", "14|9|90%", "250|10|100%"];
    assert_eq!(rows(&figure), expected);
    assert!(curve(&figure).ends_with(&[[250.0, 90.0], [250.0, 100.0], [Millis::MAX, 100.0]]));
    assert!(curve(&figure).windows(2).all(|pair| pair[0][0] == pair[1][0] || pair[0][1] == pair[1][1]));
}

#[test]
fn timeouts_and_failures_hold_the_curve_down_past_their_own_durations() {
    let mut requests = Requests::default();
    for (count, ms, outcome) in [(94, 150.0, Outcome::Ok), (4, 1000.0, Outcome::Timeout), (2, 3.0, Outcome::Failed)] {
        (0..count).for_each(|_| requests.push(Millis::new(ms).unwrap(), outcome).unwrap());
    }
    let view = View { width: 600.0, ..within(2000.0) };
    let figure = view.figure_of(&Run::new(requests, Source::new(Format::Values)), None).unwrap();
    assert_says(view, &figure, &["94% within 2,000 ms", "stops at 94%: ShareTimeouts 4 + ShareFailures 2"]);
    assert_eq!(curve(&figure).last().unwrap()[1], 94.0);
    assert_eq!(figure.summary, "ShareSummary ShareUnreached");
}

#[test]
fn a_long_run_has_few_steps_and_each_is_true() {
    let mut random = Random::new(7, 0);
    let values: Vec<f64> = (0..20_000).map(|_| random.log_normal(12.0, 1.0)).collect();
    for scale in [Scale::Linear, Scale::Log] {
        let figure = View { scale, ..within(50.0) }.figure(&values);
        assert!((100..1010).contains(&curve(&figure).len()) && rows(&figure).len() < 30);
        for &[ms, share] in curve(&figure).iter().skip(1).step_by(2) {
            assert_eq!(share, values.iter().filter(|&&each| each <= ms).count() as f64 / 200.0);
        }
    }
}

#[test]
fn buckets_give_a_share_on_an_edge_and_a_range_between_edges() {
    let run = histogram(&[0.0, 50.0, 100.0, 200.0, 500.0, 1000.0], &[120, 50, 16, 12, 2]);
    let figure = |ms| within(ms).figure_of(&run, None).unwrap();
    assert_says(within(200.0), &figure(200.0), &["93% within 200 ms", "p95 ≤\u{a0}500.0", "ShareOfBuckets"]);
    assert_says(within(300.0), &figure(300.0), &["93% to 99% within 300 ms"]);
    expect_file!["snapshots/histogram-cumulative.svg"].assert_eq(&svg_of(&figure(300.0), within(300.0)));

    let open = View::of(CumulativeCurve).figure_of(&histogram(&[0.0, 50.0], &[9, 1]), None).unwrap();
    assert_eq!(open.summary, "ShareUnknown");
}

#[test]
fn a_summary_has_its_printed_points_and_no_curve() {
    let summary = Summary {
        rule: None,
        population: Population::All,
        counts: Counts::default(),
        min: None,
        max: None,
        mean: None,
        percentiles: vec![(Percent::MEDIAN, 12.0), (Percent::P95, 183.0)],
        seconds: None,
    };
    let figure = within(100.0).figure_of(&Run::from_summary(summary, Source::new(Format::Values)), None).unwrap();
    assert_eq!(rows(&figure), ["p50|12.0", "p95|183.0"]);
    assert!(!figure.plot.marks.iter().any(|mark| matches!(mark, Mark::Curve { .. })));
}
