use latency_engine::analysis::Rates;
use latency_engine::note::{Note, StopCause};
use latency_engine::run::{Measurement, Outcome, Population, Run};

fn one_success(ms: f64) -> Measurement {
    Measurement { starts: vec![0.0], durations: vec![ms], outcomes: vec![Outcome::Ok], end: 10.0, ..Default::default() }
}

#[test]
fn a_timeout_is_in_no_percentile_but_its_wait_lowers_the_throughput() {
    let run = Run::measured(&Measurement {
        starts: vec![0.0, 100.0, 105.0, 105.0],
        durations: vec![100.0, 5.0, f64::NAN, 300.0],
        outcomes: vec![Outcome::Ok, Outcome::Failed, Outcome::Timeout, Outcome::Ok],
        end: 4000.0,
        ..Measurement::default()
    })
    .unwrap();
    assert_eq!([Population::Ok, Population::All].map(|each| run.samples(each).unwrap().count()), [2, 3]);
    assert_eq!(Rates::of(&run), Rates { seconds: Some(4.0), throughput: Some(0.5), error_rate: Some(50.0) });
}

#[test]
fn a_simulated_endpoint_without_failures_has_an_error_rate_of_0() {
    let run = Run::measured(&Measurement { is_simulated: true, ..one_success(10.0) }).unwrap();
    assert_eq!(Rates::of(&run).error_rate, Some(0.0));
}

#[test]
fn a_stopped_measurement_says_why_and_what_was_left_out() {
    let cause = StopCause::RateLimited;
    let run = Run::measured(&Measurement { stop_cause: Some(cause), unfinished: 2, ..one_success(10.0) }).unwrap();
    assert_eq!(run.source().notes, [Note::StoppedEarly { cause, unfinished: 2 }]);
}

#[test]
fn a_success_needs_a_duration() {
    assert!(Run::measured(&one_success(f64::NAN)).is_err());
}

#[test]
fn the_columns_must_be_equally_long() {
    assert!(Run::measured(&Measurement { starts: Vec::new(), ..one_success(10.0) }).is_err());
}
