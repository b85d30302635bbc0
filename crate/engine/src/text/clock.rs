//! Durations that are written like a clock, such as `00:00:01.250`, and how they differ from times of day.

use super::glyphs::{DECIMAL, Glyphs};

/// The whole minutes of `h:mm:ss` or `m:ss.f`, and where its seconds start. `12:30` could be hours or minutes.
pub fn split(folded: &[u8]) -> Option<(u16, usize)> {
    let seconds_at = folded.iter().rposition(|&glyph| glyph == b':')? + 1;
    let has_fraction = match &folded[seconds_at..] {
        [b'0'..=b'5', b'0'..=b'9'] => false,
        [b'0'..=b'5', b'0'..=b'9', b'.' | b',' | DECIMAL, fraction @ ..] => whole(fraction).map(|_| true)?,
        _ => return None,
    };
    let minutes = match &folded[..seconds_at - 1] {
        [hours @ .., b':', tens, ones] => whole(hours)? * 60.0 + whole(&[*tens, *ones]).filter(|&m| m < 60.0)?,
        minutes => whole(minutes).filter(|_| has_fraction)?,
    };
    (minutes <= u16::MAX.into()).then_some((minutes as u16, seconds_at))
}

fn whole(digits: &[u8]) -> Option<f64> {
    let is_digits = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    is_digits.then(|| digits.iter().fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0')))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clocks {
    Durations,
    TimesOfDay,
}

impl Clocks {
    /// What the `texts` are, if most are written like a clock. `is_named` if their heading says that they are durations.
    pub fn of(texts: &[&str], is_named: bool) -> Option<Self> {
        let (mut glyphs, mut times) = (Glyphs::default(), Vec::new());
        for text in texts.iter().filter(|text| text.contains(':')) {
            glyphs.load(text.trim());
            times.extend(split(&glyphs.bytes).map(|(minutes, at)| (minutes, glyphs.bytes[at..].to_vec())));
        }
        if 2 * times.len() <= texts.len() {
            return None;
        }
        // A log's times are nearly in order, from the first or from the last.
        let rises = times.windows(2).filter(|pair| pair[0] <= pair[1]).count();
        let falls = times.windows(2).filter(|pair| pair[0] >= pair[1]).count();
        let is_ordered = times.len() > 2 && 5 * rises.max(falls) >= 4 * (times.len() - 1);
        let is_late = 2 * times.iter().filter(|(minutes, _)| *minutes >= 60).count() > times.len();
        Some(if !is_named && (is_ordered || is_late) { Self::TimesOfDay } else { Self::Durations })
    }
}
