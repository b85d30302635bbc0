//! A run from requests that the page sent itself.

use serde::Deserialize;

use super::{Format, LabelId, Millis, Outcome, Request, Requests, Run, Source, Span};
use crate::note::{Note, StopCause};
use crate::refusal::RefusalCode;

/// The three columns have a row for each finished request. Times are in ms, and moments count from 1970.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Measurement {
    #[cfg_attr(feature = "wasm", tsify(type = "Float64Array"))]
    pub starts: Vec<f64>,
    /// NaN where a request that did not succeed has none.
    #[cfg_attr(feature = "wasm", tsify(type = "Float64Array"))]
    pub durations: Vec<f64>,
    pub outcomes: Vec<Outcome>,
    /// The run lasts until then, so that the wait for a timeout, which has no duration, still lowers the throughput.
    pub end: f64,
    pub is_simulated: bool,
    /// Why it ended before its last request, if it did.
    pub stop_cause: Option<StopCause>,
    /// Requests that were under way when it was stopped.
    pub unfinished: usize,
}

impl Run {
    pub fn measured(measurement: &Measurement) -> Result<Self, RefusalCode> {
        let &Measurement { ref starts, ref durations, ref outcomes, end, is_simulated, stop_cause, unfinished } =
            measurement;
        if starts.len() != outcomes.len() || durations.len() != outcomes.len() {
            return Err(RefusalCode::BadOption);
        }
        let mut requests = Requests::default();
        for ((&start, &ms), &outcome) in starts.iter().zip(durations).zip(outcomes) {
            let duration = if ms.is_nan() && outcome != Outcome::Ok { None } else { Some(Millis::new(ms)?) };
            requests.record(Request { duration, outcome, start: Some(start), label: LabelId::NONE })?;
        }
        let span = requests.span().map(|span| Span { end: end.max(span.end), ..span });
        let format = if is_simulated { Format::Simulated } else { Format::Measured };
        let note = stop_cause.map(|cause| Note::StoppedEarly { cause, unfinished });
        Ok(Self::new(requests, Source { has_outcomes: true, ..Source::new(format) }).noting(note).over(span))
    }
}
