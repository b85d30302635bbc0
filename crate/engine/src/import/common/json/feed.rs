//! Hands bytes to the JSON parser, holding back what it would keep without limit: strings and endless numbers.

use actson::feeder::JsonFeeder;

use crate::text::numeral::LONGEST_NUMERAL;

/// No more of a string is kept, so a body of any size costs nothing.
pub const LONGEST_STRING: usize = 1024;

/// A byte that the parser always refuses.
const STOP: u8 = 0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Within {
    #[default]
    Json,
    String,
    /// The parser takes it for a string.
    Word,
    /// With the byte that ends it, once that is known.
    Comment(Option<u8>),
}

/// The parser sees every string as empty; its text is in `string`.
#[derive(Default)]
pub struct Feed {
    bytes: Vec<u8>,
    at: usize,
    /// The start of the last string, with its escapes.
    pub string: Vec<u8>,
    pub has_escapes: bool,
    /// Lets pass what editors and Python leave in JSON: comments, last commas, and words such as `NaN` and `True`.
    pub is_lenient: bool,
    within: Within,
    /// A comma is handed over only once it proves not to be the last.
    owes_comma: bool,
    after_backslash: bool,
    digits: usize,
    /// The last byte that was handed over, and the last before it that was not a space.
    pub last: u8,
    pub before_last: u8,
    pub lines_ended: u32,
}

impl Feed {
    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.drain(..std::mem::take(&mut self.at));
        self.bytes.extend_from_slice(bytes);
    }

    #[inline(always)]
    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    /// Passes over bytes that hold no line end.
    pub fn skip(&mut self, length: usize) {
        self.at += length;
        self.last = b' ';
    }

    /// Passes over a whole object that ends on `line`, which leaves the parser as it was.
    #[inline(always)]
    pub fn skip_object(&mut self, length: usize, line: u32) {
        self.at += length;
        (self.last, self.lines_ended) = (b'}', line - 1);
    }

    /// A short cut after a comma in an array: takes a plain number and the next comma, which leaves the parser as it was.
    #[inline(always)]
    pub fn number_and_comma(&mut self) -> Option<&[u8]> {
        let rest = &self.bytes[self.at..];
        let is_new_line = *rest.first()? == b'\n';
        let end_of =
            |start: usize, test: fn(&u8) -> bool| Some(start + rest[start..].iter().position(|byte| !test(byte))?);
        let start = end_of(is_new_line.into(), |&byte| byte == b' ')?;
        let whole = end_of(start, u8::is_ascii_digit)?;
        let end = if rest[whole] == b'.' { end_of(whole + 1, u8::is_ascii_digit)? } else { whole };
        let is_number = whole > start && end != whole + 1 && (rest[start] != b'0' || whole == start + 1);
        if !is_number || rest[end] != b',' || end - start > LONGEST_NUMERAL {
            return None;
        }
        self.at += end + 1;
        self.lines_ended = self.lines_ended.saturating_add(is_new_line.into());
        Some(&rest[start..end])
    }

    pub fn is_number_too_long(&self) -> bool {
        self.digits > LONGEST_NUMERAL
    }

    fn begin(&mut self, within: Within, start: &[u8]) -> Option<u8> {
        start.clone_into(&mut self.string);
        (self.within, self.has_escapes) = (within, false);
        Some(b'"')
    }

    fn comment(&mut self, byte: u8, previous: u8) -> u8 {
        self.within = match (self.within, byte) {
            (Within::Json, b'/') => Within::Comment(None),
            (Within::Json, _) | (Within::Comment(None), b'/') => Within::Comment(Some(b'\n')),
            (Within::Comment(None), b'*') => Within::Comment(Some(b'/')),
            (Within::Comment(None), _) => return STOP,
            (Within::Comment(Some(b'\n')), b'\n' | b'\r') => Within::Json,
            (Within::Comment(Some(b'/')), b'/') if previous == b'*' => Within::Json,
            (within, _) => within,
        };
        b' '
    }

    fn end_of_word(&mut self) -> Option<u8> {
        while self.rest().first()?.is_ascii_alphabetic() && self.string.len() < LONGEST_STRING {
            self.string.push(self.bytes[self.at]);
            self.at += 1;
        }
        self.within = Within::Json;
        if self.string == b"None" {
            self.string.clear();
        }
        Some(b'"')
    }

    /// Reads on to the closing quote, or to a line end, which the parser then refuses.
    fn end_of_string(&mut self) -> Option<u8> {
        loop {
            let rest = &self.bytes[self.at..];
            let escaped = usize::from(self.after_backslash);
            let end = memchr::memchr3(b'"', b'\\', b'\n', rest.get(escaped..)?).map(|end| end + escaped);
            let stop = end.map(|end| rest[end]);
            self.after_backslash = stop == Some(b'\\');
            let length = end.unwrap_or(rest.len()) + usize::from(self.after_backslash);
            self.string.extend_from_slice(&rest[..length.min(LONGEST_STRING - self.string.len())]);
            self.at += length;
            if !self.after_backslash {
                self.within = if stop.is_none() { Within::String } else { Within::Json };
                self.at += usize::from(stop.is_some());
                self.last = b'"';
                return stop;
            }
            self.has_escapes = true;
        }
    }
}

impl JsonFeeder for Feed {
    fn has_input(&self) -> bool {
        self.at < self.bytes.len()
    }

    /// Never, so that a number which was cut short is not taken for a whole one.
    fn is_done(&self) -> bool {
        false
    }

    #[inline(always)]
    fn next_input(&mut self) -> Option<u8> {
        match self.within {
            Within::Json | Within::Comment(_) => {}
            Within::String => return self.end_of_string(),
            Within::Word => return self.end_of_word(),
        }
        let byte = *self.bytes.get(self.at)?;
        let is_comment = self.within != Within::Json || (self.is_lenient && matches!(byte, b'/' | b'#'));
        if byte > b' ' && !is_comment && std::mem::take(&mut self.owes_comma) && !matches!(byte, b']' | b'}') {
            return Some(b',');
        }
        self.at += 1;
        if self.last > b' ' {
            self.before_last = self.last;
        }
        let previous = std::mem::replace(&mut self.last, byte);
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            self.lines_ended = self.lines_ended.saturating_add(1);
        }
        if is_comment {
            return Some(self.comment(byte, previous));
        } else if byte.is_ascii_digit() {
            self.digits += 1;
            return Some(if self.is_number_too_long() { STOP } else { byte });
        }
        self.digits = 0;
        match byte {
            b'"' => self.begin(Within::String, &[]),
            b'N' | b'I' | b'T' | b'F' if self.is_lenient => self.begin(Within::Word, &[byte]),
            b',' if self.is_lenient => {
                self.owes_comma = true;
                Some(b' ')
            }
            _ => Some(byte),
        }
    }
}
