//! What one line of a log says about a request. Clients, users and agents are never picked out.

use super::parts::{self, Word};
use crate::import::common::heading::is_partial;
use crate::import::common::request_line::{is_method, request_line};
use crate::import::common::status::Spelling;
use crate::import::common::table::columns::is_http_status;
use crate::run::Outcome;
use crate::text::bytes::{find, has_any, starts_with};
use crate::text::cell::{Cell, CellReader};
use crate::text::clock;
use crate::text::names::Name;
use crate::text::numeral::{self, Figure};
use crate::text::words::{self, Key};

const STATUS_KEYS: &str = "status statuscode code httpstatus httpstatuscode httpresponsestatuscode responsecode sc st \
    grpccode grpcstatus estado codigo حاله";
const PATH_KEYS: &str = "path url uri route endpoint requesturi httppath httpurl httproute ruta";
/// What stands before a status, and what starts the phrase after one.
const BEFORE_STATUS: &str = "status http sent completed responded returned response code estado codigo > =>";
const AFTER_STATUS: &str = "ok created accepted no moved found see not bad unauthorized forbidden too internal service \
    gateway conflict unprocessable";
/// What has a unit of time, and is not how long a request took.
pub const SETTINGS: &str = "timeout ttl uptime interval retry age expires backoff limit deadline every";
const SIZES: &str = "b kb mb kib mib byte bytes";

/// Which of a line's numbers this is, in a way that holds for the other lines too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot<'a> {
    Named(&'a [u8]),
    /// Counted among those with a unit and no name.
    WithUnit(usize),
    /// Counted among all the words that remain.
    Bare(usize),
}

pub struct Number<'a> {
    pub slot: Slot<'a>,
    /// With its unit. A dash if it is missing.
    pub text: &'a [u8],
    pub has_unit: bool,
}

#[derive(Default)]
pub struct Record<'a> {
    pub stamp: &'a [u8],
    pub method: &'a [u8],
    pub path: &'a [u8],
    pub status: &'a [u8],
    pub has_named_status: bool,
    pub is_grpc: bool,
    /// What words such as "failed" and "timed out" say.
    pub trouble: Option<Outcome>,
    /// Whether it quotes the request's first line, as web servers do.
    pub quotes_request: bool,
    /// Whether the status and the size follow that, as in the common log format.
    pub is_common: bool,
    /// Words that are none of the above.
    pub other_words: usize,
    pub numbers: Vec<Number<'a>>,
}

fn is_in(word: &[u8], list: &str) -> bool {
    str::from_utf8(word).is_ok_and(|word| Key::of(word).is_in(list))
}

fn is_path(word: &[u8]) -> bool {
    word.starts_with(b"/") || word.starts_with(b"http://") || word.starts_with(b"https://")
}

/// Whether it holds `10:00:00`, and is not an IPv6 or a hardware address.
fn has_time(word: &[u8]) -> bool {
    let is_time =
        |part: &[u8]| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'6', b'0'..=b'9']);
    word.windows(7).any(is_time) && numeral::count(word, b':') < 5 && find(word, "::").is_none()
}

fn is_date(word: &[u8]) -> bool {
    word.first().is_some_and(u8::is_ascii_digit) && b"-/".iter().any(|&mark| numeral::count(word, mark) == 2)
}

fn is_code(word: &[u8]) -> bool {
    let word = word.strip_suffix(b":").unwrap_or(word);
    word.len() == 3 && numeral::plain(word, None, 0).is_some_and(|(code, length)| length == 3 && is_http_status(code))
}

/// Whether a number has a unit of time on it. `None` if `word` is no number.
fn numeral_in(word: &[u8]) -> Option<bool> {
    let length = word.iter().take_while(|byte| byte.is_ascii_digit() || b".,".contains(byte)).count();
    let is_number = word.first()?.is_ascii_digit() && numeral::count(&word[..length], b'.') < 2;
    match &word[length..] {
        [] | [b':'] => is_number.then_some(false),
        b"ms" | b"s" => is_number.then_some(true),
        _ => {
            let is_duration = || {
                matches!(
                    CellReader::default().read(str::from_utf8(word).ok()?),
                    Cell::Number(Figure { scale: Some(_), .. })
                )
                .then_some(true)
            };
            is_number.then(is_duration)?
        }
    }
}

