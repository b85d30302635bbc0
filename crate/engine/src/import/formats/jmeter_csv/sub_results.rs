//! Tells a request's own redirects and resources from requests.
//!
//! JMeter writes them after their request, as `Label-0`, `Label-1` and `Label-1-0`, and other threads' rows may come
//! between. A transaction's requests are named alike, and so may be any others, so a name alone proves nothing.

use crate::text::bytes::fingerprint;

/// How many requests may stand between a sub-result and its own.
const RECENT: usize = 4096;
/// And how many if it names no thread, so that only its name and its times can tell.
const NEAR: usize = 16;
/// Stands for the thread of a row that names none, as nested sub-results may not.
const ANY_THREAD: u64 = 0;

pub struct Sample<'a> {
    pub label: &'a [u8],
    pub thread: &'a [u8],
    pub start: Option<f64>,
    pub elapsed: Option<f64>,
}

/// Its names are fingerprints, and a time that is not known is NaN.
#[derive(Clone, Copy)]
struct Request {
    label: u64,
    thread: u64,
    start: f64,
    end: f64,
    has_sub_results: bool,
    /// The number of the last request before it whose thread has the same [`slot`].
    previous: usize,
}

/// Requests are numbered from 1.
pub struct RecentRequests {
    ring: Box<[Request]>,
    count: usize,
    /// The number of the last request in each [`slot`].
    latest: Box<[usize]>,
    has_fine_times: bool,
}

const NO_REQUEST: Request =
    Request { label: 0, thread: ANY_THREAD, start: 0.0, end: 0.0, has_sub_results: false, previous: 0 };

impl Default for RecentRequests {
    fn default() -> Self {
        Self { ring: vec![NO_REQUEST; RECENT].into(), count: 0, latest: vec![0; RECENT].into(), has_fine_times: false }
    }
}

#[inline(always)]
fn slot(thread: u64) -> usize {
    (thread >> 32) as usize % RECENT
}

#[inline(always)]
fn thread_of(name: &[u8]) -> u64 {
    if name.is_empty() { ANY_THREAD } else { fingerprint(name) }
}

/// `Login-1` without its `-1`.
#[inline(always)]
fn without_index(label: &[u8]) -> Option<&[u8]> {
    let mut digits = label.len();
    while digits > 0 && label[digits - 1].wrapping_sub(b'0') < 10 {
        digits -= 1;
    }
    if digits > 1 && digits < label.len() && label[digits - 1] == b'-' { Some(&label[..digits - 1]) } else { None }
}

/// With `subresults.disable_renaming`, a sub-result goes by its URL.
#[inline(always)]
fn is_url(label: &[u8]) -> bool {
    matches!(label, [b'h', b't', b't', b'p', b':' | b's', b'/' | b':', ..])
}

impl RecentRequests {
    /// Says whether the sample is a request, and remembers it if so.
    #[inline(always)]
    pub fn add(&mut self, sample: &Sample) -> bool {
        let start = sample.start.unwrap_or(f64::NAN);
        let row = Request {
            label: fingerprint(sample.label),
            thread: thread_of(sample.thread),
            start,
            end: start + sample.elapsed.unwrap_or(f64::NAN),
            ..NO_REQUEST
        };
        self.has_fine_times = self.has_fine_times || (start / 1000.0).fract() > 0.0;
        if (without_index(sample.label).is_some() || is_url(sample.label)) && self.finds_parent(&row, sample.label) {
            return false;
        }
        self.remember(row);
        true
    }

    /// What follows a transaction in its thread belongs to no request before it.
    pub fn add_transaction(&mut self, thread: &[u8]) {
        self.remember(Request { thread: thread_of(thread), ..NO_REQUEST });
    }

    #[inline(always)]
    fn remember(&mut self, request: Request) {
        self.count += 1;
        let previous = std::mem::replace(&mut self.latest[slot(request.thread)], self.count);
        self.ring[self.count % RECENT] = Request { previous, ..request };
    }

    fn finds_parent(&mut self, row: &Request, label: &[u8]) -> bool {
        let candidates = match row.thread {
            ANY_THREAD => self.count.saturating_sub(NEAR) + 1..=self.count,
            thread => match self.last_of(thread) {
                Some(number) => number..=number,
                None => return false,
            },
        };
        candidates.rev().any(|number| {
            let request = &mut self.ring[number % RECENT];
            let is_parent = request.is_parent_of(row, label, self.has_fine_times);
            request.has_sub_results |= is_parent;
            is_parent
        })
    }

    fn last_of(&self, thread: u64) -> Option<usize> {
        let mut number = self.latest[slot(thread)];
        while number > self.count.saturating_sub(RECENT) {
            let request = &self.ring[number % RECENT];
            if request.thread == thread {
                return Some(number);
            }
            number = request.previous;
        }
        None
    }
}

impl Request {
    fn is_parent_of(&self, row: &Self, label: &[u8], has_fine_times: bool) -> bool {
        let may_come_now = self.has_sub_results || label.ends_with(b"-0");
        let is_inside = row.start >= self.start && row.end <= self.end;
        let stems = std::iter::successors(without_index(label), |stem| without_index(stem));
        if may_come_now && stems.take(10).any(|stem| fingerprint(stem) == self.label) {
            // In whole seconds, a later sub-result may seem to start after its request has ended.
            let slack = if self.has_sub_results && !has_fine_times { 1000.0 } else { 0.0 };
            let is_later = row.start >= self.end + slack && !is_inside;
            return !is_later;
        }
        // The name is another, so the times must show it: a thread does one thing at a time, and a request starts with
        // its first sub-result.
        let is_first = row.start == self.start && row.thread != ANY_THREAD && (may_come_now || is_url(label));
        let is_nested = self.has_sub_results && self.thread != ANY_THREAD;
        has_fine_times && is_inside && self.end > self.start && row.label != self.label && (is_first || is_nested)
    }
}
