//! Walks JSON documents, one or many, and tells a [`Visitor`] of each value and where it stands.

use std::borrow::Cow;

use actson::feeder::JsonFeeder;
use actson::options::JsonParserOptionsBuilder;
use actson::{JsonEvent, JsonParser};

use super::escapes::decoded;
use super::feed::Feed;
use super::whole::{DEEPEST_INSIDE, WholeObject};
use super::{DEEPEST, damaged};
use crate::refusal::{Refusal, RefusalCode};

/// A line between documents is judged whole if it is no longer than this.
const LOOKAHEAD: usize = 4096;
pub const PIECE: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A string, `true` or `false`.
    Text,
    Null,
}

pub struct Leaf<'a> {
    /// As in `log.entries[].time`. An outermost array leaves no mark, so that it reads like JSON lines.
    pub path: &'a [u8],
    pub kind: Kind,
    pub text: &'a [u8],
    pub line: u32,
    /// Shared by the values of one document or one element of an array, and rising from one to the next.
    pub record: u32,
}

pub trait Visitor {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal>;

    fn end_object(&mut self, _path: &[u8]) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether a document on a line of its own can be passed over unparsed.
    fn ignores(&self, _line: &[u8]) -> bool {
        false
    }
}

struct Level {
    is_array: bool,
    /// An array inside an array: its places stand for names.
    is_row: bool,
    path_length: usize,
    /// How many places or counting keys it has had.
    members: u32,
    record: u32,
}

pub struct Walk {
    parser: JsonParser<Feed>,
    /// `None` only to test that it changes nothing.
    whole: Option<WholeObject>,
    levels: Vec<Level>,
    path: Vec<u8>,
    pub records: u32,
    /// Lines before this one are titles.
    first_line: u32,
    /// The line of the last thing that was read.
    line: u32,
    pub has_keys: bool,
    /// Whether words stand between or after the documents.
    pub has_prose: bool,
}

pub fn parser(feed: Feed) -> JsonParser<Feed> {
    JsonParser::new_with_options(feed, JsonParserOptionsBuilder::default().with_streaming(true).build())
}

impl Walk {
    pub fn new(first_line: u32) -> Self {
        let parser = parser(Feed::default());
        Self {
            parser,
            whole: Some(WholeObject::default()),
            levels: Vec::new(),
            path: Vec::new(),
            records: 0,
            first_line,
            line: 0,
            has_keys: false,
            has_prose: false,
        }
    }

    pub fn push(&mut self, chunk: &[u8], visitor: &mut dyn Visitor) -> Result<(), Refusal> {
        chunk.chunks(PIECE).try_for_each(|piece| {
            self.parser.feeder.add(piece);
            self.advance(visitor, false)
        })
    }

    /// The line on which the input stops, if that is inside a document.
    pub fn finish(&mut self, visitor: &mut dyn Visitor) -> Result<Option<u32>, Refusal> {
        self.advance(visitor, true)?;
        Ok((!self.levels.is_empty()).then_some(self.line))
    }

    pub fn is_between_documents(&self) -> bool {
        self.levels.is_empty()
    }

    /// After a refusal: whether a value began as only a programming language allows, as `'21'` and `np.float64(` do.
    pub fn met_code(&self) -> bool {
        let Feed { last, before_last, .. } = self.parser.feeder;
        last.is_ascii_alphabetic() || b"'(.".contains(&last) || before_last == b'.'
    }

    fn current_line(&self) -> u32 {
        let feed = &self.parser.feeder;
        feed.lines_ended.saturating_add(u32::from(!matches!(feed.last, b'\n' | b'\r')))
    }

    fn advance(&mut self, visitor: &mut dyn Visitor, is_last: bool) -> Result<(), Refusal> {
        while !self.levels.is_empty() || self.reach_document(visitor, is_last)? {
            if self.levels.is_empty() && self.skim_object(visitor, false)? {
                continue;
            }
            let event = self.parser.next_event();
            let line = self.current_line();
            match event {
                Ok(None | Some(JsonEvent::NeedMoreInput)) => break,
                Ok(Some(event)) => {
                    self.line = line;
                    self.take(event, visitor)?;
                    if matches!(event, JsonEvent::ValueInt | JsonEvent::ValueFloat) {
                        self.skim_numbers(visitor)?;
                    } else if event == JsonEvent::EndObject && self.is_in_plain_array() {
                        while self.skim_object(visitor, true)? {}
                    }
                }
                Err(_) if self.parser.feeder.is_number_too_long() => {
                    return Err(Refusal::from(RefusalCode::LineTooLong).at_line(line));
                }
                Err(_) => return Err(damaged(line)),
            }
        }
        Ok(())
    }

