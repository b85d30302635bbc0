use std::collections::HashSet;
use std::{env, fs};

use latency_engine::exercise::{Fact, KINDS, Measure, Variant};
use latency_engine::notation::Notation;
use serde_json::{Value, json};

const SPANISH: Notation = Notation { zero: '0', decimal: ',', group: '.', group_from: 5 };
const ARABIC: Notation = Notation { zero: '٠', decimal: '٫', group: '٬', group_from: 4 };

fn typed(fact: &Fact, notation: Notation) -> String {
    match fact {
        Fact::Number(number) => notation.rounded(*number, 0, 1),
        Fact::Text(id) => (*id).to_owned(),
        Fact::List(_) => panic!("a list is no answer"),
    }
}

/// The mistake found when the answer `name` is `text` and all others are right.
fn mistake(variant: &Variant, name: &str, text: &str, notation: Notation) -> Option<&'static str> {
    let reply = |asked: &str| {
        let answer = variant.answers.iter().find(|answer| answer.name == asked)?;
        Some(if asked == name { text.to_owned() } else { typed(&answer.right, notation) })
    };
    variant.grade(&reply, notation.decimal == ',').mistake
}

#[test]
fn the_right_answer_passes_and_each_mistake_is_told_apart() {
    for (kind, _) in KINDS {
        let mut givens = HashSet::new();
        for seed in 0..=1000 {
            let variant = Variant::draw(kind, seed).unwrap();
            let notation = [Notation::PLAIN, SPANISH, ARABIC][seed as usize / 3 % 3];
            givens.insert(json!(variant.given).to_string());
            for answer in &variant.answers {
                let mark = |fact: &Fact| mistake(&variant, answer.name, &typed(fact, notation), notation);
                let place = format!("{kind}, seed {seed}, {}", answer.name);
                assert_eq!(mark(&answer.right), None, "{place}");
                assert_eq!(mark(&Fact::Text("?")), Some("unreadable"), "{place}");
                // Data can be shaped in many right ways.
                if let Fact::Number(right) = answer.right
                    && *kind != "shape-the-data"
                {
                    assert!(mark(&Fact::Number(right + 0.2)).is_some(), "{place}");
                }
                // Seed 0 is not redrawn: its values may be in order already, for one.
                for (code, reply) in answer.mistakes.iter().filter(|_| seed > 0) {
                    assert_eq!(mark(reply), Some(*code), "{place}");
                }
                assert!(answer.measure != Measure::Choice || answer.options.len() > 1, "{place}");
            }
        }
        assert!(givens.len() >= 50, "{kind} has {} variants", givens.len());
    }
}

