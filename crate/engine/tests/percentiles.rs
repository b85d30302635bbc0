//! The three methods against fixed vectors, and against a slow oracle in exact fractions.

use latency_engine::note::Note;
use latency_engine::refusal::RefusalCode;
use latency_engine::report::Report;
use latency_engine::run::{Population, Run};
use latency_engine::sim::Random;
use latency_engine::stats::{Method, Percent, Samples, Working, samples_needed};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TEN: [f64; 10] = [8.0, 9.0, 10.0, 10.0, 11.0, 12.0, 12.0, 13.0, 14.0, 250.0];

fn run(values: &[f64]) -> Run {
    Run::from_values(values.to_vec()).unwrap()
}

fn samples(run: &Run) -> Samples<'_> {
    run.samples(Population::Ok).unwrap()
}

fn percent(p: f64) -> Percent {
    Percent::new(p).unwrap()
}

fn percentile(values: &[f64], p: f64, method: Method) -> f64 {
    samples(&run(values)).percentile(percent(p), method)
}

fn exact(value: f64) -> BigRational {
    BigRational::from_float(value).unwrap()
}

/// The textbook definitions, for p given in thousandths.
fn oracle(values: &[f64], thousandths: u32, method: Method) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let (f, n, one) = (exact(thousandths.into()) / exact(100_000.0), exact(sorted.len() as f64), BigRational::one());
    let x = |rank: &BigRational| exact(sorted[rank.to_usize().unwrap() - 1]);
    let position = match method {
        _ if f == one || n == one => return sorted[sorted.len() - 1],
        Method::NearestRank => return x(&(f * n).ceil()).to_f64().unwrap(),
        Method::Inclusive => &one + f * (&n - &one),
        Method::Exclusive => f * (&n + &one),
    };
    let j = position.floor().clamp(one.clone(), n - &one);
    (x(&j) + (position - &j) * (x(&(&j + one)) - x(&j))).to_f64().unwrap()
}

#[test]
fn the_fixed_vectors_hold_exactly() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/vectors/percentiles.json")).unwrap();
    for vector in vectors.as_array().unwrap() {
        let values: Vec<f64> = serde_json::from_value(vector["values"].clone()).unwrap();
        for method in Method::ALL {
            for (p, expected) in vector[method.id()].as_object().unwrap() {
                let actual = percentile(&values, p.parse().unwrap(), method);
                assert_eq!(actual, expected.as_f64().unwrap(), "{} {method:?} p{p}", vector["name"]);
            }
        }
    }
}

#[test]
fn ranks_are_right_where_floating_point_is_wrong() {
    let cases = [
        (7.0, 100, 7),
        (14.0, 50, 7),
        (28.0, 25, 7),
        (99.9, 1000, 999),
        (99.0, 99, 99),
        (99.0, 100, 99),
        (99.0, 101, 100),
    ];
    for (p, n, rank) in cases {
        assert_eq!(Method::NearestRank.position(percent(p), n).lower, rank, "p{p} of {n}");
    }
}

#[test]
fn an_empty_run_has_no_result_and_zero_is_a_duration() {
    let empty = Report::of(&run(&[]), Method::Inclusive, &[Percent::P95], Population::Ok);
    assert_eq!((empty.min, empty.mean, empty.percentiles[0].1), (None, None, None));
    assert_eq!(percentile(&[-0.0, -0.0, -0.0, 0.0, 5.0], 50.0, Method::Inclusive).to_bits(), 0);
}

#[test]
fn a_bad_duration_is_refused_with_its_place() {
    use RefusalCode::{Negative, NotFinite, TooLong};
    for (value, code) in [(-1.0, Negative), (f64::NAN, NotFinite), (f64::INFINITY, NotFinite), (1e16, TooLong)] {
        for place in 1..=11 {
            let values = (1..=11).map(|each| if each == place { value } else { 1.0 }).collect();
            let refusal = Run::from_values(values).unwrap_err();
            assert_eq!((refusal.code, refusal.line), (code, Some(place)));
        }
    }
}

#[test]
fn merging_recomputes_instead_of_averaging() {
    let quiet = run(&[vec![10.0; 950], vec![20.0; 50]].concat());
    let troubled = run(&[[10.0; 5], [1000.0; 5]].concat());
    let merged = Run::merge(&[&quiet, &troubled]).unwrap();
    assert_eq!(samples(&merged).percentile(Percent::P95, Method::NearestRank), 20.0);
}

#[test]
fn a_report_warns_once_about_few_samples_and_once_about_extrapolation() {
    let percents = [Percent::MEDIAN, Percent::P95, Percent::P99];
    let notes = Report::of(&run(&TEN), Method::Exclusive, &percents, Population::Ok).notes;
    let percentiles = vec![95.0, 99.0];
    assert_eq!(
        notes,
        [Note::FewSamples { percentiles: percentiles.clone(), needed: 299.0 }, Note::OutsideData { percentiles }]
    );
    assert_eq!([Percent::P95, Percent::whole(5), Percent::MAX].map(samples_needed), [59.0, 59.0, 1.0]);
}

