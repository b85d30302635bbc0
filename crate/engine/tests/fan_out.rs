//! How many pages a few slow calls reach.

use latency_engine::explore::fan_out::{FanOutSteps, slow_pages};
use latency_engine::refusal::RefusalCode;

fn in_hundred(calls: u32, share: f64) -> (u8, u8) {
    let steps = FanOutSteps::of(calls, share).unwrap();
    (steps.slow_in_hundred, steps.added_in_hundred)
}

#[test]
fn the_worst_one_percent_reaches_half_the_pages_at_69_calls() {
    let shares = [1.0, 10.0, 68.0, 69.0, 100.0].map(|calls| format!("{:.2}", slow_pages(calls, 1.0)));
    assert_eq!(shares, ["1.00", "9.56", "49.51", "50.02", "63.40"]);
}

#[test]
fn adding_is_right_for_one_call_and_can_pass_all_the_pages() {
    for halves in 0..=200 {
        let (slow, added) = in_hundred(1, f64::from(halves) / 2.0);
        assert_eq!(slow, added, "{halves}");
    }
    assert_eq!(FanOutSteps::of(300, 1.0).unwrap().added, 300.0);
    assert_eq!(in_hundred(300, 1.0), (95, 100));
}

#[test]
fn no_page_waits_without_a_call_or_a_slow_one() {
    assert_eq!([in_hundred(0, 100.0), in_hundred(50, 0.0), in_hundred(1, 100.0)], [(0, 0), (0, 0), (100, 100)]);
}

#[test]
fn a_share_is_a_percentage() {
    assert_eq!(FanOutSteps::of(1, -1.0), Err(RefusalCode::BelowZero));
    assert_eq!(FanOutSteps::of(1, 100.5), Err(RefusalCode::OverHundred));
}
