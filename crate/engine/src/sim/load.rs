//! A load test of a connection pool with one queue, simulated request by request. Times are in ms.

use super::Random;
use crate::refusal::RefusalCode;
use crate::run::{Format, LabelId, Millis, Outcome, Request, Requests, Run, Source, Span};

/// The most users, and the most connections.
pub const MAX_PARTIES: usize = 2_000;
/// The most requests in one simulation, its warm-up included.
pub const MAX_SIMULATED: usize = 1_000_000;
/// No time in the settings, but the timeout, is longer than an hour.
const LONGEST: f64 = 3_600_000.0;
/// Simulated before time 0 and not measured, so that the queue does not start empty.
const WARM_UP: f64 = 10_000.0;

#[derive(Clone, Copy, Debug)]
pub enum Arrivals {
    /// Each waits for its reply, then thinks for between a half and one and a half times `think`.
    Users { count: usize, think: f64 },
    /// At random moments (a Poisson process), whatever became of earlier requests.
    Steady { per_second: f64 },
}

#[derive(Clone, Copy, Debug)]
pub struct LoadModel {
    pub arrivals: Arrivals,
    pub pool: usize,
    /// The mean of the exponential time that a request holds a connection.
    pub service: f64,
    /// A request that has waited this long for a connection gives up. It may be infinite.
    pub timeout: f64,
    /// While it lasts, no connection makes progress.
    pub stall: Option<Span>,
    /// How long the test is measured for.
    pub length: f64,
    pub seed: u32,
}

#[derive(Debug)]
pub struct LoadTest {
    /// The requests sent from time 0 until the test's length.
    pub run: Run,
    /// The mean share of the pool in use, as a percentage.
    pub utilisation: f64,
    /// The mean number of requests waiting for a connection.
    pub queue: f64,
    /// When each request was sent, in order, the warm-up's included.
    sends: Vec<f64>,
}

/// Is told when each measured request was sent, its duration and its outcome, and gives the outcome to keep.
pub type Observer<'a> = &'a mut dyn FnMut(f64, Millis, Outcome) -> Result<Outcome, RefusalCode>;

/// Moments to come, the soonest last.
struct Agenda(Vec<f64>);

impl Agenda {
    fn soonest(&self) -> f64 {
        self.0[self.0.len() - 1]
    }

    fn add(&mut self, moment: f64) {
        self.0.insert(self.0.partition_point(|&later| later > moment), moment);
    }

    fn postpone_soonest(&mut self, moment: f64) {
        self.0.pop();
        self.add(moment);
    }
}

impl LoadModel {
    fn is_within_limits(&self) -> bool {
        let is_time = |ms: f64| (0.0..=LONGEST).contains(&ms);
        let is_count = |count: usize| (1..=MAX_PARTIES).contains(&count);
        let are_arrivals_sound = match self.arrivals {
            Arrivals::Users { count, think } => is_count(count) && is_time(think),
            Arrivals::Steady { per_second } => per_second > 0.0 && per_second.is_finite(),
        };
        are_arrivals_sound
            && is_count(self.pool)
            && [self.service, self.length].iter().all(|&ms| is_time(ms) && ms > 0.0)
            && self.timeout > 0.0
            && self.stall.is_none_or(|Span { start, end }| is_time(start) && is_time(end - start))
    }

    /// When work that begins at `from` is done.
    fn finish(&self, from: f64, work: f64) -> f64 {
        match self.stall {
            Some(Span { start, end }) if from < end && from + work > start => end + work - (start - from).max(0.0),
            _ => from + work,
        }
    }

    pub fn simulate(&self) -> Result<LoadTest, RefusalCode> {
        self.simulate_with(MAX_SIMULATED, &|_| 1.0, &mut |_, _, outcome| Ok(outcome))
    }

    /// Sends each request of `test` at the same moment as it did, reply or no reply. Unless one times out, each also
    /// brings the same work.
    pub fn replay(&self, test: &LoadTest) -> Result<LoadTest, RefusalCode> {
        self.serve(Some(&test.sends), MAX_SIMULATED, &|_| 1.0, &mut |_, _, outcome| Ok(outcome))
    }

    /// Refuses more than `most` requests. Work that begins at a moment takes `slowdown(moment)` times as long.
    pub fn simulate_with(
        &self,
        most: usize,
        slowdown: &dyn Fn(f64) -> f64,
        observe: Observer,
    ) -> Result<LoadTest, RefusalCode> {
        self.serve(None, most, slowdown, observe)
    }

    /// A `schedule` overrides the arrivals. The queue is first come, first served, so a request's whole fate is known
    /// once it is sent.
    fn serve(
        &self,
        schedule: Option<&[f64]>,
        most: usize,
        slowdown: &dyn Fn(f64) -> f64,
        observe: Observer,
    ) -> Result<LoadTest, RefusalCode> {
        if !self.is_within_limits() {
            return Err(RefusalCode::BadOption);
        }
        let (mut pauses, mut work) = (Random::new(self.seed, 0), Random::new(self.seed, 1));
        let (mut due, mut releases) = (Agenda(Vec::new()), Agenda(vec![-WARM_UP; self.pool]));
        match self.arrivals {
            Arrivals::Users { count, think } => (0..count).for_each(|_| due.add(think * pauses.unit() - WARM_UP)),
            Arrivals::Steady { .. } => due.add(-WARM_UP),
        }
        let measured = |from: f64, to: f64| (to.min(self.length) - from.max(0.0)).max(0.0);
        let (mut requests, mut busy, mut waiting) = (Requests::default(), 0.0, 0.0);
        let mut sends = Vec::new();
        for index in 0..=most {
            let sent = schedule.map_or(due.soonest(), |moments| moments.get(index).copied().unwrap_or(self.length));
            if sent >= self.length {
                let source = Source { has_outcomes: true, ..Source::new(Format::Simulated) };
                let run = Run::new(requests, source).over(Some(Span { start: 0.0, end: self.length }));
                let utilisation = 100.0 * busy / (self.length * self.pool as f64);
                return Ok(LoadTest { run, utilisation, queue: waiting / self.length, sends });
            }
            sends.push(sent);
            let turn = releases.soonest().max(sent);
            let (outcome, duration) = if turn - sent > self.timeout {
                (Outcome::Timeout, self.timeout)
            } else {
                let done = self.finish(turn, work.exponential(self.service) * slowdown(turn));
                releases.postpone_soonest(done);
                busy += measured(turn, done);
                (Outcome::Ok, done - sent)
            };
            waiting += measured(sent, turn.min(sent + self.timeout));
            due.postpone_soonest(match self.arrivals {
                Arrivals::Users { think, .. } => sent + duration + think * pauses.between(0.5, 1.5),
                Arrivals::Steady { per_second } => sent + pauses.exponential(1000.0 / per_second),
            });
            if sent >= 0.0 {
                let duration = Millis::new(duration)?;
                let (outcome, duration) = (observe(sent, duration, outcome)?, Some(duration));
                requests.record(Request { duration, outcome, start: Some(sent), label: LabelId::NONE })?;
            }
        }
        Err(RefusalCode::BadOption)
    }
}
