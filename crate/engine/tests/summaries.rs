//! Printed summaries: their figures, and what surrounds them.

use latency_engine::import::{ReadOptions, read};
use latency_engine::refusal::RefusalCode;
use latency_engine::run::{Run, Summary};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const K6: &str = include_str!("../../../tests/fixtures/formats/k6-summary.txt");
const OLD_K6: &str = include_str!("../../../tests/fixtures/formats/k6-summary-old.txt");
const HEY: &str = include_str!("../../../tests/fixtures/formats/hey-summary.txt");
const AB: &str = include_str!("../../../tests/fixtures/formats/ab-summary.txt");
const WRK: &str = include_str!("../../../tests/fixtures/formats/wrk-summary.txt");
const LOCUST: &str = include_str!("../../../tests/fixtures/formats/locust-stats.csv");
const ALL: [&str; 6] = [K6, OLD_K6, HEY, AB, WRK, LOCUST];

fn run(text: &str) -> Result<Run, RefusalCode> {
    read(text.as_bytes(), &ReadOptions::default()).map_err(|refusal| refusal.code)
}

fn summary(text: &str) -> Summary {
    run(text).expect(text).summary().expect(text).clone()
}

/// `counts` are the total, the successes and the timeouts; `figures` the min, mean, max and seconds.
fn check(text: &str, counts: [Option<usize>; 3], figures: [Option<f64>; 4], percentiles: &[(f64, f64)]) {
    let found = summary(text);
    assert_eq!([found.counts.total, found.counts.ok, found.counts.timeouts], counts);
    assert_eq!([found.min, found.mean, found.max, found.seconds], figures);
    assert_eq!(found.percentiles.iter().map(|&(p, ms)| (p.get(), ms)).collect::<Vec<_>>(), percentiles);
}

#[test]
fn each_tool_gives_its_printed_figures_exactly() {
    for k6 in [K6, OLD_K6] {
        let percentiles = [(50.0, 41.5), (90.0, 130.11), (95.0, 1005.0)];
        check(k6, [Some(2000), Some(1960), None], [0.9123, 88.07, 61_000.0, 80.0].map(Some), &percentiles);
    }
    check(HEY, [50, 43, 2].map(Some), [4.1, 57.3, 1005.0, 2.0].map(Some), &[(50.0, 29.1), (95.0, 440.1)]);
    let percentiles = [(50.0, 61.0), (95.0, 402.0), (100.0, 730.0)];
    check(AB, [Some(80), Some(78), None], [14.0, 97.0, 730.0, 4.0].map(Some), &percentiles);
    let figures = [None, Some(0.6405), Some(66_000.0), Some(120.0)];
    check(WRK, [7203, 7186, 4].map(Some), figures, &[(50.0, 0.41), (99.0, 1250.0)]);
    let percentiles = [(50.0, 33.0), (95.0, 180.0), (99.9, 1400.0), (100.0, 1400.0)];
    check(LOCUST, [Some(1200), Some(1194), None], [9.5, 48.25, 1410.75, 60.0].map(Some), &percentiles);
}

#[test]
fn what_surrounds_a_summary_makes_no_difference() {
    for text in ALL {
        let pasted = format!("$ ./load.sh 50\n\n{}\n$ ", text.replace('\n', "\r\n    "));
        assert_eq!(summary(&pasted), summary(text));
    }
    for text in [K6, HEY, AB, WRK] {
        let logged: String = text.lines().map(|line| format!("load-1  | {line}\n")).collect();
        assert_eq!(summary(&logged), summary(text));
    }
    let progress = "running (01m01.0s), 4/4 VUs, 104 complete and 0 interrupted iterations\n".repeat(2000);
    let scenario = "  █ SCENARIO: browse\n    http_req_duration....: avg=1ms p(95)=2ms\n";
    assert_eq!(summary(&[&progress, K6, scenario].concat()), summary(K6));
    assert_eq!(summary(&K6.replace(" p(95)=1.005s", "\np(95)=1.005s")), summary(K6));
}

#[test]
fn a_spreadsheet_may_save_locust_again() {
    let spanish = LOCUST.replace(',', ";").replace('.', ",").replace("95%", "95,00 %").replace(";1200;", ";1.200;");
    assert_eq!(summary(&spanish), summary(LOCUST));
    assert_eq!(summary(&LOCUST.replace(',', "\t").replace("99.9%", "0.999")), summary(LOCUST));
    assert_eq!(run(&spanish.replace("48,25", "4.825.000.000")).err(), Some(RefusalCode::MixedNotation));
}

#[test]
fn two_summaries_are_refused() {
    let printed = [K6, OLD_K6, HEY, AB, WRK];
    let pairs = printed.iter().flat_map(|first| printed.map(|second| [*first, second].concat()));
    for text in pairs.chain([LOCUST.repeat(2)]) {
        assert_eq!(run(&text).err(), Some(RefusalCode::SeveralSummaries), "{text}");
    }
}

#[test]
fn a_summary_cut_short_is_refused() {
    let cuts =
        [(K6, "5s\n"), (K6, "    http_reqs"), (HEY, "Error"), (HEY, "Status"), (AB, "Time taken"), (AB, "0 (longest")];
    for (text, end) in cuts.into_iter().chain([(WRK, "  Socket"), (LOCUST, ",Aggregated")]) {
        let cut = &text[..text.find(end).unwrap()];
        assert_eq!(run(cut).err(), Some(RefusalCode::IncompleteSummary), "{cut}");
    }
    assert_eq!(run(&LOCUST[..LOCUST.len() - 2]).err(), Some(RefusalCode::IncompleteSummary));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn a_damaged_summary_is_a_summary_or_a_refusal(which in 0..ALL.len(), cut in 0..120_usize, at: prop::sample::Index, byte: u8) {
        let mut bytes = ALL[which].as_bytes().to_vec();
        bytes.truncate(bytes.len() - cut);
        // The start, by which the tool is known, is left whole.
        let place = 150 + at.index(bytes.len() - 150);
        bytes[place] = byte;
        if let Ok(run) = read(&bytes, &ReadOptions::default()) {
            prop_assert!(run.summary().is_some());
        }
    }
}
