//! Tells the names of statistics from those of measurements, so that a summary never passes for samples.

use crate::text::names::Name;
use crate::text::words::Key;

const STATISTICS: &str = "mean average avg promedio median mediana med stddev stdev percentile percentiles percentil \
    quantile quantiles pct bucket buckets histogram متوسط وسيط";
/// Only as a whole name.
const LEVELS_AND_COUNTS: &str = "count counts frequency le percent percentage cdf";

/// Whether any part of a path is a name such as `mean`, `p99_9`, `p(95)`, `95th`, `max_latency` or `count`.
pub fn is_statistic(path: &str) -> bool {
    path.split(['.', '[', ']']).filter(|key| !key.is_empty()).any(|key| {
        let name = Name::of(key);
        name.has(STATISTICS)
            || names_a_level(key.as_bytes())
            || is_extreme(key)
            || Key::of(key).is_in(LEVELS_AND_COUNTS)
    })
}

/// `max` and `minResTime`, but not `max_tokens`, nor `time_min`, which is in minutes.
fn is_extreme(key: &str) -> bool {
    let name = Name::of(key);
    name.has("min max minimum maximum minimo maximo") && name.is_summary() && !key.ends_with("_min")
}

fn names_a_level(key: &[u8]) -> bool {
    (0..key.len()).any(|at| {
        let (before, rest) = key.split_at(at);
        let Some(after) = ["50", "75", "90", "95", "99"].iter().find_map(|level| rest.strip_prefix(level.as_bytes()))
        else {
            return false;
        };
        let follows_p = match before.strip_suffix(b"(").unwrap_or(before) {
            [b'p' | b'P'] | [.., b'P'] => true,
            [.., other, b'p'] => !other.is_ascii_alphabetic(),
            _ => false,
        };
        follows_p || after.starts_with(b"th") || after.starts_with(b"%")
    })
}
