//! Reads a format that gives each request a JSON object. Only the fields that it names are kept.

use super::walk::{Leaf, Visitor};
use super::{Content, Survey};
use crate::import::ReadOptions;
use crate::import::common::entry;
use crate::import::common::log::Log;
use crate::import::common::reader::Reader;
use crate::refusal::Refusal;
use crate::run::{Format, Run};
use crate::unit::Unit;

const MOST_FIELDS: usize = 16;
/// The texts of a record's fields, in the order of [`Tool::fields`]. What is absent is empty.
pub type Fields<'a> = [&'a [u8]; MOST_FIELDS];

pub struct Tool {
    pub format: Format,
    pub unit: Unit,
    /// The path of a request's object.
    pub record: &'static [u8],
    /// Paths inside it. The duration comes first.
    pub fields: &'static [&'static str],
    /// Whether a document on this line of its own can be passed over unparsed.
    pub ignores: fn(&[u8]) -> bool,
    pub read: fn(Fields, u32, &mut Log) -> Result<(), Refusal>,
}

pub fn open(tool: &'static Tool, survey: &Survey, options: &ReadOptions) -> Box<dyn Reader> {
    survey.reader(Box::new(Records {
        tool,
        texts: Default::default(),
        line: 0,
        log: Log::new(tool.format, tool.unit, options),
    }))
}

struct Records {
    tool: &'static Tool,
    texts: [Vec<u8>; MOST_FIELDS],
    /// The line of the duration.
    line: u32,
    log: Log,
}

impl Visitor for Records {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        let Some(path) = leaf.path.strip_prefix(self.tool.record) else { return Ok(()) };
        let path = path.strip_prefix(b".").unwrap_or(path);
        if let Some(place) = self.tool.fields.iter().position(|field| field.as_bytes() == path) {
            leaf.text.clone_into(&mut self.texts[place]);
            if place == 0 || self.line == 0 {
                self.line = leaf.line;
            }
        }
        Ok(())
    }

    fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
        if path == self.tool.record && self.line > 0 {
            (self.tool.read)(self.texts.each_ref().map(Vec::as_slice), std::mem::take(&mut self.line), &mut self.log)?;
            self.texts.iter_mut().for_each(Vec::clear);
        }
        Ok(())
    }

    fn ignores(&self, line: &[u8]) -> bool {
        (self.tool.ignores)(line)
    }
}

impl Content for Records {
    fn finish(self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal> {
        entry::finish(self.log, cut)
    }
}
