//! Exercises on an instructor's own data, against an oracle in exact fractions.

use std::collections::BTreeSet;

use latency_engine::exercise::steps::GuidedSteps;
use latency_engine::exercise::{Fact, Pool, Question, Variant};
use latency_engine::run::Run;
use num_rational::Ratio;
use num_traits::ToPrimitive;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BY_HAND: &str = "percentile-by-hand";
const BOX: &str = "build-a-box";
const SHARE: &str = "share-within-target";
const TEN: &str = "12,8,250,10,14,9,11,13,10,12";

type Exact = Ratio<i128>;

/// `settings` are the percentile, the method and the target, of which an empty one is left out.
fn question(kind: &str, seed: u32, values: &str, settings: [&str; 3]) -> Question {
    let [percentile, method, target] = settings.map(|text| (!text.is_empty()).then(|| text.to_owned()));
    Question { kind: kind.to_owned(), seed, values: Some(values.to_owned()), percentile, method, target }
}

fn variant(kind: &str, seed: u32, values: &str, settings: [&str; 3]) -> Variant {
    question(kind, seed, values, settings).variant().unwrap()
}

fn fact<'a>(variant: &'a Variant, name: &str) -> &'a Fact {
    &variant.given.iter().chain(&variant.steps).find(|(its, _)| *its == name).unwrap().1
}

fn number(fact: &Fact) -> f64 {
    let Fact::Number(number) = fact else { panic!("{fact:?} is no number") };
    *number
}

fn count(variant: &Variant, name: &str) -> f64 {
    variant.given.iter().find(|(its, _)| *its == name).map_or(0.0, |(_, fact)| number(fact))
}

fn shown(variant: &Variant) -> Vec<f64> {
    let Fact::List(list) = fact(variant, "values") else { panic!("the values are a list") };
    list.clone()
}

fn rights(variant: &Variant) -> Vec<f64> {
    variant.answers.iter().map(|answer| number(&answer.right)).collect()
}

/// The mark of `figure` as the answer in this place.
fn mark(variant: &Variant, place: usize, figure: f64) -> Option<&'static str> {
    variant.grade(&|_| Some(format!("{figure:.1}")), false).marks[place]
}

fn joined(values: impl IntoIterator<Item = f64>) -> String {
    values.into_iter().map(|ms| ms.to_string()).collect::<Vec<_>>().join(",")
}

/// A long tail, with no two values alike.
fn long_list() -> Vec<f64> {
    (0..500).map(|place| f64::from(place * 37 % 500)).map(|rank| 20.0 + rank + (rank / 100.0).powi(4).floor()).collect()
}

fn exact(ms: f64) -> Exact {
    Exact::new((ms * 1000.0).round() as i128, 1000)
}

fn oracle_percentile(sorted: &[Exact], p: Exact, method: &str) -> Exact {
    let (n, f) = (sorted.len() as i128, p / 100);
    let at = |rank: i128| sorted[rank as usize - 1];
    let position = match method {
        _ if f == 1.into() => return at(n),
        "nearest-rank" => return at((f * n).ceil().to_integer()),
        "inclusive" => f * (n - 1) + 1,
        _ => f * (n + 1),
    };
    let rank = position.to_integer().clamp(1, n - 1);
    at(rank) + (position - rank) * (at(rank + 1) - at(rank))
}

fn oracle_box(sorted: &[Exact], convention: &str) -> Vec<Exact> {
    let median = |list: &[Exact]| (list[(list.len() - 1) / 2] + list[list.len() / 2]) / 2;
    let half = sorted.len() / 2;
    let [q1, q3] = match convention {
        "halves" => [median(&sorted[..half]), median(&sorted[sorted.len() - half..])],
        method => [25, 75].map(|p| oracle_percentile(sorted, p.into(), method)),
    };
    let reach = (q3 - q1) * 3 / 2;
    let inside: Vec<_> = sorted.iter().filter(|&&ms| q1 - reach <= ms && ms <= q3 + reach).collect();
    vec![q1, median(sorted), q3, *inside[0], *inside[inside.len() - 1]]
}

