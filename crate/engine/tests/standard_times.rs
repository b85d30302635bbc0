//! The short cut for the times that programs write gives what the general reader of times gives.

use latency_engine::import::timestamp::Clock;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

const DATE: &str =
    "(202[3-4]|1969|0024)-(0[0-3]|1[23])-(0[015]|29|3[012])[T ]|(0[015]|29|3[12])/(Jan|Feb|Dec|Abr)/(202[34]|0024):";
const TIME: &str = "[0-2][0-9]:[0-6][0-9]:[0-6][0-9]([.,][0-9]{0,11})?(Z| ?[+-][0-2][0-9](:?[0-9]{2})?| PM)?";

#[test]
fn an_access_log_and_rfc_3339_name_the_same_moment() {
    for text in ["2026-01-05T10:00:00Z", "2026-01-05 04:30:00.000-05:30", "05/Jan/2026:13:00:00 +0300"] {
        assert_eq!(Clock::default().read(text.as_bytes(), 1), Some(1_767_607_200_000.0), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_short_cut_changes_nothing(times in vec((DATE, TIME, any::<Option<(Index, u8)>>()), 1..4)) {
        let (mut short, mut general) = (Clock::default(), Clock::default());
        for (date, time, damage) in times {
            let mut text = (date + &time).into_bytes();
            if let Some((place, byte)) = damage {
                *place.get_mut(&mut text) = byte;
            }
            // Spaces in front keep a time from the short cut.
            prop_assert_eq!(short.read(&text, 1), general.read(&[b"     ", &text[..]].concat(), 1), "{}", text.escape_ascii());
        }
    }
}
