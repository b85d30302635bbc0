//! JMeter's XML results. Only tags are held; the text between them, which is bodies and headers, is passed over.

use quick_xml::escape::unescape;
use quick_xml::parser::{ElementParser, Parser};

use crate::import::ReadOptions;
use crate::import::common::entry::{self, Entry};
use crate::import::common::json::{DEEPEST, damaged, starts_json};
use crate::import::common::log::Log;
use crate::import::common::outcome::{is_transaction, jmeter_outcome};
use crate::import::common::reader::{Head, Reader, Recognised};
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Run};
use crate::unit::Unit;

/// A response message is an attribute, and may hold a whole stack trace.
const LONGEST_TAG: usize = 16 << 20;
const ROOT: &[u8] = b"testResults";
/// Duration, success, response code, response message, time and label.
const ATTRIBUTES: [&str; 6] = ["t", "s", "rc", "rm", "ts", "lb"];
/// How comments and character data open, and the byte of which two and a `>` close them.
const SECTIONS: [(&[u8], u8); 2] = [(b"!--", b'-'), (b"![CDATA[", b']')];

enum State {
    Text,
    /// After a `<`, until it is clear what that opens.
    Opening,
    Tag(ElementParser),
    Section {
        closer: u8,
        seen: usize,
    },
}

struct JmeterXml {
    state: State,
    tag: Vec<u8>,
    /// Counted by LF and by CR, since a file has either or both.
    line_ends: [usize; 2],
    tag_line: u32,
    /// The names of the open elements, from the root.
    open: Vec<Vec<u8>>,
    /// How many of them stand outside the request that is open. Its own children, such as redirects, are no requests.
    request_depth: Option<usize>,
    has_begun: bool,
    /// Where a run that was never closed gives way to the next.
    cut: Option<u32>,
    log: Log,
}

fn starts_at(line: &str) -> bool {
    let after_declaration = if line.starts_with("<?xml") { line.split_once('>').map(|(_, rest)| rest) } else { None };
    let line = after_declaration.unwrap_or(line).trim_ascii();
    ["<testResults", "<httpSample ", "<sample "].iter().any(|start| line.starts_with(start))
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let line_of = |starts| head.opening(starts).map_or(u32::MAX, |(line, _)| line);
    // Either may quote the other.
    Ok((line_of(starts_at) < line_of(starts_json)).then(|| open(options)))
}

fn open(options: &ReadOptions) -> Box<dyn Reader> {
    Box::new(JmeterXml {
        state: State::Text,
        tag: Vec::new(),
        line_ends: [0; 2],
        tag_line: 1,
        open: Vec::new(),
        request_depth: None,
        has_begun: false,
        cut: None,
        log: Log::new(Format::JmeterXml, Unit::Ms, options),
    })
}

impl JmeterXml {
    fn line(&self) -> u32 {
        u32::try_from(self.line_ends[usize::from(self.line_ends[0] == 0)] + 1).unwrap_or(u32::MAX)
    }

    /// Takes some of `bytes`, which are not empty, and says how many.
    fn step(&mut self, bytes: &[u8]) -> Result<usize, Refusal> {
        match &mut self.state {
            State::Text => {
                let Some(start) = memchr::memchr(b'<', bytes) else { return Ok(bytes.len()) };
                self.state = State::Opening;
                self.tag.clear();
                Ok(start + 1)
            }
            State::Opening => {
                self.tag_line = self.line();
                self.tag.push(bytes[0]);
                match SECTIONS.iter().find(|(start, _)| start.starts_with(&self.tag)) {
                    Some(&(start, closer)) if start == self.tag => self.state = State::Section { closer, seen: 0 },
                    Some(_) => {}
                    // A title above the document may say "p95 < 300".
                    None if !self.has_begun && !matches!(bytes[0], b't' | b'h' | b's') => self.state = State::Text,
                    None => {
                        self.tag.pop();
                        self.state = State::Tag(ElementParser::default());
                        return Ok(0);
                    }
                }
                Ok(1)
            }
            State::Tag(parser) => {
                let end = parser.feed(bytes);
                let part = &bytes[..end.unwrap_or(bytes.len())];
                let room = LONGEST_TAG - self.tag.len();
                if memchr::memchr(b'<', &part[..part.len().min(room)]).is_some() {
                    return Err(damaged(self.tag_line));
                } else if part.len() > room {
                    return Err(Refusal::from(RefusalCode::LineTooLong).at_line(self.tag_line));
                }
                self.tag.extend_from_slice(part);
                let Some(end) = end else { return Ok(bytes.len()) };
                self.state = State::Text;
                let tag = std::mem::take(&mut self.tag);
                self.take_tag(&tag)?;
                self.tag = tag;
                Ok(end + 1)
            }
            State::Section { closer, seen } => {
                for (at, byte) in bytes.iter().enumerate() {
                    if *byte == b'>' && *seen == 2 {
                        self.state = State::Text;
                        return Ok(at + 1);
                    }
                    *seen = if byte == closer { (*seen + 1).min(2) } else { 0 };
                }
                Ok(bytes.len())
            }
        }
    }

