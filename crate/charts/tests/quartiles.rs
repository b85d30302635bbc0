//! The boxes, their whiskers and their outliers.

mod support;

use latency_charts::axis::Scale;
use latency_charts::charts::run::ChartId::Quartiles;
use latency_charts::scene::{Scene, Spot};
use latency_charts::spec::Mark;
use latency_engine::sim::Random;
use support::{TEN, View, texts, visible};

const EIGHT: [f64; 8] = [10.0, 12.0, 16.0, 20.0, 24.0, 30.0, 38.0, 200.0];

fn spot<'a>(scene: &'a Scene, start: &str) -> &'a Spot {
    scene.spots.iter().find(|spot| spot.tip.starts_with(start)).expect(start)
}

fn box_width(scene: &Scene) -> f64 {
    let rect = spot(scene, "Inclusive").rect;
    rect.right - rect.left
}

#[test]
fn the_table_gives_each_method_its_range_whiskers_and_outliers() {
    let table = View::of(Quartiles).figure(&EIGHT).tables.remove(0);
    let rows: Vec<String> = table.iter().map(|row| visible(&row.join("|"))).collect();
    let expected = [
        "Statistic|Inclusive|Exclusive|NearestRank",
        "Q1|15.0|13.0|12.0",
        "Median|22.0|22.0|20.0",
        "Q3|32.0|36.0|30.0",
        "InterquartileRange|17.0|23.0|18.0",
        "Whiskers|10.0 to 38.0|10.0 to 38.0|10.0 to 38.0",
        "Outliers|1|1|1",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn the_slow_value_shows_past_a_cut_and_the_box_keeps_its_room() {
    for (values, slowest, cut) in [(&TEN[..], "250", "cut at 15"), (&EIGHT, "200", "cut at 40")] {
        let scene = View::of(Quartiles).scene(values, None);
        let outlier = spot(&scene, "Outliers");
        assert_eq!(visible(&outlier.tip), format!("Outliers: 1\n{slowest}.0 ms"));
        assert!((outlier.rect.centre()[0] - scene.ruler.end).abs() < 1e-9);
        for text in [slowest, cut, "WhiskerRule"] {
            assert!(texts(&scene).iter().any(|label| label == text), "{text} is missing from {:?}", texts(&scene));
        }
        assert!(box_width(&scene) > 60.0, "{}", box_width(&scene));
    }
}

#[test]
fn the_axis_is_whole_on_the_log_scale_and_where_the_outliers_are_near() {
    assert_eq!(View { scale: Scale::Log, ..View::of(Quartiles) }.scene(&TEN, None).ruler.farthest, None);
    let scene = View::of(Quartiles).scene(&[1.0, 10.0, 10.0, 11.0, 11.0, 12.0, 12.0, 13.0, 20.0], None);
    assert_eq!(scene.ruler.farthest, None);
    let outliers = scene.spots.iter().filter(|spot| spot.tip.starts_with("Outliers"));
    assert_eq!(outliers.map(|spot| spot.value).collect::<Vec<_>>(), [1.0, 20.0].repeat(3));
}

#[test]
fn many_samples_make_few_marks_and_keep_the_slowest() {
    let mut random = Random::new(7, 0);
    let mut values: Vec<f64> = (0..200_000).map(|_| random.log_normal(12.0, 1.0)).collect();
    values.extend([29_990.0, 30_000.0]);
    for scale in [Scale::Linear, Scale::Log] {
        let view = View { scale, ..View::of(Quartiles) };
        let plot = view.figure(&values).plot;
        let rings = |mark: &Mark| if let Mark::Outliers { xs, .. } = mark { xs.last().copied() } else { None };
        assert_eq!(plot.marks.iter().filter_map(rings).collect::<Vec<_>>(), [30_000.0; 3]);
        let scene = view.lay_out(&plot, None);
        assert!(scene.shapes.len() < 600, "{}", scene.shapes.len());
        assert!(box_width(&scene) > 20.0, "{}", box_width(&scene));
        let counted =
            |spot: &Spot| visible(&spot.tip).split_once("Requests: ")?.1.replace(',', "").parse::<usize>().ok();
        assert_eq!(scene.spots.iter().filter_map(counted).sum::<usize>(), values.len());
    }
}
