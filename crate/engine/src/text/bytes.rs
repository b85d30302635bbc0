//! Looks for things in a line without decoding it.

use std::borrow::Cow;

/// The eight bytes from `at`, or 0 if there are fewer.
#[inline(always)]
pub fn word(bytes: &[u8], at: usize) -> u64 {
    match bytes.get(at..at + 8) {
        Some(&[a, b, c, d, e, f, g, h]) => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => 0,
    }
}

/// A quick hash, whose high bits are the best.
#[inline(always)]
pub fn fingerprint(text: &[u8]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut hash, mut last, mut at) = ((text.len() as u64).wrapping_mul(ODD), 0, 0);
    if text.len() < 8 {
        while at < text.len() {
            last = last << 8 | u64::from(text[at]);
            at += 1;
        }
    } else {
        while at + 8 < text.len() {
            hash = (hash ^ word(text, at)).wrapping_mul(ODD);
            hash = (hash ^ hash >> 32).wrapping_mul(ODD);
            at += 8;
        }
        last = word(text, text.len() - 8);
    }
    hash = (hash ^ last).wrapping_mul(ODD);
    (hash ^ hash >> 32).wrapping_mul(ODD)
}

/// WebAssembly's own comparison goes byte by byte, three calls deep.
#[inline(always)]
pub fn is_same(one: &[u8], other: &[u8]) -> bool {
    if one.len() != other.len() {
        return false;
    } else if one.len() < 8 {
        let mut at = 0;
        while at < one.len() && one[at] == other[at] {
            at += 1;
        }
        return at == one.len();
    }
    let (last, mut at) = (one.len() - 8, 0);
    while at < last && word(one, at) == word(other, at) {
        at += 8;
    }
    at >= last && word(one, last) == word(other, last)
}

/// Whether `text` holds any of `signs`, which are in lower case with bars between them.
pub fn has_any(text: &[u8], signs: &str) -> bool {
    signs.split('|').any(|sign| find(text, sign).is_some())
}

/// In any letter case.
pub fn starts_with(text: &[u8], start: &str) -> bool {
    text.get(..start.len()).is_some_and(|text| text.eq_ignore_ascii_case(start.as_bytes()))
}

/// Where `part` ends in `text`, in any letter case.
pub fn find(text: &[u8], part: &str) -> Option<usize> {
    let first = part.as_bytes()[0];
    let mut starts = memchr::memchr2_iter(first, first.to_ascii_uppercase(), text);
    starts.find(|&at| starts_with(&text[at..], part)).map(|at| at + part.len())
}

/// A line as its tool wrote it, without what a terminal, a web page or an appended file brings.
pub fn as_written(line: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr3(0x1b, 0xc2, 0xef, line).is_none() {
        return line.into();
    }
    let (mut written, mut rest) = (Vec::new(), line);
    loop {
        let (byte, after) = match rest {
            [] => return written.into(),
            [0x1b, colour @ ..] => (None, colour.splitn(2, u8::is_ascii_alphabetic).nth(1).unwrap_or_default()),
            // A byte order mark, and a no-break space.
            [0xef, 0xbb, 0xbf, after @ ..] => (None, after),
            [0xc2, 0xa0, after @ ..] => (Some(b' '), after),
            [byte, after @ ..] => (Some(*byte), after),
        };
        written.extend(byte);
        rest = after;
    }
}

/// A rule or a code fence.
pub fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_stroke = |character| matches!(character, '-' | '=' | '+' | '|' | ':' | '_' | ' ' | '─'..='╿');
    let is_fence = line.strip_prefix("```").is_some_and(|language| !language.contains([' ', ',']));
    is_fence || (line.len() > 2 && line.chars().all(is_stroke))
}

/// Whether it is more than a rule, or the empty cells of a blank row.
pub fn has_content(line: &str) -> bool {
    !line.trim_matches([',', ';', '\t', ' ', '"']).is_empty() && !is_decoration(line)
}
