//! What a shipper with the default settings does after a reply.

use super::*;
use crate::exercise::Answer;
use crate::live::retry::{Reaction, reaction};

const MAX_CPU: f64 = 90.0;

/// Asks what becomes of a batch. A status of 0 stands for no reply.
pub fn ask_batch(draft: &mut Draft, name: Id, status: u16) -> &mut Answer {
    let (right, mistake) = match reaction((status > 0).then_some(status)) {
        Reaction::Done => ("done", "was-stored"),
        Reaction::Retry => ("retry", "may-pass"),
        Reaction::Drop => ("discard", "will-not-pass"),
    };
    draft
        .choice(name, right)
        .option("done", "not-acknowledged")
        .option("retry", mistake)
        .option("renumber", if right == "retry" { "new-seq" } else { mistake })
        .option("discard", mistake)
}

pub fn draw(draft: &mut Draft) {
    draft.given_whole("seq", 7, 2, 60);
    let status = draft.pick(429, &[0, 0, 204, 400, 401, 413, 429, 429, 500, 503]);
    draft.given("status", status.into());
    draft.given_whole("waiting", 30, 11, 40);
    let cpu = draft.pick(60.0, &[40.0, 60.0, 85.0, MAX_CPU, 95.0]);
    draft.given("cpu", cpu);

    ask_batch(draft, "batch", status);
    draft
        .choice("queue", if cpu < MAX_CPU { "send" } else { "hold" })
        .option("send", "misread-gate")
        .option("hold", "misread-gate")
        .option("trim", "soft-limit")
        .option("pause", "load-waits");
}
