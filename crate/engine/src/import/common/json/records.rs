//! Reads a format that gives each request a JSON object. Only the fields that it names are kept.

use super::walk::{Leaf, Visitor};
use super::{Content, Survey};
use crate::import::ReadOptions;
use crate::import::common::entry;
use crate::import::common::log::Log;
use crate::import::common::reader::Reader;
use crate::refusal::Refusal;
use crate::run::{Format, Run};
use crate::text::bytes::is_same;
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
    let point: &[u8] = if tool.record.is_empty() { b"" } else { b"." };
    survey.reader(Box::new(Records {
        tool,
        paths: tool.fields.iter().map(|field| [tool.record, point, field.as_bytes()].concat()).collect(),
        texts: Default::default(),
        line: 0,
        log: Log::new(tool.format, tool.unit, options),
    }))
}

struct Records {
    tool: &'static Tool,
    /// The whole path of each field.
    paths: Vec<Vec<u8>>,
    texts: [Vec<u8>; MOST_FIELDS],
    /// The line of the duration.
    line: u32,
    log: Log,
}

impl Visitor for Records {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        let (paths, mut place) = (&*self.paths, 0);
        while place < paths.len() && !is_same(&paths[place], leaf.path) {
            place += 1;
        }
        if place < paths.len() {
            self.texts[place].clear();
            self.texts[place].extend_from_slice(leaf.text);
            if place == 0 || self.line == 0 {
                self.line = leaf.line;
            }
        }
        Ok(())
    }

    fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
        if is_same(path, self.tool.record) && self.line > 0 {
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