/// The order of the options is no part of what is frozen.
fn with_options_sorted(lines: &str) -> Vec<Value> {
    let mut variants: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for answer in variants.iter_mut().flat_map(|variant| variant["answers"].as_array_mut().unwrap()) {
        answer["options"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    variants
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    for (kind, _) in KINDS {
        let line = |seed| {
            let Variant { given, answers, .. } = Variant::draw(kind, seed).unwrap();
            format!("{}\n", json!({ "seed": seed, "given": given, "answers": answers }))
        };
        let drawn = [0, 1, 2, 7, 1000, u32::MAX].map(line).concat();
        let path = format!("{}/../../tests/vectors/exercises/{kind}.jsonl", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("FREEZE_NEW_EXERCISES").is_some() && !fs::exists(&path).unwrap() {
            fs::write(&path, &drawn).unwrap();
        }
        let frozen = fs::read_to_string(&path).unwrap_or_else(|_| panic!("{kind}: run with FREEZE_NEW_EXERCISES=1"));
        assert_eq!(with_options_sorted(&drawn), with_options_sorted(&frozen), "{kind}");
    }
}

#[test]
fn seed_0_is_the_version_in_the_lessons() {
    for (kind, name, text, expected) in [
        ("percentile-by-hand", "value", "143,8", None),
        ("percentile-by-hand", "value", "١٤٣٫٨", None),
        ("percentile-by-hand", "value", "0.1438 s", None),
        ("percentile-by-hand", "value", "0.1438", Some("wrong-unit")),
        ("percentile-by-hand", "value", "143.8 s", Some("wrong-unit")),
        ("percentile-by-hand", "value", "356.2", Some("other-method")),
        ("percentile-by-hand", "value", "34.9", Some("gave-mean")),
        ("percentile-by-hand", "value", "143.9", Some("too-high")),
        ("percentile-by-hand", "value", "0", Some("too-low")),
        ("percentile-by-hand", "value", "", Some("unreadable")),
        ("classify-signature", "first", "compact", None),
        ("classify-signature", "second", "long-tail", None),
        ("classify-signature", "third", "compact-but-slow", None),
        ("enough-samples", "highest", "p95", None),
        ("enough-samples", "highest", "p99", Some("too-few-samples")),
        ("find-the-flaw", "flaw", "counts", None),
        ("combine-windows", "value", "20", None),
        ("combine-windows", "value", "505", Some("averaged-p95s")),
        ("timeout-is-not-zero", "median", "13", Some("timeout-as-zero")),
        ("timeout-is-not-zero", "share", "30", None),
        ("median-and-mean", "median", "15", None),
        ("median-and-mean", "mean", "70.1", None),
        ("median-and-mean", "median", "70.1", Some("gave-mean")),
        ("which-call", "value", "173.2", None),
        ("say-a-percentile", "oneIn20", "p95", None),
        ("interval-rate", "rate", "80", None),
        ("interval-rate", "rate", "97.1", Some("whole-run")),
        ("interval-rate", "mean", "200", None),
        ("interval-rate", "mean", "0.2", Some("wrong-unit")),
        ("shipper-reply", "batch", "retry", None),
        ("shipper-reply", "batch", "renumber", Some("new-seq")),
        ("shipper-reply", "queue", "trim", Some("soft-limit")),
    ] {
        let variant = Variant::draw(kind, 0).unwrap();
        assert_eq!(mistake(&variant, name, text, Notation::PLAIN), expected, "{kind}: {text}");
    }
}

#[test]
fn a_rate_with_three_decimals_is_right_under_either_mark() {
    let variant = Variant::draw("interval-rate", 0).unwrap();
    for text in ["80.000", "80,000"] {
        assert_eq!(mistake(&variant, "rate", text, Notation::PLAIN), None, "{text}");
    }
    assert_eq!(mistake(&variant, "rate", "2,000", Notation::PLAIN), Some("too-high"));
}

/// Each row is an answer's name, a reply, and its mistake or "".
fn assert_marks(kind: &str, notation: Notation, rows: &[(&str, &str, &str)]) {
    let variant = Variant::draw(kind, 0).unwrap();
    for &(name, text, expected) in rows {
        assert_eq!(mistake(&variant, name, text, notation).unwrap_or(""), expected, "{kind}, {name}: {text}");
    }
}

fn given(variant: &Variant, name: &str) -> Vec<f64> {
    match &variant.given.iter().find(|each| each.0 == name).unwrap().1 {
        Fact::Number(number) => vec![*number],
        Fact::List(list) => list.clone(),
        Fact::Text(_) => panic!("{name} is a text"),
    }
}

fn right<'a>(variant: &'a Variant, name: &str) -> &'a Fact {
    &variant.answers.iter().find(|answer| answer.name == name).unwrap().right
}

fn variants(kind: &str) -> impl Iterator<Item = Variant> {
    (1..=300).map(move |seed| Variant::draw(kind, seed).unwrap())
}

#[test]
fn quartiles_of_the_eight_values_by_halves() {
    let rows = [
        ("q1", "14", ""),
        ("q3", "34", ""),
        ("iqr", "20", ""),
        ("q1", "15", "other-convention"),
        ("q3", "36", "other-convention"),
        ("iqr", "18", "other-convention"),
        ("q1", "105", "unsorted"),
        ("q1", "2.5", "gave-position"),
        ("q3", "38", "no-interpolation"),
        ("iqr", "190", "gave-range"),
    ];
    assert_marks("find-the-quartiles", Notation::PLAIN, &rows);
}

#[test]
fn a_percentile_from_counts_and_from_classes() {
    let counted = [
        ("position", "190", ""),
        ("position", "7", "counted-rows"),
        ("value", "80", ""),
        ("value", "1000", "ignored-counts"),
        ("value", "50", "row-too-early"),
        ("value", "200", "row-too-late"),
        ("value", "190", "gave-position"),
        ("atOrBelow", "192", ""),
        ("atOrBelow", "12", "own-count"),
        ("atOrBelow", "180", "left-out-row"),
        ("atOrBelow", "190", "stopped-at-position"),
        ("atOrBelow", "155", "other-row"),
        ("atOrBelow", "197", "other-row"),
    ];
    assert_marks("counted-percentile", Notation::PLAIN, &counted);
    let grouped = [
        ("value", "300", ""),
        ("value", "350", "gave-midpoint"),
        ("value", "500", "gave-edge"),
        ("value", "200", "gave-edge"),
        ("value", "323.75", "n-plus-one"),
        ("value", "206.1", "over-running-total"),
        ("value", "206.5", "over-running-total"),
        ("value", "100", "left-out-edge"),
        ("value", "190", "gave-position"),
    ];
    assert_marks("grouped-percentile", Notation::PLAIN, &grouped);
}

#[test]
fn a_share_within_a_target_and_a_fan_out() {
    let share = [
        ("share", "75", ""),
        ("share", "90", "dropped-timeouts"),
        ("share", "25", "gave-complement"),
        ("share", "91.7", "timeouts-within"),
        ("share", "9", "gave-count"),
    ];
    assert_marks("share-within-target", Notation::PLAIN, &share);
    let pages = [
        ("pages", "9.6", ""),
        ("pages", "1", "same-share"),
        ("pages", "90.4", "gave-complement"),
        ("pages", "10", "added-shares"),
    ];
    assert_marks("fan-out", Notation::PLAIN, &pages);
}

#[test]
fn the_successors_at_seed_0() {
    let plain = |kind, rows: &[_]| assert_marks(kind, Notation::PLAIN, rows);
    plain(
        "read-signatures",
        &[("first", "compact", ""), ("second", "long-tail", ""), ("third", "compact-but-slow", "")],
    );
    plain("review-reports", &[("first", "order", ""), ("second", "none", ""), ("third", "counts", "")]);
    plain(
        "supported-percentile",
        &[("highest", "p95", ""), ("risk", "60.5", ""), ("more", "249", ""), ("more", "50", "one-in-tail")],
    );
    plain(
        "merge-windows",
        &[
            ("position", "586", ""),
            ("value", "80", ""),
            ("value", "510", "averaged-p95s"),
            ("value", "20", "one-window"),
        ],
    );
    plain("between-snapshots", &[("share", "85", ""), ("share", "97.4", "whole-run"), ("p95", "missed", "")]);
    plain("supported-percentile", &[("more", "248", "rounded-down")]);
    plain(
        "explain-a-run",
        &[
            ("figure", "p95", ""),
            ("figure", "p99", "other-share"),
            ("figure", "mean", "gave-mean"),
            ("slower", "20", ""),
            ("slower", "1980", "gave-faster"),
            ("slower", "1", "gave-share"),
            ("share", "50", ""),
        ],
    );
    plain(
        "deliver-batches",
        &[
            ("first", "retry", ""),
            ("first", "renumber", "new-seq"),
            ("second", "discard", ""),
            ("third", "done", ""),
            ("gate", "hold", ""),
            ("stored", "31", ""),
            ("stored", "32", "stored-too-many"),
            ("stored", "30", "stored-too-few"),
            ("stored", "24", "soft-limit"),
        ],
    );
    plain("benchmark-capacity", &[("first", "40", ""), ("second", "50", "used-median"), ("capacity", "flat", "")]);
}

#[test]
fn merged_windows_agree_with_one_sorted_list_and_with_neither_window() {
    let p95 = |values: &[f64], windows: &[&Vec<f64>]| {
        let rows = windows.iter().flat_map(|counts| values.iter().zip(*counts));
        let mut all: Vec<f64> = rows.flat_map(|(&value, &count)| vec![value; count as usize]).collect();
        all.sort_by(f64::total_cmp);
        Fact::Number(all[(95 * all.len()).div_ceil(100) - 1])
    };
    for variant in variants("merge-windows") {
        let [values, a, b] = ["values", "countsA", "countsB"].map(|name| given(&variant, name));
        assert_eq!(right(&variant, "value"), &p95(&values, &[&a, &b]));
        assert!([&a, &b].iter().all(|window| right(&variant, "value") != &p95(&values, &[window])));
    }
}

#[test]
fn a_bucket_decides_only_a_target_on_the_other_side_of_its_edge() {
    for variant in variants("between-snapshots") {
        let [count_a, count_b, within_a, within_b, edge, target] =
            ["countA", "countB", "withinA", "withinB", "edge", "target"].map(|name| given(&variant, name)[0]);
        let expected = match 100.0 * (within_b - within_a) >= 95.0 * (count_b - count_a) {
            true if target >= edge => "met",
            false if target <= edge => "missed",
            _ => "undecided",
        };
        assert_eq!(right(&variant, "p95"), &Fact::Text(expected));
    }
}

#[test]
fn a_queue_outranks_a_busy_app_and_never_meets_a_busy_database() {
    let mut paired = 0;
    for variant in variants("write-a-finding").filter(|variant| given(variant, "waiting")[0] > 0.0) {
        assert_eq!(right(&variant, "bottleneck"), &Fact::Text("pool"));
        assert!(given(&variant, "databaseCpu")[0] < 90.0);
        if given(&variant, "appCpu")[0] >= 90.0 {
            assert_eq!(mistake(&variant, "bottleneck", "app", Notation::PLAIN), Some("outranked"));
            paired += 1;
        }
    }
    assert!(paired >= 50, "{paired} of 300");
}

#[test]
fn options_with_a_natural_order_keep_it() {
    let verdicts = ["met", "missed", "undecided"];
    for (kinds, answer, order) in [
        (["enough-samples", "supported-percentile"], 0, &["none", "p90", "p95", "p99"][..]),
        (["classify-signature", "read-signatures"], 2, &["compact", "compact-but-slow", "long-tail"]),
        (["report-a-finding", "write-a-finding"], 1, &verdicts),
        (["find-the-flaw", "review-reports"], 0, &["counts", "no-method", "order", "empty-as-zero", "none"]),
    ] {
        for variant in kinds.into_iter().flat_map(variants) {
            assert_eq!(variant.answers[answer].options, order);
        }
    }
}

#[test]
fn a_calculators_decimal_point_is_read_in_spanish() {
    let rows = [
        ("mean", "70.143", ""),
        ("median", "15.000", ""),
        ("median", "70.143", "gave-mean"),
        ("mean", "65.143", "too-low"),
        ("mean", "70143", "wrong-unit"),
    ];
    assert_marks("median-and-mean", SPANISH, &rows);
    assert_marks("median-and-mean", Notation::PLAIN, &[("mean", "70,143", ""), ("median", "15,000", "wrong-unit")]);
    assert_marks("fan-out", SPANISH, &[("pages", "9.562", "")]);
}

#[test]
fn an_answer_may_name_its_unit_but_not_another() {
    let rows = [
        ("throughput", "44,1 req/s", ""),
        ("throughput", "44,1 por segundo", ""),
        ("throughput", "44,1 por minuto", "unreadable"),
        ("errorRate", "2 por ciento", ""),
        ("errorRate", "2 por segundo", "unreadable"),
    ];
    assert_marks("judge-a-run", SPANISH, &rows);
}

#[test]
fn a_usual_slip_is_named_rather_than_too_low_or_too_high() {
    let plain = |kind, rows: &[_]| assert_marks(kind, Notation::PLAIN, rows);
    let by_hand = [
        ("value", "14", "no-interpolation"),
        ("value", "250", "other-method"),
        ("value", "144", "missing-decimal"),
        ("value", "143", "missing-decimal"),
        ("value", "1438", "missing-mark"),
        ("value", "145", "too-high"),
    ];
    plain("percentile-by-hand", &by_hand);
    plain("which-call", &[("value", "22", "no-interpolation")]);
    plain("median-and-mean", &[("mean", "7014", "missing-mark"), ("median", "150", "too-high")]);
    plain("timeout-is-not-zero", &[("share", "0.3", "gave-fraction")]);
    plain("fan-out", &[("pages", "0.096", "gave-fraction")]);
    let curl = [
        ("waiting", "0.244", "copied-seconds"),
        ("download", "0.289", "copied-seconds"),
        ("waiting", "0.183", "wrong-unit"),
        ("waiting", "0.244 s", "cumulative"),
    ];
    plain("curl-phases", &curl);
}

#[test]
fn a_school_rule_is_named_where_no_method_gives_its_figure() {
    let mut named = 0;
    for variant in variants("percentile-by-hand") {
        let working = variant.working.as_ref().unwrap();
        let rank = working.p as usize * working.n;
        if rank.is_multiple_of(100) {
            let averaged = (working.sorted[rank / 100 - 1].value + working.sorted[rank / 100].value) / 2.0;
            let mark = mistake(&variant, "value", &averaged.to_string(), Notation::PLAIN);
            assert!(!matches!(mark, Some("too-low" | "too-high")), "{:?}", variant.given);
            named += usize::from(mark == Some("school-convention"));
        }
    }
    assert!(named >= 20, "{named} of 300");
}

#[test]
fn stopping_at_the_last_value_has_its_own_mark_and_keeps_its_code() {
    let mut past_the_end = 0;
    for variant in variants("percentile-by-hand") {
        let working = variant.working.as_ref().unwrap();
        let marking = variant.grade(&|_| Some(working.sorted[working.n - 1].value.to_string()), false);
        if working.position > working.n as f64 {
            assert_eq!((marking.mistake, marking.marks[0]), (Some("other-method"), Some("stopped-at-end")));
            past_the_end += 1;
        } else {
            assert_eq!(marking.marks[0], marking.mistake);
        }
    }
    assert!(past_the_end >= 10, "{past_the_end} of 300");
}

#[test]
fn rounding_a_nearest_rank_down_has_its_own_mark_and_keeps_its_code() {
    let mut rounded = 0;
    for variant in variants("percentile-by-hand").skip(1).step_by(3) {
        let working = variant.working.as_ref().unwrap();
        let before = working.sorted[working.lower.rank - 2].value;
        let marking = variant.grade(&|_| Some(before.to_string()), false);
        let is_rounded = !(working.p as usize * working.n).is_multiple_of(100);
        let mark = if is_rounded { "rounded-down" } else { "wrong-index" };
        assert_eq!((marking.mistake, marking.marks[0]), (Some("wrong-index"), Some(mark)));
        rounded += usize::from(is_rounded);
    }
    assert!(rounded >= 30, "{rounded} of 100");
}

#[test]
fn a_quartile_by_a_school_rule_or_rounded_down_is_named() {
    for kind in ["find-the-quartiles", "build-a-box"] {
        let mut named = HashSet::new();
        for variant in variants(kind) {
            let mut x = given(&variant, "values");
            x.sort_by(f64::total_cmp);
            let (n, mark) = (x.len(), |ms: f64| mistake(&variant, "q1", &ms.to_string(), Notation::PLAIN));
            let halves = (x[(n / 2 - 1) / 2] + x[n / 4]) / 2.0;
            let averaged = (x[(n - 1) / 4] + x[n / 4]) / 2.0;
            assert!(matches!(mark(halves), None | Some("used-halves")), "{:?}", variant.given);
            if averaged != halves {
                assert!(matches!(mark(averaged), None | Some("used-averaged")), "{:?}", variant.given);
            }
            named.extend([halves, averaged].map(mark));
            if variant.given[1].1 == Fact::Text("nearest-rank") {
                assert!(!matches!(mark(x[n / 4 - 1]), Some("too-low")), "{:?}", variant.given);
                named.insert(mark(x[n / 4 - 1]));
            }
        }
        assert!(
            ["used-halves", "used-averaged", "rounded-down"].iter().all(|code| named.contains(&Some(code))),
            "{kind}: {named:?}"
        );
    }
}
