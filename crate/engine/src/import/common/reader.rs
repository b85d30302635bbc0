//! What every format implements, and the head of the input by which one is chosen.

use std::cell::OnceCell;

use super::table::layout::Layout;
use crate::refusal::Refusal;
use crate::run::Run;

/// The format is chosen from exactly this much, so that the size of the chunks cannot change it.
pub const HEAD_BYTES: usize = 64 * 1024;
pub const HEAD_LINES: usize = 200;
/// A longer line is a list, or a body: it is not worth studying as a log's line or a cell.
pub const LONGEST_RECORD: usize = 8 * 1024;
/// How many titles or log lines may stand above a document.
const MOST_TITLES: usize = 40;

/// Reads one format. It is given the whole input, head included, without its byte order mark.
pub trait Reader {
    fn push(&mut self, chunk: &[u8]) -> Result<(), Refusal>;
    fn finish(self: Box<Self>) -> Result<Run, Refusal>;
}

/// A reader for the input if it is in this format.
pub type Recognised = Result<Option<Box<dyn Reader>>, Refusal>;

/// The start of an input.
pub struct Head<'a> {
    /// The first whole lines, without their ends.
    pub lines: Vec<&'a str>,
    /// All of it, for a format that may have no lines.
    pub text: &'a str,
    pub is_whole: bool,
    table: OnceCell<Option<Layout>>,
}

fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

impl<'a> Head<'a> {
    pub fn new(text: &'a str, is_whole: bool) -> Self {
        let whole_lines = if is_whole { text } else { &text[..text.rfind(['\n', '\r']).unwrap_or(0)] };
        Self { lines: lines_of(whole_lines).take(HEAD_LINES).collect(), text, is_whole, table: OnceCell::new() }
    }

    /// Its shape as a table, which several formats ask for.
    pub fn table(&self) -> Option<&Layout> {
        self.table.get_or_init(|| Layout::of(self)).as_ref()
    }

    /// The number of the first line that `starts` a document, and the titles above it.
    pub fn opening(&self, starts: fn(&str) -> bool) -> Option<(u32, Vec<&'a str>)> {
        let mut titles = Vec::new();
        let lines = (1..).zip(lines_of(self.text).map(str::trim_ascii)).filter(|(_, line)| !line.is_empty());
        for (number, line) in lines.take(MOST_TITLES + 1) {
            if starts(line) {
                return Some((number, titles));
            }
            titles.push(line);
        }
        None
    }
}
