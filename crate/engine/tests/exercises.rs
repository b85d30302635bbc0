use std::collections::HashSet;
use std::{env, fs};

use latency_engine::exercise::{Fact, KINDS, Measure, Variant};
use latency_engine::notation::Notation;
use serde_json::json;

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
                if let Fact::Number(right) = answer.right {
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
        assert_eq!(drawn, frozen, "{kind}");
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
