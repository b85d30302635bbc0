//! Numbers as people type them into fields.

use latency_engine::notation::Notation;
use latency_engine::note::MarkRole;
use latency_engine::refusal::RefusalCode;
use latency_engine::text::Field;

const NOTATIONS: [Notation; 4] = [
    Notation { zero: '0', decimal: '.', group: ',', group_from: 4 },
    Notation { zero: '0', decimal: ',', group: '.', group_from: 4 },
    Notation { zero: '0', decimal: ',', group: '\u{202f}', group_from: 4 },
    Notation { zero: '٠', decimal: '٫', group: '٬', group_from: 4 },
];

fn value(field: Field, text: &str, decimal_comma: bool) -> f64 {
    field.read(text, decimal_comma).unwrap_or_else(|refusal| panic!("{field:?}: {refusal}")).value
}

#[test]
fn every_field_reads_back_what_our_prose_prints() {
    let large = [7.0, 2000.0, 13_500.0, 1_234_567.0];
    let fractions = [0.125, 1.234, 44.1, 99.999];
    for notation in NOTATIONS {
        for (field, numbers) in [
            (Field::Duration, [large, fractions].concat()),
            (Field::Amount, [large, fractions].concat()),
            (Field::Count, large.to_vec()),
            (Field::Share, fractions.to_vec()),
            (Field::Percentile, fractions.to_vec()),
        ] {
            for number in numbers {
                let text = notation.number(number);
                assert_eq!(value(field, &text, notation.decimal == ','), number, "{field:?}: {text}");
            }
        }
    }
}

#[test]
fn a_count_groups_and_a_percentile_does_not_whatever_the_locale() {
    for decimal_comma in [false, true] {
        for mark in ['.', ','] {
            assert_eq!(value(Field::Count, &format!("2{mark}000"), decimal_comma), 2000.0);
            assert_eq!(value(Field::Percentile, &format!("p99{mark}999"), decimal_comma), 99.999);
            assert_eq!(value(Field::Share, &format!("1{mark}250 %"), decimal_comma), 1.25);
            assert_eq!(value(Field::Duration, &format!("1{mark}500 s"), decimal_comma), 1500.0);
        }
    }
}

#[test]
fn only_a_mark_with_two_readings_is_in_doubt() {
    let doubt = |text| Field::Amount.read(text, true).unwrap().doubt;
    assert_eq!(doubt("2.000"), Some(MarkRole::Thousands));
    assert_eq!(doubt("2,000"), Some(MarkRole::Decimal));
    for text in ["2000", "2.5", "0,125", "1.000.000", "1.000,5", "2 000", "٢٬٠٠٠", "٢٫٠٠٠"] {
        assert_eq!(doubt(text), None, "{text}");
    }
}

#[test]
fn a_rate_or_a_share_may_carry_its_sign() {
    for text in ["2", "2 %", "٢٪", "%2", "2/s", "2,0 / s", "٢/ث"] {
        assert_eq!(value(Field::Amount, text, false), 2.0, "{text}");
    }
}

#[test]
fn a_rate_or_a_share_may_name_its_unit_in_words() {
    let english = ["req/s", "req / sec", "requests per second", "a second", "RPS"];
    let spanish = ["por segundo", "peticiones/s", "pet./seg.", "peticiones por segundo", "solicitudes/s"];
    let arabic = ["طلب/ث", "في الثانية", "طلبًا في الثانية", "طلب لكل ثانية", "بالثانية"];
    for unit in [english, spanish, arabic].concat() {
        for text in [format!("44,1 {unit}"), format!("44.1{unit}"), format!("٤٤٫١ {unit}")] {
            assert_eq!(value(Field::Amount, &text, true), 44.1, "{text}");
        }
    }
    for unit in ["percent", "per cent", "por ciento", "في المئة", "في المائة", "بالمئة"] {
        assert_eq!(value(Field::Share, &format!("2,5 {unit}"), true), 2.5, "{unit}");
    }
}

#[test]
fn another_unit_is_never_taken_for_a_second_or_a_percent() {
    let rates =
        ["por minuto", "req/min", "rpm", "req/ms", "per hour", "طلب في الدقيقة", "k req/s", "mil por segundo", "kB/s"];
    for unit in rates.into_iter().chain(["peticiones", "req/5 s", "por ciento"]) {
        assert!(Field::Amount.read(&format!("44 {unit}"), true).is_err(), "{unit}");
    }
    for (field, text) in [(Field::Share, "2 por mil"), (Field::Share, "2 rps"), (Field::Duration, "2 por segundo")] {
        assert!(field.read(text, true).is_err(), "{text}");
    }
    assert_eq!(Field::Amount.read("-2 rps", true).unwrap_err().code, RefusalCode::Negative);
}

#[test]
fn what_is_no_number_for_the_field_is_refused() {
    let code = |field: Field, text| field.read(text, false).unwrap_err().code;
    assert_eq!(code(Field::Count, "5 ms"), RefusalCode::NotANumber);
    assert_eq!(code(Field::Count, "1,2,3"), RefusalCode::NotANumber);
    assert_eq!(code(Field::Amount, "-3"), RefusalCode::Negative);
    assert_eq!(code(Field::Percentile, "101"), RefusalCode::BadPercent);
}

#[test]
fn a_text_is_rewritten_for_another_notation_only_if_its_value_would_change() {
    assert_eq!(Field::Duration.carried("1.230", true, false), "1,230");
    assert_eq!(Field::Duration.carried("-182,810 ms", true, false), "-182.810 ms");
    assert_eq!(Field::Duration.carried("182,80", true, false), "182,80");
    assert_eq!(Field::Count.carried("2.000", true, false), "2.000");
}

#[test]
fn a_field_is_refused_in_the_terms_of_its_kind() {
    use RefusalCode::*;
    let texts = [" ", "-5", "2.5", "101", "99999999999999999999"];
    for (field, codes) in [
        (Field::Duration, [Some(EmptyField), Some(BelowZero), None, None, Some(TooLong)]),
        (Field::Amount, [Some(EmptyField), Some(BelowZero), None, None, Some(TooHigh)]),
        (Field::Count, [Some(EmptyField), Some(BelowZero), Some(NotWhole), None, Some(TooHigh)]),
        (Field::Share, [Some(EmptyField), Some(BelowZero), None, Some(OverHundred), Some(OverHundred)]),
        (Field::Percentile, [Some(EmptyPercentile), Some(BadPercent), None, Some(BadPercent), Some(BadPercent)]),
    ] {
        assert_eq!(texts.map(|text| field.accept(text, false).err().map(|refusal| refusal.code)), codes, "{field:?}");
    }
    assert_eq!(Field::Share.accept("100 %", false).unwrap().value, 100.0);
    assert_eq!(Field::Count.accept("5000000000", false).unwrap_err().code, TooHigh);
}