/// Clusters, ties, stragglers on both sides, timeouts and failures, from microseconds to most of an hour.
fn awkward_lists() -> impl Strategy<Value = String> {
    let entry =
        prop_oneof![8 => 100..120u32, 3 => Just(110), 2 => 1..100u32, 2 => 120..3000u32, 1 => Just(0), 1 => Just(3000)];
    let list = prop_oneof![prop::collection::vec(entry.clone(), 0..26), prop::collection::vec(entry, 25..90)];
    (list, prop::sample::select(vec![0.001, 0.037, 0.1, 0.5, 1.0, 1.234_567, 1100.1])).prop_map(|(list, unit)| {
        let text = |count: u32| match count {
            0 => "timeout".to_owned(),
            3000 => "failed".to_owned(),
            _ => (f64::from(count) * unit).to_string(),
        };
        list.into_iter().map(text).collect::<Vec<_>>().join(",")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_data_is_refused_at_every_seed_or_marked_truly(
        values in awkward_lists(),
        kind in prop::sample::select(vec![BY_HAND, BOX, SHARE]),
        p in prop::sample::select(vec![0.1, 1.0, 5.0, 25.0, 50.0, 62.5, 90.0, 95.0, 99.9, 100.0]),
        convention in 0..4usize,
        seed in prop_oneof![Just(0), any::<u32>()],
    ) {
        let method = ["inclusive", "exclusive", "nearest-rank", if kind == BOX { "halves" } else { "inclusive" }][convention];
        let target = values.split(',').find_map(|text| text.parse::<f64>().ok()).map_or(1.0, |ms| (ms * 10.0).round() / 10.0);
        let at = |seed| question(kind, seed, &values, [&p.to_string(), method, &target.to_string()]).variant();
        prop_assert_eq!(at(seed).err(), at(0).err());
        let Ok(variant) = at(seed) else { return Ok(()) };

        let mut sorted: Vec<_> = shown(&variant).into_iter().map(exact).collect();
        sorted.sort();
        let expected = match kind {
            BY_HAND => vec![oracle_percentile(&sorted, exact(p), method)],
            BOX => oracle_box(&sorted, method),
            _ => {
                let within = sorted.iter().filter(|&&ms| ms <= exact(target)).count() as i128;
                let all = number(fact(&variant, "sampleSize")) as i128;
                prop_assert_eq!(all as f64, sorted.len() as f64 + count(&variant, "timeouts") + count(&variant, "failures"));
                prop_assert!(0 < within && within < all);
                vec![Exact::new(100 * within, all)]
            }
        };
        prop_assert!(sorted.len() <= 24 && expected.len() == variant.answers.len());
        for (place, (answer, right)) in variant.answers.iter().zip(expected).enumerate() {
            prop_assert!((number(&answer.right) - right.to_f64().unwrap()).abs() < 1e-6);
            prop_assert_eq!(mark(&variant, place, ((right * 10).round() / 10).to_f64().unwrap()), None);
            for (code, figure) in &answer.mistakes {
                let marked = mark(&variant, place, number(figure));
                let is_finer = matches!((*code, marked), ("other-method", Some("stopped-at-end")) | ("wrong-index", Some("rounded-down")));
                prop_assert!(marked == Some(*code) || is_finer, "{} was marked {:?}", code, marked);
            }
        }
        for reply in ["0", "1", "3.5", "99"] {
            let steps = GuidedSteps::of(&variant, &|_| Some(reply.to_owned()), false);
            prop_assert_eq!(steps.is_some(), kind == BY_HAND && p < 100.0);
        }
    }
}

#[test]
fn a_short_list_is_used_whole_and_names_the_usual_mistakes() {
    let by_hand = variant(BY_HAND, 0, TEN, ["95", "inclusive", ""]);
    assert_eq!(joined(shown(&by_hand)), TEN);
    for (figure, code) in
        [(143.8, None), (34.9, Some("gave-mean")), (356.2, Some("other-method")), (11.1, Some("unsorted"))]
    {
        assert_eq!(mark(&by_hand, 0, figure), code);
    }

    let plot = variant(BOX, 0, "24, 10, 200, timeout, 16, 38, 12, 30, 20", ["", "", ""]);
    assert_eq!(rights(&plot), [14.0, 22.0, 34.0, 10.0, 38.0]);
    assert_eq!([64.0, 200.0].map(|ms| mark(&plot, 4, ms)), [Some("whisker-to-fence"), Some("whisker-to-outlier")]);

    let share = variant(SHARE, 0, &format!("{TEN},timeout,timeout"), ["", "", "13"]);
    assert_eq!(
        [66.7, 80.0, 58.3].map(|each| mark(&share, 0, each)),
        [None, Some("dropped-timeouts"), Some("left-out-tie")]
    );
}

#[test]
fn failures_count_in_a_shares_total_and_in_no_percentile() {
    let values = "120,80,150,90,60,450,failed,failed,timeout,failed";
    let share = variant(SHARE, 0, values, ["", "", "200"]);
    assert_eq!([count(&share, "failures"), count(&share, "timeouts")], [3.0, 1.0]);
    assert_eq!(
        [50.0, 83.3, 90.0].map(|each| mark(&share, 0, each)),
        [None, Some("dropped-timeouts"), Some("timeouts-within")]
    );
    assert_eq!(rights(&variant(BY_HAND, 0, values, ["50", "", ""])), [105.0]);

    let long = format!("{}{}", joined(long_list()), ",failed".repeat(250));
    for seed in 0..20 {
        let sample = variant(SHARE, seed, &long, ["", "", "300"]);
        assert!(count(&sample, "failures") > 0.0 && count(&sample, "timeouts") == 0.0, "{seed}");
    }
}

#[test]
fn a_figure_that_two_mistakes_give_is_named_as_neither() {
    // 30 is the mean, the value one place early, and the third as given.
    let by_hand = variant(BY_HAND, 0, "35,40,30,5,40", ["50", "nearest-rank", ""]);
    assert_eq!([35.0, 30.0, 40.0].map(|ms| mark(&by_hand, 0, ms)), [None, Some("too-low"), Some("wrong-index")]);
}

#[test]
fn later_variants_of_a_short_list_have_other_answers() {
    for (kind, settings) in [(BY_HAND, ["95", "nearest-rank", ""]), (BOX, ["", "halves", ""]), (SHARE, ["", "", "11"])]
    {
        let first = rights(&variant(kind, 0, TEN, settings));
        let mut answers = BTreeSet::new();
        for seed in 1..=60 {
            let later = variant(kind, seed, TEN, settings);
            assert_eq!(fact(&later, "origin"), &Fact::Text("varied"));
            assert_ne!(rights(&later), first, "{kind} {seed}");
            answers.insert(joined(rights(&later)));
        }
        assert!(answers.len() >= if kind == SHARE { 6 } else { 35 }, "{kind} has {} answers", answers.len());
    }
}

#[test]
fn a_long_list_gives_each_seed_a_sample_of_its_real_values() {
    let all = long_list();
    for (kind, settings, sizes) in
        [(BY_HAND, ["95", "exclusive", ""], 20..=23), (BOX, ["", "", ""], 9..=13), (SHARE, ["", "", "21"], 11..=20)]
    {
        let samples: Vec<_> = (0..40).map(|seed| shown(&variant(kind, seed, &joined(all.clone()), settings))).collect();
        for sample in &samples {
            assert!(sizes.contains(&sample.len()) && sample.iter().all(|ms| all.contains(ms)), "{sample:?}");
        }
        assert_eq!(samples.into_iter().map(joined).collect::<BTreeSet<_>>().len(), 40);
    }
}

#[test]
fn the_numbers_of_a_question_never_change() {
    let long = joined(long_list());
    let lists = [
        (BY_HAND, TEN, ["90", "exclusive", ""]),
        (BY_HAND, &long, ["75", "inclusive", ""]),
        (BOX, TEN, ["", "halves", ""]),
        (BOX, &long, ["", "nearest-rank", ""]),
        (SHARE, TEN, ["", "", "12"]),
        (SHARE, &long, ["", "", "300"]),
    ]
    .map(|(kind, values, settings)| joined(shown(&variant(kind, 7, values, settings))));
    assert_eq!(
        lists,
        [
            "13,10,14,15,17,12,289,12,11,14",
            "283,444,322,611,361,384,580,161,57,539",
            "15,11,12,14,9,17,285,10,11",
            "365,302,167,106,1014,77,422,88,160",
            "15,12,10,12,249,12,9,10",
            "608,108,206,415,804,332,241,287,49,875,29,539,191,716,62,112,413,720,27"
        ]
    );
}

#[test]
fn data_that_cannot_make_an_exercise_is_refused_with_the_reason() {
    for (kind, values, settings, message) in [
        (BOX, "8,9,timeout,250", ["", "", ""], "bad-option: too-few-values"),
        (BOX, &"1,2,".repeat(5001), ["", "", ""], "bad-option: too-many-values"),
        (BOX, "7,7,7,7,7", ["", "", ""], "bad-option: too-close"),
        (BY_HAND, "0.11,0.12,0.13,0.14,5", ["", "", ""], "bad-option: too-close"),
        (BY_HAND, "1,2,3,4000000", ["", "", ""], "bad-option: over-an-hour"),
        (BY_HAND, "1,50,60,70", ["5", "exclusive", ""], "bad-option: negative-answer"),
        (SHARE, TEN, ["", "", ""], "bad-option: no-target"),
        (SHARE, TEN, ["", "", "250"], "bad-option: all-within"),
        (SHARE, TEN, ["", "", "7"], "bad-option: none-within"),
        ("fan-out", TEN, ["", "", ""], "bad-option: other-kind"),
        (BY_HAND, "8,9,ten,11", ["", "", ""], "not-a-number: ten"),
        (BY_HAND, "8,9,-10,11", ["", "", ""], "negative: -10"),
        (BY_HAND, TEN, ["101", "", ""], "bad-percent: 101"),
        (BY_HAND, TEN, ["", "halves", ""], "unknown-method: halves"),
    ] {
        assert_eq!(question(kind, 0, values, settings).variant().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_pool_is_the_whole_of_a_small_run_and_an_even_part_of_a_large_one() {
    let pool = |values: Vec<f64>| Pool::of(&Run::from_values(values).unwrap()).unwrap();
    assert_eq!(pool(vec![250.0, 8.123_456, 9.5]).values, "250,8.123,9.5");

    let large = pool((0..50_000).map(f64::from).collect());
    let kept: Vec<u32> = large.values.split(',').map(|text| text.parse().unwrap()).collect();
    assert_eq!((large.size, large.total, kept.len()), (2000, 50_000, 2000));
    assert!(kept.is_sorted_by(|a, b| a < b));
    for fifth in 0..5 {
        assert!((340..460).contains(&kept.iter().filter(|&&ms| ms / 10_000 == fifth).count()));
    }
}
