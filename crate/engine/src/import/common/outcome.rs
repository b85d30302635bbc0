//! How a request ended, by the rules that several formats share.

use crate::run::Outcome;
use crate::text::bytes::{has_any, starts_with};
use crate::text::words::{self, Key};
use crate::text::{numeral, read_number};

/// True or false, as a tool wrote it or a spreadsheet translated it.
#[inline(always)]
pub fn truth(text: &[u8]) -> Option<bool> {
    match text {
        b"true" | b"TRUE" | b"1" => Some(true),
        b"false" | b"FALSE" | b"0" => Some(false),
        _ => translated_truth(text),
    }
}

fn translated_truth(text: &[u8]) -> Option<bool> {
    let key = Key::of(str::from_utf8(text).ok()?);
    let is_true = key.is_in(words::SUCCESS) || key.is_in("صواب vrai wahr verdadeiro vero ١");
    (is_true || key.is_in(words::FAILURE) || key.is_in("خاطي faux falsch ٠")).then_some(is_true)
}

/// A status or an error code, in any digits and with any thousands mark.
#[inline(always)]
pub fn code(text: &[u8]) -> Option<f64> {
    match numeral::plain(text, None, 0) {
        Some((code, length)) if length == text.len() => Some(code),
        _ if text.is_empty() => None,
        // A mark before three digits groups them, since a code has no fraction.
        _ => read_number(str::from_utf8(text).ok()?, text.iter().rev().nth(3) == Some(&b'.')).ok(),
    }
}

pub fn http_outcome(status: f64) -> Outcome {
    if (200.0..400.0).contains(&status) { Outcome::Ok } else { Outcome::Failed }
}

/// From k6's tags, each empty if absent. `None` if none of them tells.
pub fn k6_outcome(expected_response: &[u8], error_code: &[u8], status: &[u8]) -> Option<Outcome> {
    let (expected, error) = (truth(expected_response), code(error_code).filter(|&code| code != 0.0));
    match (expected, error) {
        (Some(true), _) => Some(Outcome::Ok),
        // A request that timed out, and a connection that did.
        (_, Some(1050.0 | 1211.0)) => Some(Outcome::Timeout),
        (Some(false), _) | (_, Some(_)) => Some(Outcome::Failed),
        (None, None) => code(status).map(http_outcome),
    }
}

/// From JMeter's success flag, never from the status. `None` if the flag is neither true nor false.
#[inline(always)]
pub fn jmeter_outcome(success: &[u8], code: &[u8], message: &[u8]) -> Option<Outcome> {
    Some(if truth(success)? { Outcome::Ok } else { failure(code, message) })
}

/// How a request failed. One that got an HTTP status was answered, even if with "504 Gateway Timeout".
pub fn failure(status: &[u8], message: &[u8]) -> Outcome {
    let is_answered = code(status).is_some_and(|status| (100.0..600.0).contains(&status));
    if !is_answered && (says_timeout(status) || says_timeout(message)) { Outcome::Timeout } else { Outcome::Failed }
}

pub fn says_timeout(message: &[u8]) -> bool {
    has_any(message, "timeout|timed out|timed_out|tiempo de espera|مهلة")
}

/// Whether a JMeter sample with this response message sums up other samples, and so is no request.
#[inline(always)]
pub fn is_transaction(message: &[u8]) -> bool {
    const SIGN: &str = "Number of samples in transaction";
    message.len() >= SIGN.len() && starts_with(message.trim_ascii_start(), SIGN)
}

/// From a status and an error message, each empty if absent.
pub fn reply_outcome(status: &[u8], error: &[u8]) -> Option<Outcome> {
    let is_ok = code(status).map(http_outcome) == Some(Outcome::Ok);
    (!status.is_empty() || !error.is_empty()).then(|| if is_ok { Outcome::Ok } else { failure(status, error) })
}

/// Go quotes the URL before the cause, and a URL may well say "timeout". It also reports a timeout in either of two ways.
pub fn go_cause(error: &[u8]) -> &[u8] {
    if error.ends_with(b"deadline exceeded") {
        b"timeout"
    } else {
        error.rsplit(|&byte| byte == b'"').next().unwrap_or(error)
    }
}

/// From the time of curl's first byte and its status, each empty if absent.
pub fn curl_outcome(first_byte: &[u8], status: &[u8]) -> Option<Outcome> {
    match (code(first_byte), code(status)) {
        (Some(0.0), _) => Some(Outcome::Failed),
        (first_byte, status) => status.map(http_outcome).or(first_byte.map(|_| Outcome::Ok)),
    }
}
