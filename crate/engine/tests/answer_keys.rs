//! A key, read as a platform reads it, marks as the exercise does.

use std::collections::BTreeSet;

use latency_engine::exercise::key::{KeyGap, Takes};
use latency_engine::exercise::{Fact, KINDS, Question, Variant};

const SHAPE: &str = "shape-the-data";

/// From all over the 32 bits, with every remainder by three.
fn seeds(count: u32) -> impl Iterator<Item = u32> {
    (0..count).map(|place| place.wrapping_mul(2_654_435_761))
}

fn draw(kind: &str, seed: u32) -> Variant {
    Variant::draw(kind, seed).unwrap()
}

fn number(fact: &Fact) -> f64 {
    let Fact::Number(number) = fact else { panic!("{fact:?} is no number") };
    *number
}

/// With no allowance for floating point.
fn mark(gap: &KeyGap, reply: &str) -> Option<&'static str> {
    let row = gap.rows.iter().find(|row| match row.takes {
        Takes::Near { figure, within } => reply.parse().is_ok_and(|x| (figure - within..=figure + within).contains(&x)),
        Takes::Option { id } => id == reply,
        Takes::Anything => true,
    });
    row.unwrap().mark
}

/// Each option. Or else the right figure, each mistake's and each row's, with their neighbours and multiples.
fn replies(gap: &KeyGap) -> BTreeSet<String> {
    let Fact::Number(right) = gap.answer.right else {
        return gap.answer.options.iter().map(|id| id.to_string()).collect();
    };
    let mut figures = [0.0, 0.001, 0.01, 0.5, 1.0, 3.0, 10.0, 100.0, 1000.0].map(|times| right * times).to_vec();
    figures.extend(gap.answer.mistakes.iter().map(|(_, figure)| number(figure)));
    figures.extend(gap.rows.iter().filter_map(|row| match row.takes {
        Takes::Near { figure, within } if within < 1.0 => Some(figure),
        _ => None,
    }));
    let near = |figure: f64| {
        let tenths = [-0.1, -0.05, 0.0, 0.05, 0.1].map(|off| format!("{:.1}", (figure + off).abs()));
        let wholes = [figure.floor(), figure.ceil()].map(|whole| whole.to_string());
        tenths.into_iter().chain(wholes).chain([format!("{figure:.4}")])
    };
    // A figure without its decimal mark is whole, which is more than a range can say.
    let lacks_mark = |reply: &String| reply.contains('.') && mark(gap, reply) == Some("missing-mark");
    figures.into_iter().flat_map(near).filter(|reply| !lacks_mark(reply)).chain(["many".to_owned()]).collect()
}

fn assert_marks_alike(variant: Variant, about: &str) {
    let key = variant.into_key();
    assert_eq!(key.gaps.len(), key.variant.answers.len());
    for (place, gap) in key.gaps.iter().enumerate() {
        for reply in replies(gap) {
            let only_this = |name: &str| (name == gap.answer.name).then(|| reply.clone());
            let graded = key.variant.grade(&only_this, false).marks[place];
            assert_eq!(mark(gap, &reply), graded, "{about} {} {reply}", gap.answer.name);
        }
    }
}

#[test]
fn every_kinds_key_marks_as_the_exercise_does() {
    for (kind, _) in KINDS.iter().filter(|(kind, _)| *kind != SHAPE) {
        for seed in seeds(40) {
            assert_marks_alike(draw(kind, seed), &format!("{kind} {seed}"));
        }
    }
}

#[test]
fn a_key_on_own_data_marks_as_the_exercise_does() {
    for values in
        ["0,0,0.4,1.25,3,9.5", "12.25,14.75,13,timeout,failed,90.5,11,10.15", "1203.5,1250,1311,1402.25,91000"]
    {
        let target = values.split(',').nth(2).map(str::to_owned);
        for kind in ["percentile-by-hand", "build-a-box", "share-within-target"] {
            for seed in seeds(12) {
                let (values, target) = (Some(values.to_owned()), target.clone());
                let question = Question { kind: kind.to_owned(), seed, values, target, ..Question::default() };
                assert_marks_alike(question.variant().unwrap(), &format!("{question:?}"));
            }
        }
    }
}