    fn is_in_plain_array(&self) -> bool {
        self.levels.len() + DEEPEST_INSIDE < DEEPEST
            && self.levels.last().is_some_and(|level| level.is_array && !level.is_row)
    }

    /// Takes the next object whole if it can, after its comma if it `follows` another in an array.
    fn skim_object(&mut self, visitor: &mut dyn Visitor, follows: bool) -> Result<bool, Refusal> {
        let (Some(whole), true) = (&mut self.whole, self.has_keys) else { return Ok(false) };
        let feed = &mut self.parser.feeder;
        (whole.line, whole.records) = (feed.lines_ended.saturating_add(1), self.records);
        let Some(length) = whole.read(feed.rest(), &self.path, follows) else { return Ok(false) };
        whole.tell(feed.rest(), visitor)?;
        feed.skip_object(length, whole.line);
        (self.line, self.records) = (whole.line, whole.records);
        Ok(true)
    }

    fn skim_numbers(&mut self, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
        let feed = &mut self.parser.feeder;
        if let Some(&Level { is_array: true, is_row: false, record, .. }) = self.levels.last()
            && feed.last == b','
        {
            loop {
                let line = feed.lines_ended.saturating_add(1 + u32::from(feed.rest().first() == Some(&b'\n')));
                let Some(text) = feed.number_and_comma() else { break };
                self.line = line;
                visitor.leaf(&Leaf { path: &self.path, kind: Kind::Number, text, line, record })?;
            }
        }
        Ok(())
    }

    /// Passes over what stands between documents, and says whether one comes next.
    fn reach_document(&mut self, visitor: &dyn Visitor, is_last: bool) -> Result<bool, Refusal> {
        loop {
            let feed = &mut self.parser.feeder;
            let (rest, number) = (feed.rest(), feed.lines_ended.saturating_add(1));
            let Some(&first) = rest.first() else { return Ok(false) };
            if first.is_ascii_whitespace() {
                feed.next_input();
                continue;
            }
            let near = &rest[..rest.len().min(LOOKAHEAD)];
            let end = memchr::memchr2(b'\n', b'\r', near);
            if end.is_none() && near.len() < LOOKAHEAD && !is_last {
                return Ok(false);
            }
            let line = &near[..end.unwrap_or(near.len())];
            let length = match line {
                _ if number < self.first_line => line.len(),
                [b',', ..] => 1,
                [0xef, 0xbb, 0xbf, ..] => 3,
                [b'{', .., b'}'] if end.is_some() && visitor.ignores(line) => line.len(),
                [b'{', ..] => return Ok(true),
                [b'[', ..] if !self.has_keys || !is_prose(line) => return Ok(true),
                _ if number > self.line && is_prose(line) && self.has_keys => {
                    self.has_prose = true;
                    line.len()
                }
                _ => return Err(damaged(number)),
            };
            feed.skip(length);
        }
    }

    fn take(&mut self, event: JsonEvent, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
        let depth = self.levels.len();
        let (mut record, mut in_array) = (0, false);
        if let Some(level) = self.levels.last_mut() {
            (record, in_array) = (level.record, level.is_array);
            if level.is_row || event == JsonEvent::FieldName {
                self.path.truncate(level.path_length);
                let name = match level.is_row {
                    true => Cow::Owned(level.members.saturating_add(1).to_string().into_bytes()),
                    false => unescaped(&self.parser.feeder),
                };
                // pandas writes a column as an object whose keys count from 0.
                let is_index =
                    name.first().is_some_and(u8::is_ascii_digit) && *name == *level.members.to_string().as_bytes();
                if is_index {
                    self.path.extend_from_slice(b"[]");
                } else {
                    self.path.extend((level.path_length > 0).then_some(b'.'));
                    self.path.extend_from_slice(&name);
                }
                level.members = if is_index || level.is_row { level.members.saturating_add(1) } else { u32::MAX };
            }
        }
        if event == JsonEvent::FieldName {
            (self.has_keys, self.parser.feeder.is_lenient) = (true, true);
        }
        let string;
        let (kind, text): (_, &[u8]) = match event {
            JsonEvent::StartObject | JsonEvent::StartArray => {
                if depth == DEEPEST {
                    return Err(Refusal::from(RefusalCode::TooDeep).at_line(self.line));
                }
                if depth == 0 || in_array || self.path.ends_with(b"[]") {
                    self.records = self.records.saturating_add(1);
                    record = self.records;
                }
                let (is_array, path_length) = (event == JsonEvent::StartArray, self.path.len());
                self.levels.push(Level { is_array, is_row: is_array && in_array, path_length, members: 0, record });
                if is_array && !in_array && depth > 0 {
                    self.path.extend_from_slice(b"[]");
                }
                return Ok(());
            }
            JsonEvent::EndObject | JsonEvent::EndArray => {
                self.path.truncate(self.levels.pop().map_or(0, |level| level.path_length));
                return if in_array { Ok(()) } else { visitor.end_object(&self.path) };
            }
            JsonEvent::ValueString => {
                string = unescaped(&self.parser.feeder);
                (Kind::Text, &string)
            }
            JsonEvent::ValueInt | JsonEvent::ValueFloat => {
                (Kind::Number, self.parser.current_str().unwrap_or_default().as_bytes())
            }
            JsonEvent::ValueTrue => (Kind::Text, b"true"),
            JsonEvent::ValueFalse => (Kind::Text, b"false"),
            JsonEvent::ValueNull => (Kind::Null, b""),
            JsonEvent::FieldName | JsonEvent::NeedMoreInput => return Ok(()),
        };
        visitor.leaf(&Leaf { path: &self.path, kind, text, line: self.line, record })
    }
}

