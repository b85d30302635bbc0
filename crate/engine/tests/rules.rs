//! The tools' rules and the interval, against exact arithmetic.

use latency_engine::run::{Population, Run};
use latency_engine::stats::{Interval, Percent, Rule};
use num_rational::BigRational as Exact;
use num_traits::ToPrimitive;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn exact(numerator: usize, denominator: usize) -> Exact {
    Exact::new(numerator.into(), denominator.into())
}

fn figure(values: &[f64], rule: Rule, p: f64) -> Option<f64> {
    let run = Run::from_values(values.to_vec()).unwrap();
    rule.percentile(run.samples(Population::Ok).unwrap(), Percent::new(p).unwrap())
}

/// The rules as docs/methods.md states them, for values in quarters of a ms and `f` below 1.
fn oracle(quarters: &[usize], rule: Rule, f: Exact) -> Option<Exact> {
    let whole = |number: usize| exact(number, 1);
    let mut sorted: Vec<Exact> = quarters.iter().map(|&value| exact(value, 4)).collect();
    sorted.sort();
    let n = sorted.len();
    let share = &f * whole(n);
    let short_f = Exact::from_float((&f * whole(100)).to_f32().unwrap() / 100.0).unwrap();
    let at = |rank: Exact| sorted[rank.to_integer().to_usize().unwrap().clamp(1, n) - 1].clone();
    let line = |position: Exact| {
        let lower = position.floor().min(whole(n - 1)).max(whole(1));
        at(lower.clone()) + (position - &lower) * (at(&lower + whole(1)) - at(lower))
    };
    Some(match rule {
        Rule::Inclusive => line(whole(1) + f * whole(n - 1)),
        Rule::Exclusive => line(f * whole(n + 1)),
        Rule::NearestRank => at(share.ceil()),
        Rule::Hey => sorted.get(share.ceil().to_usize().unwrap())?.clone(),
        Rule::Ab => at(share.floor() + whole(1)).round(),
        Rule::Locust => {
            let value = at(share.floor() + whole(1));
            let step =
                whole([1, 10, 100, 1000][[100, 1000, 10_000].iter().filter(|&&from| value >= whole(from)).count()]);
            let steps = value / &step;
            (if steps.fract() == exact(1, 2) { (steps / whole(2)).round() * whole(2) } else { steps.round() }) * step
        }
        Rule::JmeterAggregate => at((short_f * whole(n)).round()),
        Rule::JmeterDashboard => line((f * whole(n + 1)).clamp(whole(1), whole(n))),
        Rule::Prometheus => {
            let bounds = [0, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];
            let up_to = |bound| whole(sorted.iter().filter(|&value| bound > 0 && *value <= whole(bound)).count());
            bounds.windows(2).find(|bucket| up_to(bucket[1]) >= share).map_or(whole(10_000), |bucket| {
                let (start, end) = (bucket[0], bucket[1]);
                whole(start) + whole(end - start) * (&share - up_to(start)) / (up_to(end) - up_to(start))
            })
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_rule_agrees_with_exact_arithmetic(
        quarters in prop::collection::vec(prop_oneof![0..500_usize, 0..5000_usize, 0..80_000_usize], 1..41),
        per_mille in prop_oneof![1..1000_usize, (1..20_usize).prop_map(|twentieths| twentieths * 50)],
    ) {
        let values: Vec<f64> = quarters.iter().map(|&value| value as f64 / 4.0).collect();
        for (rule, id) in Rule::ALL {
            let expected = oracle(&quarters, rule, exact(per_mille, 1000)).map(|value| value.to_f64().unwrap());
            match (figure(&values, rule, per_mille as f64 / 10.0), expected) {
                (Some(found), Some(expected)) => prop_assert!((found - expected).abs() < 1e-9, "{id}: {found} for {expected}"),
                (found, expected) => prop_assert_eq!(found, expected, "{}", id),
            }
        }
    }
}

#[test]
fn locust_rounds_ties_to_even_and_ab_rounds_them_up() {
    for (ms, rounded) in [(2.5, 2.0), (99.5, 100.0), (125.0, 120.0), (135.0, 140.0), (1250.0, 1200.0), (10_500.0, 1e4)]
    {
        assert_eq!(figure(&[ms], Rule::Locust, 50.0), Some(rounded));
    }
    assert_eq!(figure(&[2.5], Rule::Ab, 50.0), Some(3.0));
}

#[test]
fn the_aggregate_report_rounds_a_half_as_its_32_bit_fraction_falls() {
    let ten = [8.0, 9.0, 10.0, 10.0, 11.0, 11.0, 12.0, 13.0, 14.0, 250.0];
    assert_eq!(figure(&ten, Rule::JmeterAggregate, 95.0), Some(14.0));
    let rank = |p, n: u32| figure(&(1..=n).map(f64::from).collect::<Vec<_>>(), Rule::JmeterAggregate, p);
    assert_eq!([rank(90.0, 5), rank(50.0, 5), rank(99.0, 50)], [Some(4.0), Some(3.0), Some(50.0)]);
}

#[test]
fn p100_is_the_maximum_but_for_hey_and_buckets() {
    let found = Rule::ALL.map(|(rule, _)| figure(&[3.0, 7.0, 40.0], rule, 100.0).unwrap_or(-1.0));
    assert_eq!(found, [40.0, 40.0, 40.0, -1.0, 40.0, 40.0, 40.0, 40.0, 50.0]);
}

#[test]
fn the_dashboard_forgets_all_but_the_last_samples() {
    let values: Vec<f64> = [9000.0; 5000].into_iter().chain((1..=20_000).map(f64::from)).collect();
    assert_eq!(figure(&values, Rule::JmeterDashboard, 50.0), Some(10_000.5));
}

#[test]
fn a_rank_on_the_edge_of_a_bucket_stays_in_it() {
    for n in (400_020..400_200).step_by(20) {
        let mut values = vec![1.0; n / 20 * 19];
        values.resize(n, 900.0);
        assert_eq!(figure(&values, Rule::Prometheus, 95.0), Some(5.0));
    }
}

/// The narrowest ranks for which each end is wrong 2.5% of the time at most.
fn exact_interval(n: usize, percent: usize) -> Interval {
    let (f, risk) = (exact(percent, 100), exact(1, 40));
    let rest = exact(1, 1) - &f;
    let (mut term, mut at_most) = (rest.pow(n as i32), exact(0, 1));
    let mut interval = Interval::default();
    for rank in 1..=n {
        at_most += &term;
        term = term * exact(n + 1 - rank, rank) * &f / &rest;
        if at_most <= risk {
            interval.low = Some(rank as f64);
        }
        if exact(1, 1) - &at_most <= risk {
            interval.high.get_or_insert(rank as f64);
        }
    }
    interval
}

#[test]
fn the_interval_has_the_ranks_of_the_exact_binomial() {
    for n in [1, 2, 5, 6, 20, 71, 72, 150] {
        let run = Run::from_values((1..=n).map(|rank| rank as f64).collect()).unwrap();
        let found = |p| Interval::of(run.samples(Population::Ok).unwrap(), Percent::whole(p));
        for percent in [1, 50, 90, 95, 99] {
            assert_eq!(found(percent), exact_interval(n, percent.into()), "p{percent} of {n}");
        }
        assert_eq!(found(100), Interval { low: Some(n as f64), high: None });
    }
}
