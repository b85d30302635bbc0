use latency_engine::compare::{EqualRequests, Window, Windows};
use latency_engine::sim::Random;

const NONE: (f64, f64) = (0.0, 900.0);

/// Each group is a count and a duration.
fn window(fast: (f64, f64), slow: (f64, f64)) -> Window {
    let group = |(count, ms)| EqualRequests { count, ms };
    Window { fast: group(fast), slow: group(slow) }
}

#[test]
fn averaging_two_windows_is_far_from_merging_them() {
    let windows = Windows::of(window((950.0, 10.0), (50.0, 20.0)), window((5.0, 10.0), (5.0, 1000.0)), 2).unwrap();
    let Windows { a, b, average, merged, histogram, error } = windows;
    assert_eq!([a, b, average, merged, histogram], [10.0, 1000.0, 505.0, 20.0, 20.095].map(Some));
    assert_eq!(error, 1.0);
}

#[test]
fn an_empty_window_has_no_p95_and_changes_nothing() {
    let Windows { a, average, merged, .. } = Windows::of(window(NONE, NONE), window((3.0, 7.0), NONE), 2).unwrap();
    assert_eq!([a, average, merged], [None, None, Some(7.0)]);
    assert_eq!(Windows::of(window(NONE, NONE), window(NONE, NONE), 2).unwrap().histogram, None);
}

#[test]
fn merged_histograms_keep_to_their_stated_error() {
    let mut random = Random::new(1, 0);
    for digits in [1, 2, 3].repeat(100) {
        let mut group = || (random.between(1.0, 60.0).floor(), random.log_normal(100.0, 4.0).round());
        let windows = Windows::of(window(group(), group()), window(group(), group()), digits).unwrap();
        let (exact, read) = (windows.merged.unwrap(), windows.histogram.unwrap());
        assert!((exact..=exact * (1.0 + windows.error / 100.0)).contains(&read), "{windows:?}");
    }
    assert!(Windows::of(window((1.0, 0.0), NONE), window(NONE, (1.0, 1e15)), 3).unwrap().histogram >= Some(1e15));
}

#[test]
fn a_group_is_a_whole_number_up_to_the_limit() {
    let with = |count| Windows::of(window((count, 10.0), NONE), window(NONE, NONE), 2);
    assert!(with(100_000.0).is_ok());
    assert!([1.5, -1.0, 100_001.0, 1e30, f64::NAN].iter().all(|&count| with(count).is_err()));
}
