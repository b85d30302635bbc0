use latency_engine::sim::Draw;
use latency_engine::stats::Percent;

fn draws(count: u16, p: Percent, seeds: u32) -> Vec<Draw> {
    (0..seeds).map(|seed| Draw::of(count, seed, p).unwrap()).collect()
}

fn spread(draws: &[Draw]) -> f64 {
    let values = || draws.iter().map(|draw| draw.value);
    values().fold(0.0, f64::max) - values().fold(f64::INFINITY, f64::min)
}

#[test]
fn p99_settles_on_the_truth_while_p95_stays_on_its_cliff() {
    let many = draws(10_000, Percent::P99, 20);
    assert!((many[0].truth - (150.0 + 60.0 * 5.0_f64.ln())).abs() < 1e-9);
    assert!(many.iter().all(|draw| (draw.value / draw.truth - 1.0).abs() < 0.1));
    assert!(spread(&draws(100, Percent::P99, 20)) > 4.0 * spread(&many));
    assert!(spread(&draws(2000, Percent::P95, 20)) > 100.0);
}

#[test]
fn the_interval_closes_at_368_samples_and_misses_at_most_1_in_20() {
    assert_eq!(Draw::of(367, 1, Percent::P99).unwrap().interval.high, None);
    assert!(Draw::of(368, 1, Percent::P99).unwrap().interval.high.is_some());
    let misses = draws(1000, Percent::P99, 1000).iter().filter(|draw| draw.misses).count();
    assert!((5..=50).contains(&misses), "{misses}");
}
