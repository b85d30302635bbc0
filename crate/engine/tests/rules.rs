//! The rules of tools and of school books, the box and the interval, against exact arithmetic.

use latency_engine::run::{Population, Run};
use latency_engine::stats::{BoxPlot, Interval, Percent, Rule};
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

fn median(sorted: &[Exact]) -> Exact {
    (&sorted[(sorted.len() - 1) / 2] + &sorted[sorted.len() / 2]) / exact(2, 1)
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
        Rule::Averaged if share.is_integer() => (at(share.clone()) + at(share + whole(1))) / whole(2),
        Rule::Averaged => at(share.ceil()),
        Rule::Halves if ![1, 2, 3].map(|quarter| exact(quarter, 4)).contains(&f) => return None,
        Rule::Halves if n == 1 || f == exact(1, 2) => median(&sorted),
        Rule::Halves if f == exact(1, 4) => median(&sorted[..n / 2]),
        Rule::Halves => median(&sorted[n.div_ceil(2)..]),
    })
}

fn box_of(values: &[f64], rule: Rule) -> Option<BoxPlot> {
    BoxPlot::of(Run::from_values(values.to_vec()).unwrap().samples(Population::Ok).unwrap(), rule)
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

    // Few distinct values, so that many fall on a fence. As tenths of a ms, they are not exact in binary.
    #[test]
    fn the_box_agrees_with_exact_arithmetic(tenths in prop::collection::vec(prop_oneof![8 => 20..28_usize, 1 => 0..50_usize], 1..14)) {
        let values: Vec<f64> = tenths.iter().map(|&value| value as f64 / 10.0).collect();
        for rule in [Rule::Halves, Rule::Averaged, Rule::Inclusive, Rule::Exclusive, Rule::NearestRank] {
            let [q1, middle, q3] = [1, 2, 3].map(|quarter| oracle(&tenths, rule, exact(quarter, 4)).unwrap() * exact(4, 10));
            let range = &q3 - &q1;
            let (low, high) = (&q1 - &range * exact(3, 2), &q3 + &range * exact(3, 2));
            let all = || tenths.iter().map(|&value| exact(value, 10));
            let inside = || all().filter(|value| (&low..=&high).contains(&value));
            let found = box_of(&values, rule).unwrap();
            prop_assert_eq!(found.low_outliers, all().filter(|value| *value < low).count());
            prop_assert_eq!(found.high_outliers, all().filter(|value| *value > high).count());
            for (found, expected) in [
                (found.low_whisker, inside().min().unwrap()),
                (found.high_whisker, inside().max().unwrap()),
                (found.q1, q1),
                (found.median, middle),
                (found.q3, q3),
                (found.interquartile_range, range),
                (found.low_fence, low),
                (found.high_fence, high),
            ] {
                prop_assert!((found - expected.to_f64().unwrap()).abs() < 1e-9, "{rule:?}: {found} for {expected}");
            }
        }
    }
}

#[test]
fn the_halves_leave_out_an_odd_lists_middle_value() {
    let powers = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
    let quartiles = |n, rule| [25.0, 50.0, 75.0].map(|p| figure(&powers[..n], rule, p).unwrap());
    let expected = [
        [1.0, 1.0, 1.0],
        [1.0, 1.5, 2.0],
        [1.0, 2.0, 4.0],
        [1.5, 3.0, 6.0],
        [1.5, 4.0, 12.0],
        [2.0, 6.0, 16.0],
        [2.0, 8.0, 32.0],
    ];
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|n| quartiles(n, Rule::Halves)), expected);
    assert_eq!(quartiles(5, Rule::Averaged), [2.0, 4.0, 8.0]);
}

#[test]
fn a_sample_on_a_fence_is_no_outlier() {
    let ends = |first, last| {
        let found = box_of(&[first, 1.1, 1.1, 1.2, 1.3, 1.3, last], Rule::Halves).unwrap();
        (found.low_outliers, found.low_whisker, found.high_whisker, found.high_outliers)
    };
    assert_eq!(ends(0.8, 1.6), (0, 0.8, 1.6, 0));
    assert_eq!(ends(0.799, 1.601), (1, 1.1, 1.3, 1));
}

#[test]
fn a_rule_with_no_quartile_gives_no_box() {
    assert_eq!(box_of(&[1.0, 2.0, 3.0], Rule::Hey), None);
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
fn p100_is_the_maximum_but_for_hey_buckets_and_halves() {
    let found = Rule::ALL.map(|(rule, _)| figure(&[3.0, 7.0, 40.0], rule, 100.0).unwrap_or(-1.0));
    assert_eq!(found, [40.0, 40.0, 40.0, -1.0, 40.0, 40.0, 40.0, 40.0, 50.0, 40.0, -1.0]);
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
