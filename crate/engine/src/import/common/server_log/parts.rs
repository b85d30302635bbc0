//! Cuts a log's line into words, quoted texts, and the values of keys.

use crate::text::words;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// Empty unless it was written as `key=value` or `key: value`.
    pub key: &'a [u8],
    pub text: &'a [u8],
    /// Where `text` starts in the line.
    pub at: usize,
    pub is_quoted: bool,
}

fn is_key(text: &[u8]) -> bool {
    text.first().is_some_and(|first| !first.is_ascii_digit() && !b"/.".contains(first))
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.-@#".contains(byte) || !byte.is_ascii())
}

/// A comma between digits is part of a number.
fn is_gap(line: &[u8], at: usize) -> bool {
    let is_digit = |at: usize| line.get(at).is_some_and(u8::is_ascii_digit);
    match line[at] {
        b',' => !(is_digit(at.wrapping_sub(1)) && is_digit(at + 1)),
        byte => matches!(byte, b' ' | b'\t' | b'|' | b';' | b'[' | b']' | b'(' | b')' | b'{' | b'}'),
    }
}

pub fn split(line: &[u8]) -> Vec<Word<'_>> {
    let (mut words, mut key, mut next) = (Vec::with_capacity(24), &line[..0], 0);
    while let Some(at) = (next..line.len()).find(|&at| !is_gap(line, at)) {
        if line[at] == b'"' {
            let is_end = |&end: &usize| line[end - 1] != b'\\';
            let end =
                memchr::memchr_iter(b'"', &line[at + 1..]).map(|end| at + 1 + end).find(is_end).unwrap_or(line.len());
            let text = &line[at + 1..end];
            next = end + 1;
            if line.get(next) == Some(&b':') && is_key(text) {
                (key, next) = (text, next + 1);
            } else {
                words.push(Word { key: std::mem::take(&mut key), text, at: at + 1, is_quoted: true });
            }
            continue;
        }
        // A path keeps its brackets and commas.
        let is_path = line[at] == b'/' || line[at..].starts_with(b"http://") || line[at..].starts_with(b"https://");
        let is_end = |&end: &usize| if is_path { line[end] <= b' ' } else { is_gap(line, end) || line[end] == b'"' };
        next = (at + 1..line.len()).find(is_end).unwrap_or(line.len());
        let text = &line[at..next];
        // `0.12 secs:` is a unit.
        let follows_number = words.last().is_some_and(|last: &Word| last.text.last().is_some_and(u8::is_ascii_digit));
        let unit = text
            .strip_suffix(b":")
            .filter(|unit| follows_number && str::from_utf8(unit).ok().and_then(words::scale).is_some());
        let text = unit.unwrap_or(text);
        match text.iter().position(|byte| b"=:".contains(byte)).filter(|&sign| !is_path && is_key(&text[..sign])) {
            Some(sign) if key.is_empty() || text[sign] == b'=' || sign + 1 == text.len() => {
                (key, next) = (&text[..sign], at + sign + 1);
                // `error= status=200` gives the first no value.
                if text[sign] == b'=' && line.get(next).is_none_or(|&byte| byte == b' ') {
                    key = &[];
                }
            }
            _ if text == b"=" && key.is_empty() => key = words.pop().map_or(key, |last: Word| last.text),
            _ => words.push(Word { key: std::mem::take(&mut key), text, at, is_quoted: false }),
        }
    }
    words
}
