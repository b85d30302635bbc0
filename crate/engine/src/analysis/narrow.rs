//! Part of a run, as a run of its own.

use crate::note::Note;
use crate::refusal::Refusal;
use crate::run::{Requests, Run, Span};

/// The requests to `endpoint` that started `warm_up` seconds or more into the run.
///
/// The window is the whole run's less the warm-up, so that a rare endpoint's throughput is not flattered.
pub fn narrowed(run: &Run, endpoint: Option<&str>, warm_up: f64) -> Result<Run, Refusal> {
    let all = run.with_samples()?.requests();
    let warm_up = if run.span().is_some() { warm_up } else { 0.0 };
    let span = run.span().map(|span| Span { start: span.start + warm_up * 1000.0, ..span });
    let label = endpoint.map(|endpoint| all.labels.names().iter().position(|name| name == endpoint));

    let mut requests = Requests::default();
    requests.labels = all.labels.clone();
    for request in all.iter() {
        let is_warming_up = request.start.zip(span).is_some_and(|(start, span)| start < span.start);
        if !is_warming_up && label.is_none_or(|label| label == Some(request.label.0 as usize)) {
            requests.record(request)?;
        }
    }
    let mut source = run.source().clone();
    let left_out = all.len() - requests.len();
    source.notes.push(Note::Narrowed { endpoint: endpoint.map(str::to_owned), warm_up, left_out });
    Ok(Run::new(requests, source).over(span.filter(|span| span.start <= span.end)))
}

/// The seconds that were cut from the start of a run.
pub(super) fn warm_up_of(run: &Run) -> f64 {
    let cut = |note: &Note| if let Note::Narrowed { warm_up, .. } = note { *warm_up } else { 0.0 };
    run.source().notes.iter().map(cut).sum()
}
