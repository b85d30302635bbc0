//! Finds the ids in a path, which would otherwise make every item of a shop an endpoint of its own.

use std::net::Ipv4Addr;

use crate::text::bytes::find;

/// `label` with `{id}` for each id in its paths, if it has any.
pub fn without_ids(label: &[u8]) -> Option<Vec<u8>> {
    let (mut grouped, mut copied) = (Vec::new(), 0);
    let (mut word_start, mut is_in_path, mut at) = (0, false, 0);
    while at < label.len() {
        let start = at;
        let mut has_sign = false;
        while at < label.len() && label[at] != b'/' && label[at] != b' ' {
            has_sign |= label[at].wrapping_sub(b'0') < 10 || label[at] == b'@';
            at += 1;
        }
        let is_host = start >= 2 && label[start - 1] == b'/' && label[start - 2] == b'/';
        if is_in_path && has_sign && !is_host {
            let stem = without_extension(&label[start..at]);
            if is_id(stem) {
                grouped.reserve(label.len() + 8);
                grouped.extend_from_slice(&label[copied..start]);
                grouped.extend_from_slice(b"{id}");
                copied = start + stem.len();
            }
        }
        if at < label.len() && label[at] == b' ' {
            (word_start, is_in_path) = (at + 1, false);
        } else if start == word_start && at < label.len() {
            is_in_path = opens_path(&label[start..at], &label[at + 1..]);
        }
        at += 1;
    }
    (copied > 0).then(|| {
        grouped.extend_from_slice(&label[copied..]);
        grouped
    })
}

/// Whether a word is a path, by what stands before and after its first slash. `1/3`, `Step/2` and `HTTP/2` are not.
fn opens_path(before: &[u8], after: &[u8]) -> bool {
    let [first, ..] = before else { return true };
    let has_more = || after.iter().take_while(|&&byte| byte != b' ').any(|&byte| byte == b'/');
    first.is_ascii_lowercase() || (!before.iter().all(u8::is_ascii_digit) && has_more())
}

/// The `12` of `12.json`. A mail address stays whole.
fn without_extension(segment: &[u8]) -> &[u8] {
    let mut at = 0;
    while at + 1 < segment.len() && segment[at] != b'@' {
        if segment[at] == b'.' && segment[at + 1].is_ascii_alphabetic() && !is_mail_address(segment) {
            return &segment[..at];
        }
        at += 1;
    }
    segment
}

/// A number, a UUID, a hash, a code with a long number in it, a random token or an address. `v2` and `1.0` are not.
fn is_id(text: &[u8]) -> bool {
    let (mut digits, mut hex_letters, mut other_letters) = (0, 0, 0);
    let (mut run, mut longest_run, mut numbers_after_letters) = (0, 0, 0);
    let mut at = 0;
    while at < text.len() {
        run = if text[at].wrapping_sub(b'0') < 10 { run + 1 } else { 0 };
        match text[at] {
            b'0'..=b'9' => {
                digits += 1;
                longest_run += usize::from(run > longest_run);
                numbers_after_letters += usize::from(run == 1 && at > 0 && text[at - 1].is_ascii_alphabetic());
            }
            b'a'..=b'f' | b'A'..=b'F' => hex_letters += 1,
            b'g'..=b'z' | b'G'..=b'Z' => other_letters += 1,
            b'-' | b'_' | b',' => {}
            _ => return is_mail_address(text) || is_ip_address(text),
        }
        at += 1;
    }
    let is_number = digits > 0 && hex_letters + other_letters == 0;
    let is_hex = other_letters == 0 && digits + hex_letters >= 8;
    is_number || is_hex || longest_run >= 5 || (text.len() >= 16 && numbers_after_letters >= 3)
}

/// `logo@2x.png` and `react@18.2.0` are not.
pub fn is_mail_address(text: &[u8]) -> bool {
    let after_sign = memchr::memchr(b'@', text).map(|at| at + 1).or_else(|| find(text, "%40"));
    let domain = after_sign.filter(|&at| at > 1 && !text.contains(&b' ')).map(|at| &text[at..]);
    domain.is_some_and(|domain| domain.contains(&b'.') && domain[0].is_ascii_alphabetic())
}

fn is_ip_address(text: &[u8]) -> bool {
    str::from_utf8(text).is_ok_and(|text| text.parse::<Ipv4Addr>().is_ok())
}
