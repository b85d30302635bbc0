//! A simulated run: the load model, recorded and shipped by each machine over a network that can fail.

mod faults;
mod machine;
mod plan;
mod queue;
mod scenario;

use serde::Serialize;

pub use faults::{Fault, FaultKind};
pub use plan::Plan;
pub use queue::{BatchState, Fate, FateCount, MachineState, Queue};
pub use scenario::Scenario;

use super::retry::DRAIN;
use super::{Batch, Receiver, ShipperEvent, Time, seconds};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Millis, Outcome, Run};
use crate::sim::Random;
use faults::Faults;
use machine::Machine;

/// The share of answered requests that the server fails.
const FAILING: f64 = 0.005;

/// The receiver's view, in which a lost acknowledgement is `Stored` and then `Duplicate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DeliveryOutcome {
    Stored,
    Duplicate,
    Retry,
    Dropped,
}

/// One attempt to send a batch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Delivery {
    pub at: f64,
    pub machine: u32,
    pub seq: u32,
    pub outcome: DeliveryOutcome,
}

/// All that was reported. It grows with the number of intervals, and holds no request.
#[derive(Debug, Default)]
pub struct Reported {
    pub machines: u32,
    pub receiver: Receiver,
    pub deliveries: Vec<Delivery>,
    pub events: Vec<ShipperEvent>,
    /// Only the final summary, as the generators themselves have it.
    pub summary: Receiver,
    pub is_summary_delivered: bool,
    /// When the summary was sent, 1 ms after the drain.
    pub ends: Time,
}

impl Reported {
    fn post(&mut self, batch: &Batch, now: Time, faults: Faults) -> Option<u16> {
        let (outcome, status) = faults.rejection(now).unwrap_or_else(|| {
            let is_new = self.receiver.receive(batch, now);
            let outcome = if is_new { DeliveryOutcome::Stored } else { DeliveryOutcome::Duplicate };
            (outcome, (!faults.holds(FaultKind::LostAck, now)).then_some(204))
        });
        self.deliveries.push(Delivery { at: seconds(now), machine: batch.task, seq: batch.seq, outcome });
        status
    }
}

struct Simulation<'a> {
    plan: &'a Plan,
    faults: Faults<'a>,
    machines: Vec<Machine>,
    failures: Random,
    sent: usize,
    next_tick: Time,
    reported: Reported,
}

impl Simulation<'_> {
    fn request(&mut self, sent: f64, duration: Millis, outcome: Outcome) -> Result<Outcome, RefusalCode> {
        self.tick_until(sent)?;
        let fails = self.failures.unit() < FAILING && outcome == Outcome::Ok;
        let outcome = if fails { Outcome::Failed } else { outcome };
        let turn = self.sent % self.machines.len();
        self.sent += 1;
        self.machines[turn].send_request(sent, duration, outcome != Outcome::Ok, self.next_tick)?;
        Ok(outcome)
    }

    /// Takes every snapshot that is due by `ms`, except the last.
    #[inline(always)]
    fn tick_until(&mut self, ms: f64) -> Result<(), RefusalCode> {
        while f64::from(self.next_tick) <= ms && self.next_tick < self.plan.length {
            self.tick(self.next_tick)?;
            self.next_tick = self.next_tick.saturating_add(self.plan.shipping.interval).min(self.plan.length);
        }
        Ok(())
    }

    fn tick(&mut self, now: Time) -> Result<(), RefusalCode> {
        self.retry_before(now);
        let is_last = now == self.plan.length;
        for machine in &mut self.machines {
            machine.record_until(if is_last { f64::INFINITY } else { now.into() })?;
            machine.read_gauges(self.faults.cpu_percent(now));
            // With the load over, the last snapshot can wait for room.
            while !is_last && self.faults.holds(FaultKind::ChannelFull, now) && machine.shipper.has_room() {
                machine.shipper.offer(Vec::new(), now);
            }
            if self.plan.shipping.during_run {
                machine.shipper.offer(machine.metrics.recorder.snapshot(now), now);
                machine.shipper.tick(now);
            }
            if is_last {
                machine.shipper.begin_drain(now);
            }
        }
        self.send(now);
        Ok(())
    }

    fn send(&mut self, now: Time) {
        for Machine { shipper, .. } in &mut self.machines {
            shipper.send(now, self.faults.cpu_percent(now), &mut |batch| self.reported.post(batch, now, self.faults));
            self.reported.events.append(&mut shipper.log);
        }
    }

    fn next_retry(&self) -> Option<Time> {
        self.machines.iter().filter_map(|machine| machine.shipper.wakes()).min()
    }

    fn retry_before(&mut self, limit: Time) {
        while let Some(now) = self.next_retry().filter(|&now| now < limit) {
            self.send(now);
            self.reported.ends = now;
        }
    }

    fn finish(mut self) -> Result<Reported, RefusalCode> {
        let length = self.plan.length;
        self.tick_until(length.into())?;
        self.tick(length)?;
        self.retry_before(length + DRAIN + 1);
        let drained = if self.next_retry().is_some() { length + DRAIN } else { self.reported.ends.max(length) };
        let mut reported = self.reported;
        reported.ends = drained + 1;
        reported.is_summary_delivered = self.faults.rejection(reported.ends).is_none();
        for machine in &mut self.machines {
            machine.shipper.end_drain(drained);
            reported.events.append(&mut machine.shipper.log);
            let summary = machine.metrics.recorder.snapshot(length);
            reported.summary.store(&summary, reported.ends);
            if reported.is_summary_delivered {
                reported.receiver.store(&summary, reported.ends);
            }
        }
        Ok(reported)
    }
}

impl Plan {
    /// Every request, and what was reported about them. Nothing that happens to a report reaches the load.
    pub fn simulate(&self) -> Result<(Run, Reported), Refusal> {
        self.check_settings()?;
        let mut machines = Vec::new();
        for number in 1..=self.machines {
            machines.push(Machine::new(number, self)?);
        }
        self.check_size(machines[0].metrics.recorder.snapshot_size())?;
        let faults = Faults(&self.faults);
        let mut simulation = Simulation {
            plan: self,
            faults,
            machines,
            failures: Random::new(self.seed, 2),
            sent: 0,
            next_tick: if self.shipping.during_run { 0 } else { self.length },
            reported: Reported { machines: self.machines, ..Reported::default() },
        };
        let test = self.load().simulate_with(
            usize::MAX,
            &|moment| faults.slowdown(moment),
            &mut |sent, duration, outcome| simulation.request(sent, duration, outcome),
        )?;
        Ok((test.run, simulation.finish()?))
    }
}
