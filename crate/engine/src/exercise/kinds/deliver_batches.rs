//! What a shipper does after three replies, and how much of its queue arrives in the end.

use super::*;

/// Each batch's answer, and its status at seed 0.
const BATCHES: [(Id, u16); 3] = [("first", 429), ("second", 400), ("third", 204)];
/// Those that deliver a batch, that have it retried, and that have it discarded. 0 stands for no reply.
const STATUSES: [&[u16]; 3] = [&[200, 202, 204], &[0, 0, 429, 429, 500, 503], &[400, 401, 404, 413]];

pub fn draw(draft: &mut Draft) {
    let statuses = BATCHES.map(|(_, written)| {
        let among = draft.pick(STATUSES[0], &STATUSES);
        draft.pick(written, among)
    });
    draft.given_list("statuses", &statuses.map(f64::from));
    let max_pending = draft.given_whole("maxPending", 24, 10, 30);
    let waiting = max_pending + draft.whole(8, 7, 25);
    draft.given("waiting", waiting);
    let max_cpu = 5.0 * draft.whole(18, 12, 18);
    draft.given("maxCpu", max_cpu);
    let cpu = max_cpu + draft.pick(0.0, &[-15.0, -10.0, -5.0, 0.0, 5.0, 8.0]);
    draft.given("cpu", cpu);

    let mut discarded = 0.0;
    for ((name, _), status) in BATCHES.into_iter().zip(statuses) {
        let batch = shipper_reply::ask_batch(draft, name, status).in_order(&["done", "retry", "renumber", "discard"]);
        discarded += f64::from(batch.right == Fact::Text("discard"));
    }
    draft.step("discarded", discarded);
    draft
        .choice("gate", if cpu < max_cpu { "send" } else { "hold" })
        .option("send", "misread-gate")
        .option("hold", "misread-gate")
        .in_order(&["send", "hold"]);

    let right = waiting - discarded;
    let stored = draft.figure("stored", Measure::Count, right);
    stored.mistake("soft-limit", max_pending).mistake("soft-limit", max_pending - discarded);
    for off in [1.0, 2.0, 3.0] {
        stored.mistake("stored-too-many", right + off).mistake("stored-too-few", right - off);
    }
}
