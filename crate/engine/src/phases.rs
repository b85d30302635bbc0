//! The phases of one request, the stretch of them that each tool reports, and a model of round trips.

use serde::{Deserialize, Serialize};

use crate::refusal::RefusalCode;

/// How long each phase took, in ms. Sending the request is part of `waiting`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Phases {
    pub dns: f64,
    pub tcp: f64,
    pub tls: f64,
    pub waiting: f64,
    pub download: f64,
}

/// The moments of a browser's `PerformanceResourceTiming`, in ms.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimingMarks {
    pub domain_lookup_start: f64,
    pub domain_lookup_end: f64,
    pub connect_start: f64,
    /// 0 without TLS.
    pub secure_connection_start: f64,
    pub connect_end: f64,
    pub request_start: f64,
    pub response_start: f64,
    pub response_end: f64,
}

/// A request as `curl -w` would print it, to a tenth of a ms.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CurlReport {
    pub line: String,
    /// In ms, and as rounded as the line, so that it agrees with the line's waterfall.
    pub set_up: f64,
}

/// To the nanosecond, so that a difference of decimals has no binary noise.
fn tidy(ms: f64) -> f64 {
    (ms * 1e6).round() / 1e6
}

/// The fewest round trips before a first byte: TCP, TLS 1.3 and the request itself.
pub fn round_trips(is_secure: bool, is_reused: bool) -> f64 {
    if is_reused { 1.0 } else { 2.0 + f64::from(u8::from(is_secure)) }
}

impl Phases {
    /// From curl's five times since the start, in ms. A step that was skipped has the time 0.
    pub fn from_times(times: [f64; 5]) -> Result<Self, RefusalCode> {
        if times[3] == 0.0 {
            return Err(RefusalCode::NoResponse);
        }
        let mut lengths = [0.0; 5];
        let mut reached = 0.0;
        for (step, time) in times.into_iter().enumerate() {
            if time >= reached {
                lengths[step] = tidy(time - reached);
                reached = time;
            } else if time > 0.0 || step > 2 {
                return Err(RefusalCode::TimesOutOfOrder);
            }
        }
        let [dns, tcp, tls, waiting, download] = lengths;
        Ok(Self { dns, tcp, tls, waiting, download })
    }

    /// The browser's waits between the phases are left out, as curl has none.
    pub fn from_marks(marks: TimingMarks) -> Self {
        let TimingMarks { connect_start, secure_connection_start, connect_end, .. } = marks;
        // On a reused connection the handshake's start is not 0, but no later than the connection's.
        let handshake =
            if secure_connection_start > 0.0 { secure_connection_start.max(connect_start) } else { connect_end };
        Self {
            dns: tidy(marks.domain_lookup_end - marks.domain_lookup_start),
            tcp: tidy(handshake - connect_start),
            tls: tidy(connect_end - handshake),
            waiting: tidy(marks.response_start - marks.request_start),
            download: tidy(marks.response_end - marks.response_start),
        }
    }

    /// What curl would print, in ms.
    pub fn times(self) -> [f64; 5] {
        let secured = if self.tls > 0.0 { self.set_up() } else { 0.0 };
        [self.dns, self.dns + self.tcp, secured, self.first_byte(), self.total()]
    }

    /// `None` for phases that no answered request has.
    pub fn curl_report(self) -> Option<CurlReport> {
        let times = self.times().map(|ms| (ms * 10.0).round() / 10.0);
        if times.iter().any(|&ms| ms < 0.0) {
            return None;
        }
        let set_up = Self::from_times(times).ok()?.set_up();
        // `abs` keeps a minus sign off a zero.
        let [dns, tcp, tls, ttfb, total] = times.map(|ms| ms.abs() / 1000.0);
        Some(CurlReport {
            line: format!("dns={dns:.4} tcp={tcp:.4} tls={tls:.4} ttfb={ttfb:.4} total={total:.4}"),
            set_up,
        })
    }

    pub fn set_up(self) -> f64 {
        self.dns + self.tcp + self.tls
    }

    /// curl's `time_starttransfer` and JMeter's Latency.
    pub fn first_byte(self) -> f64 {
        self.set_up() + self.waiting
    }

    /// k6's `http_req_duration`.
    pub fn without_set_up(self) -> f64 {
        self.waiting + self.download
    }

    /// curl's `time_total` and JMeter's Elapsed.
    pub fn total(self) -> f64 {
        self.first_byte() + self.download
    }

    /// An estimate: the shortest of the phases that each hold a round trip. It needs a new connection.
    fn round_trip(self) -> Option<f64> {
        let shortest = self.tcp.min(self.waiting);
        (self.tcp > 0.0).then_some(if self.tls > 0.0 { shortest.min(self.tls) } else { shortest })
    }

    /// The same request with each round trip longer by `extra`. DNS and the download stay as they were.
    fn farther(self, extra: f64) -> Self {
        let tls = if self.tls > 0.0 { self.tls + extra } else { 0.0 };
        Self { tcp: self.tcp + extra, tls, waiting: self.waiting + extra, ..self }
    }
}

/// One request as measured, or as it would be at another distance or on an open connection.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Waterfall {
    pub phases: Phases,
    pub set_up: f64,
    pub first_byte: f64,
    pub without_set_up: f64,
    pub total: f64,
    /// Estimated from the measurement. Without it nothing can be modelled.
    pub measured_round_trip: Option<f64>,
    pub round_trip: f64,
    pub round_trips: f64,
    /// The soonest that a first byte could arrive.
    pub floor: f64,
    pub is_modelled: bool,
}

impl Waterfall {
    pub fn of(measured: Phases, round_trip: Option<f64>, is_reused: bool) -> Self {
        let measured_round_trip = measured.round_trip();
        let round_trip = measured_round_trip.map_or(0.0, |estimate| round_trip.unwrap_or(estimate));
        let mut phases = measured.farther(round_trip - measured_round_trip.unwrap_or(0.0));
        if is_reused && measured_round_trip.is_some() {
            phases = Phases { dns: 0.0, tcp: 0.0, tls: 0.0, ..phases };
        }
        let round_trips = round_trips(measured.tls > 0.0, is_reused);
        Self {
            phases,
            set_up: phases.set_up(),
            first_byte: phases.first_byte(),
            without_set_up: phases.without_set_up(),
            total: phases.total(),
            measured_round_trip,
            round_trip,
            round_trips,
            floor: round_trips * round_trip,
            is_modelled: phases != measured,
        }
    }
}
