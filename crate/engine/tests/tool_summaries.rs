//! The summaries of HdrHistogram, JMeter, vegeta and k6, and how ab, wrk and hey count what went wrong.

use latency_engine::import::{ReadOptions, read};
use latency_engine::note::Note;
use latency_engine::refusal::RefusalCode;
use latency_engine::run::{Run, Summary};
use latency_engine::stats::Rule;
use latency_engine::unit::Unit;

const AB: &str = include_str!("../../../tests/fixtures/formats/ab-summary.txt");
const HEY: &str = include_str!("../../../tests/fixtures/formats/hey-summary.txt");
const WRK: &str = include_str!("../../../tests/fixtures/formats/wrk-summary.txt");
const WRK2: &str = include_str!("../../../tests/fixtures/formats/wrk2-summary.txt");
const HGRM: &str = include_str!("../../../tests/fixtures/formats/latencies.hgrm");
const AGGREGATE: &str = include_str!("../../../tests/fixtures/formats/jmeter-aggregate.csv");
const SPANISH: &str = include_str!("../../../tests/fixtures/formats/jmeter-summary-spanish.csv");
const VEGETA: &str = include_str!("../../../tests/fixtures/formats/vegeta-report.txt");

fn run(text: &str) -> Run {
    read(text.as_bytes(), &ReadOptions::default()).expect(text)
}

fn refusal(text: &str) -> RefusalCode {
    read(text.as_bytes(), &ReadOptions::default()).expect_err(text).code
}

fn summary(text: &str) -> Summary {
    run(text).summary().expect(text).clone()
}

fn notes(text: &str) -> Vec<Note> {
    run(text).source().notes.clone()
}

/// The total and the successes.
fn counts(text: &str) -> [Option<usize>; 2] {
    [summary(text).counts.total, summary(text).counts.ok]
}

/// The min, mean, max and seconds.
fn figures(text: &str) -> [Option<f64>; 4] {
    let Summary { min, mean, max, seconds, .. } = summary(text);
    [min, mean, max, seconds]
}

fn percentiles(text: &str) -> Vec<(f64, f64)> {
    summary(text).percentiles.iter().map(|&(p, ms)| (p.get(), ms)).collect()
}

#[test]
fn ab_counts_a_reset_connection_once_and_doubts_a_changed_length() {
    let with = |causes: &str| AB.replace("Connect: 0, Receive: 0, Length: 31, Exceptions: 0", causes);
    let reset = with("Connect: 0, Receive: 20, Length: 22, Exceptions: 20");
    assert_eq!((counts(&reset), notes(&reset)), ([Some(80), Some(58)], vec![]));
    assert_eq!(counts(&with("Connect: 3, Length: 2, Exceptions: 0")), [Some(83), Some(78)]);
    assert_eq!((counts(AB), notes(AB)), ([Some(80), Some(78)], vec![Note::FailuresUnclear { count: 29 }]));
}

#[test]
fn wrk_has_socket_errors_on_top_of_its_requests_and_timeouts_within_them() {
    let with = |errors: &str| WRK.replace("connect 1, read 2, write 0, timeout 4", errors);
    assert_eq!(counts(&with("connect 0, read 7200, write 0, timeout 0")), [Some(14_400), Some(7190)]);
    assert_eq!(counts(&with("connect 0, read 0, write 0, timeout 7195")), [Some(7200), Some(0)]);
    assert_eq!(notes(&with("connect 0, read 0, write 0, timeout 0")), []);
    assert_eq!(notes(WRK), [Note::TimeoutsLeftOut]);
}

#[test]
fn hey_says_that_its_durations_leave_out_its_errors() {
    assert_eq!(notes(HEY), [Note::TimeoutsLeftOut]);
    assert_eq!(notes(&HEY[..HEY.find("Error").unwrap()].replace("43 resp", "46 resp")), []);
}

#[test]
fn wrk2_gives_its_p95_from_the_corrected_spectrum() {
    assert_eq!(percentiles(WRK2), [(50.0, 6.14), (95.0, 52.223), (99.0, 201.98), (100.0, 905.22)]);
    assert_eq!(figures(WRK2), [2.015, 13.87, 905.22, 20.0].map(Some));
    assert_eq!((counts(WRK2), notes(WRK2)), ([Some(1600); 2], vec![]));
    let excerpt = &WRK2[WRK2.find("  Latency Dist").unwrap()..WRK2.find("---").unwrap()];
    assert_eq!((percentiles(excerpt), counts(excerpt)), (percentiles(WRK2), [None; 2]));
}

#[test]
fn an_hgrm_names_no_unit() {
    assert_eq!(figures(HGRM), [Some(2.015), Some(13.87), Some(905.215), None]);
    assert_eq!(percentiles(HGRM)[2..4], [(90.0, 18.431), (95.0, 52.223)]);
    assert_eq!((counts(HGRM), notes(HGRM)), ([Some(800), None], vec![Note::UnitAssumed { unit: Unit::Ms }]));
    let in_us = read(HGRM.as_bytes(), &ReadOptions { unit: Some(Unit::Us), ..ReadOptions::default() }).unwrap();
    assert_eq!((in_us.summary().unwrap().max, &in_us.source().notes), (Some(0.905215), &vec![]));
    for stated in [HGRM.replace("Value", "Value(ms)"), format!("Detailed Percentile spectrum:\n{HGRM}")] {
        assert_eq!((summary(&stated), notes(&stated)), (summary(HGRM), vec![]));
    }
}

