//! A short cut for an object that is all at hand and is ordinary, strict JSON, as nearly every record is.
//!
//! The object is first read to its end, so that nothing has been told if it must be left to the parser after all.

use super::escapes::decoded;
use super::feed::LONGEST_STRING;
use super::paths::Paths;
use super::walk::{Kind, Leaf, Visitor};
use crate::refusal::Refusal;
use crate::text::bytes::word;
use crate::text::numeral::LONGEST_NUMERAL;

/// How far an object's own nesting may go.
pub const DEEPEST_INSIDE: usize = 16;
const MOST_STEPS: usize = 2048;
const EACH_BYTE: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = EACH_BYTE * 0x80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Event {
    Value(Kind),
    EscapedText,
    EndOfObject,
}

#[derive(Clone, Copy)]
struct Step {
    event: Event,
    path: usize,
    start: usize,
    end: usize,
    line: u32,
    record: u32,
}

pub struct WholeObject {
    paths: Paths,
    /// Only the first `count` are this object's. A `Vec` would cost a call for each.
    steps: Box<[Step]>,
    count: usize,
    /// The line that has been reached, and how many records have begun.
    pub line: u32,
    pub records: u32,
}

const END: Step = Step { event: Event::EndOfObject, path: 0, start: 0, end: 0, line: 0, record: 0 };

impl Default for WholeObject {
    fn default() -> Self {
        Self { paths: Paths::default(), steps: vec![END; MOST_STEPS].into(), count: 0, line: 0, records: 0 }
    }
}

/// 0, which ends everything, past the end.
#[inline(always)]
fn byte(bytes: &[u8], at: usize) -> u8 {
    if at < bytes.len() { bytes[at] } else { 0 }
}

impl WholeObject {
    /// Reads the object at `path` that starts `bytes`, after a comma if it `follows` another, and gives its end.
    #[inline(always)]
    pub fn read(&mut self, bytes: &[u8], path: &[u8], follows: bool) -> Option<usize> {
        let mut at = 0;
        if follows {
            at = self.after_spaces(bytes, at);
            if byte(bytes, at) != b',' {
                return None;
            }
            at = self.after_spaces(bytes, at + 1);
        }
        if byte(bytes, at) != b'{' {
            return None;
        }
        self.count = 0;
        let path = self.paths.root(path)?;
        self.records = self.records.saturating_add(1);
        self.members(bytes, at, path, self.records, 1)
    }

    /// Tells of the object that was just read from `bytes`.
    #[inline(always)]
    pub fn tell(&self, bytes: &[u8], visitor: &mut dyn Visitor) -> Result<(), Refusal> {
        let mut index = 0;
        while index < self.count {
            let Step { event, path, start, end, line, record } = self.steps[index];
            let (path, text) = (self.paths.text(path), &bytes[start..end]);
            match event {
                Event::Value(kind) => visitor.leaf(&Leaf { path, kind, text, line, record })?,
                Event::EscapedText => {
                    visitor.leaf(&Leaf { path, kind: Kind::Text, text: &decoded(text), line, record })?
                }
                Event::EndOfObject => visitor.end_object(path)?,
            }
            index += 1;
        }
        Ok(())
    }

