//! Percentiles as people type them, and in small tables.

use latency_engine::import::{ReadOptions, read};
use latency_engine::note::{MarkRole, Note};
use latency_engine::refusal::{Refusal, RefusalCode};
use latency_engine::run::{Format, Run};
use latency_engine::unit::Unit;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TYPED: &str = include_str!("../../../tests/fixtures/formats/percentiles.txt");
const TABLE: &str = include_str!("../../../tests/fixtures/formats/percentiles.csv");

fn run(text: &str) -> Result<Run, Refusal> {
    read(text.as_bytes(), &ReadOptions::default())
}

fn percentiles(run: &Run) -> Vec<(f64, f64)> {
    run.summary().map_or(&[][..], |summary| &summary.percentiles).iter().map(|&(p, ms)| (p.get(), ms)).collect()
}

fn all_give(texts: &[&str], expected: &[(f64, f64)]) {
    let found = texts.iter().map(|text| (text, run(text).map(|run| percentiles(&run))));
    let wrong: Vec<_> = found.filter(|(_, found)| found.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_way_of_typing_gives_the_same_percentiles() {
    let texts = [
        "p50: 12.18\np95: 182.81",
        "p95 182.81, p50 12.18",
        "p50=12.18ms,p95=182.81ms",
        "med=12.18ms p(95)=182.81ms",
        "P50 = 12,18 ms; P95 = 182,81 ms",
        "P₅₀ = 12.18\r\n\r\nP₉₅ = 182.81\r\n",
        "Mediana: 12,18\nPercentil 95: 182,81",
        "La mediana es 12,18 ms y el percentil 95 es de 182,81 ms.",
        "50th percentile: 12.18 ms\n95th percentile: 182.81 ms",
        "median (p50): 12.18\np95 latency: 182.81",
        "p50: 12.18 (median)\np95: 182.81\nmoda: 11",
        "50% 12.18\n95% 182.81",
        "50% of requests under 12.18 ms\n95% of requests under 182.81 ms",
        "Latency distribution:\n  50% in 0.01218 secs\n  95% in 0.18281 secs",
        "الوسيط: ١٢٫١٨ مللي ثانية\nالمئين ٩٥: ١٨٢٫٨١ مللي ثانية",
        "\u{200f}المئين ٥٠ = ١٢٫١٨، والمئين ٩٥ = ١٨٢٫٨١",
        "## Run 2\n- **p50**: 12.18 ms\n- **p95**: 182.81 ms",
        "1. p50 - 12.18\n2. p95 - 182.81",
        "• p50 → 12.18\n• p95 -> 182.81",
        "Latencia (s)\np50: 0,01218\np95: 0,18281",
        "p50_us=12180\np95_us=182810",
        "p50 0.01218, p95 0.18281 s",
        "p50: 12.18, p95: 0.18281 s",
        "Checkout: p50 12.18, p95 182.81 (ms)",
        "checkout p50: 12.18\ncheckout p95: 182.81",
        "p50/p95: 12.18/182.81",
        "p50\n12.18 ms\np95\n182.81 ms",
        "p50,12.18\np95,182.81",
        "p50,\"12,18\"\np95,\"182,81\"",
        "percentile,latency_ms\n50,12.18\n95,182.81",
        "percentile,latency_ms,Remarks\n50,12.18,checked\n95,182.81,\"slow, as p95 was in run 2\"",
        "Percentil;Tiempo (ms);Observaciones\n50;12,18;\n95;182,81;alto",
        "p50\tp95\tملاحظات\n12.18\t182.81\tجيد",
        "Checkout, staging, notes\np50: 12.18, p95: 182.81",
        "percentile,latency\n,s\n50,0.01218\n95,0.18281",
        "Percentil;Tiempo (ms)\n50;12,18\n95;182,81",
        "quantile\tseconds\n0.5\t0.01218\n0.95\t0.18281",
        "latency_ms,percentile\n12.18,50\n182.81,95",
        "Percentage served,Time in ms\n0,4.1\n50,12.18\n95,182.81",
        "| Métrica | Valor |\n|---|---|\n| p50 | 12,18 ms |\n| p95 | 182,81 ms |",
        "p50,p95\n12.18,182.81",
        "p50 p95\n12.18 182.81",
        "| Stat | 50% | 95% | Avg |\n|---|---|---|---|\n| Latency | 12.18 ms | 182.81 ms | 30 ms |",
        "Percentil\t50\t95\nTiempo (ms)\t12,18\t182,81",
    ];
    all_give(&texts[..], &[(50.0, 12.18), (95.0, 182.81)]);
    all_give(&[TYPED, TABLE], &[(50.0, 12.18), (90.0, 38.59), (95.0, 182.81), (99.0, 1240.31)]);
}

#[test]
fn a_space_groups_digits_unless_it_may_part_two_runs() {
    let grouped = [
        "percentil;ms\n50;980\n99;1 240,5",
        "p50: 980 ms\np99: 1 240,5 ms",
        "p50: 980\np99: 1\u{a0}240,5",
        "p50\tp99\n980\t1 240.5",
    ];
    all_give(&grouped, &[(50.0, 980.0), (99.0, 1240.5)]);
    all_give(&["p50;1 100\np99;12 400"], &[(50.0, 1100.0), (99.0, 12400.0)]);
    for text in [
        "p50: 10 120\np95: 80 300",
        "count: 500\np50: 10 120\np95: 80 300",
        "p50: 9\np95: 120 130 140",
        "p50: 9\np95: 120 130",
        "p50: 9\np95: 80 300",
    ] {
        assert_eq!(run(text).err().map(|refusal| refusal.code), Some(RefusalCode::UnknownSummary), "{text}");
    }
}

#[test]
fn remarks_hide_no_other_column() {
    for text in [
        "percentile,ms,endpoint,notes\n50,12,/a,x\n95,80,/b,y",
        "percentile,before,status,after,notes\n50,12,ok,11,x\n95,80,ok,60,y",
        "percentile,value,type,notes\n50,12,bytes,x\n95,80,bytes,y",
    ] {
        assert_eq!(run(text).err().map(|refusal| refusal.code), Some(RefusalCode::UnknownSummary), "{text}");
    }
}

#[test]
fn levels_may_be_quartiles_or_have_decimals() {
    let quartiles = [
        "Q1 = 14, Q2 = 19, Q3 = 30",
        "Primer cuartil: 14\nMediana: 19\nTercer cuartil: 30",
        "الرُّبَيع الأول: ١٤\nالوسيط: ١٩\nالرُّبَيع الثالث: ٣٠",
        "Min. 1st Qu.  Median    Mean 3rd Qu.    Max.\n   8      14      19      31      30     480",
        "count 200.000000\nmean 31.4\nstd 44.1\nmin 8.0\n25% 14.0\n50% 19.0\n75% 30.0\nmax 480.0\nName: ms, dtype: float64",
    ];
    all_give(&quartiles, &[(25.0, 14.0), (50.0, 19.0), (75.0, 30.0)]);
    all_give(&["p99: 8\np99.9: 9", "p99: 8\np99,9: 9", "p99=8 p999=9", "p99 8 p99_9 9"], &[(99.0, 8.0), (99.9, 9.0)]);
}

#[test]
fn what_stands_beside_them_is_kept_and_the_rest_is_unknown() {
    for text in [
        "n = 1,200\nerrors: 6\nmin 3 ms\navg 20 ms\np95 80 ms\nmax 1.5 s",
        "1200 requests, 6 failed\np95=80 min=3 mean=20 max=1500",
        "Número de peticiones: 1.200\nErrores: 6\nMínimo: 3\nPromedio: 20\nP95: 80\nMáximo: 1500",
        "عدد الطلبات: ١٢٠٠\nعدد الأخطاء: ٦\nأصغر قيمة: ٣\nالمتوسط الحسابي: ٢٠\nالمئين ٩٥: ٨٠\nأكبر قيمة: ١٥٠٠",
    ] {
        let summary = run(text).expect(text).summary().expect(text).clone();
        assert_eq!([summary.min, summary.mean, summary.max], [3.0, 20.0, 1500.0].map(Some), "{text}");
        assert_eq!([summary.counts.total, summary.counts.ok], [Some(1200), Some(1194)], "{text}");
    }
    let bare = run("p50: 12\np95: 80").unwrap();
    assert_eq!((bare.source().format, &bare.source().notes), (Format::Percentiles, &vec![]));
    assert_eq!([bare.counts().total, bare.counts().ok, bare.counts().failed], [None; 3]);
}

#[test]
fn a_doubt_about_marks_or_units_is_noted_and_can_be_settled() {
    let with = |text: &str, options| read(text.as_bytes(), &options).unwrap();
    let doubtful = run("p50: 1,250\np95: 2,500").unwrap();
    assert_eq!(percentiles(&doubtful)[0].1, 1250.0);
    assert!(matches!(doubtful.source().notes[..], [Note::AmbiguousMark { other: MarkRole::Decimal, .. }]));
    let settled = with("p50: 1,250\np95: 2,500", ReadOptions { mark: Some(MarkRole::Decimal), ..Default::default() });
    assert_eq!(percentiles(&settled)[0].1, 1.25);
    all_give(&["p50: 980\np95: 1.250", "p50: 980, p95: 1.25 s"], &[(50.0, 980.0), (95.0, 1250.0)]);

    let in_seconds = with("p50: 0.2\np95: 900 ms", ReadOptions { unit: Some(Unit::S), ..Default::default() });
    assert_eq!(percentiles(&in_seconds), [(50.0, 200.0), (95.0, 900.0)]);
    assert_eq!(run("p50: 0.02\np95: 0.4").unwrap().source().notes, [Note::LooksLikeSeconds]);
    assert_eq!(run("50% 1200\n99% 8000").unwrap().source().notes, [Note::UnitAssumed { unit: Unit::Ms }]);
}

#[test]
fn percentiles_that_fall_or_come_twice_are_refused() {
    for (text, code) in [
        ("p50: 80\np95: 12", RefusalCode::PercentilesFall),
        ("max: 70\np95: 80", RefusalCode::PercentilesFall),
        ("p95: 12\np95: 12", RefusalCode::SeveralSummaries),
        ("median: 12\np50: 14", RefusalCode::SeveralSummaries),
        ("p50: 12.5\np95: 80,5", RefusalCode::MixedNotation),
        ("p50: 12\np95: 8O", RefusalCode::NotANumber),
    ] {
        assert_eq!(run(text).err().map(|refusal| (refusal.code, refusal.line)), Some((code, Some(2))), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::with_cases(3000) })]

    #[test]
    fn no_jumble_of_names_and_numbers_panics(parts in prop::collection::vec(prop::sample::select(&[
        "p50", "P", "Q1", "95", "٩٥", "0", "%", "th", "percentile", "min", "n", "of", "ms", "1e999", "/s", "وال", "المئين",
        "cuartil", "±", "x", " ", " ", "\n", "\n", ",", ".", ":", "-", "_", "\"", "<", "|", "2026-01-01", "total",
    ][..]), 0..16)) {
        if let Ok(run) = run(&parts.concat()) {
            prop_assert!(percentiles(&run).is_sorted_by(|a, b| a.1 <= b.1));
        }
    }
}

#[test]
fn deciles_and_a_school_books_median_are_percentiles() {
    all_give(&["D1 = 5\nD5 = 20\nD9 = 80", "D1: 5; Me: 20; D9: 80"], &[(10.0, 5.0), (50.0, 20.0), (90.0, 80.0)]);
}