#[test]
fn the_rows_of_an_hgrm_are_known_by_their_shape() {
    let rows: Vec<Vec<&str>> = HGRM.lines().skip(2).take(7).map(|row| row.split_whitespace().collect()).collect();
    let joined = |separator| rows.iter().map(|row| row.join(separator)).collect::<Vec<_>>().join("\n");
    for text in [joined(" "), joined(","), joined(", "), joined("\t"), joined(";").replace('.', ",")] {
        assert_eq!(percentiles(&text), percentiles(HGRM), "{text}");
    }
    let first_rows = &HGRM[..HGRM.find("     310").unwrap()];
    assert_eq!((counts(first_rows), summary(first_rows).max), ([None; 2], None));
    assert_eq!(refusal(&HGRM.repeat(2)), RefusalCode::SeveralSummaries);
    assert!(notes(&format!("{HGRM}errors: 12\n")).contains(&Note::LinesSkipped { line: 13, count: 1 }));
}

#[test]
fn jmeter_is_read_by_its_total_row() {
    assert_eq!(percentiles(AGGREGATE), [(50.0, 58.0), (90.0, 251.0), (95.0, 377.0), (99.0, 1090.0)]);
    assert_eq!(summary(AGGREGATE).rule, Some(Rule::JmeterAggregate));
    for (text, ok) in [(AGGREGATE, 1182), (SPANISH, 1176)] {
        assert_eq!((figures(text), counts(text)), ([12.0, 105.0, 3105.0, 60.0].map(Some), [Some(1200), Some(ok)]));
    }
    let from_the_screen = AGGREGATE.replace(',', "\t").replace("20.00000", "20.0/sec");
    let from_a_spreadsheet = AGGREGATE.replace(',', ";").replace("1.500%", "0.015").replace('.', ",");
    for text in [from_the_screen, from_a_spreadsheet, AGGREGATE.replace("90% Line", "Línea de 90%")] {
        assert_eq!(summary(&text), summary(AGGREGATE), "{text}");
    }
    assert_eq!(refusal(&AGGREGATE[..AGGREGATE.find("TOTAL").unwrap()]), RefusalCode::IncompleteSummary);
    assert_eq!(summary(&SPANISH.replace("1200", "\"1,200\"").replace("3105", "3.105")), summary(SPANISH));
    assert_eq!(refusal(&AGGREGATE.repeat(2)), RefusalCode::SeveralSummaries);
}

#[test]
fn vegeta_reports_in_text_or_json() {
    assert_eq!(percentiles(VEGETA), [(50.0, 18.5), (90.0, 44.0), (95.0, 97.125), (99.0, 1500.0)]);
    assert_eq!(figures(VEGETA), [0.8505, 31.25, 30_000.0, 60.0].map(Some));
    assert_eq!(counts(VEGETA), [Some(1200), Some(1182)]);
    let json = r#"{"latencies": {"total": 37500000000, "mean": 31250000, "50th": 18500000, "90th": 44000000,
        "95th": 97125000, "99th": 1500000000, "max": 30000000000, "min": 850500}, "bytes_in": {"total": 9, "mean": 1},
        "duration": 59950000000, "wait": 50000000, "requests": 1200, "success": 0.985, "errors": []}"#;
    assert_eq!(summary(json), summary(VEGETA));
    let older = "Latencies [mean, 50, 95, 99, max] 3ms, 2ms, 7ms, 9ms, 12ms";
    assert_eq!((percentiles(older), counts(older)), (vec![(50.0, 2.0), (95.0, 7.0), (99.0, 9.0)], [None; 2]));
    for end in ["Bytes In", "  503:15", "1.5s"] {
        assert_eq!(refusal(&VEGETA[..VEGETA.find(end).unwrap()]), RefusalCode::IncompleteSummary, "{end}");
    }
    assert_eq!(refusal(&VEGETA.repeat(2)), RefusalCode::SeveralSummaries);
}

#[test]
fn k6_lists_its_metrics_in_the_machine_readable_summary() {
    let json = r#"{"config": {"duration": 8}, "metadata": {"k6_version": "1.5.0"}, "results": {"metrics": [
        {"name": "http_req_duration{expected_response:true}", "values": {"avg": 1, "med": 1, "p95": 1}},
        {"values": {"avg": 21, "max": 410, "med": 14, "min": 2, "p95": 77}, "name": "http_req_duration"},
        {"name": "http_req_failed", "values": {"matches": 5, "rate": 0.025, "total": 200}},
        {"name": "iteration_duration", "values": {"avg": 999, "med": 999, "p95": 999}}]}, "version": "1.0.0"}"#;
    assert_eq!(percentiles(json), [(50.0, 14.0), (95.0, 77.0)]);
    assert_eq!((figures(json), counts(json)), ([2.0, 21.0, 410.0, 8.0].map(Some), [Some(200), Some(195)]));
}

#[test]
fn a_grpc_test_has_durations_and_no_counts() {
    let grpc = "grpc_req_duration....: avg=4ms min=900µs med=3ms max=47ms p(95)=8ms\n";
    let text = format!("data_received....: 1 MB 2 kB/s\n{grpc}iteration_duration...: avg=1s med=1s p(95)=1s\n");
    let json = r#"{"metrics": {"grpc_req_duration": {"avg": 4, "min": 0.9, "med": 3, "max": 47, "p(95)": 8}}}"#;
    assert_eq!((percentiles(&text), counts(&text)), (vec![(50.0, 3.0), (95.0, 8.0)], [None; 2]));
    assert_eq!(summary(json), summary(&text));

    let http = "http_req_duration....: avg=9ms p(95)=20ms\n";
    for (both, line) in [([grpc, http].concat(), 1), ([http, grpc].concat(), 2)] {
        assert_eq!((summary(&both), notes(&both)), (summary(http), vec![Note::LinesSkipped { line, count: 1 }]));
    }
}
