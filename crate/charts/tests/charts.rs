//! What each chart says, and what a drag reads off its axis.

mod support;

use latency_charts::axis::Scale;
use latency_charts::charts::run::ChartId::{MeanVsP95, Quartiles, TailSignature};
use latency_charts::spec::Mark;
use latency_engine::sim::Random;
use latency_engine::stats::Method;
use support::{TEN, View, texts, visible};

fn assert_says(view: View, values: &[f64], expected: &[&str]) {
    let labels = texts(&view.scene(values, None));
    for text in expected {
        assert!(labels.iter().any(|label| label == text), "{text} is missing from {labels:?}");
    }
}

#[test]
fn an_extrapolated_figure_is_starred_and_explained() {
    let exclusive = |chart| View { method: Method::Exclusive, ..View::of(chart) };
    assert_says(exclusive(MeanVsP95), &TEN, &["p95 356.2*", "* OutsideData"]);
    assert_says(exclusive(TailSignature), &TEN, &["226.4", "356.2*", "460.0*", "250.0", "* OutsideData"]);
    assert!(View::of(TailSignature).figure(&TEN).plot.notes.is_empty());
}

#[test]
fn the_biggest_jump_follows_the_method() {
    assert_says(
        View { target: Some(100.0), ..View::of(TailSignature) },
        &TEN,
        &["BiggestJump ×3.8", "p95 target: 100"],
    );
    assert_says(View { method: Method::NearestRank, ..View::of(TailSignature) }, &TEN, &["BiggestJump ×17.9"]);
}

#[test]
fn a_log_axis_has_a_place_for_zero_and_below() {
    let log = |chart| View { scale: Scale::Log, ..View::of(chart) };
    assert_says(log(MeanVsP95), &[0.0, 1.0, 100.0], &["0", "1", "10", "100"]);
    assert_says(log(Quartiles), &[1.0, 100.0], &["≤0", "Q1 −23.8*"]);
}

#[test]
fn a_histogram_is_small_and_counts_every_sample_once() {
    let mut random = Random::new(7, 0);
    let mut values: Vec<f64> = (0..20_000).map(|_| (random.log_normal(12.0, 1.0) * 10.0).round() / 10.0).collect();
    values.extend([0.0, 0.0, 1000.0, 30_000.0]);
    for scale in [Scale::Linear, Scale::Log] {
        let marks = View { scale, ..View::of(MeanVsP95) }.figure(&values).plot.marks;
        let Mark::Bars { bins, .. } = &marks[0] else { panic!("no histogram") };
        assert!(bins.len() < 70);
        assert_eq!(bins.iter().map(|bin| bin.count).sum::<f64>(), values.len() as f64);
        for bin in bins {
            let inside = values.iter().filter(|&&ms| ms == bin.from || (bin.from..bin.to).contains(&ms));
            assert_eq!(bin.count, inside.count() as f64, "{}", visible(&bin.tip));
        }
    }
}

#[test]
fn dots_know_their_place_in_the_input() {
    let spots = View::of(MeanVsP95).scene(&[30.0, 10.0, 20.0], None).spots;
    let dots: Vec<_> = spots.iter().filter_map(|spot| Some((spot.value, spot.index?))).collect();
    assert_eq!(dots, [(10.0, 1), (20.0, 2), (30.0, 0)]);
}

#[test]
fn a_drag_gives_round_durations_and_can_pass_either_end() {
    for scale in [Scale::Linear, Scale::Log] {
        let ruler = View { scale, ..View::of(MeanVsP95) }.scene(&TEN, None).ruler;
        assert_eq!(ruler.value_at(ruler.pixel(100.0) + 0.2), 100.0);
        assert!(ruler.value_at(ruler.end + 20.0) > ruler.high);
        assert!((0.0..ruler.low + 0.1).contains(&ruler.value_at(-500.0)));
    }
}

#[test]
fn a_key_press_goes_to_the_next_round_duration() {
    let ruler = View::of(MeanVsP95).scene(&TEN, None).ruler;
    let pressed = [(250.0, 1.0), (250.0, -10.0), (8.0, 1.0), (8.0, -1.0), (0.0, -1.0)];
    assert_eq!(pressed.map(|(ms, presses)| ruler.nudge(ms, presses)), [255.0, 200.0, 10.0, 5.0, 0.0]);
    let fine = View::of(MeanVsP95).scene(&[0.1, 5.0], None).ruler;
    assert_eq!(fine.nudge(0.2, 1.0), 0.3);
    let log = View { scale: Scale::Log, ..View::of(MeanVsP95) }.scene(&TEN, None).ruler;
    assert_eq!(log.nudge(50.0, -10.0), 24.0);
}
