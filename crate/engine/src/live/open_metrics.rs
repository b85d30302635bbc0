//! The OpenMetrics 1.0 text format, with timestamps.

use std::fmt::{self, Write};
use std::ops::Range;

use super::EVENTUALLY;
use super::metric::{BUCKET_PARTS, Kind};
use super::receiver::{Receiver, Series, Stream};

fn write_sample(text: &mut String, series: &Series, value: f64, timestamp: &str) -> fmt::Result {
    let mut separator = '{';
    text.push_str(series.labels.name());
    for (name, value) in series.labels.pairs().filter(|pair| pair.0 != "__name__") {
        write!(text, "{separator}{name}=\"{value}\"")?;
        separator = ',';
    }
    writeln!(text, "}} {value} {timestamp}")
}

fn write_family(
    text: &mut String,
    streams: &[&Stream],
    [suffix, kind]: [&str; 2],
    parts: Range<usize>,
    start: f64,
) -> fmt::Result {
    writeln!(text, "# TYPE {}{suffix} {kind}", streams[0].metric.name)?;
    for stream in streams {
        // The series of a summary are one metric, which is written one time after another.
        for metric in stream.parts[parts.clone()].chunks(if kind == "summary" { parts.len() } else { 1 }) {
            for &time in &stream.times {
                let timestamp = ((start + f64::from(time)) / 1000.0).to_string();
                for series in metric {
                    if let Some(value) = series.at(time, EVENTUALLY) {
                        write_sample(text, series, value, &timestamp)?;
                    }
                }
            }
        }
    }
    Ok(())
}

impl Receiver {
    /// `start` is when the run began, in whole ms since 1970.
    pub fn open_metrics(&self, start: f64) -> String {
        let mut text = String::new();
        for streams in &self.by_name(EVENTUALLY) {
            let mut family = |heading, parts| {
                write_family(&mut text, streams, heading, parts, start).expect("a String takes any text")
            };
            match streams[0].metric.kind {
                Kind::Gauge => family(["", "gauge"], 0..1),
                Kind::Counter => family(["", "counter"], 0..1),
                Kind::FailureRate => {
                    family(["", "counter"], 0..1);
                    family(["_failed", "counter"], 1..2);
                }
                Kind::Duration => {
                    family(["", "summary"], 0..BUCKET_PARTS.start);
                    // Not typed as a histogram: prometheus_client refuses one that has more than one timestamp.
                    let end = BUCKET_PARTS.end;
                    for parts in [BUCKET_PARTS, end..end + 1, end + 1..end + 2] {
                        family([Kind::Duration.suffix(parts.start), "unknown"], parts);
                    }
                }
            }
        }
        text + "# EOF\n"
    }
}