    fn take_tag(&mut self, tag: &[u8]) -> Result<(), Refusal> {
        if matches!(tag, [b'?' | b'!', ..]) {
            return Ok(());
        } else if let Some(name) = tag.strip_prefix(b"/").map(<[u8]>::trim_ascii) {
            if self.open.pop().as_deref().unwrap_or(ROOT) != name {
                return Err(damaged(self.tag_line));
            }
            self.request_depth.take_if(|depth| *depth == self.open.len());
            return Ok(());
        }
        let (tag, is_empty) = tag.strip_suffix(b"/").map_or((tag, false), |tag| (tag, true));
        let name = tag.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let is_sample = matches!(name, b"httpSample" | b"sample");
        self.has_begun |= is_sample || name == ROOT;
        if name == ROOT && !self.open.is_empty() {
            self.cut.get_or_insert(self.tag_line);
            self.open.clear();
            self.request_depth = None;
        }
        if is_sample && self.request_depth.is_some() {
            self.log.count(|count| Note::SubResultsSkipped { count });
        }
        let is_request = is_sample && self.request_depth.is_none() && self.take_sample(&tag[name.len()..])?;
        if is_empty || !self.has_begun {
            return Ok(());
        } else if self.open.len() == DEEPEST {
            return Err(Refusal::from(RefusalCode::TooDeep).at_line(self.tag_line));
        } else if name.len() > 256 {
            return Err(damaged(self.tag_line));
        } else if is_request {
            self.request_depth = Some(self.open.len());
        }
        self.open.push(name.into());
        Ok(())
    }

    /// Says whether the sample is a request, and not a transaction.
    fn take_sample(&mut self, text: &[u8]) -> Result<bool, Refusal> {
        let line = self.tag_line;
        let [duration, success, code, message, time, label] = attributes(text).ok_or_else(|| damaged(line))?;
        // Only predefined entities and character references are resolved. With any other, a label stays as written.
        let unescaped = str::from_utf8(label).ok().and_then(|label| unescape(label).ok());
        let label = unescaped.as_deref().map_or(label, str::as_bytes);
        if is_transaction(message) {
            self.log.count(|count| Note::TransactionsSkipped { count });
            return Ok(false);
        }
        let outcome = jmeter_outcome(success, code, message);
        if outcome.is_none() && !success.is_empty() {
            return Err(damaged(line));
        }
        Entry { duration, unit: Unit::Ms, outcome, time, label, line }.add_to(&mut self.log)?;
        Ok(true)
    }
}

/// The values of [`ATTRIBUTES`], empty where absent. quick-xml's own iterator brings a hash table with it.
fn attributes(mut text: &[u8]) -> Option<[&[u8]; 6]> {
    let mut values = [&text[..0]; 6];
    while let Some(opening) = text.iter().position(|byte| matches!(byte, b'"' | b'\'')) {
        let key = text[..opening].trim_ascii().strip_suffix(b"=")?.trim_ascii();
        let rest = &text[opening + 1..];
        let length = rest.iter().position(|&byte| byte == text[opening])?;
        if let Some(place) = ATTRIBUTES.iter().position(|name| name.as_bytes() == key) {
            values[place] = rest[..length].trim_ascii();
        } else if key.iter().any(u8::is_ascii_whitespace) {
            return None;
        }
        text = &rest[length + 1..];
    }
    text.trim_ascii().is_empty().then_some(values)
}

impl Reader for JmeterXml {
    fn push(&mut self, mut chunk: &[u8]) -> Result<(), Refusal> {
        while !chunk.is_empty() {
            let taken;
            (taken, chunk) = chunk.split_at(self.step(chunk)?);
            for at in memchr::memchr2_iter(b'\n', b'\r', taken) {
                self.line_ends[usize::from(taken[at] == b'\r')] += 1;
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<Run, Refusal> {
        let is_cut = !self.open.is_empty() || !matches!(self.state, State::Text);
        entry::finish(self.log, self.cut.or(is_cut.then_some(self.tag_line)))
    }
}
