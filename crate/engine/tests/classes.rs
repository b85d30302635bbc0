//! What counting samples into classes keeps and loses.

use latency_engine::explore::classes::{ClassesExample, ClassesVerdict, CountedClasses};
use latency_engine::import::{ReadOptions, read};
use latency_engine::refusal::RefusalCode;
use latency_engine::run::Millis;
use latency_engine::stats::{GroupedPercentile, Percent};

use ClassesExample::{AllAlike, LongTail};

fn ms(value: f64) -> Millis {
    Millis::new(value).unwrap()
}

fn counted(example: ClassesExample, edges: [f64; 2]) -> CountedClasses {
    CountedClasses::of(example, &edges.map(ms), Some(ms(250.0))).unwrap()
}

fn counts(classes: &CountedClasses) -> Vec<u64> {
    classes.by_class.rows.iter().map(|row| row.bucket.count).collect()
}

#[test]
fn the_long_tail_fills_the_lessons_table_and_is_overestimated() {
    let classes = counted(LongTail, [200.0, 500.0]);
    assert_eq!(counts(&classes), [120, 50, 16, 12, 2]);
    assert_eq!((classes.by_class.estimate.value, classes.by_value.estimate.value, classes.error), (300.0, 230.0, 70.0));
    assert_eq!((classes.assumed[189], classes.samples[189]), (300.0, 230.0));
    assert_eq!(classes.verdict, Some(ClassesVerdict { by_counts: None, by_estimate: false, by_samples: true }));
}

#[test]
fn requests_that_all_take_220_are_estimated_at_295() {
    let classes = counted(AllAlike, [200.0, 300.0]);
    assert_eq!((classes.by_class.estimate.value, classes.error), (295.0, 75.0));
}

#[test]
fn a_sample_on_an_edge_is_in_the_class_below() {
    assert_eq!(counts(&counted(AllAlike, [220.0, 300.0])), [0, 0, 200, 0, 0]);
    assert_eq!(counts(&counted(AllAlike, [219.9, 300.0])), [0, 0, 0, 200, 0]);
}

#[test]
fn edges_may_cross_or_coincide_but_not_pass_the_last() {
    assert_eq!(counted(LongTail, [500.0, 200.0]), counted(LongTail, [200.0, 500.0]));
    assert_eq!(counts(&counted(LongTail, [200.0, 200.0])), [120, 50, 16, 14]);
    assert_eq!(counts(&counted(LongTail, [0.0, 1000.0])), [120, 50, 30]);
    assert_eq!(CountedClasses::of(LongTail, &[ms(1000.5)], None), Err(RefusalCode::TooHigh));
}

#[test]
fn the_class_holds_the_true_p95_and_an_edge_on_the_target_decides_it() {
    for example in [LongTail, AllAlike] {
        for edge in (1..=1000).map(f64::from) {
            let classes = CountedClasses::of(example, &[ms(edge)], Some(ms(edge))).unwrap();
            let (truth, class) = (classes.samples[189], classes.by_class.estimate.bucket);
            assert!(class.low < truth && Some(truth) <= class.high, "{edge}");
            assert_eq!(classes.verdict.unwrap().by_counts, Some(truth <= edge), "{edge}");
        }
    }
}

#[test]
fn the_prometheus_lines_are_running_totals_in_seconds_and_read_back() {
    let classes = counted(LongTail, [200.0, 233.3]);
    let lines: Vec<_> =
        classes.exposition.lines().map(|line| line.trim_start_matches("latency_seconds_bucket")).collect();
    let expected = [("0.05", 120), ("0.1", 170), ("0.2", 186), ("0.2333", 190), ("1", 200), ("+Inf", 200)];
    assert_eq!(lines, expected.map(|(edge, upto)| format!("{{le=\"{edge}\"}} {upto}")));

    let run = read(classes.exposition.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(GroupedPercentile::of(run.histogram().unwrap(), Percent::P95), Some(classes.by_class.estimate));
}
