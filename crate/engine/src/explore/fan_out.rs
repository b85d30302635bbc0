//! A page waits for its slowest call.

/// The percentage of pages with a slow call, when each makes so many independent calls and `slow_share`% are slow.
pub fn slow_pages(calls: f64, slow_share: f64) -> f64 {
    100.0 * (1.0 - libm::pow(1.0 - slow_share / 100.0, calls))
}