#[test]
fn the_working_gives_position_neighbours_and_weight() {
    let ten = run(&TEN);
    let steps = |method| {
        let Working { position, lower, upper, weight, at_or_below, .. } =
            Working::of(samples(&ten), Percent::P95, method);
        (position, lower.value, upper.value, weight, at_or_below)
    };
    assert_eq!(steps(Method::Inclusive), (9.55, 14.0, 250.0, 0.55, 9));
    assert_eq!(steps(Method::Exclusive), (10.45, 14.0, 250.0, 1.45, 10));
    assert_eq!(steps(Method::NearestRank), (9.5, 250.0, 250.0, 0.0, 10));
}

#[test]
fn selecting_gives_what_sorting_gives() {
    let shapes: [fn(&mut Random) -> f64; 5] = [
        |random| random.log_normal(20.0, 2.0),
        |random| random.between(0.0, 3.0).floor(),
        |random| 100.0 + random.between(0.0, 1e-9),
        |_| 7.5,
        |_| 0.0,
    ];
    let percents = [0.001, 25.0, 50.0, 99.0, 99.999, 100.0].map(percent);
    for (shape, method) in shapes.into_iter().flat_map(|shape| Method::ALL.map(|method| (shape, method))) {
        let mut random = Random::new(3, 0);
        let large = run(&(0..12_003).map(|_| shape(&mut random)).collect::<Vec<_>>());
        let selected = samples(&large).percentiles(&percents, method);
        assert_eq!(selected, samples(&large).percentiles(&percents, method));
        let mut sorted = samples(&large).in_input_order().to_vec();
        sorted.sort_by(f64::total_cmp);
        assert_eq!(samples(&large).sorted(), sorted);
    }
}

fn durations() -> impl Strategy<Value = Vec<f64>> {
    let one = prop_oneof![(0..20u32).prop_map(f64::from), (0..300_000u32).prop_map(|n| f64::from(n) / 100.0), 0.0..1e9];
    prop::collection::vec(one, 1..120)
}

fn methods() -> impl Strategy<Value = Method> {
    prop::sample::select(Method::ALL.to_vec())
}

fn thousandths() -> impl Strategy<Value = u32> {
    prop_oneof![1..=100_000u32, (1..=100u32).prop_map(|p| p * 1000)]
}

fn at(values: &[f64], thousandths: u32, method: Method) -> f64 {
    percentile(values, f64::from(thousandths) / 1000.0, method)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_percentile_is_the_exact_fraction_rounded_once(values in durations(), p in thousandths(), method in methods()) {
        prop_assert_eq!(at(&values, p, method), oracle(&values, p, method));
    }

    #[test]
    fn the_mean_is_the_exact_fraction_rounded_once(values in durations()) {
        let mean = values.iter().copied().map(exact).sum::<BigRational>() / exact(values.len() as f64);
        prop_assert_eq!(samples(&run(&values)).mean(), mean.to_f64().unwrap());
    }

    #[test]
    fn order_does_not_matter_and_is_kept(
        (values, shuffled) in durations().prop_flat_map(|values| (Just(values.clone()), Just(values).prop_shuffle())),
        p in thousandths(),
        method in methods(),
    ) {
        let other = run(&shuffled);
        prop_assert_eq!(samples(&other).percentile(percent(f64::from(p) / 1000.0), method), at(&values, p, method));
        prop_assert_eq!(samples(&other).in_input_order().to_vec(), shuffled);
    }

    #[test]
    fn duplicates_count(values in durations(), method in methods()) {
        let outnumbered = [values.clone(), vec![values[0]; values.len() + 1]].concat();
        prop_assert_eq!(at(&outnumbered, 50_000, method), values[0]);
    }

    #[test]
    fn equal_values_give_exactly_that_value(value in 0.0..1e9, n in 1..200usize, p in thousandths(), method in methods()) {
        prop_assert_eq!(at(&vec![value; n], p, method), value);
        prop_assert_eq!(samples(&run(&vec![value; n])).mean(), value);
    }

    #[test]
    fn results_never_fall_as_p_rises(values in durations(), p in 1..99_999u32, step in 1..2000u32, method in methods()) {
        prop_assert!(at(&values, p, method) <= at(&values, (p + step).min(99_999), method));
    }

    #[test]
    fn only_the_exclusive_method_leaves_the_data(values in durations(), p in thousandths()) {
        let data = run(&values);
        prop_assert!(!samples(&data).is_outside(at(&values, p, Method::Inclusive)));
        let nearest = at(&values, p, Method::NearestRank);
        prop_assert!(values.contains(&nearest));
        prop_assert!(samples(&data).count_at_most(nearest) * 100_000 >= p as usize * values.len());
    }
}
