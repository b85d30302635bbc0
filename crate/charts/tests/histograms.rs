//! The charts of a run that has only buckets.

mod support;

use expect_test::expect_file;
use latency_charts::axis::Scale;
use latency_charts::charts::run::ChartId::{self, MeanVsP95, Quartiles, TailCurve, TailSignature};
use latency_charts::scene::Rect;
use latency_engine::run::Run;
use support::svg::svg_of;
use support::{TEN, View, histogram, texts, visible};

/// Of unequal widths, the last of them open.
fn uneven() -> Run {
    histogram(&[0.0, 20.0, 40.0, 100.0, 200.0], &[40, 100, 42, 14, 4])
}

fn labels(chart: ChartId, run: &Run) -> Vec<String> {
    let view = View::of(chart);
    let labels = texts(&view.lay_out(&view.figure_of(run, None).unwrap().plot, None));
    labels.iter().map(|label| label.replace('\u{a0}', " ")).collect()
}

fn assert_says(chart: ChartId, run: &Run, expected: &[&str]) {
    let labels = labels(chart, run);
    for text in expected {
        assert!(labels.iter().any(|label| label == text), "{text} is missing from {labels:?}");
    }
}

#[test]
fn each_chart_matches_its_snapshot() {
    for (chart, name) in
        [(MeanVsP95, "bars"), (Quartiles, "quartiles"), (TailSignature, "signature"), (TailCurve, "curve")]
    {
        let view = View::of(chart);
        let path = format!("{}/tests/snapshots/histogram-{name}.svg", env!("CARGO_MANIFEST_DIR"));
        expect_file![path].assert_eq(&svg_of(&view.figure_of(&uneven(), None).unwrap(), view));
    }
}

#[test]
fn an_estimate_is_marked_as_one_and_an_open_bucket_gives_only_a_floor() {
    assert_says(MeanVsP95, &uneven(), &["Median ≈ 32.0", "p95 ≈ 157.1", "BucketAreas", "BucketArrow"]);
    assert_says(Quartiles, &uneven(), &["Q1 ≈ 22.0", "Q3 ≈ 54.3"]);
    assert_says(TailSignature, &uneven(), &["≈ 97.1", "≥ 200.0"]);
    assert_says(MeanVsP95, &histogram(&[0.0, 10.0, 20.0], &[3, 1]), &["Mean ≈ 7.5"]);
    for chart in ChartId::OFFERED {
        assert!(!labels(*chart, &uneven()).iter().any(|label| label.contains("Max") || label.contains("Mean")));
    }
}

#[test]
fn a_bars_area_is_its_count_on_either_scale() {
    for scale in [Scale::Linear, Scale::Log] {
        let view = View { scale, width: 1000.0, ..View::of(MeanVsP95) };
        let spots = view.lay_out(&view.figure_of(&uneven(), None).unwrap().plot, None).spots;
        // A pixel parts each bar from the next.
        let area = |rect: Rect| (rect.right - rect.left + 1.0) * (rect.bottom - rect.top);
        for (spot, count) in spots.iter().zip([40.0, 100.0, 42.0, 14.0]) {
            assert!((area(spot.rect) / area(spots[0].rect) - count / 40.0).abs() < 1e-9, "{spot:?}");
        }
        assert!(spots.iter().all(|spot| spot.index.is_none()), "nothing can be dragged");
    }
}

#[test]
fn a_histogram_and_samples_share_a_tail_curve() {
    let samples = Run::from_values(TEN.to_vec()).unwrap();
    let tables = View::of(TailCurve).figure_of(&samples, Some(&uneven())).unwrap().tables;
    assert_eq!(visible(&tables[0][1][..2].join("|")), "p50|11.5");
    assert_eq!(visible(&tables[1][1].join("|")), "B p50|≈\u{a0}32.0|20 to 40");
}

#[test]
fn empty_buckets_draw_nothing() {
    for &chart in ChartId::OFFERED {
        assert!(View::of(chart).figure_of(&histogram(&[0.0, 10.0], &[0, 0]), None).is_none());
    }
}