#[test]
fn the_lessons_p95_takes_both_roundings_and_names_its_mistakes() {
    let key = draw("percentile-by-hand", 0).into_key();
    let gap = &key.gaps[0];
    assert_eq!(gap.rows[0].takes, Takes::Near { figure: 143.8, within: 0.050001 });
    for (reply, expected) in [
        ("143.75", None),
        ("143.85", None),
        ("143.9", Some("too-high")),
        ("143.7", Some("too-low")),
        ("34.9", Some("gave-mean")),
        ("250", Some("other-method")),
        ("14", Some("no-interpolation")),
        ("0.1438", Some("wrong-unit")),
        ("144", Some("missing-decimal")),
        ("1438", Some("missing-mark")),
    ] {
        assert_eq!(mark(gap, reply), expected, "{reply}");
    }
}

#[test]
fn shaping_asks_how_far_two_requests_can_move_and_names_what_goes_wrong_beyond() {
    let mut named = BTreeSet::new();
    for seed in seeds(40) {
        let key = draw(SHAPE, seed).into_key();
        let variant = &key.variant;
        let limit = number(&variant.given.iter().find(|(name, _)| *name == "limit").unwrap().1) as u32;
        for (gap, moved) in key.gaps.iter().zip(["a", "d"]) {
            let example = |name: &str| Some(number(&variant.answers.iter().find(|answer| answer.name == name)?.right));
            let from = example(moved).unwrap() as u32;
            let graded = |ms: u32| {
                let reply = |name: &str| if name == moved { Some(ms.into()) } else { example(name) };
                variant.grade(&|name| reply(name).map(|ms: f64| ms.to_string()), false).mistake
            };
            let marks: Vec<_> = if moved == "a" {
                (from..limit + 3).map(graded).collect()
            } else {
                (0..=from).rev().map(graded).collect()
            };
            let right = marks.iter().rposition(Option::is_none).unwrap();
            assert!(key.is_unfair || marks[..right].iter().all(Option::is_none), "the goal comes back in {seed}");
            assert_eq!(number(&gap.answer.right), right as f64);
            assert!(right > 0 && right + 3 < marks.len(), "the example or an end of the axis answers {seed}");
            for (ms, graded) in marks.into_iter().enumerate() {
                let expected = (ms != right).then(|| graded.unwrap_or("can-go-further"));
                assert_eq!(mark(gap, &ms.to_string()), expected, "{seed} {moved} {ms}");
                named.extend(expected);
            }
        }
    }
    // All but `no-slow-request`, which takes a change to two requests.
    assert_eq!(named.len(), 11, "{named:?}");
}

#[test]
fn the_lessons_shape_has_these_leeways() {
    // 10, 15, 20, 20, 25, 30 with 12, 15, 35 and 200. A may reach 35. Nine sum to 182, and the ten must pass 350.
    let rights: Vec<_> = draw(SHAPE, 0).into_key().gaps.iter().map(|gap| number(&gap.answer.right)).collect();
    assert_eq!(rights, [35.0 - 12.0, 200.0 - 169.0]);
}

#[test]
fn a_shape_that_prints_one_of_its_answers_is_unfair_and_most_are_fair() {
    let mut unfair = 0;
    for seed in seeds(90) {
        let key = draw(SHAPE, seed).into_key();
        let mut shown: Vec<_> = key.variant.answers.iter().map(|answer| number(&answer.right)).collect();
        for (_, fact) in &key.variant.given {
            match fact {
                Fact::Number(figure) => shown.push(*figure),
                Fact::List(figures) => shown.extend(figures),
                Fact::Text(_) => {}
            }
        }
        assert!(key.is_unfair || key.gaps.iter().all(|gap| !shown.contains(&number(&gap.answer.right))), "{seed}");
        unfair += u32::from(key.is_unfair);
    }
    assert!((1..45).contains(&unfair), "{unfair}");
}
