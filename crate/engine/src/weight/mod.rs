//! Where the bytes of a response's body go. The rules are stated in `docs/response-size.md`.

mod fields;

use fields::{Fields, ROOT};
use serde::Serialize;

use crate::import::check_json;
use crate::refusal::{Refusal, RefusalCode};

pub const LARGEST_BODY: usize = 20_000_000;

const MOST_FIELDS: usize = 10;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// Some of a body's bytes.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BodyPart {
    pub name: String,
    pub bytes: u32,
    /// Of the raw body, in percent.
    pub share: f64,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "BodyWeight", missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Weight {
    /// Keys, values, punctuation and white space, which add up to the body. Empty unless it is JSON.
    pub parts: Vec<BodyPart>,
    /// The heaviest, by path. Each runs from its key to the end of its value, so it includes those inside it.
    pub fields: Vec<BodyPart>,
    /// Where a body that starts like JSON stops being JSON.
    pub broken_line: Option<u32>,
}

/// `bytes` as a percentage of `whole`. An empty whole has no shares.
pub fn share(bytes: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| 100.0 * f64::from(bytes) / f64::from(whole))
}

/// At best: one kB at one Mbit/s takes 8 ms.
pub fn download_ms(kilobytes: f64, megabits_per_second: f64) -> f64 {
    8.0 * kilobytes / megabits_per_second
}

impl Weight {
    pub fn of(body: &[u8]) -> Result<Self, Refusal> {
        if body.len() > LARGEST_BODY {
            return Err(RefusalCode::BodyTooLarge.into());
        }
        let text = body.strip_prefix(BYTE_ORDER_MARK).unwrap_or(body);
        if !matches!(text.trim_ascii_start(), [b'{' | b'[', ..]) {
            return Ok(Self::default());
        }
        match check_json(text) {
            Ok(()) => Ok(Self::of_json(text, body.len() as u32)),
            Err(Refusal { code: RefusalCode::Damaged, line, .. }) => Ok(Self { broken_line: line, ..Self::default() }),
            Err(refusal) => Err(refusal),
        }
    }

    /// The parser does not say where its tokens stand, so this goes over the checked text once more.
    fn of_json(text: &[u8], whole: u32) -> Self {
        let mut fields = Fields::new(text);
        let mut open: Vec<Level> = Vec::new();
        let (mut keys, mut values, mut punctuation) = (0, 0, 0);
        let (mut at, mut last_end) = (0, 0);
        while let Some(&byte) = text.get(at) {
            let start = at;
            at += 1;
            match (byte, open.last_mut()) {
                (..=b' ', _) => continue,
                (b'{' | b'[', level) => {
                    let mut path = level.map_or(ROOT, |level| level.member.map_or(level.path, |(field, _)| field));
                    if byte == b'[' {
                        path = fields.child(path, &[]);
                    }
                    open.push(Level { path, is_object: byte == b'{', member: None });
                    punctuation += 1;
                }
                (b',' | b'}' | b']', Some(level)) => {
                    if let Some((field, from)) = level.member.take() {
                        fields.add(field, last_end - from);
                    }
                    if byte != b',' {
                        open.pop();
                    }
                    punctuation += 1;
                }
                (b':', _) => punctuation += 1,
                (b'"', Some(level)) => {
                    at = end_of_string(text, at);
                    punctuation += 2;
                    if level.is_object && level.member.is_none() {
                        level.member = Some((fields.child(level.path, &text[start..at]), start));
                        keys += at - start - 2;
                    } else {
                        values += at - start - 2;
                    }
                }
                _ => values += 1,
            }
            last_end = at;
        }

        let part = |name, bytes| BodyPart { name, bytes, share: share(bytes, whole).unwrap_or_default() };
        let space = whole as usize - keys - values - punctuation;
        let mut weight = Self::default();
        for (name, bytes) in [("keys", keys), ("values", values), ("punctuation", punctuation), ("space", space)] {
            weight.parts.push(part(name.into(), bytes as u32));
        }
        while let Some((path, bytes)) = fields.take_heaviest().filter(|_| weight.fields.len() < MOST_FIELDS) {
            weight.fields.push(part(path, bytes));
        }
        weight
    }
}

/// An object or array that is open.
struct Level {
    path: u32,
    is_object: bool,
    /// The field being read, and where its key starts.
    member: Option<(u32, usize)>,
}

/// Just past the closing quote.
fn end_of_string(text: &[u8], mut at: usize) -> usize {
    while text[at] != b'"' {
        at += 1 + usize::from(text[at] == b'\\');
    }
    at + 1
}
