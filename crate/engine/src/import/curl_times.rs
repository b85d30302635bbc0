//! The five times of one request, as `curl -w` prints them.

use super::ReadOptions;
use super::formats::curl::{FIRST_BYTE, TOTAL, error_in, labelled};
use super::read;
use crate::refusal::{Refusal, RefusalCode};
use crate::text::glyphs::Glyphs;
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::text::read_duration;
use crate::unit::Unit;

/// One request's times since its start, in ms: DNS, TCP, TLS, first byte and total. Bare numbers come in that order.
pub fn curl_times(text: &str) -> Result<[f64; 5], Refusal> {
    const STEPS: [usize; 5] = [3, 5, 4, FIRST_BYTE, TOTAL];
    if error_in(text.as_bytes()).is_some() {
        return Err(RefusalCode::NoResponse.into());
    }
    let (figures, mut times) = (labelled(&mut Glyphs::default(), text), Vec::new());
    for step in STEPS {
        let mut matches = figures.iter().filter(|&&(figure, ..)| figure == step);
        if let (Some(&(_, label, value)), None) = (matches.next(), matches.next()) {
            let is_named =
                |&unit: &Unit| Name::of(label).scale().is_some_and(|scale| scale.shift == Scale::of(unit).shift);
            let unit = [Unit::Ms, Unit::Us, Unit::Ns].into_iter().find(is_named);
            times.push(read_duration(value, false, unit.unwrap_or(Unit::S))?.get());
        }
    }
    if figures.is_empty() {
        match read(text.as_bytes(), &ReadOptions { unit: Some(Unit::S), ..ReadOptions::default() }) {
            Ok(run) => times.extend(run.requests().iter().filter_map(|request| Some(request.duration?.get()))),
            Err(refusal) if refusal.code != RefusalCode::NoNumbers && refusal.text.is_some() => return Err(refusal),
            Err(_) => {}
        }
    }
    times[..].try_into().map_err(|_| RefusalCode::NotFiveTimes.into())
}
