//! Which rows of JMeter's CSV are a request's own redirects and resources, and which only look like them.

use latency_engine::import::{ReadOptions, read};
use latency_engine::note::Note;

const START: u64 = 1_711_375_509_007;

/// The labels that count, of rows given as `thread start elapsed label` with commas between them.
fn requests_of(rows: &str, stamp: fn(u64) -> String) -> String {
    let line = |row: &str| {
        let [thread, start, elapsed, label] = row.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{row}") };
        let message = if label.starts_with('*') { "Number of samples in transaction : 2" } else { "OK" };
        let (time, label) = (stamp(START + start.parse::<u64>().unwrap()), label.trim_start_matches('*'));
        format!("{time},{elapsed},{label},{message},{},true\n", thread.trim_matches('-'))
    };
    let text = "timeStamp,elapsed,label,responseMessage,threadName,success\n".to_owned()
        + &rows.split(',').map(line).collect::<String>();
    let run = read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let names: Vec<_> = run.requests().iter().filter_map(|request| run.requests().labels.name(request.label)).collect();
    let left_out = rows.split(',').filter(|row| !row.contains('*')).count() - names.len();
    assert_eq!(run.source().notes.contains(&Note::SubResultsSkipped { count: left_out }), left_out > 0, "{rows}");
    names.join(" ")
}

fn requests(rows: &str) -> String {
    requests_of(rows, |ms| ms.to_string())
}

#[test]
fn redirects_and_resources_are_left_out() {
    for rows in [
        "a 0 90 Home, a 0 20 Home-0, a 20 70 Home-1",
        "a 0 90 Home, a 0 20 Home-0, a 20 70 Home-1, - 20 30 Home-1-0, - 50 40 Home-1-1",
        "- 0 90 Home, - 0 20 Home-0, - 20 70 Home-1",
        // A resource that was redirected, and `subresults.disable_renaming`.
        "a 0 90 Home, a 0 20 Home-0, a 20 70 Home-1, - 20 30 http://a.test/x.css-0",
        "a 0 90 Home, a 0 20 https://a.test/, a 20 70 https://a.test/x.css",
    ] {
        assert_eq!(requests(rows), "Home", "{rows}");
    }
}

#[test]
fn coarse_or_missing_times_make_no_difference() {
    let rows = "a 900 300 Home, a 900 150 Home-0, a 1050 150 Home-1, a 5000 40 step-1";
    assert_eq!(requests_of(rows, |ms| (ms / 1000).to_string()), "Home step-1");
    assert_eq!(requests_of(rows, |_| String::new()), "Home step-1");
}

#[test]
fn other_threads_may_write_in_between() {
    let others: String = (0..900).map(|thread| format!("t{thread} 5 50 Cart,")).collect();
    let rows =
        format!("a 0 90 Home, b 1 80 Home, a 0 20 Home-0, b 1 9 Home-0, {others} a 20 70 Home-1, b 10 71 Home-1");
    assert_eq!(requests(&rows), format!("Home Home{}", " Cart".repeat(900)));
}

#[test]
fn a_transactions_requests_count_without_their_own_sub_results() {
    assert_eq!(requests("a 0 90 *Buy, a 0 20 Buy-0, a 20 70 Buy-1"), "Buy-0 Buy-1");
    assert_eq!(requests("a 0 20 Buy-0, a 20 70 Buy-1, a 0 90 *Buy"), "Buy-0 Buy-1");
    assert_eq!(requests("a 0 90 *Buy, a 0 50 Buy-0, a 0 9 Login-0, a 9 41 Login-1, a 50 40 Buy-1"), "Buy-0 Buy-1");
    assert_eq!(requests("a 0 90 Buy, a 0 20 Buy-0, a 20 70 Buy-1, a 0 90 *Buy"), "Buy");
}

#[test]
fn requests_that_are_only_named_alike_count() {
    for (rows, expected) in [
        ("a 0 90 step, a 90 20 step-1, a 110 20 step-2", "step step-1 step-2"),
        ("a 0 90 step, a 90 20 step-0, a 110 20 step-1", "step step-0 step-1"),
        ("a 0 90 step, b 10 20 step-0, b 30 20 step-1", "step step-0 step-1"),
        ("a 0 90 step, a 0 90 step-0, a 90 20 step-1", "step step-1"),
        ("a 0 90 http://a.test/, a 0 20 http://a.test/", "http://a.test/ http://a.test/"),
    ] {
        assert_eq!(requests(rows), expected, "{rows}");
    }
}
