//! The promises of the recorder, the shipper and the receiver, alone and in a simulated run.

use latency_engine::live::retry::{DRAIN, Reaction, reaction, wait, wait_in_drain};
use latency_engine::live::simulation::{DeliveryOutcome, Fault, FaultKind, Plan, Reported, Scenario};
use latency_engine::live::{
    Batch, EVENTUALLY, Estimates, Family, Happening, Kind, Receiver, Recorder, Shipper, Shipping, seconds,
};
use latency_engine::run::{Millis, Request, Run};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const SHIPPING: Shipping =
    Shipping { during_run: true, interval: 5_000, batch_size: 500, max_cpu_percent: 90.0, max_pending: 24 };

fn plan(faults: &[(FaultKind, u32, u32)]) -> Plan {
    Plan {
        seed: 1,
        length: 180_000,
        machines: 1,
        scenario: Scenario::Http,
        requests_per_second: 100.0,
        shipping: SHIPPING,
        faults: faults.iter().map(|&(kind, from, to)| Fault { kind, from: from * 1000, to: to * 1000 }).collect(),
    }
}

fn times_of(reported: &Reported, kind: Happening) -> Vec<f64> {
    reported.events.iter().filter(|event| event.kind == kind).map(|event| event.at).collect()
}

fn requests(run: &Run) -> Vec<Request> {
    run.requests().iter().collect()
}

#[test]
fn a_reply_decides_between_done_retry_and_drop() {
    for (statuses, expected) in [
        (&[Some(200), Some(204)][..], Reaction::Done),
        (&[None, Some(429), Some(500), Some(503)], Reaction::Retry),
        (&[Some(400), Some(401), Some(413), Some(499), Some(302)], Reaction::Drop),
    ] {
        assert!(statuses.iter().all(|&status| reaction(status) == expected), "{statuses:?}");
    }
}

#[test]
fn waits_double_up_to_a_minute_and_never_outlast_the_drain() {
    assert_eq!([1, 2, 3, 6, 7, u32::MAX].map(wait), [1_000, 2_000, 4_000, 32_000, 60_000, 60_000]);
    assert_eq!([14_000, 14_001].map(|spent| wait_in_drain(5, spent)), [Some(16_000), None]);
}

#[test]
fn a_name_is_registered_once_and_keeps_its_kind() {
    let mut recorder = Recorder::new(1);
    for _ in 0..2 {
        let counter = recorder.metric("rows", Kind::Counter, None).unwrap();
        recorder.add(counter, 2.0);
    }
    assert_eq!(recorder.snapshot(0).iter().map(|sample| sample.value).collect::<Vec<_>>(), [4.0]);
    for name in ["rows", "rows_total", "", "9lives", "a b", "a\"} 1"] {
        assert!(recorder.metric(name, Kind::Gauge, None).is_err(), "{name}");
    }
}

#[test]
fn a_duration_is_shipped_in_seconds_and_a_bound_belongs_to_its_bucket() {
    let (mut recorder, mut receiver) = (Recorder::new(2), Receiver::default());
    let query = recorder.metric("db_query", Kind::Duration, None).unwrap();
    for ms in [0.125, 100.0, 100.125, 200_000.0] {
        recorder.observe(query, Millis::new(ms).unwrap()).unwrap();
    }
    receiver.store(&recorder.snapshot(1_500), 1_500);
    let text = receiver.open_metrics(1e12);
    for (series, value) in [
        ("db_query_count{", "4"),
        ("db_query_sum{", "200.20025"),
        ("db_query_histogram_bucket{le=\"0.08\",", "1"),
        ("db_query_histogram_bucket{le=\"0.1\",", "2"),
        ("db_query_histogram_bucket{le=\"100.0\",", "3"),
        ("db_query_histogram_bucket{le=\"+Inf\",", "4"),
    ] {
        let line = format!("\n{series}machine_id=\"machine-2\",task_id=\"task-2\"}} {value} 1000000001.5\n");
        assert!(text.contains(&line), "{line}");
    }
    let median = receiver.series()[0];
    assert_eq!(median.labels.get("quantile"), "0.5");
    assert!((0.1..=0.101).contains(&median.points[0].value));
}

#[test]
fn a_batch_is_sealed_when_full_and_on_the_tick() {
    let mut recorder = Recorder::new(1);
    recorder.metric("wait", Kind::Duration, None).unwrap();
    let (mut shipper, mut posted) = (Shipper::new(1, Shipping { batch_size: 25, ..SHIPPING }), Vec::new());
    shipper.offer(recorder.snapshot(0), 0);
    shipper.tick(0);
    shipper.send(0, 0.0, &mut |batch| {
        posted.push((batch.seq, batch.samples.len()));
        Some(204)
    });
    assert_eq!(posted, [(1, 25), (2, 25), (3, 6)]);
}