/// Where `1m 5s` or `1 s 900 ms` starts, if `text` is its last part and `before` ends in its first.
fn start_of_compound(before: &[u8], text: &[u8]) -> Option<usize> {
    let before = before.strip_suffix(b" ")?;
    let units: &[&[u8]] = if text.ends_with(b"ms") { &[b"s"] } else { &[b"min", b"m"] };
    let digits = units.iter().find_map(|unit| before.strip_suffix(*unit))?.trim_ascii_end();
    let start = digits.len() - digits.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    (start < digits.len() && !digits[..start].ends_with(b".")).then_some(start)
}

impl<'a> Record<'a> {
    pub fn of(line: &'a [u8]) -> Self {
        let (mut record, mut words) = (Self::default(), parts::split(line));
        record.take_stamp(line, &mut words);
        let request = record.take_request(&mut words);
        let status = record.take_status(&mut words, request);
        record.is_common = record.quotes_request && status.is_some() && status == request;
        // The size of the response follows its status.
        let size = status.filter(|_| record.is_common);
        record.take_numbers(line, &words, size);
        record
    }

    pub fn is_request(&self) -> bool {
        !self.status.is_empty() || !self.method.is_empty()
    }

    /// The first time on the line, with the date before it and the offset after it.
    fn take_stamp(&mut self, line: &'a [u8], words: &mut Vec<Word<'a>>) {
        let is_moment =
            |word: &Word| word.key.is_empty() || !Name::of(&String::from_utf8_lossy(word.key)).has(words::LATENCY);
        let Some(time) = words.iter().position(|word| word.text.len() < 40 && has_time(word.text) && is_moment(word))
        else {
            return;
        };
        let dated = (time.saturating_sub(2)..time).rfind(|&at| is_date(words[at].text));
        let is_tail = |word: &Word| matches!(word.text, [b'+' | b'-', b'0' | b'1', _, _, _] | b"AM" | b"PM");
        let (first, last) = (dated.unwrap_or(time), time + usize::from(words.get(time + 1).is_some_and(is_tail)));
        self.stamp = &line[words[first].at..words[last].at + words[last].text.len()];
        words.drain(first..=last);
    }

