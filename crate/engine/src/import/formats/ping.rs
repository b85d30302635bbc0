//! What `ping` prints on Linux, macOS and Windows.

use crate::import::ReadOptions;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::log::Log;
use crate::import::common::outcome::{code, says_timeout};
use crate::import::common::reader::{Head, Reader, Recognised};
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, MAX_REQUESTS, Outcome, Run};
use crate::text::bytes::{as_written, find, has_any, starts_with};
use crate::unit::Unit;

const REPLY: &str = "icmp_seq|bytes from|bytes desde|reply from|respuesta desde";
const FAILURE: &str = "unreachable|inaccesible|inalcanzable|expired|exceeded|caducado|expirado|filtered|prohibited|\
    general failure|error general|transmit failed|error en la transmisi";

struct Ping {
    log: Log,
    /// The failures and timeouts that had a line of their own since the last footer.
    unanswered: usize,
    last_sequence: Option<f64>,
    /// Whether a sequence number was passed over since the last footer.
    has_gap: bool,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    Ok(open(head, options))
}

fn open(head: &Head, options: &ReadOptions) -> Option<Box<dyn Reader>> {
    let is_ping = |line: &&str| {
        let line = &*as_written(line.as_bytes());
        let is_reply = (has_any(line, REPLY) || has_any(line, "ttl=")) && time_in(line).is_some();
        is_reply || has_any(line, "icmp_seq=|for icmp_seq|bytes of data|bytes de datos")
    };
    let log = head.lines.iter().any(is_ping).then(|| Log::new(Format::Ping, Unit::Ms, options))?;
    Some(Box::new(Lines::new(Ping { log, unanswered: 0, last_sequence: None, has_gap: false })))
}

/// From the `=` or `<` of the round trip's time to the end of the line.
fn time_in(line: &[u8]) -> Option<&[u8]> {
    let names = "time=|time<|tiempo=|tiempo<|tempo=|tempo<|temps=|temps<|zeit=|zeit<|وقت=|وقت<|زمن=|زمن<";
    names.split('|').find_map(|name| find(line, name)).map(|end| &line[end - 1..])
}

/// The digits and marks that start `text`, and what follows them.
fn split_number(text: &[u8]) -> (&[u8], &[u8]) {
    let text = text.trim_ascii_start();
    let (number, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit() || b".,".contains(byte)).count());
    (number, rest.trim_ascii_start())
}

impl Ping {
    /// Linux prints nothing for a lost packet, so only its footer tells of them.
    fn footer(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let mut counts = line.split(u8::is_ascii_whitespace).filter_map(code);
        let (Some(sent), Some(received), true) = (counts.next(), counts.next(), line.contains(&b'%')) else {
            return Ok(());
        };
        let lost = ((sent - received) as usize).saturating_sub(std::mem::take(&mut self.unanswered));
        if lost > MAX_REQUESTS {
            return Err(RefusalCode::TooManyRequests.into());
        }
        (self.log.values.start, self.last_sequence, self.has_gap) = (None, None, false);
        (0..lost).try_for_each(|_| self.log.request(b"", Outcome::Timeout, number))
    }

    fn reply(&mut self, line: &[u8], time: &[u8], number: u32) -> Result<(), Refusal> {
        let unit = time.iter().position(u8::is_ascii_alphabetic).unwrap_or(time.len());
        // Spanish Windows prints "tiempo<1m".
        let is_bound = time[0] == b'<';
        if !starts_with(&time[unit..], if is_bound { "m" } else { "ms" }) {
            return self.log.stops_early(number, line);
        } else if is_bound && time[1..unit].trim_ascii() == b"1" {
            self.log.count(|count| Note::UnderOneMs { count });
        }
        self.log.request(&time[1..unit], Outcome::Ok, number)
    }
}

impl LineReader for Ping {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = as_written(line);
        let line = line.trim_ascii();
        let time = time_in(line);
        if time.is_none() && has_any(line, "transmitted|transmitidos") {
            return self.footer(line, number);
        } else if has_any(line, "dup!") || (time.is_none() && has_any(line, "ping |ping:|pinging|redirect")) {
            return Ok(());
        }
        if let Some(sequence) = find(line, "seq").and_then(|end| code(split_number(line.get(end + 1..)?).0)) {
            self.has_gap |= self.last_sequence.replace(sequence).is_some_and(|last| sequence > last + 1.0);
        }
        let stamp =
            line.strip_prefix(b"[").map(split_number).filter(|(time, rest)| time.len() > 9 && rest.starts_with(b"]"));
        self.log.values.start = stamp.and_then(|(time, _)| self.log.values.clock.read(time, number));
        let outcome = match time {
            Some(time) => return self.reply(line, time, number),
            None if says_timeout(line) || has_any(line, "no answer yet") => Outcome::Timeout,
            None if has_any(line, FAILURE) => Outcome::Failed,
            None if has_any(line, REPLY) => return self.log.stops_early(number, line),
            None => return Ok(()),
        };
        self.unanswered += 1;
        self.log.request(b"", outcome, number)
    }

    fn finish(mut self) -> Result<Run, Refusal> {
        if self.has_gap {
            self.log.note(Note::TimeoutsUnlisted);
        }
        self.log.finish()
    }
}
