//! The escapes of a JSON string.

use std::borrow::Cow;

/// What stands between two quotes. A text that was cut inside an escape, or has half a surrogate pair, ends at its first escape.
pub fn decoded(string: &[u8]) -> Cow<'_, [u8]> {
    let Some(first) = memchr::memchr(b'\\', string) else { return string.into() };
    without_escapes(string).map_or(string[..first].into(), Cow::Owned)
}

fn without_escapes(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::with_capacity(rest.len());
    while let [byte, after @ ..] = rest {
        rest = after;
        if *byte != b'\\' {
            text.push(*byte);
            continue;
        }
        let (&escape, after) = rest.split_first()?;
        rest = after;
        text.push(match escape {
            b'"' | b'\\' | b'/' => escape,
            b'b' => 8,
            b'f' => 12,
            b'n' => b'\n',
            b'r' => b'\r',
            b't' => b'\t',
            b'u' => {
                text.extend_from_slice(character(&mut rest)?.encode_utf8(&mut [0; 4]).as_bytes());
                continue;
            }
            _ => return None,
        });
    }
    Some(text)
}

/// Takes the four digits after a `\u`, and a second escape if they are half a surrogate pair.
fn character(rest: &mut &[u8]) -> Option<char> {
    let unit =
        |text: &[u8]| text.get(..4)?.iter().try_fold(0, |sum, &digit| Some(sum * 16 + char::from(digit).to_digit(16)?));
    let first = unit(rest)?;
    *rest = &rest[4..];
    if !(0xd800..0xdc00).contains(&first) {
        return char::from_u32(first);
    }
    let second = unit(rest.strip_prefix(b"\\u")?).filter(|second| (0xdc00..0xe000).contains(second))?;
    *rest = &rest[6..];
    char::from_u32(0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00))
}