#[test]
fn the_key_for_repeats_is_task_and_seq_and_a_late_sample_keeps_its_time() {
    let (mut recorder, mut receiver) = (Recorder::new(1), Receiver::default());
    recorder.metric("rows", Kind::Counter, None).unwrap();
    let received = [(1, 2, 2_000), (1, 1, 1_000), (1, 2, 3_000), (2, 2, 4_000)]
        .map(|(task, seq, time)| receiver.receive(&Batch { task, seq, samples: recorder.snapshot(time) }, 9_000));
    assert_eq!(received, [true, true, false, true]);
    assert_eq!(receiver.series()[0].points.iter().map(|point| point.time).collect::<Vec<_>>(), [1_000, 2_000, 4_000]);
}

#[test]
fn the_gate_closes_at_the_limit_itself() {
    let sent_while_busy = |max_cpu_percent| {
        let shipping = Shipping { max_cpu_percent, ..SHIPPING };
        let (_, reported) = Plan { shipping, ..plan(&[(FaultKind::CpuBusy, 20, 50)]) }.simulate().unwrap();
        reported.deliveries.iter().filter(|delivery| (20.0..50.0).contains(&delivery.at)).count()
    };
    assert_eq!([97.0, 97.1, 0.0].map(sent_while_busy), [0, 6, 6]);
}

#[test]
fn a_backlog_warns_once_and_loses_nothing() {
    let shipping = Shipping { max_pending: 2, ..SHIPPING };
    let (_, reported) = Plan { shipping, ..plan(&[(FaultKind::Outage, 20, 50)]) }.simulate().unwrap();
    assert_eq!(times_of(&reported, Happening::WillRetry), [20.0, 21.0, 23.0, 27.0, 35.0]);
    assert_eq!(times_of(&reported, Happening::OverPending), [30.0]);
    assert_eq!(times_of(&reported, Happening::CaughtUp), [51.0]);
    assert_eq!(reported.receiver.lines(), plan(&[]).simulate().unwrap().1.receiver.lines());
}

#[test]
fn a_full_channel_loses_snapshots_and_the_next_interval_is_wider() {
    let (_, reported) = plan(&[(FaultKind::ChannelFull, 20, 30)]).simulate().unwrap();
    assert_eq!(times_of(&reported, Happening::SnapshotLost), [20.0, 25.0]);
    let Family::Duration { points, .. } = &reported.receiver.families(EVENTUALLY)[0] else { panic!() };
    assert_eq!((points[3].from, points[3].at), (15.0, 30.0));
}

#[test]
fn the_drain_does_not_sit_out_a_long_wait_and_reports_what_is_left() {
    let (_, recovered) = plan(&[(FaultKind::Outage, 30, 185)]).simulate().unwrap();
    assert_eq!((recovered.ends, times_of(&recovered, Happening::Undelivered).len()), (187_001, 0));
    let (_, cut_off) = plan(&[(FaultKind::Outage, 170, 999)]).simulate().unwrap();
    assert_eq!(times_of(&cut_off, Happening::Undelivered), [210.0; 3]);
    assert!(recovered.is_summary_delivered && !cut_off.is_summary_delivered);
}

#[test]
fn a_cumulative_p95_hides_a_spike_that_the_interval_shows() {
    let (_, reported) = plan(&[(FaultKind::LatencySpike, 150, 155)]).simulate().unwrap();
    let Family::Duration { points, .. } = &reported.receiver.families(EVENTUALLY)[0] else { panic!() };
    let (before, during) = (&points[29], &points[30]);
    assert!(during.interval.unwrap().p95.value > 5.0 * before.interval.unwrap().p95.value);
    assert!(during.cumulative.unwrap().p95.value < 1.3 * before.cumulative.unwrap().p95.value);
}

#[test]
fn every_merged_percentile_is_within_its_stated_error() {
    let (run, reported) = Plan { machines: 3, ..plan(&[(FaultKind::LatencySpike, 100, 120)]) }.simulate().unwrap();
    let Family::Duration { points, .. } = &reported.receiver.families(EVENTUALLY)[0] else { panic!() };
    let mut replies: Vec<(f64, f64)> = Vec::new();
    for Request { start, duration, .. } in requests(&run) {
        let ms = duration.unwrap().get();
        replies.push((ms, ((start.unwrap() + ms) / 1000.0).min(180.0)));
    }
    replies.sort_by(|one, other| one.0.total_cmp(&other.0));
    assert_eq!(points.len(), 36);
    for point in points {
        for (from, count, estimates) in
            [(point.from, point.count, point.interval), (0.0, point.total, point.cumulative)]
        {
            let within: Vec<_> = replies.iter().filter(|reply| from < reply.1 && reply.1 <= point.at).collect();
            assert_eq!(within.len() as f64, count);
            let Estimates { p50, p90, p95, p99 } = estimates.unwrap();
            for (p, estimate) in [(50, p50), (90, p90), (95, p95), (99, p99)] {
                let exact = within[(p * within.len()).div_ceil(100) - 1].0;
                assert!([exact, estimate.value].iter().all(|&ms| estimate.low < ms && ms <= estimate.high.unwrap()));
            }
        }
    }
}

