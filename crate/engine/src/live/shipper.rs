//! Turns snapshots into numbered batches, and decides which to send and when. The caller does the sending.

use std::collections::VecDeque;
use std::mem::take;

use serde::{Deserialize, Serialize};

use super::retry::{Reaction, reaction, wait};
use super::{Sample, Time, seconds};

/// Snapshots that can wait between the load and the shipper.
const CHANNEL: usize = 8;
/// How soon a closed CPU gate is looked at again.
const GATE_CHECK: Time = 250;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Shipping {
    /// Without it, there is only the final summary.
    pub during_run: bool,
    #[serde(rename = "intervalMs")]
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub interval: Time,
    pub batch_size: usize,
    /// 0 turns the gate off.
    pub max_cpu_percent: f64,
    /// Soft: more than this many waiting batches is a warning, and loses nothing.
    pub max_pending: usize,
}

impl Default for Shipping {
    fn default() -> Self {
        Self { during_run: false, interval: 5_000, batch_size: 500, max_cpu_percent: 90.0, max_pending: 24 }
    }
}

#[derive(Clone, Debug)]
pub struct Batch {
    pub task: u32,
    /// From 1.
    pub seq: u32,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Sealed,
    Acknowledged,
    WillRetry,
    Dropped,
    Undelivered,
    SnapshotLost,
    OverPending,
    CaughtUp,
    CpuGate,
    GateOpen,
}

/// A line of the shipper's log. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipperEvent {
    pub at: f64,
    pub machine: u32,
    pub kind: Happening,
    pub seq: Option<u32>,
    /// For `Sealed`, the number of samples. For `WillRetry`, the time of the next attempt.
    pub detail: f64,
}

#[derive(Debug)]
pub struct Shipper {
    task: u32,
    settings: Shipping,
    channel: Vec<Vec<Sample>>,
    open: Vec<Sample>,
    last_seq: u32,
    pending: VecDeque<Batch>,
    failures: u32,
    not_before: Time,
    is_gated: bool,
    is_over_pending: bool,
    /// For the caller to empty.
    pub log: Vec<ShipperEvent>,
}

impl Shipper {
    pub fn new(task: u32, settings: Shipping) -> Self {
        Self {
            task,
            settings,
            channel: Vec::new(),
            open: Vec::new(),
            last_seq: 0,
            pending: VecDeque::new(),
            failures: 0,
            not_before: 0,
            is_gated: false,
            is_over_pending: false,
            log: Vec::new(),
        }
    }

    fn note(&mut self, now: Time, kind: Happening, seq: Option<u32>, detail: f64) {
        self.log.push(ShipperEvent { at: seconds(now), machine: self.task, kind, seq, detail });
    }

    pub fn has_room(&self) -> bool {
        self.channel.len() < CHANNEL
    }

    /// The load's side of the channel. It never waits: with no room, the snapshot is lost.
    pub fn offer(&mut self, snapshot: Vec<Sample>, now: Time) {
        if self.has_room() { self.channel.push(snapshot) } else { self.note(now, Happening::SnapshotLost, None, 0.0) }
    }

    fn seal(&mut self, now: Time) {
        if !self.open.is_empty() {
            self.last_seq += 1;
            self.note(now, Happening::Sealed, Some(self.last_seq), self.open.len() as f64);
            self.pending.push_back(Batch { task: self.task, seq: self.last_seq, samples: take(&mut self.open) });
        }
    }

    /// Empties the channel, sealing a batch whenever one is full, and then what is left.
    pub fn tick(&mut self, now: Time) {
        for snapshot in take(&mut self.channel) {
            for sample in snapshot {
                self.open.push(sample);
                if self.open.len() >= self.settings.batch_size {
                    self.seal(now);
                }
            }
        }
        self.seal(now);
        self.not_before = self.not_before.max(now);
    }

    /// When [`Self::send`] next has something to do.
    pub fn wakes(&self) -> Option<Time> {
        (!self.pending.is_empty()).then_some(self.not_before)
    }

    /// Posts what is due, oldest first, until a batch has to wait. `post` gives the reply's status, if one came.
    pub fn send(&mut self, now: Time, cpu_percent: f64, post: &mut dyn FnMut(&Batch) -> Option<u16>) {
        while now >= self.not_before && !self.pending.is_empty() && self.passes_gate(now, cpu_percent) {
            let batch = &self.pending[0];
            let seq = Some(batch.seq);
            let reaction = reaction(post(batch));
            if reaction == Reaction::Retry {
                self.failures += 1;
                self.not_before = now + wait(self.failures);
                self.note(now, Happening::WillRetry, seq, seconds(self.not_before));
            } else {
                self.failures = 0;
                self.pending.pop_front();
                let kind = if reaction == Reaction::Done { Happening::Acknowledged } else { Happening::Dropped };
                self.note(now, kind, seq, 0.0);
            }
        }
        if self.is_over_pending != (self.pending.len() > self.settings.max_pending) {
            self.is_over_pending = !self.is_over_pending;
            self.note(now, if self.is_over_pending { Happening::OverPending } else { Happening::CaughtUp }, None, 0.0);
        }
    }

    fn passes_gate(&mut self, now: Time, cpu_percent: f64) -> bool {
        let limit = self.settings.max_cpu_percent;
        if self.is_gated != (limit > 0.0 && cpu_percent >= limit) {
            self.is_gated = !self.is_gated;
            self.note(now, if self.is_gated { Happening::CpuGate } else { Happening::GateOpen }, None, 0.0);
        }
        if self.is_gated {
            self.not_before = now + GATE_CHECK;
        }
        !self.is_gated
    }

    /// The waits start afresh, since one of 60 s would outlast the drain.
    pub fn begin_drain(&mut self, now: Time) {
        self.failures = 0;
        self.not_before = now;
    }

    /// Reports every batch that is still waiting.
    pub fn end_drain(&mut self, now: Time) {
        while let Some(batch) = self.pending.pop_front() {
            self.note(now, Happening::Undelivered, Some(batch.seq), 0.0);
        }
    }
}
