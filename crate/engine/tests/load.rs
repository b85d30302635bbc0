//! The load model against queueing theory.

use latency_engine::refusal::RefusalCode;
use latency_engine::run::{Outcome, Span};
use latency_engine::sim::{Arrivals, LoadModel, LoadSettings, MAX_PARTIES, Stall};

/// A pool that can serve 100 requests a second.
fn users(count: usize, think: f64) -> LoadModel {
    let arrivals = Arrivals::Users { count, think };
    LoadModel { arrivals, pool: 10, service: 100.0, timeout: 1000.0, stall: None, length: 600_000.0, seed: 1 }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found - expected).abs() <= share * expected, "{found} is not near {expected}");
}

#[test]
fn users_obey_littles_law() {
    for (count, think) in [(1, 0.0), (40, 1000.0), (40, 0.0), (150, 1000.0), (400, 500.0), (200, 5000.0)] {
        let figures = users(count, think).figures().unwrap();
        assert_near(figures.concurrency, count as f64, 0.01);
        // The law holds again for the connections, and for the requests under way.
        let in_service = figures.utilisation / 10.0;
        assert_near(in_service, figures.throughput * 0.1, 0.03);
        assert_near(figures.queue + in_service, figures.rate * figures.mean_seconds, 0.01);
    }
}

#[test]
fn steady_arrivals_match_the_mmc_formula() {
    for (pool, per_second) in [(1, 5.0), (3, 21.0), (10, 80.0)] {
        let (c, offered) = (pool as f64, per_second * 0.1);
        let erlang_b = (1..=pool).fold(1.0, |b, k| offered * b / (k as f64 + offered * b));
        let erlang_c = erlang_b / (1.0 - offered / c * (1.0 - erlang_b));
        let queue = erlang_c * offered / (c - offered);
        let arrivals = Arrivals::Steady { per_second };
        let model = LoadModel { arrivals, pool, timeout: f64::INFINITY, length: 3_600_000.0, ..users(1, 0.0) };
        let tests = [1, 2, 3, 4].map(|seed| LoadModel { seed, ..model }.figures().unwrap());
        assert_near(tests.iter().map(|test| test.queue).sum::<f64>() / 4.0, queue, 0.06);
        for test in tests {
            assert_near(test.utilisation, 100.0 * offered / c, 0.03);
            assert_near(test.mean_seconds, 0.1 + queue / per_second, 0.06);
        }
    }
}

#[test]
fn past_saturation_more_users_only_queue_and_then_time_out() {
    let [light, full, over] = [40, 150, 400].map(|count| users(count, 1000.0).figures().unwrap());
    assert!(light.queue < 0.1 && full.queue > 30.0 && over.queue > full.queue);
    assert_near(full.throughput, 100.0, 0.02);
    assert_near(over.throughput, 100.0, 0.02);
    assert!(light.p95 < full.p95 && full.p95 < over.p95);
    assert!(light.error_rate == 0.0 && over.error_rate > 40.0);
    let test = users(400, 1000.0).simulate().unwrap();
    let mut timeouts = test.run.requests().iter().filter(|request| request.outcome == Outcome::Timeout);
    assert!(timeouts.all(|request| request.duration.unwrap().get() == 1000.0));
}

#[test]
fn waiting_users_hide_a_stall() {
    let stall = Some(Span { start: 20_000.0, end: 25_000.0 });
    let model = LoadModel { stall, timeout: f64::INFINITY, length: 60_000.0, ..users(40, 1000.0) };
    let [waiting, steady] = [model.figures(), model.figures_on_schedule()].map(Result::unwrap);
    assert_eq!(waiting.sent[22..25], [0.0; 3]);
    assert_near(steady.sent[20..25].iter().sum(), 5.0 * 40.0 / 1.1, 0.2);
    assert!(waiting.max > 5000.0 && waiting.p95 < 500.0 && steady.p95 > 2000.0);
    for request in model.simulate().unwrap().run.requests().iter() {
        assert!(!(20_000.0..25_000.0).contains(&(request.start.unwrap() + request.duration.unwrap().get())));
    }
}