/// A title or a line of a log, as opposed to a value or the remains of a document.
pub fn is_prose(line: &[u8]) -> bool {
    let has_word = line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).any(|word| word.len() > 2);
    let is_rule = !line.iter().any(u8::is_ascii_alphanumeric) && !line.iter().any(|byte| b"[]{}".contains(byte));
    let is_json = line.windows(2).any(|pair| pair == b"\":") || line.trim_ascii_end().ends_with(b"}");
    (has_word || is_rule) && !is_json
}

/// The last string.
fn unescaped(feed: &Feed) -> Cow<'_, [u8]> {
    if feed.has_escapes { decoded(&feed.string) } else { Cow::Borrowed(&feed.string) }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;

    impl Visitor for Vec<String> {
        fn leaf(&mut self, Leaf { path, kind, text, line, record }: &Leaf) -> Result<(), Refusal> {
            self.push(format!("{} {} {} {line} {record}", path.escape_ascii(), *kind as u8, text.escape_ascii()));
            Ok(())
        }

        fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
            self.push(format!("end {}", path.escape_ascii()));
            Ok(())
        }
    }

    fn told(text: &[u8], whole: Option<WholeObject>) -> Vec<String> {
        let (mut walk, mut told) = (Walk { whole, ..Walk::new(1) }, Vec::new());
        let ending = walk.push(text, &mut told).and_then(|()| walk.finish(&mut told));
        told.push(format!("{ending:?} {} {}", walk.records, ending.is_err() && walk.met_code()));
        told
    }

    fn object(value: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
        let key = select(&["a", "b", "ms", "a key of more than sixteen", "a key of more than sixty", "ب"][..]);
        let key = prop_oneof![30 => key, 1 => select(&["0", "", "a[]", "a.b", r"\u0061"][..])];
        let member = (key, " ?:( |\r\n)?", value).prop_map(|(key, colon, value)| format!("\"{key}\"{colon}{value}"));
        (vec(member, 0..4), ",( |\n\t|\r)?", "\n?")
            .prop_map(|(members, comma, end)| format!("{{{}{end}}}", members.join(&comma)))
    }

    fn value() -> impl Strategy<Value = String> {
        let scalar = prop_oneof![
            9 => r#"-?(0|[1-9][0-9]{0,3})(\.[0-9]{1,2})?([eE][+-]?[0-9])?|true|false|null"#,
            9 => r#""([a-c !#ñ\]]{1,9}|\\["\\n/]|\\u00e9|\\ud83d){0,3}""#,
            1 => r#""a{1020,1026}\\"""#,
        ];
        scalar.prop_recursive(4, 16, 3, |inner| {
            prop_oneof![object(inner.clone()), vec(inner, 0..3).prop_map(|items| format!("[{}]", items.join(", ")))]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whole_objects_are_told_as_the_parser_tells_them(
            records in vec(object(value()), 1..5),
            (open, between, close) in select(&[("", "\n", ""), ("", "", "\n"), ("[", " ,\r\n", "]"), ("{\"r\":[", ",", "]}")][..]),
            damage in any::<Option<Index>>(),
            stray in select(&b"\",:.0-e \n\\{}[]/N\x01"[..]),
        ) {
            let mut text = format!("{open}{}{close}", [&records[..]; 2].concat().join(between)).into_bytes();
            if let Some(place) = damage {
                *place.get_mut(&mut text) = stray;
            }
            prop_assert_eq!(told(&text, Some(WholeObject::default())), told(&text, None));
        }
    }
}
