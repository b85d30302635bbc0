//! A field that says how each request ended: a status, a flag or an error message.

use super::outcome::{go_cause, says_timeout};
use crate::run::Outcome;
use crate::text::names::Name;
use crate::text::read_number;
use crate::text::words::{self, Key};

/// The gRPC statuses, but for OK and the deadline.
const GRPC_FAILURES: &str = "cancelled canceled unknown invalidargument notfound alreadyexists permissiondenied \
    resourceexhausted failedprecondition aborted outofrange unimplemented internal unavailable dataloss unauthenticated";
const GRPC_DEADLINE: f64 = 4.0;
/// Any of these in a longer text makes it a failure.
const FAILURE_SIGNS: &str = "error fail failed failure exception refused reset rejected denied errored down \
    econnrefused econnreset enotfound epipe fallo rechazado rechazada خطا فشل";
const NO_FAULT: &str = "false none nil <nil> ok success n/a na nan no noerror noerrors falso ninguno ninguna nada sinerror \
    sinerrores لا لايوجد لاشيء بدون";
const SUCCESS_SIGNS: &str = "succeeded successful completed complete done finished up created exitoso exitosa \
    correcto correcta completado completada ناجحه تم مكتمل";

/// What a word or a phrase says, if it is known.
pub fn outcome_in(text: &str) -> Option<Outcome> {
    let key = Key::of(text);
    if key.is_in(words::SUCCESS) || key.is_in(SUCCESS_SIGNS) {
        Some(Outcome::Ok)
    } else if key.is_in(words::TIMEOUT) || key.is_in("deadlineexceeded") || says_timeout(text.as_bytes()) {
        Some(Outcome::Timeout)
    } else {
        let is_failure = key.is_in(words::FAILURE) || key.is_in(GRPC_FAILURES) || Name::of(text).has(FAILURE_SIGNS);
        is_failure.then_some(Outcome::Failed)
    }
}

/// How a field spells outcomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// An HTTP status, a flag or a word.
    Status,
    /// 0 is a success, as in a program's exit code.
    Exit,
    /// As `Exit`, with a code for the deadline.
    Grpc,
    /// Anything but a blank or a no is this outcome, or the timeout that it describes.
    Fault(Outcome),
}

impl Spelling {
    /// For a field whose name says more than "status".
    pub fn named(name: &str) -> Option<Self> {
        let (key, words) = (Key::of(name), Name::of(name));
        if key.is_in("error err errors errormessage errormsg exception failed iserror خطا") {
            Some(Self::Fault(Outcome::Failed))
        } else if words.has("grpc") && words.has(words::STATUS) {
            Some(Self::Grpc)
        } else {
            key.is_in("exit exitcode exitcodes exitstatus returncode").then_some(Self::Exit)
        }
    }

    /// `None` if `text` does not tell.
    pub fn read(self, text: &str) -> Option<Outcome> {
        // The code may have its phrase after it: "503 Service Unavailable".
        let code = text.split(' ').take(2).find_map(|word| read_number(word, false).ok());
        Some(match (self, code) {
            (Self::Fault(_), _)
                if is_blank(text) || Key::of(text).is_in(NO_FAULT) || read_number(text, false) == Ok(0.0) =>
            {
                Outcome::Ok
            }
            (Self::Fault(_), _) if says_timeout(go_cause(text.as_bytes())) => Outcome::Timeout,
            (Self::Fault(outcome), _) => outcome,
            (Self::Exit | Self::Grpc, Some(0.0)) => Outcome::Ok,
            (Self::Grpc, Some(GRPC_DEADLINE)) => Outcome::Timeout,
            (Self::Status, Some(code)) if code > 0.0 && code < 400.0 => Outcome::Ok,
            (_, Some(_)) => Outcome::Failed,
            (_, None) => return outcome_in(text).or(matches!(text, "4xx" | "5xx").then_some(Outcome::Failed)),
        })
    }
}

fn is_blank(text: &str) -> bool {
    text.is_empty() || words::is_missing(text)
}

pub struct Status {
    pub spelling: Spelling,
    /// The last text and its meaning, since nearly every request repeats it.
    last: Option<(Vec<u8>, Outcome)>,
    /// Whether some text told nothing, and was counted as a success.
    pub is_unclear: bool,
}

impl Status {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, last: None, is_unclear: false }
    }

    #[inline(always)]
    pub fn outcome_of(&mut self, text: &[u8]) -> Outcome {
        match (self.spelling, text) {
            (Spelling::Status, [b'2' | b'3', b'0'..=b'9', b'0'..=b'9']) | (Spelling::Fault(_), []) => Outcome::Ok,
            (Spelling::Status, [b'4' | b'5', b'0'..=b'9', b'0'..=b'9']) => Outcome::Failed,
            _ => self.outcome_of_words(text),
        }
    }

    fn outcome_of_words(&mut self, text: &[u8]) -> Outcome {
        if let Some((last, outcome)) = &self.last
            && last == text
        {
            return *outcome;
        }
        let told = self.spelling.read(String::from_utf8_lossy(text).trim());
        self.is_unclear |= told.is_none() && !text.ends_with(b"xx");
        self.last.insert((text.to_vec(), told.unwrap_or(Outcome::Ok))).1
    }
}