/// The widget's sliders from end to end.
fn reachable_settings() -> impl Iterator<Item = LoadSettings> {
    let settings = |users, think, pool| LoadSettings {
        users,
        think,
        pool,
        service: 100.0,
        timeout: 1.0,
        length: 60.0,
        stall: None,
        is_steady: false,
    };
    (10..=400).step_by(30).flat_map(move |users| {
        let pools = move |think| [1, 3, 10, 20].map(|pool| settings(users, think, pool));
        (0..=10).map(|step| f64::from(step) / 2.0).flat_map(pools)
    })
}

#[test]
fn a_schedule_changes_nothing_until_the_server_stalls() {
    for model in [users(40, 1000.0), users(400, 1000.0), LoadModel { pool: 1, ..users(400, 0.0) }] {
        let model = LoadModel { timeout: f64::INFINITY, length: 60_000.0, ..model };
        let [waiting, steady] = [model.figures(), model.figures_on_schedule()].map(Result::unwrap);
        assert_eq!((waiting.median, waiting.p95, waiting.sent), (steady.median, steady.p95, steady.sent));
    }
}

#[test]
fn at_any_setting_a_stall_hides_from_p95_only_while_one_request_a_user_is_under_1_in_20() {
    let (mut hidden, mut shown) = (0, 0);
    for usual in reachable_settings() {
        let settings = LoadSettings { stall: Some(Stall { from: 20.0, to: 25.0 }), timeout: f64::INFINITY, ..usual };
        let [waiting, steady] =
            [false, true].map(|is_steady| LoadSettings { is_steady, ..settings }.figures().unwrap());
        let (trace, steady_trace) = (waiting.stall.unwrap(), steady.stall.unwrap());
        assert!(trace.sent <= settings.users && trace.sent <= steady_trace.sent, "{settings:?}");
        assert!(steady_trace.shows_in_p95, "{settings:?}");
        let share = settings.users as f64 / waiting.sent.iter().sum::<f64>();
        if trace.shows_in_p95 {
            assert!(share > 0.049 && waiting.p95 < steady.p95 + 500.0, "{settings:?}");
            shown += 1;
        } else {
            assert!(share < 0.051 && waiting.p95 < steady.p95 - 1500.0, "{settings:?}");
            hidden += 1;
        }
    }
    assert!(hidden > 100 && shown > 100, "{hidden} and {shown}");
}

#[test]
fn at_any_setting_throughput_is_the_lesser_of_the_demand_and_the_pools_ceiling() {
    for settings in reachable_settings() {
        let figures = settings.figures().unwrap();
        let (demand, ceiling) = (settings.users as f64 / (settings.think + 0.1), settings.pool as f64 * 10.0);
        assert_near(figures.concurrency, settings.users as f64, 0.06);
        assert_near(figures.throughput, demand.min(ceiling), 0.2);
        assert!(figures.utilisation < 100.0 + 1e-6, "{settings:?}");
    }
}

#[test]
fn a_seed_repeats_its_test() {
    let p95 = |seed| LoadModel { seed, ..users(10, 1000.0) }.figures().unwrap().p95;
    assert_eq!(p95(7), p95(7));
    assert_ne!(p95(7), p95(8));
}

#[test]
fn settings_past_the_limits_are_refused() {
    let sound = users(10, 0.0);
    for model in [
        users(0, 0.0),
        users(MAX_PARTIES + 1, 0.0),
        users(1, -1.0),
        users(1, f64::NAN),
        LoadModel { pool: 0, ..sound },
        LoadModel { timeout: 0.0, ..sound },
        LoadModel { length: f64::INFINITY, ..sound },
        LoadModel { stall: Some(Span { start: 2.0, end: 1.0 }), ..sound },
        LoadModel { arrivals: Arrivals::Steady { per_second: 0.0 }, ..sound },
        // Too many requests.
        LoadModel { service: 1e-6, ..sound },
    ] {
        assert_eq!(model.simulate().err(), Some(RefusalCode::BadOption), "{model:?}");
    }
}