fn plans() -> impl Strategy<Value = Plan> {
    let kinds: Vec<_> = FaultKind::ALL.into_iter().filter(|&kind| kind != FaultKind::LatencySpike).collect();
    let fault = (select(kinds), 0..100_000_u32, 0..80_000_u32).prop_map(|(kind, from, length)| Fault {
        kind,
        from,
        to: from + length,
    });
    let shipping = (1_000..20_000_u32, 10..200_usize, select(&[0.0, 20.0, 90.0, 90.0][..]), 0..30_usize).prop_map(
        |(interval, batch_size, max_cpu_percent, max_pending)| Shipping {
            during_run: true,
            interval,
            batch_size,
            max_cpu_percent,
            max_pending,
        },
    );
    let scenario = select(&[Scenario::Http, Scenario::LanguageModel][..]);
    (any::<u32>(), 1..90_000_u32, 1..=4_u32, scenario, shipping, vec(fault, 0..5)).prop_map(
        |(seed, length, machines, scenario, shipping, faults)| Plan {
            seed,
            length,
            machines,
            scenario,
            requests_per_second: 10.0,
            shipping,
            faults,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(100) })]

    #[test]
    fn every_batch_is_stored_once_and_in_order_or_is_reported(plan in plans()) {
        let (run, reported) = plan.simulate().unwrap();
        let mut stored_samples = 0.0;
        for machine in 1..=plan.machines {
            let events = |kind| reported.events.iter().filter(move |event| (event.machine, event.kind) == (machine, kind));
            let stored: Vec<u32> = reported.deliveries.iter()
                .filter(|delivery| (delivery.machine, delivery.outcome) == (machine, DeliveryOutcome::Stored))
                .map(|delivery| delivery.seq)
                .collect();
            prop_assert!(stored.is_sorted_by(|earlier, later| earlier < later));
            for (sealed, seq) in events(Happening::Sealed).zip(1..) {
                prop_assert_eq!(sealed.seq, Some(seq));
                prop_assert!(sealed.detail <= plan.shipping.batch_size as f64);
                let [acknowledged, dropped, undelivered] = [Happening::Acknowledged, Happening::Dropped, Happening::Undelivered]
                    .map(|kind| events(kind).filter(|event| event.seq == sealed.seq).count());
                prop_assert_eq!(acknowledged + dropped + undelivered, 1);
                prop_assert!(acknowledged == 0 || stored.contains(&seq));
                stored_samples += if stored.contains(&seq) { sealed.detail } else { 0.0 };
            }
        }
        let series = reported.receiver.series();
        let streamed = series.iter().flat_map(|series| &series.points).filter(|point| point.arrived < reported.ends);
        prop_assert_eq!(streamed.count() as f64, stored_samples);
        prop_assert!(reported.deliveries.is_sorted_by_key(|delivery| delivery.at));
        prop_assert!(reported.deliveries.iter().all(|delivery| delivery.at <= seconds(plan.length + DRAIN)));

        let quiet = Plan { faults: Vec::new(), shipping: Shipping { during_run: false, ..SHIPPING }, ..plan };
        prop_assert_eq!(requests(&run), requests(&quiet.simulate().unwrap().0));
        let Family::FailureRate { points, .. } = &reported.summary.families(EVENTUALLY)[1] else { panic!() };
        let counts = run.counts();
        prop_assert_eq!(Some(points[0].total as usize), counts.total);
        prop_assert_eq!(Some((points[0].total - points[0].failed) as usize), counts.ok);
    }

    #[test]
    fn one_more_fault_leaves_the_past_alone(plan in plans(), kind in select(&FaultKind::ALL[..]), from in 1..90_000_u32) {
        let mut later = plan.clone();
        later.faults.push(Fault { kind, from, to: from + 20_000 });
        // The last snapshot covers the requests that are still under way, and so knows a little of the future.
        let known = from.min(plan.length) - 1;
        let [before, after] = [plan, later].map(|plan| plan.simulate().unwrap().1.receiver.families(known));
        prop_assert_eq!(before, after);
    }
}
