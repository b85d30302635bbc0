//! Printed summaries: their figures, what surrounds them, and what must never pass for samples.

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

#[test]
fn other_summaries_never_pass_for_samples() {
    for text in [
        "Percentage served,Time in ms\n0,4.1\n1,4.4\n2,5.0",
        "Label,# Samples,Average,Median,90% Line,Min,Max\nhome,40,31,28,55,9,80\nTOTAL,40,31,28,55,9,80",
        "Etiqueta;# Muestras;Media;Mín;Máx\ninicio;40;31;9;80",
        "summary =    400 in 00:00:20 =   20.0/s Avg:    31 Min:     9 Max:    80 Err:     0 (0.00%)",
        "---- Global Information ----\n> request count   40 (OK=40 KO=0)\n> response time 95th percentile  61 (OK=61 KO=-)",
        "Timestamp,User Count,Name,50%,95%,Total Request Count\n1700000000,0,Aggregated,N/A,N/A,0",
        "| Stat | 50% | 99% | Avg |\n|---|---|---|---|\n| Latency | 9 ms | 80 ms | 14 ms |",
        "endpoint,p95_ms\nhome,120\ncart,340",
        "percentile,latency_ms\n50,12\n95,80\n99,200",
        "requests: 500\nerrors: 2\np50: 12\np95: 80",
        "50% 12\n90% 40\n99% 200",
        "p50 p95 p99\n12 80 200",
        "المئين ٥٠: ١٢\nالمئين ٩٥: ٨٠",
    ] {
        assert_eq!(run(text).err(), Some(RefusalCode::UnknownSummary), "{text}");
    }
}

#[test]
fn samples_that_mention_percentiles_are_still_samples() {
    for text in [
        "p50 and p95 of checkout\n21\n34\n480",
        "Checkout, p95 study\n21, 34, 480",
        "21\n34\n480\np50: 34\np95: 435.4",
        "latency_ms,cpu,p95 so far\n21,50%,21\n34,75%,33\n480,90%,435",
        "url,latency\n/p50,21\n/p95,34\n/p99,480",
    ] {
        assert_eq!(run(text).expect(text).counts().ok, Some(3), "{text}");
    }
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