    /// Takes out the method and the path, and says where they stood.
    fn take_request(&mut self, words: &mut Vec<Word<'a>>) -> Option<usize> {
        let quoted = |word: &Word<'a>| {
            let space = word.text.iter().position(|&byte| byte == b' ').filter(|_| word.is_quoted)?;
            let target = request_line(word.text).unwrap_or(word.text).get(space + 1..)?;
            is_method(&word.text[..space]).then(|| (&word.text[..space], target))
        };
        if let Some((at, request)) = words.iter().enumerate().find_map(|(at, word)| Some((at, quoted(word)?))) {
            ((self.method, self.path), self.quotes_request) = (request, true);
            words.remove(at);
            return Some(at);
        }
        // What a client sent may be no request at all, and is answered all the same.
        let is_answered = |run: &[Word]| run[0].is_quoted && run[0].key.is_empty() && is_code(run[1].text);
        if let Some(at) = words
            .windows(3)
            .position(is_answered)
            .filter(|_| !self.stamp.is_empty() && words.iter().all(|word| !is_method(word.text)))
        {
            self.quotes_request = true;
            words.remove(at);
            return Some(at);
        }
        let is_written_method = |word: &Word| is_method(word.text) && word.text[1].is_ascii_uppercase();
        // In SQL, DELETE has no path or status after it.
        let has_path = words.iter().any(|word| is_path(word.text));
        let is_used = |&at: &usize| {
            has_path
                || has_any(words[at].key, "method|verb")
                || words.get(at + 1).is_some_and(|next| is_code(next.text))
        };
        let method = words.iter().position(is_written_method).filter(is_used);
        self.method = method.map_or(&[], |at| words.remove(at).text);
        let is_target = |word: &Word| is_path(word.text) && (word.key.is_empty() || method.is_some());
        let path =
            words.iter().position(|word| is_in(word.key, PATH_KEYS)).or_else(|| words.iter().position(is_target));
        self.path = path.map_or(&[], |at| words.remove(at).text);
        self.path = self.path.strip_suffix(b",").or(self.path.strip_suffix(b":")).unwrap_or(self.path);
        method.or(path).map(|at| at.min(path.unwrap_or(at)))
    }

    /// Takes out the status, and says where it stood.
    fn take_status(&mut self, words: &mut Vec<Word<'a>>, request: Option<usize>) -> Option<usize> {
        let text = |at: usize| words.get(at).map_or(&[][..], |word| word.text);
        let is_bare_code = |&at: &usize| {
            let is_measure =
                is_in(text(at + 1), SIZES) || str::from_utf8(text(at + 1)).ok().and_then(words::scale).is_some();
            let is_free = words[at].key.is_empty() || is_in(words[at].key, BEFORE_STATUS);
            is_code(text(at)) && is_free && !is_measure
        };
        let is_announced = |&at: &usize| {
            let is_alone = words.len() < 4 && numeral_in(text(usize::from(at == 0))).is_some();
            is_alone || is_in(text(at.wrapping_sub(1)), BEFORE_STATUS) || is_in(text(at + 1), AFTER_STATUS)
        };
        let has_method = !self.method.is_empty();
        let places = || (0..words.len()).filter(is_bare_code);
        let at = request
            .filter(|&at| self.quotes_request && at < words.len() && is_bare_code(&at))
            .or_else(|| words.iter().position(|word| is_code(word.text) && is_in(word.key, STATUS_KEYS)))
            .or_else(|| words.iter().position(|word| is_in(word.key, STATUS_KEYS)))
            .or_else(|| {
                places().find(|&at| request.is_some_and(|request| at == request || (has_method && at > request)))
            })
            .or_else(|| places().find(|at| has_method || request == Some(at + 1) || is_announced(at)))?;
        let word = words.remove(at);
        self.status = word.text.strip_suffix(b":").unwrap_or(word.text);
        self.has_named_status = !word.key.is_empty();
        self.is_grpc = starts_with(word.key, "grpc");
        Some(at)
    }

    fn take_numbers(&mut self, line: &'a [u8], words: &[Word<'a>], size: Option<usize>) {
        let (mut with_units, mut index) = (0, 0);
        while let Some(word) = words.get(index) {
            let place = index;
            index += 1;
            // Before it, a whole number is a port or a user.
            if size.is_some_and(|size| place == size || (place < size && word.text.iter().all(u8::is_ascii_digit))) {
                continue;
            }
            let is_clock = !word.key.is_empty() && clock::split(word.text).is_some();
            let is_missing = word.text == b"-" && !word.key.is_empty();
            let Some(mut has_unit) = numeral_in(word.text).or((is_clock || is_missing).then_some(is_clock)) else {
                self.take_other(word, words.get(index));
                continue;
            };
            let mut text = word.text;
            if let Some(next) =
                words.get(index).filter(|next| !has_unit && next.key.is_empty() && next.at == word.at + text.len() + 1)
            {
                has_unit = str::from_utf8(next.text).ok().and_then(words::scale).is_some();
                index += usize::from(has_unit || is_in(next.text, SIZES));
                if has_unit {
                    text = &line[word.at..next.at + next.text.len()];
                } else if index > place + 1 {
                    continue;
                }
            }
            if has_unit && let Some(start) = start_of_compound(&line[..word.at], text) {
                text = &line[start..word.at + text.len()];
                if let Some(last) = self.numbers.last_mut().filter(|last| last.has_unit && text.starts_with(last.text))
                {
                    last.text = text;
                    continue;
                }
            }
            // In "GET /cart: 12 ms" and "INFO: 12 ms", what stands before the colon is no name.
            let is_named = !word.key.is_empty() && !is_in(word.key, "info debug warn warning error ok");
            // `db 3ms total 12ms`
            let before = words.get(place.wrapping_sub(1)).map_or(&[][..], |before| before.text);
            let names_part =
                || is_in(before, SETTINGS) || is_in(before, "total") || str::from_utf8(before).is_ok_and(is_partial);
            let slot = match (is_named, has_unit) {
                (true, _) => Slot::Named(word.key),
                (_, true) if names_part() => Slot::Named(before),
                (_, true) => Slot::WithUnit(with_units),
                _ => Slot::Bare(place),
            };
            with_units += usize::from(slot == Slot::WithUnit(with_units));
            self.numbers.push(Number { slot, text, has_unit });
        }
    }

    fn take_other(&mut self, word: &Word, next: Option<&Word>) {
        self.other_words += usize::from(word.text.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()));
        if !self.status.is_empty() || self.trouble == Some(Outcome::Timeout) {
            return;
        }
        let text = &*String::from_utf8_lossy(word.text);
        let said = match Spelling::named(&String::from_utf8_lossy(word.key)) {
            Some(spelling) => spelling.read(text),
            None if word.text == b"timed" && next.is_some_and(|next| next.text.starts_with(b"out")) => {
                Some(Outcome::Timeout)
            }
            None if Key::of(text).is_in(words::TIMEOUT) => Some(Outcome::Timeout),
            None => Key::of(text).is_in("error errored failed failure fatal fallo خطا فشل").then_some(Outcome::Failed),
        };
        self.trouble = said.filter(|&outcome| outcome != Outcome::Ok).or(self.trouble);
    }
}
