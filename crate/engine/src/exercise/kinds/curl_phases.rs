//! The waiting and the download, from the running totals that `curl -w` prints.

use super::*;
use crate::exercise::Answer;
use crate::phases::Phases;

/// One request. One in four is plain HTTP.
pub fn request(draft: &mut Draft) -> Phases {
    Phases {
        dns: draft.whole(12, 2, 40),
        tcp: draft.whole(18, 10, 40),
        tls: draft.whole(31, 41, 70) * draft.pick(1.0, &[0.0, 1.0, 1.0, 1.0]),
        waiting: draft.whole(183, 60, 480),
        download: draft.whole(45, 5, 150),
    }
}

/// Any of curl's times, typed as it was printed. One that happens to be the right phase shows just a wrong unit.
fn name_copies(answer: &mut Answer, right: f64, phases: &Phases) {
    for ms in phases.times().into_iter().filter(|&ms| ms > 0.0 && ms != right) {
        answer.slip_within("copied-seconds", ms / 1000.0, 1e-9);
    }
}

pub fn draw(draft: &mut Draft) {
    let phases = request(draft);
    for (name, ms) in ["dns", "tcp", "tls", "ttfb", "total"].into_iter().zip(phases.times()) {
        draft.given(name, ms / 1000.0);
    }
    draft.step("ready", phases.set_up() / 1000.0);

    let waiting = draft.figure("waiting", Measure::Ms, phases.waiting);
    waiting.mistake("cumulative", phases.first_byte()).mistake("wrong-start", phases.first_byte() - phases.dns);
    if phases.tls > 0.0 {
        waiting.mistake("wrong-start", phases.tls + phases.waiting);
    }
    name_copies(waiting, phases.waiting, &phases);
    let download = draft
        .figure("download", Measure::Ms, phases.download)
        .mistake("cumulative", phases.total())
        .mistake("wrong-start", phases.without_set_up());
    name_copies(download, phases.download, &phases);
}