    /// Reads the object or the array that opens `at`, and gives its end.
    fn members(&mut self, bytes: &[u8], mut at: usize, parent: usize, record: u32, depth: usize) -> Option<usize> {
        let is_array = byte(bytes, at) == b'[';
        let closer = if is_array { b']' } else { b'}' };
        let mut path = if is_array { self.paths.element(parent)? } else { parent };
        at = self.after_spaces(bytes, at + 1);
        let mut is_first = true;
        while !is_first || byte(bytes, at) != closer {
            if !is_array {
                (path, at) = self.paths.member(parent, if is_first { None } else { Some(path) }, bytes, at)?;
                at = self.after_spaces(bytes, at);
            }
            is_first = false;
            let (mut event, mut start, mut end) = (Event::Value(Kind::Text), at, at);
            let first = byte(bytes, at);
            if first == b'"' {
                (start, end) = (at + 1, stop_in_string(bytes, at + 1));
                while byte(bytes, end) == b'\\' && byte(bytes, end + 1) >= b' ' {
                    (event, end) = (Event::EscapedText, stop_in_string(bytes, end + 2));
                }
                if byte(bytes, end) != b'"' {
                    return None;
                }
                at = end + 1;
                if end - start > LONGEST_STRING {
                    end = start + LONGEST_STRING;
                }
            } else if first <= b'9' {
                at = number_end(bytes, at)?;
                (event, end) = (Event::Value(Kind::Number), at);
            } else if first == b'{' || first == b'[' {
                // The places of an array in an array stand for names, which is left to the walk.
                if depth == DEEPEST_INSIDE || (is_array && first == b'[') {
                    return None;
                }
                self.records = self.records.saturating_add(is_array.into());
                at = self.members(bytes, at, path, if is_array { self.records } else { record }, depth + 1)?;
            } else {
                match bytes.get(at..)? {
                    [b't', b'r', b'u', b'e', ..] => (at, end) = (at + 4, at + 4),
                    [b'f', b'a', b'l', b's', b'e', ..] => (at, end) = (at + 5, at + 5),
                    [b'n', b'u', b'l', b'l', ..] => (at, event) = (at + 4, Event::Value(Kind::Null)),
                    _ => return None,
                }
            }
            if first != b'{' && first != b'[' {
                self.add(Step { event, path, start, end, line: self.line, record })?;
            }
            at = self.after_spaces(bytes, at);
            if byte(bytes, at) == closer {
                break;
            } else if byte(bytes, at) != b',' {
                return None;
            }
            at = self.after_spaces(bytes, at + 1);
        }
        if !is_array {
            self.add(Step { path: parent, ..END })?;
        }
        Some(at + 1)
    }

    #[inline(always)]
    fn add(&mut self, step: Step) -> Option<()> {
        *self.steps.get_mut(self.count)? = step;
        self.count += 1;
        Some(())
    }

    #[inline(always)]
    fn after_spaces(&mut self, bytes: &[u8], mut at: usize) -> usize {
        if byte(bytes, at) == b' ' {
            at += 1;
        }
        if byte(bytes, at) > b' ' { at } else { self.after_many_spaces(bytes, at) }
    }

    fn after_many_spaces(&mut self, bytes: &[u8], mut at: usize) -> usize {
        loop {
            match byte(bytes, at) {
                b' ' | b'\t' => {}
                b'\n' if byte(bytes, at.wrapping_sub(1)) == b'\r' => {}
                b'\n' | b'\r' => self.line = self.line.saturating_add(1),
                _ => return at,
            }
            at += 1;
        }
    }
}

/// The first quote, backslash or control code from `at`, or the end of `bytes`. It looks at eight bytes at a time.
#[inline(always)]
pub fn stop_in_string(bytes: &[u8], mut at: usize) -> usize {
    while at + 8 <= bytes.len() {
        let word = word(bytes, at);
        // With one bit flipped, a quote is the lowest byte after the control codes.
        let lows = (word ^ (EACH_BYTE * 2)).wrapping_sub(EACH_BYTE * 0x21);
        let backslashes = (word ^ (EACH_BYTE * b'\\' as u64)).wrapping_sub(EACH_BYTE);
        let stops = (lows | backslashes) & !word & HIGH_BITS;
        if stops != 0 {
            return at + stops.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    while !matches!(byte(bytes, at), b'"' | b'\\' | ..b' ') {
        at += 1;
    }
    at
}

/// `None` if there is no digit `at`.
#[inline(always)]
fn digits_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start;
    while byte(bytes, at).wrapping_sub(b'0') < 10 {
        at += 1;
    }
    if at > start { Some(at) } else { None }
}

#[inline(always)]
fn number_end(bytes: &[u8], start: usize) -> Option<usize> {
    let whole = start + usize::from(byte(bytes, start) == b'-');
    let mut at = if byte(bytes, whole) == b'0' { whole + 1 } else { digits_end(bytes, whole)? };
    if byte(bytes, at) == b'.' {
        at = digits_end(bytes, at + 1)?;
    }
    if matches!(byte(bytes, at), b'e' | b'E') {
        at = digits_end(bytes, at + 1 + usize::from(matches!(byte(bytes, at + 1), b'+' | b'-')))?;
    }
    if at - start <= LONGEST_NUMERAL { Some(at) } else { None }
}
