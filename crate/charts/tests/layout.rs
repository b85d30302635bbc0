//! Whatever the data, words and width, no label overlaps another or is clipped.

mod support;

use latency_charts::axis::Scale;
use latency_charts::charts::run::ChartId;
use latency_charts::scene::{Dash, Geometry, Rect, Role, Scene};
use latency_charts::spec::{Axis, Mark, Plot, Vertical};
use latency_engine::run::Run;
use latency_engine::stats::Method;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use support::{Reader, TEN, View, histogram, texts};

fn duration() -> impl Strategy<Value = f64> {
    prop_oneof![
        4 => (0..400u32).prop_map(f64::from),
        2 => (-12.0..15.0).prop_map(|exponent| 10f64.powf(exponent)),
        1 => select(vec![0.0, 5e-324, 1e-9, 0.036, 1e15]),
    ]
}

fn durations() -> impl Strategy<Value = Vec<f64>> {
    let count = || select(vec![1usize, 2, 3, 10, 60, 100, 101, 400]);
    prop_oneof![
        count().prop_flat_map(|count| prop::collection::vec(duration(), count)),
        (duration(), count()).prop_map(|(ms, count)| vec![ms; count]),
        (duration(), count()).prop_map(|(ms, count)| [vec![ms / 1000.0; count], vec![ms]].concat()),
        (duration(), count(), 1..15i32).prop_map(|(ms, count, digits)| {
            (0..count).map(|index| ms * (1.0 - 0.1f64.powi(digits) * index as f64 / count as f64)).collect()
        }),
    ]
}

/// Some have no width, and the last may be open.
fn buckets() -> impl Strategy<Value = Run> {
    let bucket = (duration(), select(vec![0u64, 1, 7, 400, 100_000_000]));
    (prop::collection::vec(bucket, 1..20), prop::option::of(duration())).prop_map(|(buckets, last)| {
        let mut edges: Vec<f64> = buckets.iter().map(|bucket| bucket.0).chain(last).collect();
        edges.sort_by(f64::total_cmp);
        histogram(&edges, &buckets.iter().map(|bucket| bucket.1).collect::<Vec<_>>())
    })
}

fn view() -> impl Strategy<Value = View> {
    (
        select(ChartId::OFFERED),
        select(Method::ALL.to_vec()),
        select(vec![Scale::Linear, Scale::Log]),
        prop::option::of(duration()),
        prop_oneof![200.0..400.0, 400.0..1200.0],
        select(vec![Reader::Terse, Reader::Spanish, Reader::Arabic, Reader::Unbroken]),
    )
        .prop_map(|(chart, method, scale, target, width, reader)| View {
            chart,
            method,
            scale,
            target,
            width,
            reader,
        })
}

fn assert_tidy(scene: &Scene, width: f64) {
    let is_inside = |rect: Rect| {
        rect.left >= -0.01 && rect.right <= width + 0.01 && rect.top >= -0.01 && rect.bottom <= scene.height + 0.01
    };
    for (index, label) in scene.labels.iter().enumerate() {
        assert!(is_inside(label.rect), "{label:?} is clipped");
        for other in &scene.labels[..index] {
            assert!(!label.rect.grown(-0.02, -0.02).overlaps(other.rect), "{label:?} overlaps {other:?}");
        }
    }
    for shape in &scene.shapes {
        let corners = match shape.geometry {
            Geometry::Rect(rect) => vec![rect],
            Geometry::Disc { centre, radius } => vec![Rect::around(centre, radius, radius)],
            Geometry::Segment { from, to, .. } => [from, to].map(|end| Rect::around(end, 0.0, 0.0)).to_vec(),
            Geometry::Triangle(points) => points.map(|point| Rect::around(point, 0.0, 0.0)).to_vec(),
        };
        assert!(corners.into_iter().all(is_inside), "{shape:?} is clipped");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(95),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_overlaps_or_is_clipped(values in durations(), view in view()) {
        assert_tidy(&view.scene(&values, None), view.width);
    }

    #[test]
    fn two_tail_curves_stay_tidy(a in durations(), b in durations(), view in view()) {
        let [a, b] = [a, b].map(|values| Run::from_values(values).unwrap());
        let figure = View { chart: ChartId::TailCurve, ..view }.figure_of(&a, Some(&b)).unwrap();
        assert_tidy(&view.lay_out(&figure.plot, None), view.width);
    }

    #[test]
    fn the_charts_of_buckets_stay_tidy(run in buckets(), other in prop::option::of(buckets()), view in view()) {
        if let Some(figure) = view.figure_of(&run, other.as_ref()) {
            assert_tidy(&view.lay_out(&figure.plot, None), view.width);
        }
    }

    #[test]
    fn the_axis_covers_every_mark(values in durations(), view in view()) {
        let Scene { ruler, spots, .. } = view.scene(&values, None);
        prop_assert!(ruler.low < ruler.high);
        for spot in spots {
            let is_before_break = spot.value < 1e-9 && (ruler.floor.is_some() || ruler.low == 0.0);
            let end = ruler.farthest.unwrap_or(ruler.high);
            prop_assert!(is_before_break || (ruler.low..=end).contains(&spot.value), "{spot:?} is off {ruler:?}");
        }
    }

    #[test]
    fn a_held_axis_stays_still_and_tidy(before in durations(), after in durations(), view in view()) {
        let held = view.scene(&before, None).ruler;
        let scene = view.scene(&after, Some(held));
        prop_assert_eq!((scene.ruler.low, scene.ruler.high), (held.low, held.high));
        assert_tidy(&scene, view.width);
    }
}

#[test]
fn a_phone_shows_the_three_figures_on_one_line_at_the_top() {
    let scene = View::of(ChartId::MeanVsP95).scene(&TEN, None);
    let top = scene.labels.iter().zip(texts(&scene)).filter(|(label, _)| label.rect.top < 5.0);
    assert_eq!(top.map(|(_, text)| text).collect::<Vec<_>>(), ["Median 11.5", "Mean 34.9", "p95 143.8"]);
}

#[test]
fn lines_on_two_axes_are_labelled_apart() {
    let line = |label: &str, last: f64| Mark::Line {
        points: vec![[0.0, 0.0], [30.0, 900.0], [60.0, last]],
        role: Role::Percentile,
        dash: Dash::Solid,
        label: label.to_owned(),
    };
    let y = Vertical::Axis { axis: Axis { scale: Scale::Log, ..Axis::default() }, height: 160.0 };
    let plot = Plot { x: Axis::default(), y, marks: vec![line("before", 20.0), line("after", 21.0)], notes: vec![] };
    let view = View::of(ChartId::MeanVsP95);
    let scene = view.lay_out(&plot, None);
    assert_tidy(&scene, view.width);
    for text in ["before", "after", "0", "100", "1,000", "60"] {
        assert!(texts(&scene).iter().any(|label| label == text), "{text} is missing from {:?}", texts(&scene));
    }
}

#[test]
fn the_longest_figures_stay_in_their_rows() {
    let view = View { method: Method::Exclusive, ..View::of(ChartId::TailSignature) };
    let scene = view.scene(&[1e12, 2.5e12, 3e12, 1e15], None);
    assert_eq!(scene.spots.len(), 5);
    for spot in &scene.spots {
        let is_beside =
            |rect: Rect| rect.left > spot.rect.right && (rect.centre()[1] - spot.rect.centre()[1]).abs() < 0.01;
        assert!(scene.labels.iter().any(|label| is_beside(label.rect)), "{spot:?} has lost its figure");
    }
}
