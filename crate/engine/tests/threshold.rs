//! The share of requests within a threshold, and the error budget.

use latency_engine::analysis::Goal;
use latency_engine::explore::threshold::{Attainment, Certain, Cumulative};
use latency_engine::run::{Bucket, Format, Histogram, Millis, Outcome, Population, Requests, Run, Source};
use latency_engine::stats::{Method, Percent};

fn run_of(groups: &[(usize, f64, Outcome)]) -> Run {
    let mut requests = Requests::default();
    for &(count, ms, outcome) in groups {
        (0..count).for_each(|_| requests.push(Millis::new(ms).unwrap(), outcome).unwrap());
    }
    Run::new(requests, Source::new(Format::Values))
}

fn against(run: &Run, added_timeouts: u32, ms: f64, objective: f64) -> Attainment {
    Cumulative::of(run, added_timeouts).unwrap().against(Millis::new(ms).unwrap(), Percent::new(objective).unwrap())
}

fn exactly<T: Copy>(value: T) -> Certain<T> {
    Certain { least: value, most: value }
}

#[test]
fn a_request_on_the_threshold_is_within_it() {
    let ten = Run::from_values(vec![8.0, 9.0, 10.0, 10.0, 11.0, 12.0, 12.0, 13.0, 14.0, 250.0]).unwrap();
    let shares = [7.0, 12.0, 100.0, 249.9, 250.0].map(|ms| against(&ten, 0, ms, 95.0).share);
    assert_eq!(shares, [0.0, 70.0, 90.0, 90.0, 100.0].map(exactly));
    let Attainment { is_met, percentile, budget, has_too_few, .. } = against(&ten, 0, 250.0, 95.0);
    assert_eq!((is_met, percentile, budget, has_too_few), (Some(true), Some(250.0), 0, true));
}

#[test]
fn six_timeouts_miss_the_objective_that_the_successes_pass() {
    let run = run_of(&[(94, 150.0, Outcome::Ok)]);
    let found = against(&run, 6, 200.0, 95.0);
    assert_eq!((found.total, found.share, found.is_met), (100, exactly(94.0), Some(false)));
    assert_eq!((found.percentile, found.is_flattered, found.is_at_ceiling), (Some(150.0), true, true));
    assert_eq!((found.budget_share, found.budget, found.misses), (5.0, 5, exactly(6)));
    assert_eq!([4, 5].map(|timeouts| against(&run, timeouts, 200.0, 95.0).is_met), [Some(true), Some(false)]);
}

#[test]
fn a_timeout_or_a_failure_is_not_within_a_threshold_above_its_duration() {
    let run = run_of(&[(7, 20.0, Outcome::Ok), (2, 1000.0, Outcome::Timeout), (1, 2.0, Outcome::Failed)]);
    let found = against(&run, 0, 5000.0, 95.0);
    assert_eq!((found.within, found.timeouts, found.failed), (exactly(7), 2, 1));
    assert_eq!(against(&run_of(&[(3, 9.0, Outcome::Timeout)]), 0, 10.0, 95.0).share, exactly(0.0));
    assert!(Cumulative::of(&run_of(&[]), 0).is_none());
}

#[test]
fn the_share_and_the_percentile_by_nearest_rank_agree() {
    for count in 1..=120 {
        let run = Run::from_values((1..=count).map(f64::from).collect()).unwrap();
        for p in [7.0, 50.0, 95.0, 99.9, 100.0] {
            let ms = against(&run, 0, 0.0, p).percentile.unwrap();
            assert_eq!(Cumulative::of(&run, 0).unwrap().reaches(Percent::new(p).unwrap()), Some(ms));
            assert_eq!([ms - 0.5, ms].map(|ms| against(&run, 0, ms, p).is_met), [Some(false), Some(true)]);
        }
    }
}

#[test]
fn a_share_is_never_rounded_onto_the_objective_or_100() {
    let share =
        |successes, timeouts| against(&run_of(&[(successes, 1.0, Outcome::Ok)]), timeouts, 1.0, 95.0).share.least;
    assert_eq!([share(94, 5), share(9, 2), share(99_999, 1), share(1, 99_999)], [94.9, 81.8, 99.999, 0.001]);
    assert_eq!(share(9499, 501), 94.99);
}

#[test]
fn buckets_bound_the_share_as_a_report_does() {
    let bucket = |low, high, count| Bucket { low, high, count };
    let buckets = vec![bucket(0.0, Some(100.0), 90), bucket(100.0, Some(200.0), 8), bucket(200.0, None, 2)];
    for (failed, ms, least, most, is_met) in [
        (0, 100.0, 90, 90, Some(false)),
        (0, 150.0, 90, 98, None),
        (0, 900.0, 98, 100, Some(true)),
        (4, 200.0, 94, 96, None),
    ] {
        let histogram = Histogram { buckets: buckets.clone(), sum: None, failed: Some(failed) };
        let run = Run::from_histogram(histogram, Source::new(Format::Classes));
        let found = against(&run, 0, ms, 95.0);
        assert_eq!((found.within, found.is_met), (Certain { least, most }, is_met));
        let judged = Goal::ShareWithin(Percent::P95, ms).judge_run(&run, Method::Inclusive, Population::Ok);
        assert_eq!(judged.value, (least == most).then_some(least as f64));
    }
}
