//! The shape and the speed of three signatures, whose size does not give them away.

use super::classify_signature::{Points, VERDICTS, verdict};
use super::*;

const WRITTEN: [Points; 3] = [[110.0, 230.0, 270.0, 350.0], [120.0, 190.0, 260.0, 720.0], [210.0, 330.0, 380.0, 520.0]];
/// Spread evenly over two powers of ten and more, so that no figure is large or small by itself. None is a power of
/// ten, where a p95 within it would always have fewer digits than one over it.
const TARGETS: [u16; 26] = [
    40, 50, 60, 75, 80, 120, 140, 170, 200, 250, 300, 400, 500, 600, 750, 800, 1200, 1400, 1700, 2000, 2500, 3000,
    4000, 5000, 6000, 7500,
];

/// p95 as a percentage of the target.
const WITHIN: (u32, u32) = (78, 95);
const OVER: (u32, u32) = (105, 125);

/// One that is meant to get this verdict, and is never so near a threshold that rounding decides.
fn signature(draft: &mut Draft, wanted: Id, target: f64) -> Points {
    let ((low, high), ratio) = match wanted {
        "compact" => (WITHIN, draft.whole(0, 26, 37) / 10.0),
        "compact-but-slow" => (OVER, draft.whole(0, 26, 37) / 10.0),
        _ => (draft.pick(WITHIN, &[WITHIN, OVER]), draft.whole(0, 43, 58) / 10.0),
    };
    let p95 = target * draft.whole(0, low, high) / 100.0;
    let p99 = p95 * (1.0 + (ratio - 1.0) * draft.whole(0, 5, 45) / 100.0);
    let p50 = p99 / ratio;
    let p90 = p50 + (p95 - p50) * draft.whole(0, 20, 85) / 100.0;
    [p50, p90, p95, p99].map(f64::round)
}

/// Draws one signature for each verdict until all three have the same numbers of digits, and only then chooses.
fn service(draft: &mut Draft, target: f64) -> Points {
    let digits = |points: Points| points.map(|ms| (ms as u32).ilog10());
    loop {
        let all = VERDICTS.map(|wanted| signature(draft, wanted, target));
        let are_alike = all.iter().all(|&points| digits(points) == digits(all[0]));
        if are_alike && all.map(|points| verdict(points, target)) == VERDICTS {
            return draft.pick(all[0], &all);
        }
    }
}

pub fn draw(draft: &mut Draft) {
    let target = f64::from(draft.pick(300, &TARGETS));
    draft.given("target", target);
    let services = WRITTEN.map(|written| if draft.seed == 0 { written } else { service(draft, target) });
    classify_signature::ask(draft, services, target);
}
